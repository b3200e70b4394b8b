"""Decorators that compile the simulation with numba.

Kernels are plain loops and arithmetic. They allocate nothing, so reference counting is switched off.
"""

import inspect
from collections.abc import Callable
from functools import cache, partial
from typing import Any, TypeVar

import numba
import numpy as np
from numba import extending, types
from numba.core.typing import templates

from alife.core.jit.cache import KernelCache
from alife.core.jit.compiler import OPTIONS, EntryCompiler, translate

Function = TypeVar("Function", bound=Callable[..., Any])

ZERO: Any = np.float32(0)  # a Python 0.0 would turn single-precision arithmetic into double
ONE: Any = np.float32(1)


def kernel(function: Function, disjoint: bool = False) -> Function:
    """A function that compiled code can call. Called from Python, it runs as Python."""
    translated = cache(partial(translate, function, disjoint))

    class Typing(templates.AbstractTemplate):
        key = staticmethod(function)

        def generic(self, positional: tuple[Any, ...], named: dict[str, Any]) -> Any:
            parameters = inspect.signature(function)
            given = parameters.bind(*positional, **named).arguments
            arguments = (given.get(name) or numba.typeof(p.default) for name, p in parameters.parameters.items())
            return translated(tuple(map(_widened, arguments))).signature.replace(pysig=parameters)

    templates.infer_global(function, types.Function(Typing))

    @extending.lower_builtin(function, types.VarArg(types.Any))
    def call(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        callee = translated(signature.args)
        context.add_linking_libs([callee.library])
        return context.call_internal(builder, callee.fndesc, signature, arguments)

    return function


def disjoint(function: Function) -> Function:
    """A kernel that reaches nothing that it writes through two of its arguments. Its loops can then use vectors."""
    return kernel(function, disjoint=True)


def entry(function: Function) -> Function:
    """A compiled function that Python calls. It releases the GIL, and is cached on disk."""
    dispatcher = numba.njit(nogil=True, pipeline_class=EntryCompiler, **OPTIONS)(function)
    dispatcher._cache = KernelCache(dispatcher.py_func)
    return dispatcher


def _widened(argument: Any) -> Any:
    """Every integer is passed as 64 bits, so that a kernel is not compiled again for each width or constant."""
    argument = types.unliteral(argument)
    return types.int64 if isinstance(argument, types.Integer) and argument.bitwidth < 64 else argument
