"""What happens with no creature's doing: the sky, the weather, scents, and the lives of things."""
