"""Descendants with no selection: a run's own births and deaths, replayed with random parents and random victims."""

import sys
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import pairwise
from operator import itemgetter

from alife.core.rng import generator
from alife.genetics.breeding import Egg, breed
from alife.lab.runs.history import History
from alife.world.commands.husbandry import Introduce
from alife.world.simulation import Simulation
from alife.world.state.kinds import repertoire_of
from alife.world.terrain.land import open_ground

DEATH, BIRTH = range(2)  # their order within a tick


def control_descendants(history: History, kind: str) -> list[Egg]:
    """Those alive at the end."""
    return next(control_colonies(history, kind, [sys.maxsize]))


def control_colonies(history: History, kind: str, ticks: Iterable[int]) -> Iterator[list[Egg]]:
    """Those alive at each tick, bred just as in a world. Parents come from the island of the real mother."""
    design, rng = history.design, generator(history.design.seed, f"descendants {kind}")
    names = repertoire_of(design.world, (stock[0].genome.kind for stock in design.breeds))
    fates = [fate for fate in history.fates if fate.kind == kind and not fate.raider]
    events = [(fate.counted_from, BIRTH, fate) for fate in fates]
    events += [(fate.counted_until, DEATH, fate) for fate in fates if fate.died is not None]
    living: list[list[Egg]] = [[] for _ in range(design.islands)]
    dead: list[list[Egg]] = [[] for _ in range(design.islands)]  # the last two, as an egg can outlast its parents
    events.sort(key=lambda event: event[:2])
    for since, until in pairwise(bisect_right(events, tick, key=itemgetter(0)) for tick in (-1, *ticks)):
        for _, what, fate in events[since:until]:
            here, home = design.island_of(fate.id), design.island_of((*fate.parents, fate.id)[0])
            if what == DEATH:
                dead[here] = [living[here].pop(rng.integers(len(living[here]))), *dead[here][:1]]
            elif fate.parents and len(pool := living[home] + dead[home][: max(2 - len(living[home]), 0)]) > 1:
                mother, father = rng.choice(len(pool), 2, replace=False)
                living[here].append(breed(pool[mother], pool[father], rng, design.world.settings.mutation, names))
            else:
                living[here].append(history.newcomer(fate))
        yield [egg for island in living for egg in island]


def control_world(history: History) -> Simulation:
    """The run's land, newly settled with the control's descendants, or as many of them as it holds."""
    design = history.design
    colonies = tuple(colony.model_copy(update={"count": 0, "eggs": 0}) for colony in design.world.colony)
    spec = design.world.model_copy(update={"colony": colonies, "scenario": None})
    sim, rng = Simulation.create(spec, design.seed, design.breeds), generator(design.seed, "control world")
    eggs = [egg for kind in history.panels for egg in control_descendants(history, kind)]
    for place in rng.permutation(len(eggs))[: spec.settings.capacity]:
        sim.do(Introduce(egg=eggs[place], at=open_ground(sim.state, None, rng), age=rng.uniform(0.05, 0.7)))
    return sim
