"""The hatchery: a shelf of eggs, a nest to cross them in, and picture eggs to share."""
