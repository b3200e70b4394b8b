"""The body: chemistry that genes define, inside physics that they cannot change."""
