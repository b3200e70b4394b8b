"""Runs a world file's script: a scenario of states and goals, and a keeper who teaches by rule."""
