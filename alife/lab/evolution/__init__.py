"""Making sense of evolution: species, the control, family trees, contests and the breeder's selection."""
