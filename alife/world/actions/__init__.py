"""Choosing an action, walking to it, and carrying it out."""
