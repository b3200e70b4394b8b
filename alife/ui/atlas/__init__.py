"""The atlas: the whole land on one map, with its species, its traits and its history."""
