"""Conditions that stop the world. A new one is one function that returns a `Breakpoint`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from alife.brain.room import LESSONS
from alife.core.names import DRIVES
from alife.core.records import Ints
from alife.core.verbs import NO_VERB, VERBS
from alife.probes.wording import spaced
from alife.world.simulation import Simulation

Marks = set[tuple[int, int]]  # a creature's id, and a number that tells one occasion from the next


@dataclass
class Breakpoint:
    """It is hit when a mark appears that was not there after the last tick."""

    event: str  # to follow a name: "chooses to eat"
    marks: Callable[[Simulation], Marks]
    creature: int | None = None  # or anyone
    once: bool = False
    hits: int = 0
    seen: Marks = field(default_factory=set)


class Hit(NamedTuple):
    creature: int
    breakpoint: Breakpoint


def _marks(sim: Simulation, which: Ints, occasions: Ints) -> Marks:
    """From arrays with a row for every slot."""
    slots = sim.state.order[which[sim.state.order]]
    return set(zip(sim.state.creatures["id"][slots].tolist(), occasions[slots].tolist(), strict=True))


def on_verb(verb: str | None = None) -> Breakpoint:
    """A new action with this verb, or with any."""

    def marks(sim: Simulation) -> Marks:
        intents = sim.state.brains["intent"]
        which = intents["verb"] != NO_VERB if verb is None else intents["verb"] == VERBS.index(verb)
        return _marks(sim, which, intents["began"])

    return Breakpoint(f"chooses to {verb}" if verb else "starts something new", marks)


def on_decision() -> Breakpoint:
    def marks(sim: Simulation) -> Marks:
        choices = sim.state.brains["choices"]
        return _marks(sim, choices > 0, choices)

    return Breakpoint("decides", marks)


def on_drive(drive: str, level: float, above: bool = True) -> Breakpoint:
    def marks(sim: Simulation) -> Marks:
        levels = sim.state.bodies["loci"][:, DRIVES.index(drive)]
        beyond = levels > level if above else levels < level
        return _marks(sim, beyond, beyond)

    return Breakpoint(f"feels {spaced(drive)} {'above' if above else 'below'} {level:.2f}", marks)


def on_lesson() -> Breakpoint:
    """From the hand, or from watching another."""

    def marks(sim: Simulation) -> Marks:
        brains, order = sim.state.brains, sim.state.order
        pupils = np.repeat(sim.state.creatures["id"][order], LESSONS.counts(brains)[order])
        ticks = sim.storage.annexes.gather(brains, order, LESSONS)["tick"]
        new = ticks >= sim.tick - 1
        return set(zip(pupils[new].tolist(), ticks[new].tolist(), strict=True))

    return Breakpoint("has a lesson", marks)


def on_death() -> Breakpoint:
    return Breakpoint("dies", lambda sim: {(creature, 0) for creature in sim.census.dead})


class Breakpoints:
    def __init__(self, sim: Simulation) -> None:
        self._sim = sim
        self.armed: list[Breakpoint] = []

    def add(self, breakpoint: Breakpoint, creature: int | None = None, once: bool = False) -> None:
        breakpoint.creature, breakpoint.once, breakpoint.seen = creature, once, breakpoint.marks(self._sim)
        self.armed.append(breakpoint)

    def check(self) -> list[Hit]:
        """Call it after every tick. A breakpoint for one creature goes when that creature does."""
        hits = []
        for breakpoint in self.armed:
            marks = breakpoint.marks(self._sim)
            new = [creature for creature, _ in marks - breakpoint.seen if breakpoint.creature in (None, creature)]
            breakpoint.seen = marks
            if new:
                breakpoint.hits += 1
                hits.append(Hit(min(new), breakpoint))
        dead = self._sim.census.dead
        self.armed = [b for b in self.armed if not (b.once and b.hits) and b.creature not in dead]
        return hits
