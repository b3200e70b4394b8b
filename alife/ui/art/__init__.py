"""Drawing: turns a `Scene` into pixels. Knows nothing of the simulation."""
