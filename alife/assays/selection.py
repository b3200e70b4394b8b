"""Artificial selection: a breeder scores each egg on a trait or an assay, and picks parents by tournament."""

import math
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from alife.assays import ASSAYS
from alife.assays.breeds import TRAITS
from alife.assays.protocol import Figures, Subject
from alife.core.errors import unknown
from alife.core.rng import generator, new_key
from alife.genetics.breeding import Egg
from alife.genetics.traits import Matrix, Panel
from alife.genetics.values import tidy
from alife.lab.breeder import cross
from alife.lab.workers import share_out


class Judge:
    """Scores eggs on one trait or assay. An egg that has lost the trait's gene scores NaN."""

    def __init__(self, name: str, founders: Sequence[Egg]) -> None:
        self._panel, assays = Panel(egg.genome for egg in founders), ASSAYS | TRAITS
        self.name = tidy(name)
        self.assay = assays.get(self.name.replace("_", "-"))
        if not self.assay and self.name not in self._panel.names:
            raise unknown("trait or assay", name, [*self._panel.names, *assays], listed=False)

    def scores(self, eggs: Sequence[Egg], seed: int, workers: Executor | None) -> Matrix:
        """All meet the same trial, so that luck tells less."""
        if self.assay:
            return np.array(list(share_out(workers, partial(_effect, self.assay.trial, seed), eggs)))
        values = self._panel.with_sums(self._panel.read([egg.genome for egg in eggs]))
        return values[:, self._panel.names.index(self.name)]


def _effect(trial: Callable[[Subject, int], Figures], seed: int, egg: Egg) -> float:
    return trial(Subject(egg), seed)["effect"]


class Programme(NamedTuple):
    population: int
    generations: int
    tournament: int  # each parent is the best of so many, drawn at random
    lowest: bool
    mutation: float
    seed: int


class Round(NamedTuple):
    generation: int
    mean: float | None
    best: float | None
    champion: Egg
    control: float | None = None  # in the last round: the mean of a line bred alike, but from random parents


def select(founders: Sequence[Egg], judge: Judge, plan: Programme, workers: Executor | None) -> Iterator[Round]:
    """Each generation, from the first litter of the founders."""
    rng = generator(plan.seed, "breeder")
    line = control = _litter(founders, np.zeros(len(founders)), 1, plan, rng)
    for generation in range(1, plan.generations + 1):
        trial, last = new_key(rng) % 2**31, generation == plan.generations
        scores = judge.scores(line, trial, workers)
        merit = np.nan_to_num(-scores if plan.lowest else scores, nan=-math.inf)
        best = int(merit.argmax())
        unselected = _mean(judge.scores(control, trial, workers)) if last else None
        yield Round(generation, _mean(scores), _mean(scores[best : best + 1]), line[best], unselected)
        if not last:
            line, control = _litter(line, merit, plan.tournament, plan, rng), _litter(control, merit, 1, plan, rng)


def _litter(parents: Sequence[Egg], merit: Matrix, tournament: int, plan: Programme, rng: Generator) -> list[Egg]:
    entrants = rng.integers(len(parents), size=(plan.population, 2, tournament))
    winners = np.take_along_axis(entrants, merit[entrants].argmax(axis=2, keepdims=True), axis=2)[..., 0]
    return [cross(parents[mother], parents[father], rng, plan.mutation) for mother, father in winners]


def _mean(scores: Matrix) -> float | None:
    return None if np.isnan(scores).all() else float(np.nanmean(scores))
