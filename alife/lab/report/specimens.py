"""A few of a run's creatures to show, each with the traits that set it apart."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from alife.core.organs import ORGANS
from alife.genetics.breeding import Egg
from alife.lab.runs.history import History

SHOWN = 6
MARKED = 0.1  # a difference in an organ that is worth a word


class Specimen(NamedTuple):
    egg: Egg
    words: str


def specimens(history: History, measured: Collection[object]) -> tuple[list[Specimen], list[Specimen]]:
    """A founder of each kind, and some of the living. They show any traits that are measured, or else two organs."""
    founders, living = list[Specimen](), list[Specimen]()
    for kind, panel in history.panels.items():
        eggs = [history.breeds(kind)[0], *history.eggs_at(history.tick, kind)]
        values = np.nan_to_num(panel.with_sums(panel.read([egg.genome for egg in eggs])))
        gaps = {name: abs(column - column[0]).max() for name, column in zip(panel.names, values.T, strict=True)}
        changed = sorted((organ for organ in ORGANS if gaps[organ] >= MARKED), key=lambda organ: -gaps[organ])
        others = sorted((name for name in panel.tested if gaps[name]), key=lambda name: -gaps[name])
        names = [name for name in panel.names if name in measured] or changed[:2] or others[:1]
        columns = [panel.names.index(name) for name in names]
        rows = 1 + (values[1:, columns[0]].argsort(kind="stable") if columns else np.arange(len(eggs) - 1))
        count = min(max(SHOWN // len(history.panels), 1) if columns else 1, len(rows))
        for row in (0, *rows[(len(rows) * (np.arange(count) + 0.5) / max(count, 1)).astype(int)]):
            words = ", ".join(f"{panel.names[column]} {values[row, column]:.2f}" for column in columns)
            (living if row else founders).append(Specimen(eggs[row], words or eggs[0].genome.breed))
    return founders, living
