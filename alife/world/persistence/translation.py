"""Lays columns that were stored under other name lists, or in other shapes, over today's tables."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from alife.core.errors import AlifeError
from alife.world.persistence.bounds import require
from alife.world.persistence.columns import rule_for
from alife.world.persistence.schema import Names

GONE = -1  # the place of a name that is no longer known


class Translation:
    """From one set of name lists to another."""

    def __init__(self, old: Names, new: Names) -> None:
        self._places = {title: _places(old[title], new[title]) for title in old.keys() & new.keys()}
        for title, places in self._places.items():
            if title != "chemicals" and GONE in places:
                name = old[title][places.tolist().index(GONE)]
                raise AlifeError(f"damaged, or written by a newer alife that knows {name!r}: please upgrade")

    def for_blood(self, old: list[str], new: list[str]) -> None:
        """Say what the places in one creature's blood hold. A chemical that it no longer has is left out."""
        self._places["chemicals"] = _places(old, new)

    def lay(self, name: str, stored: NDArray[Any], column: NDArray[Any]) -> None:
        """Write a stored column over one of today's. What was not stored stays as it is."""
        rule = rule_for(name)
        require((stored.dtype.kind == "f") == (column.dtype.kind == "f"), f"{name} holds the wrong type")
        if rule.values:
            places = self._places[rule.values]
            places = np.maximum(places, 0) if rule.values == "chemicals" else places
            stored = np.where(stored < 0, stored, places[np.maximum(stored, 0)])
        if rule.bits:
            places = self._places[rule.bits]
            stored = ((stored[..., None] >> np.arange(len(places)) & 1) << places).sum(-1)
        shared: Any = tuple(slice(min(sizes)) for sizes in zip(stored.shape, column.shape, strict=True))
        if rule.axis:
            places = self._places[rule.axis]
            kept = np.flatnonzero(places != GONE)
            column[(*shared[:-1], places[kept])] = stored[(*shared[:-1], kept)]
        else:
            column[shared] = stored[shared]


def _places(old: Iterable[str], new: list[str]) -> NDArray[np.int64]:
    place = {name: index for index, name in enumerate(new)}
    return np.array([place.get(name, GONE) for name in old], np.int64)
