"""Whether a colony has come apart: in its bodies, in its matings, and in its diet."""

import math
from collections.abc import Sequence

import numpy as np
from pandas import DataFrame

from alife.genetics.traits import Panel
from alife.world.state.census import Census

LEAST_SHARE = 0.15  # of the parents, in the smaller of two groups
A_LINE = 5  # adults


def parting(censuses: Sequence[Census], kind: str, panel: Panel) -> tuple[float, float]:
    """Cut the parents of the living in two, by two means on the organ in which they differ most. Returns the gap
    between the groups in that organ, and the share of the living who have a parent in each. Both are NaN with no young.

    A colony that is in one piece is cut too, and so has a small gap and many hybrids.
    """
    couples = [
        [parent.egg.genome for parent in parents if parent]
        for census in censuses
        for life in census.members(census.living, kind)
        if all(parents := (census.find(life.mother), census.find(life.father)))
    ]
    if not couples:
        return math.nan, math.nan
    organs = panel.read([genome for couple in couples for genome in couple]).organs
    sizes = organs[:, organs.std(axis=0).argmax()]
    order, count = sizes.argsort(kind="stable"), len(sizes)
    below, cuts = np.cumsum(sizes[order])[:-1], np.arange(1, count)
    gaps = (sizes.sum() - below) / (count - cuts) - below / cuts
    allowed = (np.minimum(cuts, count - cuts) >= LEAST_SHARE * count) & (np.diff(sizes[order]) > 0)
    if not allowed.any():
        return 0.0, 0.5  # they are all alike, so any cut is as good as a coin's
    best = np.where(allowed, gaps**2 * cuts * (count - cuts), -1).argmax()
    upper = (sizes > sizes[order[best]]).reshape(-1, 2)
    return float(gaps[best]), float((upper[:, 0] != upper[:, 1]).mean())


def coexistence(stats: DataFrame) -> float:
    """The most generations on end for which some lived mainly on meat, and some on plants. `stats` is by tick."""
    both = (stats[["meat_eaters", "plant_eaters"]] >= A_LINE).all(axis=1)
    spells = stats["generation"][both].groupby((~both).cumsum()[both])
    return float(max(spells.last() - spells.first(), default=0))
