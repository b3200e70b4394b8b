"""Families and the colony's history, from the census alone, so that a save has them too."""

from statistics import fmean

import numpy as np

from alife.core.limits import TICK
from alife.genetics.genes import Appearance, Physique, Teachability, Temperament, Traits
from alife.genetics.genome import HEADER
from alife.lab.probes.series import Series
from alife.world.census import REMEMBERED_DEAD, Census, Life

POINTS = 200

TRAITS: dict[str, type[Traits]] = {
    name: gene_type
    for gene_type in (Physique, Temperament, Teachability, Appearance)
    for name, field in gene_type.model_fields.items()
    if name not in HEADER and field.annotation in (int, float)
}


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
    """The mean of the genes that set a trait, whatever their sex and stage."""
    gene_type = TRAITS[trait]
    genes = [gene for gene in life.egg.genome.genes if type(gene) is gene_type and trait in gene.model_fields_set]
    return fmean(getattr(gene, trait) for gene in genes) if genes else gene_type.model_fields[trait].default


class Chronicle:
    """Who was alive when, as far back as the dead are remembered."""

    def __init__(self, census: Census, now: int) -> None:
        self._lives = [life for life in everyone(census) if life.born is not None]
        forgetful = len(census.dead) >= REMEMBERED_DEAD
        start = (next(iter(census.dead.values())).died or 0) if forgetful else 0
        ticks = np.linspace(start, now, POINTS)
        born, matured, died = (
            np.array([np.inf if (tick := getattr(life, event)) is None else tick for life in self._lives])
            for event in ("born", "matured", "died")
        )
        self._seconds = ticks * TICK
        self._alive = (born <= ticks[:, None]) & (ticks[:, None] < died)  # [moment, life]
        self._grown = self._alive & (matured <= ticks[:, None])

    def population(self) -> Series:
        alive, grown = self._alive.sum(axis=1, dtype=float), self._grown.sum(axis=1, dtype=float)
        return Series(self._seconds, {"all": alive, "adults": grown, "young": alive - grown})

    def trait(self, trait: str) -> Series:
        """Its mean among the living, and one standard deviation to each side."""
        values = np.array(
            [life.egg.generation if trait == "generation" else trait_of(life, trait) for life in self._lives]
        )
        peopled = self._alive.any(axis=1)
        shares = self._alive[peopled] / self._alive[peopled].sum(axis=1, keepdims=True)
        mean = shares @ values
        spread = np.sqrt(np.maximum(shares @ values**2 - mean**2, 0))
        return Series(self._seconds[peopled], {trait: mean, "low": mean - spread, "high": mean + spread})
