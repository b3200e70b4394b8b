"""The journal, the showground and the portal."""
