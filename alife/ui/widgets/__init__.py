"""What panels are made of, in every window."""
