"""The hatchery's three panels, and the portraits on them."""
