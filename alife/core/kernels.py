"""Decorators that compile the simulation with numba.

Kernels allocate nothing, so reference counting is switched off: with it on, passing a tuple of arrays
costs more than most kernels do.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import numba
import numpy as np
from numba.extending import register_jitable

from alife.core.kernel_cache import KernelCache

Function = TypeVar("Function", bound=Callable[..., Any])

ZERO: Any = np.float32(0)  # a Python 0.0 would turn single-precision arithmetic into double
ONE: Any = np.float32(1)

_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """A function that compiled code can call. Called from Python, it runs as Python."""
    return register_jitable(**_OPTIONS)(function)


def entry(function: Function) -> Function:
    """A compiled function that Python calls. It releases the GIL, and is cached on disk."""
    dispatcher = numba.njit(nogil=True, **_OPTIONS)(function)
    dispatcher._cache = KernelCache(dispatcher.py_func)
    return dispatcher
