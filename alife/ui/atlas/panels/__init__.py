"""The atlas's panels. Each takes the `Desk` of one world, and yields commands."""
