"""What every layer shares: the fixed names, the limits, and the means to write kernels."""
