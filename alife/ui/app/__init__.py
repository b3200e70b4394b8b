"""The program around the parts: starting, the frame, saving, and carrying out commands."""
