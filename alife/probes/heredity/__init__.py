"""Genes, families and the colony's history."""
