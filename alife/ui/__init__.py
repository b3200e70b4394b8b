"""The world window and the inspector: the only package that imports pyglet or imgui."""
