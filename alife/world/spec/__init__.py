"""What a world file says, as checked data. Nothing here runs."""
