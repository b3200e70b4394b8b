"""What an egg's genes promise, in a breeder's words. Each trait is measured against the stock breed."""

import math
from collections.abc import Callable
from functools import cache
from statistics import fmean
from typing import NamedTuple

from alife.core.names import ADULT, SEXES
from alife.core.organs import EYES, LEGS, ORGAN_TABLE, ORGANS
from alife.files.binary.eggs import load_egg
from alife.genetics.breeding import Egg
from alife.genetics.genes import Drive, Emitter, HalfLife, Physique, Receptor, Stimulus, Teachability, Temperament
from alife.genetics.genome import Expression, Genome

STOCK = "forager"
NOTABLE = 0.1  # how far from the middle a trait must be to earn its word
MOST_WORDS = 3
ORGAN_WEIGHT = 0.5  # of a difference in an organ, beside one in a trait
NEVER_FADES = 100_000  # seconds: the longest half-life that a gene can give


class Trait(NamedTuple):
    name: str
    low: str
    high: str
    reach: float  # the multiple of the stock breed's value that shows as nine tenths; below 1, less shows as more
    read: Callable[[Expression], float]


def _need(drive: str) -> Callable[[Expression], float]:
    """How much a drive matters, times how fast its chemicals build up."""

    def read(genes: Expression) -> float:
        felt = _chemicals(genes, drive)
        return _weight(genes, drive) * sum(max(gene.gain, 0) for gene in genes.of(Emitter) if gene.emits in felt)

    return read


def _passion(drive: str) -> Callable[[Expression], float]:
    """How much a drive matters, times how much of its chemicals events release, times how long they linger."""

    def read(genes: Expression) -> float:
        lingering = {gene.chemical: gene.seconds for gene in genes.of(HalfLife)}
        releases = (release for gene in genes.of(Stimulus) for release in gene.releases.items())
        felt = _chemicals(genes, drive)
        stirred = sum(max(amount, 0) * lingering.get(name, NEVER_FADES) for name, amount in releases if name in felt)
        return _weight(genes, drive) * stirred

    return read


def _weight(genes: Expression, drive: str) -> float:
    return sum(gene.weight for gene in genes.of(Drive) if gene.drive == drive)


def _chemicals(genes: Expression, drive: str) -> set[str]:
    return {gene.reads for gene in genes.of(Receptor) if gene.locus == drive and gene.gain > 0 and not gene.below}


def _in_units(genes: Expression, organ: int) -> float:
    least, most = ORGAN_TABLE[organ].ends
    return least + (most - least) * genes.organs()[ORGANS[organ]]


TRAITS = (
    Trait("Size", "small", "big", 1.4, lambda genes: genes.traits(Physique).size),
    Trait("Speed", "slow", "swift", 1.6, lambda genes: _in_units(genes, LEGS)),
    Trait("Sight", "short-sighted", "sharp-eyed", 1.6, lambda genes: _in_units(genes, EYES)),
    Trait("Curiosity", "wary", "curious", 2.5, lambda genes: genes.traits(Temperament).curiosity),
    Trait("Obedience", "wilful", "obedient", 2.2, lambda genes: genes.traits(Teachability).obedience),
    Trait("Company", "aloof", "sociable", 3, _need("loneliness")),
    Trait("Play", "content", "playful", 3, _need("boredom")),
    Trait("Stamina", "lazy", "tireless", 1 / 3, _need("tiredness")),
    Trait("Courage", "timid", "bold", 1 / 3, _passion("fear")),
    Trait("Temper", "gentle", "fiery", 3, _passion("anger")),
)


def levels(genome: Genome) -> list[float]:
    """Each trait from 0 to 1, where the stock breed is a half."""
    ratios = (max(value / usual, 1e-6) for value, usual in zip(_values(genome), _stock(), strict=True))
    return [1 / (1 + 9 ** -math.log(ratio, trait.reach)) for trait, ratio in zip(TRAITS, ratios, strict=True)]


def epithets(shown: list[float], genome: Genome) -> list[str]:
    """A word for each of its most unusual organs and traits."""
    words = [(level - 0.5, trait.low, trait.high) for trait, level in zip(TRAITS, shown, strict=True)]
    own, usual = organs(genome), _stock_organs()
    others = (organ for place, organ in enumerate(ORGAN_TABLE) if place not in (LEGS, EYES))
    words += [(ORGAN_WEIGHT * (own[organ.name] - usual[organ.name]), organ.least, organ.most) for organ in others]
    ranked = sorted((word for word in words if abs(word[0]) >= NOTABLE), key=lambda word: -abs(word[0]))
    return [high if gap > 0 else low for gap, low, high in ranked[:MOST_WORDS]] or ["all-rounder"]


def organs(genome: Genome) -> dict[str, float]:
    female, male = (Expression(genome, sex, ADULT).organs() for sex in range(len(SEXES)))
    return {name: (female[name] + male[name]) / 2 for name in ORGANS}


def pedigree(egg: Egg) -> str:
    return f"{egg.genome.breed.capitalize()} · generation {egg.generation:,}"


def parentage(egg: Egg) -> str:
    if not (egg.mother or egg.father):
        return "One of the first of its line"
    return f"Child of {egg.mother or 'a stranger'} and {egg.father or 'a stranger'}"


def _values(genome: Genome) -> list[float]:
    """An egg has no sex yet, so a value is the mean of a grown female's and a grown male's."""
    adults = [Expression(genome, sex, ADULT) for sex in range(len(SEXES))]
    return [fmean(map(trait.read, adults)) for trait in TRAITS]


@cache
def _stock() -> list[float]:
    return _values(load_egg(STOCK).genome)


@cache
def _stock_organs() -> dict[str, float]:
    return organs(load_egg(STOCK).genome)
