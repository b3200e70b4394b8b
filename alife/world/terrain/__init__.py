"""The ground: what blocks it, what stands where, and the way round."""
