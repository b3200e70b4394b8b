"""The interval around a mean."""

import math

import numpy as np
from scipy import special


def mean_of(values: np.ndarray) -> tuple[float, float, float]:
    """With the ends of Student's 95% interval, which are NaN for one value."""
    mean, count = float(values.mean()), len(values)
    reach = float(special.stdtrit(count - 1, 0.975) * values.std(ddof=1)) / math.sqrt(count) if count > 1 else math.nan
    return mean, mean - reach, mean + reach
