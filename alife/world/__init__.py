"""The world: terrain, things, senses, actions, the hand and the tick."""
