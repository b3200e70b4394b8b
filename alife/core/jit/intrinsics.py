"""Processor instructions that kernels may use. Each has the Python that it stands for."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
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
