"""The ground, the sky and the scenery."""
