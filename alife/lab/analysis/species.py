"""Species: groups that do not interbreed, because they refuse each other or because they never meet.

Two groups refuse each other if their organs differ by more than their taste in mates allows. That they never meet shows
as genetic distance, which is the number of traits in which they clearly differ. A fixed distance between individuals
would not do: mutation spreads out even a colony that breeds freely, until no two members are close.
"""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from pydantic import BaseModel, ConfigDict

from alife.core.organs import ORGANS
from alife.core.records import Ints
from alife.genetics.traits import Matrix

SPLITS, MERGES = 10, 5  # a species splits at this distance, and two become one under that
FEWEST, LEAST_SHARE = 5, 0.03  # in a new species: members, and as a share of the old one
TRIAL_GROUPS, TRIAL_SIZE = 8, 400
REFUSES, SHUNS = 3.0, 1.5  # minus the log of their attraction to each other: enough to split, and to stay apart
FAR = 2.0  # mutations; no one trait counts for more in finding a creature's nearest species


class Species(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    name: str
    parent: str = ""
    centre: dict[str, float] = {}  # by trait, in mutations from the stock


class Spread(NamedTuple):
    """Of a group, by trait."""

    mean: Matrix
    variance: Matrix

    @classmethod
    def of(cls, points: Matrix) -> "Spread":
        return cls(points.mean(axis=0), points.var(axis=0))


def distance(one: Spread, other: Spread, organs: Sequence[int] = ()) -> int:
    """The traits whose means are a typical mutation apart, and twice as far as the two groups' combined spread.

    Such a difference in `organs` that keeps them from mating counts for as much as makes a species.
    """
    gaps = np.abs(one.mean - other.mean)
    clear = gaps >= np.maximum(2 * np.sqrt(one.variance + other.variance), 1)
    refusal = ((gaps * clear)[list(organs)] ** 4).sum()
    return int(clear.sum()) + (SPLITS if refusal >= REFUSES else MERGES if refusal >= SHUNS else 0)


def classify(points: Matrix, traits: list[str], known: list[Species], name: Callable[[], str]) -> Ints:
    """Each creature's place in `known`, which is brought up to date and stays in order of age.

    A creature joins the species that it is nearest to. When two merge the older name lasts, and when one splits the
    largest part keeps it. `points` are in mutations from the stock.
    """
    known[:] = known or [Species(name=name())]
    organs = [column for column, trait in enumerate(traits) if trait in ORGANS]
    nearest = nearest_of(points, traits, known)
    groups = _merged(
        points, {place: np.flatnonzero(nearest == place) for place in np.unique(nearest)}, MERGES, 0, organs
    )
    found, newer = [], []
    for place, members in groups.items():
        largest, *others = sorted(_parts(points[members], organs), key=len, reverse=True)
        found.append((known[place], members[largest]))
        newer += [(Species(name=name(), parent=known[place].name), members[part]) for part in others]
    known[:] = [species for species, _ in found + newer]
    for place, (species, members) in enumerate(found + newer):
        species.centre = dict(zip(traits, points[members].mean(axis=0).round(3).tolist(), strict=True))
        nearest[members] = place
    return nearest


def nearest_of(points: Matrix, traits: list[str], known: list[Species]) -> Ints:
    return _nearest(points, [np.array([one.centre.get(trait, 0) for trait in traits]) for one in known])


def _nearest(points: Matrix, centres: list[Matrix]) -> Ints:
    return np.argmin([(np.minimum(np.abs(points - centre), FAR) ** 2).sum(axis=1) for centre in centres], axis=0)


def _parts(points: Matrix, organs: list[int]) -> list[Ints]:
    """Cut a species into more groups than it can have, by Ward's method, and join those that are not far apart."""
    fewest = max(FEWEST, LEAST_SHARE * len(points))
    for column in (column for column in organs if points[:, column].std() > LEAST_SHARE**0.5):
        cut = points[:, column].mean()
        for _ in range(10):  # two means
            halves = {0: np.flatnonzero(points[:, column] < cut), 1: np.flatnonzero(points[:, column] >= cut)}
            cut = sum(points[half, column].mean() for half in halves.values()) / 2
        if len(halves := _merged(points, halves, SPLITS, fewest, organs)) > 1:
            return list(halves.values())
    if len(points) < 2 * fewest or (points.std(axis=0) > LEAST_SHARE**0.5).sum() < SPLITS:
        return [np.arange(len(points))]
    from scipy.cluster.hierarchy import fcluster, ward  # slow to import

    trial = points[:: -(-len(points) // TRIAL_SIZE)]
    labels = fcluster(ward(trial / (trial.std(axis=0) + 0.5)), TRIAL_GROUPS, "maxclust")
    nearest = _nearest(points, [trial[labels == label].mean(axis=0) for label in np.unique(labels)])
    groups = {place: np.flatnonzero(nearest == place) for place in np.unique(nearest)}
    return list(_merged(points, groups, SPLITS, fewest, organs).values())


def _merged(points: Matrix, groups: dict[int, Ints], least: int, fewest: float, organs: list[int]) -> dict[int, Ints]:
    """Join the closest two groups, under the earlier key, until all are large enough and far enough apart."""
    spreads = {key: Spread.of(points[members]) for key, members in groups.items()}
    while True:
        pairs = [
            (apart, float(np.square(spreads[first].mean - spreads[second].mean).sum()), first, second)
            for (first, one), (second, other) in combinations(groups.items(), 2)
            if (apart := distance(spreads[first], spreads[second], organs)) < least
            or min(len(one), len(other)) < fewest
        ]
        if not pairs:
            return groups
        *_, first, second = min(pairs)
        groups[first] = np.concatenate([groups[first], groups.pop(second)])
        spreads[first] = Spread.of(points[groups[first]])
