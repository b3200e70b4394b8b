"""Elementary functions that give the same bits on every machine.

IEEE 754 fixes the result of adding, multiplying, dividing and taking a square root, but each system's `exp`, `pow` and
`sin` round in their own way, and one last bit is enough to part two histories. So whatever feeds a world's state uses
these. They are good to about 15 digits, in kernels and in Python alike.
"""

import math
from typing import Any

import numpy as np

from alife.core.jit.kernels import kernel

LN2_HIGH, LN2_LOW = 0.6931471803691238, 1.9082149292705877e-10  # the first has few bits, so its multiples are exact
LN2 = LN2_HIGH + LN2_LOW
HALF_PI_HIGH, HALF_PI_LOW = 1.5707963267341256, 6.077100506506192e-11
LEAST_EXPONENT, GREATEST_EXPONENT = -700.0, 700.0

# Taylor series, from the highest power down.
_EXP = tuple(1 / math.factorial(n) for n in reversed(range(14)))
_SINE = tuple((-1) ** n / math.factorial(2 * n + 1) for n in reversed(range(11)))
_ARCTANH = tuple(1 / (2 * n + 1) for n in reversed(range(11)))


@kernel
def _polynomial(coefficients: tuple[float, ...], x: float) -> float:
    total = 0.0
    for coefficient in coefficients:
        total = total * x + coefficient
    return total


@kernel
def exp(x: float) -> float:
    """0 for a very negative number, and at most about 1e304."""
    if x < LEAST_EXPONENT:
        return 0.0
    within = min(float(x) + 0.0, GREATEST_EXPONENT)
    twos = math.floor(within / LN2 + 0.5)
    return math.ldexp(_polynomial(_EXP, within - twos * LN2_HIGH - twos * LN2_LOW), twos)


@kernel
def log(x: float) -> float:
    """Of a positive number."""
    fraction, twos = math.frexp(float(x) + 0.0)
    if fraction < 0.7071:
        fraction, twos = 2 * fraction, twos - 1
    ratio = (fraction - 1) / (fraction + 1)
    return twos * LN2 + 2 * ratio * _polynomial(_ARCTANH, ratio * ratio)


@kernel
def power(base: float, exponent: float) -> float:
    """Of a base that is not negative."""
    if base <= 0:
        return 1.0 if exponent == 0 else 0.0
    return exp(float(exponent) * log(base))


@kernel
def halved(times: float) -> float:
    """What is left after some half-lives."""
    return exp(-LN2 * float(times))


def tanh(x: float) -> float:
    return 1 - 2 / (exp(2 * x) + 1)


@kernel
def _wave(angle: float, quarters: int) -> float:
    """The sine of an angle and some quarter turns more."""
    halves = math.floor(angle / math.pi + (quarters + 1) / 2)
    rest = angle - (2 * halves - quarters) * HALF_PI_HIGH - (2 * halves - quarters) * HALF_PI_LOW
    return (1 - 2 * (halves & 1)) * rest * _polynomial(_SINE, rest * rest)


@kernel
def sin(angle: float) -> float:
    return _wave(float(angle) + 0.0, 0)


@kernel
def cos(angle: float) -> float:
    return _wave(float(angle) + 0.0, 1)


@kernel
def atan2(y: float, x: float) -> float:
    across, along = abs(float(x) + 0.0), abs(float(y) + 0.0)
    slope = min(across, along) / max(across, along, 1e-300)
    for _ in range(2):  # halve the angle, so that the series is short
        slope /= 1 + math.sqrt(1 + slope * slope)
    angle = 4 * slope * _polynomial(_ARCTANH, -slope * slope)
    angle = math.pi / 2 - angle if along > across else angle
    return math.copysign(math.pi - angle if x < 0 else angle, float(y) + 0.0)


@kernel
def hypot(x: Any, y: Any) -> Any:
    """Of numbers, or in Python of arrays."""
    return np.sqrt(x * x + y * y)


def weighted(weights: Any, rows: Any) -> Any:
    """`weights @ rows`, summed in one order. A library's own order depends on the processor."""
    return np.add.accumulate((rows.T * weights).T)[-1]


def solved(matrix: Any, products: Any) -> Any:
    """The x for which `matrix @ x` is `products`, by Gauss-Jordan elimination. The matrix must be positive definite."""
    rows = np.hstack([matrix, products])
    for place in range(len(rows)):
        pivot = rows[place] / max(rows[place, place], 1e-9)
        rows -= np.outer(rows[:, place], pivot)
        rows[place] = pivot
    return rows[:, len(rows) :]
