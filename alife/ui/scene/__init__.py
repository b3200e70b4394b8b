"""Turns a running world into what is drawn and heard, and steers the camera over it."""
