"""Processor instructions that kernels may use. Each has the Python that it stands for."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

Function = TypeVar("Function", bound=Callable[..., Any])

LINE = 64  # bytes in a line of the processor's cache
BLOCK = 32  # bytes that are compared at once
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


def _compare_bytes(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    (kind, counted), (data, first), block = signature.args, arguments, ir.VectorType(ir.IntType(8), BLOCK)
    start = context.make_array(kind)(context, builder, data).data
    start = cgutils.pointer_add(builder, start, context.cast(builder, first, counted, types.intp), block.as_pointer())
    nonzero = builder.icmp_unsigned("!=", builder.load(start, align=1), block(None))
    return builder.zext(builder.bitcast(nonzero, ir.IntType(BLOCK)), ir.IntType(64))


@_compiled_as(types.int64, _compare_bytes)
def nonzero_bits(data: Any, first: int) -> int:
    """Which of `BLOCK` bytes in an array are not zero, a bit each. The array must have that many from `first`."""
    return sum(1 << place for place in range(BLOCK) if data[first + place])


def _fetch_lines(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    (kind, counted), (data, lines), word = signature.args[:2], arguments[:2], ir.IntType(32)
    start = context.make_array(kind)(context, builder, data).data if isinstance(kind, types.Array) else data
    if len(arguments) > 2:
        start = builder.gep(start, [context.cast(builder, arguments[2], signature.args[2], types.intp)])
    prototype = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, word, word, word])
    fetch = cgutils.get_or_insert_function(builder.module, prototype, "llvm.prefetch.p0")
    with cgutils.for_range(builder, context.cast(builder, lines, counted, types.intp)) as loop:
        line = cgutils.pointer_add(builder, start, builder.mul(loop.index, loop.index.type(LINE)), cgutils.voidptr_t)
        builder.call(fetch, [line, word(0), word(3), word(1)])  # to read, into the nearest cache, as data
    return context.get_dummy_value()


@_compiled_as(types.none, _fetch_lines)
def prefetch(data: Any, lines: int, first: int = 0) -> None:
    """Start to bring some lines of a record, or of an array from its `first` element, into the cache.

    It changes nothing but the speed, even at an address that is out of bounds. Of more than about 20 lines at once the
    later ones may be dropped, so a kernel sends for a few between its other steps.
    """
