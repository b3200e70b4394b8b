"""Experiments that need no run folder: contests, artificial selection, school and the benchmark."""
