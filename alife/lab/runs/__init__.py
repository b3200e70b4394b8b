"""Headless runs: islands, their records, checkpoints, and batches of replicates."""
