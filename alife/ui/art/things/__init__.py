"""The drawing of each kind of thing."""
