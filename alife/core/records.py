"""Declares the rows of the population arrays.

A `Record` subclass describes a numpy structured dtype. `Body.table(n)` is an array of n bodies;
`bodies["age"]` is every age, and `bodies[3].age` is one, in Python and in kernels alike. Kernels pass
a row as a single pointer, and one creature's data lie together in memory.
"""

from collections.abc import Iterator
from operator import itemgetter
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Ints = NDArray[Any]
Table = Any  # an array of records


class _Field(NamedTuple):
    dtype: Any
    shape: tuple[int, ...]


class Record:
    """Base of a row's description. It is never instantiated: rows come from `table`."""

    dtype: ClassVar[np.dtype]
    layout: ClassVar[np.dtype]  # the same without attribute access, which makes numpy forget the alignment

    def __init_subclass__(cls) -> None:
        fields = [(name, *field) for name, field in vars(cls).items() if isinstance(field, _Field)]
        for name, _, _ in fields:
            if hasattr(np.void, name):
                raise TypeError(f"numpy's own attribute would hide the field {name!r}")
        cls.layout = np.dtype(
            [(name, getattr(dtype, "layout", dtype), shape) for name, dtype, shape in fields], align=True
        )
        cls.dtype = np.dtype(
            (
                _row_type(cls.__name__, [name for name, _, _ in fields]),
                {
                    "names": cls.layout.names,
                    "formats": [(np.dtype(dtype), shape) for _, dtype, shape in fields],
                    "offsets": [cls.layout.fields[name][1] for name, _, _ in fields],  # type: ignore[index]
                    "itemsize": cls.layout.itemsize,
                },
            )
        )

    @classmethod
    def table(cls, rows: int) -> Table:
        return np.zeros(rows, cls.dtype)


def _row_type(title: str, names: list[str]) -> type:
    """A row whose fields are attributes. numpy's own `record` is many times slower to read and write."""

    def field(name: str) -> property:
        return property(itemgetter(name), lambda row, value: row.__setitem__(name, value))

    return type(title, (np.void,), {"__slots__": (), **{name: field(name) for name in names}})


def real(*shape: int) -> Any:
    return _Field(np.float32, shape)


def precise(*shape: int) -> Any:
    return _Field(np.float64, shape)


def tiny(*shape: int) -> Any:
    return _Field(np.int8, shape)


def small(*shape: int) -> Any:
    return _Field(np.int16, shape)


def whole(*shape: int) -> Any:
    return _Field(np.int32, shape)


def large(*shape: int) -> Any:
    return _Field(np.int64, shape)


def flag(*shape: int) -> Any:
    return _Field(np.bool_, shape)


def nested(record: type[Record], *shape: int) -> Any:
    return _Field(record, shape)


def columns(table: Table, prefix: str = "") -> Iterator[tuple[str, NDArray[Any]]]:
    """Every plain array within a table, as a writable view under its dotted name."""
    for name in table.dtype.names:
        if table[name].dtype.names:
            yield from columns(table[name], f"{prefix}{name}.")
        else:
            yield prefix + name, table[name]


def fill(table: Table, rows: list[dict[str, Any]]) -> int:
    """Write as many rows as fit at the start of a table, and return how many that was."""
    table[...] = np.zeros((), table.dtype)
    rows = rows[: len(table)]
    for name in rows[0] if rows else ():
        table[name][: len(rows)] = [row[name] for row in rows]
    return len(rows)
