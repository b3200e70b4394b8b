"""What a creature sees, smells and remembers of its surroundings."""
