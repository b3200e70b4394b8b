"""The memory of growing tables: a brain's neurons, lessons, trees and words.

Few brains use more than a small part of the room that their genes allow. So each such table is allocated by itself, a
little longer than it needs to be, and its row only points to it. Kernels cannot lengthen one: they stay within it, and
Python lengthens it before the next tick.
"""

import ctypes
from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alife.core.pages import Room, lengthened
from alife.core.records import ANNEXED, Ints, Table, held_by

POOLED_FROM = 16_000  # bytes


class Annex(NamedTuple):
    """A growing field, within one part of a row."""

    part: str
    field: str
    counter: str  # the part's field that says how many of its rows are in use
    most: int
    room: Callable[[Any], int]  # given the part, how many rows it should have

    @property
    def path(self) -> str:
        return f"{self.part}.{self.field}"

    def counts(self, table: Table) -> Ints:
        return table[self.part][self.counter]

    def in_use(self, row: Any) -> Table:
        return getattr(row[self.part], self.field)[: row[self.part][self.counter]]


class Annexes:
    """Owns the growing tables of some rows. They last for as long as it does."""

    def __init__(self, fields: tuple[Annex, ...]) -> None:
        self.fields = fields
        self._memory: dict[int, NDArray[np.uint8]] = {}  # by address: [row, byte]
        self._spare: defaultdict[tuple[int, ...], list[NDArray[np.uint8]]] = defaultdict(list)  # by shape

    def fit(self, row: Any) -> None:
        """Make each of a row's tables the length that it should be."""
        for annex in self.fields:
            part = row[annex.part]
            self.resize(part, annex.field, annex.room(part))

    def resize(self, part: Any, field: str, length: int) -> None:
        *_, address, had, _ = part[field].item()
        if length != had:
            old = self._memory.pop(address, None)
            self._point(part, field, length, old)
            if old is not None and old.size >= POOLED_FROM:
                old[:] = 0
                self._spare[old.shape].append(old)

    def free(self, row: Any) -> None:
        for annex in self.fields:
            self.resize(row[annex.part], annex.field, 0)

    def adopt(self, row: Any) -> None:
        """Give a row that was copied from elsewhere its own copy of each table that it points to."""
        for annex in self.fields:
            part = row[annex.part]
            extent = part[annex.field]
            self._point(part, annex.field, extent["length"], ANNEXED.get(extent["address"]))

    def gather(self, table: Table, rows: Ints, annex: Annex, room: Room | None = None) -> Table:
        """A copy of what some rows have in use, end to end."""
        dtype = held_by(table.dtype[annex.part])[annex.field]
        addresses, counts = table[annex.part][annex.field]["address"][rows], annex.counts(table)[rows]
        pairs = zip(addresses[counts > 0].tolist(), counts[counts > 0].tolist(), strict=True)
        pieces = [self._memory[address][:count] for address, count in pairs]
        joined = (room or Room()).table(annex.path, (int(counts.sum()),), dtype)
        if pieces:
            np.concatenate(pieces, out=joined.view(np.uint8).reshape(len(joined), dtype.itemsize))
        return joined

    def scatter(self, table: Table, rows: Ints, annex: Annex, gathered: Table) -> None:
        """The reverse, for rows that own no such table yet. Whatever they point to is forgotten."""
        parts, stops = table[annex.part], np.cumsum(annex.counts(table)[rows])
        pieces = np.split(gathered.view(np.uint8).reshape(len(gathered), gathered.itemsize), stops)
        for row, piece in zip(rows.tolist(), pieces, strict=False):
            self._point(parts[row], annex.field, annex.room(parts[row]), piece)

    def _point(self, part: Any, field: str, length: int, content: NDArray[np.uint8] | None) -> None:
        size, address = part.held[field].itemsize, 0
        if length:
            memory = self._zeros(length, size)
            if content is not None:
                memory[: len(content)] = content[:length]
            address = ctypes.addressof(ctypes.c_char.from_buffer(memory.data))  # numpy's own way is slower
            ANNEXED[address] = self._memory[address] = memory
        part[field] = 0, 0, length, size, address, length, size

    def _zeros(self, length: int, size: int) -> NDArray[np.uint8]:
        """Large tables are cut from slabs, for which the system can use huge pages."""
        if length * size < POOLED_FROM:
            return np.zeros((length, size), np.uint8)
        if not (spare := self._spare[length, size]):
            count = len(self._memory) // 32 + 1
            spare += reversed(lengthened(np.zeros(0, np.uint8), count * length * size).reshape(count, length, size))
        return spare.pop()
