"""Mutation: of numbers, of names, and of which genes there are."""
