"""Families and the colony's history, from the census alone, so that a save has them too."""

from statistics import fmean

import numpy as np

from alife.brain.opinions.phrases import plural
from alife.core.limits import TICK
from alife.core.names import ADULT, CHARMS
from alife.core.organs import ORGANS
from alife.genetics.genes import (
    Appearance,
    Mutability,
    Physique,
    Preference,
    Tactics,
    Teachability,
    Temperament,
    Traits,
)
from alife.genetics.genome import Expression
from alife.genetics.sites import HEADER
from alife.probes.series import Series
from alife.world.state.census import REMEMBERED_DEAD, Census, Life

POINTS = 200
TASTE = "taste_in_"  # tells a preference from the look that it is for
LOOK = "colour_of_"  # and a look from the organ of the same name

_BLENDED: dict[str, type[Traits]] = {
    (TASTE * (name in CHARMS) if gene_type is Preference else LOOK * (name == "fur")) + name: gene_type
    for gene_type in (Physique, Temperament, Teachability, Tactics, Appearance, Preference, Mutability)
    for name, field in gene_type.model_fields.items()
    if name not in HEADER and field.annotation in (int, float) and name != "nose"
}
TRAITS = (*ORGANS, *_BLENDED)


def everyone(census: Census) -> list[Life]:
    """The living, the eggs and the remembered dead, by id."""
    return [life for _, life in sorted((census.living | census.eggs | census.dead).items())]


def children(census: Census, life: Life) -> list[Life]:
    return [other for other in everyone(census) if life.id in (other.mother, other.father)]


def siblings(census: Census, life: Life) -> list[Life]:
    """Half-siblings too."""
    parents = {parent for parent in (life.mother, life.father) if parent > 0}
    return [other for other in everyone(census) if other.id != life.id and parents & {other.mother, other.father}]


def trait_of(life: Life, trait: str) -> float:
    """An adult's organ, or the mean of the genes that set a trait, whatever their sex and stage."""
    if trait in ORGANS:
        return Expression(life.egg.genome, life.sex, ADULT).organs()[trait]
    gene_type, trait = _BLENDED[trait], trait.removeprefix(TASTE).removeprefix(LOOK)
    genes = [gene for gene in life.egg.genome.genes if type(gene) is gene_type and trait in gene.model_fields_set]
    return fmean(getattr(gene, trait) for gene in genes) if genes else gene_type.model_fields[trait].default


class Chronicle:
    """Who was alive when, as far back as the dead are remembered."""

    def __init__(self, census: Census, now: int) -> None:
        self._lives = [life for life in everyone(census) if life.born is not None and not life.raider]
        forgetful = len(census.dead) >= REMEMBERED_DEAD
        start = (next(iter(census.dead.values())).died or 0) if forgetful else 0
        ticks = np.linspace(start, now, POINTS)
        born, matured, died = (
            np.array([np.inf if (tick := getattr(life, event)) is None else tick for life in self._lives])
            for event in ("born", "matured", "died")
        )
        self._kinds = np.array([life.egg.genome.kind for life in self._lives], str)
        self.kinds: list[str] = sorted(set(self._kinds.tolist()), key=lambda kind: (kind != "creature", kind))
        self._seconds = ticks * TICK
        self._alive = (born <= ticks[:, None]) & (ticks[:, None] < died)  # [moment, life]
        self._grown = self._alive & (matured <= ticks[:, None])

    def population(self) -> Series:
        """Of each kind, or where there is only one, by age."""
        if len(self.kinds) > 1:
            counts = {plural(kind): self._alive[:, self._kinds == kind].sum(axis=1, dtype=float) for kind in self.kinds}
            return Series(self._seconds, counts)
        alive, grown = self._alive.sum(axis=1, dtype=float), self._grown.sum(axis=1, dtype=float)
        return Series(self._seconds, {"all": alive, "adults": grown, "young": alive - grown})

    def trait(self, trait: str, kind: str = "") -> Series:
        """Its mean among the living, or those of one kind, and one standard deviation to each side."""
        values = np.array([life.depth if trait == "generation" else trait_of(life, trait) for life in self._lives])
        alive = self._alive & (self._kinds == kind) if kind else self._alive
        peopled = alive.any(axis=1)
        shares = alive[peopled] / alive[peopled].sum(axis=1, keepdims=True)
        mean = shares @ values
        spread = np.sqrt(np.maximum(shares @ values**2 - mean**2, 0))
        return Series(self._seconds[peopled], {trait: mean, "low": mean - spread, "high": mean + spread})
