"""The drawing and animation of creatures."""
