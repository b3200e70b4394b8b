"""The files that alife packs: eggs, creatures and saves."""
