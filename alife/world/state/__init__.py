"""The tables and records that make up a world."""
