"""Decorators that compile the simulation with numba.

Kernels allocate nothing, so reference counting is switched off: with it on, passing a tuple of arrays
costs more than most kernels do.
"""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import numba
import numpy as np
import platformdirs
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

ZERO: Any = np.float32(0)  # a Python 0.0 would turn single-precision arithmetic into double
ONE: Any = np.float32(1)

_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """A function that compiled code can call. Called from Python, it runs as Python."""
    return register_jitable(**_OPTIONS)(function)


def entry(function: Function) -> Function:
    """A compiled function that Python calls. It releases the GIL, and is cached on disk."""
    others = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(_cache_folder())
    try:
        return numba.njit(cache=True, nogil=True, **_OPTIONS)(function)
    finally:
        numba.config.CACHE_DIR = others


@cache
def _cache_folder() -> Path:
    """A folder named for all the code that kernels are built from: numba misses a change in another file."""
    fingerprint = hashlib.sha256(f"{numba.__version__} {numba.config.BOUNDSCHECK}".encode())
    core = Path(__file__).parent
    for package in ("core", "body", "brain", "world"):
        for path in sorted((core.parent / package).glob("*.py")):
            source = path.read_bytes()
            if package == "core" or b"alife.core.kernels" in source or b"(Record)" in source:
                fingerprint.update(source)
    return platformdirs.user_cache_path("alife") / "kernels" / fingerprint.hexdigest()[:16]
