"""Declares the rows of the population arrays.

A `Record` subclass describes a numpy structured dtype. `Body.table(n)` is an array of n bodies;
`bodies["age"]` is every age, and `bodies[3].age` is one, in Python and in kernels alike. Kernels pass
a row as a single pointer, and one creature's data lie together in memory.

A `growing` field is a table that lies outside its row, and is only as long as it needs to be: see `core/annexes.py`.
"""

from collections.abc import Iterator
from operator import itemgetter
from typing import Any, ClassVar, NamedTuple
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Ints = NDArray[Any]
Table = Any  # an array of records
LINE = 64  # bytes, in a processor's cache

# Where a growing table is, laid out as a kernel holds any array.
EXTENT = np.dtype([(name, np.int64) for name in ("owner", "parent", "size", "itemsize", "address", "length", "stride")])
ANNEXED: WeakValueDictionary[int, NDArray[np.uint8]] = WeakValueDictionary()  # each one's memory, by its address


class _Field(NamedTuple):
    dtype: Any
    shape: tuple[int, ...]
    holds: Any = None  # the record of a growing table


class Record:
    """Base of a row's description. It is never instantiated: rows come from `table`."""

    dtype: ClassVar[np.dtype]
    layout: ClassVar[np.dtype]  # the same without attribute access, which makes numpy forget the alignment

    def __init_subclass__(cls, aligned: bool = False) -> None:
        """An `aligned` row is padded to whole cache lines, so that its first fields are always fetched together."""
        fields = {name: field for name, field in vars(cls).items() if isinstance(field, _Field)}
        for name in fields:
            if hasattr(np.void, name):
                raise TypeError(f"numpy's own attribute would hide the field {name!r}")
        cls.layout = np.dtype(
            [(name, getattr(dtype, "layout", dtype), shape) for name, (dtype, shape, _) in fields.items()], align=True
        )
        size = cls.layout.itemsize
        cls.dtype = np.dtype(
            (
                _row_type(cls.__name__, fields),
                {
                    "names": cls.layout.names,
                    "formats": [(np.dtype(dtype), shape) for dtype, shape, _ in fields.values()],
                    "offsets": [cls.layout.fields[name][1] for name in fields],  # type: ignore[index]
                    "itemsize": size + -size % LINE * aligned,
                },
            )
        )

    @classmethod
    def table(cls, rows: int) -> Table:
        return np.zeros(rows, cls.dtype)


def overlaid(fields: dict[str, tuple[Any, int]], size: int = 0) -> np.dtype:
    """A record whose fields, each a type and an offset, may share memory."""
    formats, offsets = zip(*fields.values(), strict=True)
    row = _row_type("Row", dict.fromkeys(fields, _Field(None, ())))
    layout = {"names": list(fields), "formats": list(formats), "offsets": list(offsets)}
    return np.dtype((row, layout | ({"itemsize": size} if size else {})))


def packed(fields: list[tuple[Any, ...]]) -> np.dtype:
    """A record from a list that numpy would take, for fields that are not known until the code runs."""
    places: Any = np.dtype(fields).fields
    return overlaid(dict(places))


def _row_type(title: str, fields: dict[str, _Field]) -> type:
    """A row whose fields are attributes. numpy's own `record` is many times slower to read and write."""
    held = {name: field.holds.dtype for name, field in fields.items() if field.holds}

    def field(name: str) -> property:
        if name in held:
            return property(lambda row: annexed(row[name], held[name]))
        return property(itemgetter(name), lambda row, value: row.__setitem__(name, value))

    return type(title, (np.void,), {"__slots__": (), "held": held, **{name: field(name) for name in fields}})


def annexed(extent: Any, dtype: np.dtype) -> Table:
    """The table that an extent points to."""
    length = extent["length"]
    return np.ndarray(length, dtype, ANNEXED[extent["address"]]) if length else np.zeros(0, dtype)


def held_by(dtype: np.dtype) -> dict[str, np.dtype]:
    """A record's own growing fields, with the type of each one's rows."""
    return getattr(dtype.type, "held", {})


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


def growing(record: type[Record]) -> Any:
    return _Field(EXTENT, (), record)


def columns(table: Table, prefix: str = "") -> Iterator[tuple[str, NDArray[Any]]]:
    """Every plain array within a table's own rows, as a writable view under its dotted name."""
    for name in table.dtype.names:
        if not table[name].dtype.names:
            yield prefix + name, table[name]
        elif name not in held_by(table.dtype):
            yield from columns(table[name], f"{prefix}{name}.")


def fill(table: Table, rows: list[dict[str, Any]]) -> int:
    """Write as many rows as fit at the start of a table, and return how many that was."""
    table[...] = np.zeros((), table.dtype)
    rows = rows[: len(table)]
    for name in rows[0] if rows else ():
        table[name][: len(rows)] = [row[name] for row in rows]
    return len(rows)


def raw(table: Table) -> Table:
    """A table with each row as one run of bytes, which numpy copies far faster than field by field."""
    return table.view(f"V{table.itemsize}") if table.dtype.names else table
