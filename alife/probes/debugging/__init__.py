"""Replay, breakpoints and practice faults."""
