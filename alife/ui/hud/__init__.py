"""The panels around the world. Each takes a `PanelView` and yields commands."""
