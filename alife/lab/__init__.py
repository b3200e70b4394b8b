"""The instrument: headless runs, benchmarks, school and experiments with controls."""
