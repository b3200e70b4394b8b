"""The panels around the world, drawn with imgui. Each reads the game and asks the keeper to act."""
