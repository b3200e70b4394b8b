"""Tables that take memory only where they have been written to, and grow without being copied.

Most of a brain's row is room for neurons and lessons that it may never have. The system gives a process a page of
memory when it first writes there, so long as it is not asked for huge pages, as numpy would for a large array.
"""

import mmap
import os
from contextlib import suppress

import numpy as np
import psutil

from alife.core.errors import AlifeError
from alife.core.limits import MAX_CREATURES
from alife.core.records import Table

ROOMS = [MAX_CREATURES // 8**step for step in (4, 3, 2, 1, 0)]  # how many rows' addresses are set aside at a time
if os.name == "nt":  # where what is set aside counts as used
    ROOMS = []


def check_memory(needed: int, what: str) -> None:
    """Refuse what would need more bytes than the machine has free."""
    if needed > (free := psutil.virtual_memory().available):
        raise AlifeError(
            f"not enough memory for {what}: it needs {needed / 1e9:.2f} GB, and {free / 1e9:.2f} GB is free"
        )


def lengthened(table: Table, rows: int) -> Table:
    """A table with zeroed rows added. It shares the old one's memory if there is room."""
    if isinstance(table.base, mmap.mmap) and len(table.base) >= rows * table.itemsize:
        return np.ndarray(rows, table.dtype, table.base)
    return thinned(table, rows)


def thinned(table: Table, rows: int) -> Table:
    """A copy, lengthened to `rows`, in which a page of zeros takes no memory."""
    room = min((room for room in ROOMS if room >= rows), default=rows)
    try:
        pages = mmap.mmap(-1, room * table.itemsize, access=mmap.ACCESS_COPY)
    except OSError as error:
        raise AlifeError(f"not enough memory for a world of {rows:,} creatures") from error
    if hasattr(mmap, "MADV_NOHUGEPAGE"):
        with suppress(OSError):  # Linux can be built without huge pages
            pages.madvise(mmap.MADV_NOHUGEPAGE)
    copy = np.ndarray(rows, table.dtype, pages)
    for row in range(len(table)):
        words = _words(table, row)
        np.copyto(_words(copy, row), words, where=words != 0)
    return copy


def wipe(table: Table, row: int) -> None:
    """Zero a row, without writing where it is zero already, and give back its pages where the system takes them."""
    words = _words(table, row)
    words[words != 0] = 0
    start, stop = -(-row * table.itemsize // mmap.PAGESIZE), (row + 1) * table.itemsize // mmap.PAGESIZE
    if isinstance(table.base, mmap.mmap) and hasattr(mmap, "MADV_DONTNEED") and start < stop:
        table.base.madvise(mmap.MADV_DONTNEED, start * mmap.PAGESIZE, (stop - start) * mmap.PAGESIZE)


def _words(table: Table, row: int) -> Table:
    return table[row : row + 1].view(np.uint64)
