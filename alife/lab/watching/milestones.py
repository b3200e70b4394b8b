"""What is worth stopping for, in words."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from alife.core.organs import ORGAN_TABLE, ORGANS, Organ
from alife.genetics.breeding import Egg
from alife.lab.watching.taxonomy import Taxon
from alife.probes.wording import plain_use

SPECIES, SWEEP, EXTINCTION, MEDDLING = "species", "sweep", "extinction", "meddling"
MARKED = 0.1  # a difference in an organ that is worth a word
APART = 0.25  # of the width of the land


class Likeness(NamedTuple):
    title: str
    egg: Egg


class Milestone(NamedTuple):
    tick: int
    generation: float
    what: str
    title: str
    text: str = ""
    likenesses: tuple[Likeness, ...] = ()  # before and after


def looks_beside(organs: np.ndarray, others: np.ndarray) -> str:
    """Such as "long-necked and dark", by the two organs that differ most; or nothing."""
    gaps = organs - others
    telling = [organ for organ in np.argsort(-abs(gaps), kind="stable")[:2] if abs(gaps[organ]) >= MARKED]
    return " and ".join(_adjective(ORGAN_TABLE[organ], gaps[organ]) for organ in telling)


def birth_words(taxon: Taxon, parent: Taxon, width: float) -> str:
    looks, gap = looks_beside(taxon.organs, parent.organs), (taxon.place[0] - parent.place[0]) / width
    how = (
        f"Beside the rest, they are {looks}."
        if looks
        else "They look like the rest, but their genes have drifted apart."
    )
    where = f" They live apart, in the {'east' if gap > 0 else 'west'}." * (abs(gap) > APART)
    return (
        f"{taxon.count} of the {parent.name}s have become a species of their own. {how}{where} They eat {taxon.diet}."
    )


def organ_words(organ: str, before: float, after: float, by_chance: bool, deaths: Counter[str]) -> tuple[str, str]:
    row = ORGAN_TABLE[ORGANS.index(organ)]
    verdict = "Chance alone could have done that." if by_chance else "That is more than chance would do."
    cause, count = next(iter((deaths - Counter({"old age": deaths["old age"]})).most_common(1)), ("", 0))
    toll = f" Meanwhile {count / deaths.total():.0%} of deaths were from {cause}." if count else ""
    text = f"Their {organ} went from {before:.2f} to {after:.2f}. {verdict}{toll} About the {organ}: {plain_use(row)}"
    return f"They have grown {_adjective(row, after - before)}", text


def _adjective(organ: Organ, change: float) -> str:
    return organ.most if change > 0 else organ.least
