"""Circuits that genes can add to a brain: reflexes, chemicals as inputs, and tracts that modulate."""
