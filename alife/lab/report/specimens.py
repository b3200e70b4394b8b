"""A few of a run's creatures to show, each with the organs that set it apart."""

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


def specimens(history: History) -> tuple[list[Specimen], list[Specimen]]:
    """A founder of each kind, and some of the living."""
    founders, living = list[Specimen](), list[Specimen]()
    for kind, panel in history.panels.items():
        stock, eggs = history.breeds(kind)[0], history.eggs_at(history.tick, kind)
        first, *rest = panel.read([egg.genome for egg in (stock, *eggs)]).organs
        organs = np.array(rest or [first])
        places = organs[:, organs.std(axis=0).argmax()].argsort(kind="stable")
        count = min(max(SHOWN // len(history.panels), 1), len(eggs))
        places = places[(len(eggs) * (np.arange(count) + 0.5) / max(count, 1)).astype(int)]
        gaps = abs(organs[places] - first).max(axis=0, initial=0)
        telling = [organ for organ in (-gaps).argsort(kind="stable")[:2] if gaps[organ] >= MARKED]
        for egg, sizes, group in ((stock, first, founders), *((eggs[at], organs[at], living) for at in places)):
            group.append(Specimen(egg, ", ".join(f"{ORGANS[at]} {sizes[at]:.2f}" for at in telling) or kind))
    return founders, living
