"""Snapshots, and what the tables' columns mean, so that they can be stored, checked and translated."""
