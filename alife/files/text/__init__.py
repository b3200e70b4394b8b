"""The files that people type: TOML for worlds and genomes, and CSV for school."""
