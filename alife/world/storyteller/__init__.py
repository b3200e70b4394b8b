"""The storyteller: it paces danger, so that a colony is neither at ease nor overwhelmed for long."""
