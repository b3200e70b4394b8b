"""Sending eggs and creatures between worlds through a shared folder. docs/reference/formats.md has the protocol."""
