import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from alife.core import maths
from alife.core.jit.kernels import entry
from alife.core.maths import atan2, cos, exp, log, power, sin
from alife.core.rng import normal

numbers = st.floats(-50, 50).filter(lambda x: x == 0 or abs(x) > 1e-100)


@entry
def all_six(x, y):
    return exp(x), log(abs(x) + 1e-9), power(abs(x), y / 10), sin(x), cos(x), atan2(y, x + 1e-9)


@given(numbers, numbers)
def test_each_is_near_the_systems_own_and_has_the_same_bits_compiled_or_not(x, y):
    assert all_six(x, y) == all_six.py_func(x, y)
    raised = abs(x) ** (y / 10) if abs(x) > 1e-9 else all_six(x, y)[2]
    expected = math.exp(x), math.log(abs(x) + 1e-9), raised, math.sin(x), math.cos(x), math.atan2(y, x + 1e-9)
    assert all_six(x, y) == pytest.approx(expected, rel=1e-12, abs=1e-14)
    assert maths.tanh(x) == pytest.approx(math.tanh(x), abs=1e-14)


def test_products_and_solutions_agree_with_numpys():
    rng = np.random.default_rng(0)
    rows, weights, products = rng.random((6, 6)), rng.random(6), rng.random((6, 2))
    assert maths.weighted(weights, rows) == pytest.approx(weights @ rows)
    matrix = rows @ rows.T + np.eye(6)
    assert matrix @ maths.solved(matrix, products) == pytest.approx(products)


def test_normal_deviates_are_normal():
    from scipy.stats import kstest

    with np.errstate(over="ignore"):
        assert kstest([normal(5, 2 * count) for count in range(2000)], "norm").pvalue > 0.05
