"""The changes that can be made to a world from outside. Each is data, so a log of them replays it."""
