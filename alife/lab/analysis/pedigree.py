"""A run's pedigree as arrays, with the parent that gave each gene."""

from typing import NamedTuple

import numpy as np

from alife.core.records import Ints
from alife.genetics.traits import NEITHER, Reading
from alife.lab.runs.history import History


class Pedigree(NamedTuple):
    """The creatures of one kind, a row each, in order of `level`."""

    ids: Ints
    parents: Ints  # [creature, mother or father], as rows
    level: Ints  # 0 with no parents, and otherwise one more than the higher of theirs
    inheritance: np.ndarray  # [creature, locus]: the letter of `Panel.inheritance`
    counted: Ints  # [creature, from or until]: the ticks at which it is among the living
    roots: Reading  # the genes of those at level 0
    cohorts: Ints  # for each of those: its peers, who began just as it did, have the same number

    def living(self, tick: int) -> Ints:
        return np.flatnonzero((self.counted[:, 0] <= tick) & (tick < self.counted[:, 1]))


def pedigree_of(history: History, kind: str) -> Pedigree:
    panel, levels = history.panels[kind], dict[int, int]()
    fates = [fate for fate in history.fates if fate.kind == kind]
    for fate in fates:
        bred = len(fate.parents) == 2 and all(parent in levels for parent in fate.parents)
        levels[fate.id] = max(levels[parent] for parent in fate.parents) + 1 if bred else 0
    fates.sort(key=lambda fate: levels[fate.id])
    rows, roots = {fate.id: row for row, fate in enumerate(fates)}, [fate for fate in fates if not levels[fate.id]]
    loci, cohorts = len(panel.loci), _cohorts(history)
    letters = "".join(fate.inheritance if len(fate.inheritance) == loci else NEITHER * loci for fate in fates)
    return Pedigree(
        np.array([fate.id for fate in fates]),
        np.array([[rows[one] for one in fate.parents] if levels[fate.id] else [0, 0] for fate in fates]),
        np.array([levels[fate.id] for fate in fates]),
        np.frombuffer(letters.encode("ascii", "replace"), np.uint8).reshape(len(fates), loci),
        np.array([(0, 0) if fate.raider else (fate.counted_from, fate.counted_until) for fate in fates]),
        panel.read([history.newcomer(fate).genome for fate in roots]),
        np.array([cohorts.get(fate.id, -fate.id) for fate in roots]),
    )


def _cohorts(history: History) -> dict[int, int]:
    """A number for each founder's id, shared by the colonies of one island that differ only in breed and size.

    Those that came from a save are in none: they are kin, so their values go together, and cannot be dealt afresh.
    """
    design, numbers = history.design, dict[tuple[int, str], int]()
    starts = [
        start
        for colony in (() if design.origin else design.world.colony)
        for start in [colony.model_dump_json(exclude={"genome", "count", "eggs"})] * (colony.count + colony.eggs)
    ]
    return {
        design.run_id(island, creature): numbers.setdefault((island, start), len(numbers))
        for island in range(design.islands)
        for creature, start in enumerate(starts, 1)
    }
