"""Reading and writing so that nothing is lost."""
