"""Creatures as individuals: their characters and stories, the shows that they enter, and the portal."""
