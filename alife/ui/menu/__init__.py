"""The pages that stop the world. Each takes a `PanelView` and yields commands."""
