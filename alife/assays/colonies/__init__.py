"""Assays of whole colonies."""
