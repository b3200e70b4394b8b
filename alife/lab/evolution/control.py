"""The no-selection control: a run's own births and deaths, replayed with random parents and random victims."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from alife.core.chance import generator
from alife.core.records import Ints
from alife.genetics.breeding import Egg, breed
from alife.genetics.drift import Drift
from alife.genetics.traits import Matrix, Reading
from alife.lab.progress import Progress
from alife.lab.runs.history import Fate, History
from alife.world.census import LEFT
from alife.world.keeping import Introduce
from alife.world.land import open_ground
from alife.world.simulation import Simulation

REPLAYS = 100
BAND = (2.5, 50, 97.5)  # percentiles
ROOM = 2**25  # numbers held at once; a larger run's replays go in several batches
DEATH, BIRTH, COUNT = range(3)  # their order within a tick


class Birth(NamedTuple):
    """Places in the gene pool, one for each replay."""

    fate: Fate
    child: Ints
    parents: tuple[Ints, Ints] | None


class Count(NamedTuple):
    tick: int
    living: Ints  # [replay, creature]


class Lottery:
    """The births and deaths of one kind. Parents come from the island of the real mother."""

    def __init__(self, history: History, kind: str, ticks: Sequence[int]) -> None:
        self._island_of = history.design.island_of
        self._fates = [fate for fate in history.fates if fate.kind == kind and fate.cause != LEFT]
        events = [(tick - 1, COUNT, 0) for tick in ticks]  # a count is taken as its tick begins
        for number, fate in enumerate(self._fates):
            born = -1 if fate.born <= 0 and not fate.parents else fate.born
            events += [
                (born, BIRTH, number),
                *([] if fate.died is None else [(max(fate.died, born + 1), DEATH, number)]),
            ]
        self._events = sorted(events)
        sizes, self._peaks = np.zeros((2, history.design.islands), int)
        for _, what, number in self._events:
            if what != COUNT:
                island = self._island_of(self._fates[number].id)
                sizes[island] += 1 if what == BIRTH else -1
                self._peaks[island] = max(self._peaks[island], sizes[island])
        self.places = int(self._peaks.sum())

    def draw(self, replays: int, rng: Generator) -> Iterator[Birth | Count]:
        each, ends = np.arange(replays), accumulate(self._peaks)
        seats = [np.tile(np.arange(end - peak, end), (replays, 1)) for end, peak in zip(ends, self._peaks, strict=True)]
        sizes, filled = np.zeros((2, len(seats)), int)  # the living sit first, and then the latest dead
        for tick, what, number in self._events:
            if what == COUNT:
                yield Count(tick + 1, np.hstack([own[:, :size] for own, size in zip(seats, sizes, strict=True)]))
                continue
            fate = self._fates[number]
            island = self._island_of(fate.id)
            own = seats[island]
            if what == DEATH:
                victims, last = rng.integers(sizes[island], size=replays), sizes[island] - 1
                own[each, victims], own[:, last] = own[:, last].copy(), own[each, victims]
                sizes[island] = last
                continue
            parents = None
            if fate.parents and filled[home := self._island_of(fate.parents[0])] > 1:
                among = max(sizes[home], 2)  # an egg can outlast both its parents
                mothers = rng.integers(among, size=replays)
                fathers = (mothers + rng.integers(1, among, size=replays)) % among
                parents = seats[home][each, mothers], seats[home][each, fathers]
            yield Birth(fate, own[:, sizes[island]].copy(), parents)
            sizes[island] += 1
            filled[island] = max(filled[island], sizes[island])


def null_band(history: History, kind: str, ticks: Sequence[int], progress: Progress) -> Matrix:
    """[low, median or high, tick, trait]: where each trait's mean lies in replays with no selection."""
    lottery, panel = Lottery(history, kind, ticks), history.panels[kind]
    batches = min(-(-REPLAYS * lottery.places * (len(panel.traits) + len(panel.loci)) // ROOM) or 1, REPLAYS)
    means = []
    for batch, replays in enumerate(np.array_split(np.arange(REPLAYS), batches)):
        rng, columns = generator(history.design.seed, f"control {kind}", batch), []
        for column in _replayed_means(history, kind, lottery, len(replays), rng):
            columns.append(column)
            progress((batch + len(columns) / len(ticks)) / batches, "the control")
        means.append(np.array(columns, np.float32))
    together = np.concatenate(means, axis=1)
    lost = np.expand_dims(np.isnan(together).all(axis=1), 1)  # in every replay
    return np.where(lost[:, 0], np.nan, np.nanpercentile(np.where(lost, 0, together), BAND, axis=1))


def _replayed_means(history: History, kind: str, lottery: Lottery, replays: int, rng: Generator) -> Iterator[Matrix]:
    panel, each = history.panels[kind], np.arange(replays)
    drift = Drift(panel, history.design.world.settings.mutation)
    values, copies = (np.zeros((replays, lottery.places, len(of)), np.float32) for of in (panel.traits, panel.loci))
    for step in lottery.draw(replays, rng):
        if isinstance(step, Count):
            readings = (
                Reading(values[replay, living], copies[replay, living]) for replay, living in enumerate(step.living)
            )
            yield np.array([_means(panel.with_neurons(reading)) for reading in readings])
            continue
        if step.parents:
            mothers, fathers = (Reading(values[each, places], copies[each, places]) for places in step.parents)
            child = drift.children(mothers, fathers, rng)
        else:
            child = panel.read([_newcomer(history, step.fate).genome])
        values[each, step.child], copies[each, step.child] = child


def _means(values: Matrix) -> Matrix:
    present = ~np.isnan(values)
    with np.errstate(invalid="ignore"):
        return values.sum(axis=0, where=present) / present.sum(axis=0)


def _newcomer(history: History, fate: Fate) -> Egg:
    """A founder's own egg, or the stock of one that a scenario brought in."""
    stock = (egg for breeds in history.design.breeds for egg in breeds if egg.genome.kind == fate.kind)
    return history.founders.get(fate.id) or next(stock)


def control_descendants(history: History, kind: str) -> list[Egg]:
    """Those alive at the end of one replay with whole genomes, bred just as in a world."""
    rng = generator(history.design.seed, f"descendants {kind}", 0)
    pool: dict[int, Egg] = {}
    for step in Lottery(history, kind, [history.tick]).draw(1, rng):
        if isinstance(step, Count):
            return [pool[place] for place in step.living[0]]
        if step.parents:
            (mother,), (father,) = step.parents
            pool[step.child[0]] = breed(pool[mother], pool[father], rng, history.design.world.settings.mutation)
        else:
            pool[step.child[0]] = _newcomer(history, step.fate)
    return []


def control_world(history: History) -> Simulation:
    """The run's land, newly settled with the control's descendants, or as many of them as it holds."""
    design = history.design
    colonies = tuple(colony.model_copy(update={"count": 0, "eggs": 0}) for colony in design.world.colony)
    spec = design.world.model_copy(update={"colony": colonies, "scenario": None})
    sim, rng = Simulation.create(spec, design.seed, design.breeds), generator(design.seed, "control world")
    eggs = [egg for kind in history.panels for egg in control_descendants(history, kind)]
    for place in rng.permutation(len(eggs))[: spec.settings.capacity]:
        sim.do(Introduce(egg=eggs[place], at=open_ground(sim, None, rng), age=rng.uniform(0.05, 0.7)))
    return sim
