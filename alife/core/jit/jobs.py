"""One entry to compile ahead of its first use, in a way that several processes can share."""

from contextlib import nullcontext
from typing import Any, NamedTuple

from alife.core.jit.cache import claim


class Job(NamedTuple):
    entry: Any
    signature: tuple[Any, ...]

    def is_cached(self) -> bool:
        return self.signature in self.entry.overloads or self.entry._cache.path(self.signature).exists()

    def attempt(self, patience: float) -> bool:
        """Load or compile it. False if another process is still compiling it after `patience` seconds."""
        with nullcontext(True) if self.is_cached() else claim(self.entry._cache.path(self.signature), patience) as mine:
            if mine:
                self.entry.compile(self.signature)
        return mine
