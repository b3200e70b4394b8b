"""Compiling with numba: everything that knows its insides."""
