"""Refuses columns that are unsafe to run. Kernels check nothing, so this stands between them and every file."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from alife.brain.state import LEAF
from alife.core.errors import AlifeError
from alife.core.limits import MAX_CHEMICALS
from alife.core.verbs import VERB_COUNT
from alife.world.persistence.columns import rule_for
from alife.world.persistence.schema import Arrays, Names


def require(sound: Any, what: str) -> None:
    if not np.all(sound):
        raise AlifeError(f"damaged: {what}")


def check_columns(arrays: Arrays, names: Names, bounds: Mapping[str, float]) -> None:
    """Hold each column to its rule. `bounds` gives those that depend on the world."""
    sizes = {title: len(listed) for title, listed in names.items()} | {"chemicals": MAX_CHEMICALS}
    for name, array in arrays.items():
        rule = rule_for(name)
        low, high = (bounds[bound] if isinstance(bound, str) else bound for bound in (rule.low, rule.high))
        high = sizes[rule.values] - 1 if rule.values else 2 ** sizes[rule.bits] - 1 if rule.bits else high
        numbers = array.view(np.uint8) if array.dtype == bool else array
        if numbers.size:  # a NaN fails either comparison
            require(low <= numbers.min().item() and numbers.max().item() <= high, f"{name} is out of range")


def check_trees(arrays: Arrays) -> None:
    """Each question leads on to a later pair of nodes that no other leads to, so every walk ends."""
    count, test, yes = (arrays[f"brains.opinions.{name}"] for name in ("node_count", "nodes.test", "nodes.yes"))
    require((count == 0) | (count >= VERB_COUNT), "a verb has no opinion tree")
    asking = np.flatnonzero(test != LEAF)
    first, own = (np.repeat(column, count)[asking] for column in (np.cumsum(count) - count, count))
    child = yes[asking].astype(np.int64)
    paired = (child >= VERB_COUNT) & ((child - VERB_COUNT) % 2 == 0)
    require(paired & (asking - first < child) & (child + 1 < own), "an opinion tree leads nowhere")
    require(len(np.unique(first + child)) == len(child), "an opinion tree is tangled")


def in_use(counts: NDArray[Any], column: NDArray[Any]) -> NDArray[np.bool_]:
    """[row, place], whether a place comes before its row's count."""
    return np.arange(column.shape[1]) < counts[:, None]
