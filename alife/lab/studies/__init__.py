"""Experiments that are declared as data, with their predictions."""
