"""Tables that grow without being copied, and the check that there is memory for them."""

import math
import mmap
import os
from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil

from alife.core.errors import AlifeError
from alife.core.records import Table, raw

SPARE = 1.25 if os.name == "nt" else 4  # times what is needed. Only Windows counts addresses as memory before their use
HUGE_PAGES_FROM = 2**19  # bytes

# For each version of Linux's control groups: where they are, and a group's limit, its use, and the part of that use
# that is only cached files.
CGROUPS = Path("/sys/fs/cgroup")
OWN_CGROUPS = Path("/proc/self/cgroup")
_ACCOUNTS = {
    "": ("memory.max", "memory.current", "inactive_file"),
    "memory": ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"),
}


def check_memory(needed: int, what: str) -> None:
    """Refuse what would need more bytes than are free."""
    if needed > (free := free_memory()):
        raise AlifeError(
            f"not enough memory for {what}: it needs {needed / 1e9:.2f} GB, and {free / 1e9:.2f} GB is free"
        )


def free_memory() -> int:
    """On the machine, and within the limit of any container or batch job that holds this process."""
    free = psutil.virtual_memory().available
    for line in OWN_CGROUPS.read_text().splitlines() if OWN_CGROUPS.exists() else ():
        _, controller, group = line.split(":", 2)
        for folder in (Path(group), *Path(group).parents) if controller in _ACCOUNTS else ():
            with suppress(OSError, ValueError, KeyError):  # it is out of view, or its limit is "max"
                free = min(free, _left_in(CGROUPS / controller / folder.relative_to("/"), *_ACCOUNTS[controller]))
    return max(free, 0)


def _left_in(group: Path, limit: str, use: str, cached: str) -> int:
    left = int((group / limit).read_text()) - int((group / use).read_text())
    return left + int(dict(line.split() for line in (group / "memory.stat").read_text().splitlines())[cached])


def lengthened(table: Table, rows: int) -> Table:
    """A table with zeroed rows added. It shares the old one's memory if there is room."""
    size = rows * table.itemsize
    if isinstance(table.base, mmap.mmap) and len(table.base) >= size:
        return np.ndarray(rows, table.dtype, table.base)
    try:
        pages = mmap.mmap(-1, int(size * SPARE) + 1, access=mmap.ACCESS_COPY)
    except OSError as error:
        raise AlifeError(f"not enough memory for a table of {rows:,} rows") from error
    if size >= HUGE_PAGES_FROM and hasattr(mmap, "MADV_HUGEPAGE"):
        with suppress(OSError):  # Linux can be built without them
            pages.madvise(mmap.MADV_HUGEPAGE)
    longer = np.ndarray(rows, table.dtype, pages)
    raw(longer)[: len(table)] = raw(table)
    return longer


class Room:
    """Memory to copy tables into, again and again. Fresh memory costs more than the copying does."""

    def __init__(self) -> None:
        self._held: dict[str, Table] = {}

    def table(self, name: str, shape: tuple[int, ...], dtype: np.dtype) -> Table:
        """It holds rubbish, and is good until this name is next asked for."""
        size = math.prod(shape) * dtype.itemsize
        if len(self._held.get(name, ())) <= size:
            self._held[name] = np.empty(size + size // 4 + 1, np.uint8)
        return np.ndarray(shape, dtype, self._held[name])
