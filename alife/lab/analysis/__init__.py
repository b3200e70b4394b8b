"""What a run's records say: its pedigree, its species, and which traits were selected."""
