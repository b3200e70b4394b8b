"""Processor instructions that kernels may use. Each has the Python that it stands for."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

Function = TypeVar("Function", bound=Callable[..., Any])

unsigned: Any = np.uint16  # an index of this type needs no check for counting from the end


def _compiled_as(result: Any, write: Callable[..., Any]) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        def typer(*arguments: Any) -> Any:
            return result

        typer.__wrapped__ = function  # type: ignore[attr-defined]
        extending.type_callable(function)(lambda context: typer)
        extending.lower_builtin(function, types.VarArg(types.Any))(write)
        return function

    return register


def _count_trailing_zeros(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.cttz(context.cast(builder, arguments[0], signature.args[0], types.int64), cgutils.true_bit)


@_compiled_as(types.int64, _count_trailing_zeros)
def lowest_bit(bits: int) -> int:
    """The place of the lowest bit that is set. There must be one."""
    return (int(bits) & -int(bits)).bit_length() - 1


def _send_for(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    start = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    offset = context.cast(builder, arguments[1], signature.args[1], types.int64)
    address = builder.gep(builder.bitcast(start, cgutils.voidptr_t), [offset])
    shape = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, *[cgutils.int32_t] * 3])
    hint = cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
    builder.call(hint, [address, *map(cgutils.int32_t, (0, 3, 1))])  # to read, from the nearest cache, as data
    return context.get_dummy_value()


@_compiled_as(types.none, _send_for)
def prefetch(array: Any, byte: int) -> None:
    """A hint that some of an array will soon be used. A byte outside it does no harm."""
