"""Genes, genomes, crossover and mutation."""
