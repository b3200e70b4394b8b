"""A breed on the drawing board: what its sliders say, the egg that they make, and its trial."""

import time
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from alife.core.names import ADULT, FEMALE
from alife.core.organs import ORGANS
from alife.files.world_setup import plan_world
from alife.genetics import genes
from alife.genetics.breeding import Egg
from alife.genetics.editing import with_organ, with_trait
from alife.genetics.genome import Expression
from alife.lab.experiments import contest
from alife.ui.hatchery.entry import Entry
from alife.world.commands.husbandry import Introduce
from alife.world.simulation import Simulation
from alife.world.spec.land import Land
from alife.world.spec.world import WorldSpec

LOOKS = ("fur", "markings", "marking_strength", "ear_length", "ear_width", "ear_droop", "tail_length", "tail_fluff")
LOOKS_TOO = ("eye_size", "eye_colour", "build", "tuft", "grey", "snout", "fangs", "mane", "crouch")
# By slider: its type of gene, and its range. An organ has none of either.
DIALS: dict[str, dict[str, tuple[type[genes.Traits], str, float, float]]] = {
    "body": {"size": (genes.Physique, "size", 0.6, 1.5)},
    "looks": {
        "colour" if name == "fur" else name.replace("_", " "): (genes.Appearance, name, 0, 1)
        for name in (*LOOKS, *LOOKS_TOO)
    },
    "temperament": {
        "curiosity": (genes.Temperament, "curiosity", 0, 4),
        "playfulness": (genes.Temperament, "playfulness", 0, 1),
        "persistence": (genes.Temperament, "persistence", 0, 0.3),
        "laziness": (genes.Temperament, "laziness", 0, 0.03),
        "whim": (genes.Temperament, "whim", 0, 0.3),
        "foresight": (genes.Temperament, "foresight", 0, 4),
        "obedience": (genes.Teachability, "obedience", 0, 2),
        "trust": (genes.Teachability, "trust", 0, 1),
        "imitation": (genes.Teachability, "imitation", 0, 1),
        "chatter": (genes.Teachability, "chatter", 0, 1),
        "cunning": (genes.Tactics, "cunning", 0, 1),
    },
}
EVERY_DIAL = {name: dial for group in DIALS.values() for name, dial in group.items()}
ARENAS = {
    "tall-trees": "Tall trees",
    "finches": "Hard seeds",
    "moths": "Hunters",
    "lagoon": "Lagoon",
    "lab-cold": "Cold",
}
HEATS = 3


class Design:
    def __init__(self, stock: Egg) -> None:
        self.stock, self.name, self.group = stock, f"new {stock.genome.breed}"[:24], "body"
        self.values: dict[str, float] = {}  # those that have been moved
        self.entry, self.arena = Entry(stock), next(iter(ARENAS))
        self.heats: list[list[contest.Heat]] = []  # the stock's, and the design's
        self.trial: Iterator[None] | None = None
        self.upkeep = self.usual_upkeep

    @cached_property
    def usual_upkeep(self) -> float:
        return _upkeep(self.stock)

    @cached_property
    def usual(self) -> dict[str, float]:
        grown = Expression(self.stock.genome, FEMALE, ADULT)
        return grown.organs() | {name: getattr(grown.traits(dial[0]), dial[1]) for name, dial in EVERY_DIAL.items()}

    @property
    def egg(self) -> Egg:
        genome = self.entry.egg.genome.model_copy(update={"breed": self.name or "unnamed"})
        return Egg(genome=genome, note=f"Designed from a {self.stock.genome.breed}.")

    def value(self, name: str) -> float:
        return self.values.get(name, self.usual[name])

    def move(self, name: str, value: float | None) -> None:
        """None puts it back."""
        self.values = {key: one for key, one in (self.values | {name: value}).items() if one is not None}
        genome = self.stock.genome
        for key, one in self.values.items():
            genome = with_organ(genome, key, one) if key in ORGANS else with_trait(genome, *EVERY_DIAL[key][:2], one)
        self.entry, self.heats, self.trial = Entry(Egg(genome=genome)), [], None
        self.upkeep = _upkeep(self.entry.egg)

    def begin_trial(self) -> None:
        plan, entries = plan_world(self.arena), [contest.Entry("", [egg]) for egg in (self.stock, self.entry.egg)]
        contest.check_contest(plan, entries)

        def heats() -> Iterator[None]:
            for seed in range(HEATS):
                self.heats.append((yield from contest.playing(plan, entries, seed)))
            self.trial = None

        self.heats, self.trial = [], heats()

    def go_on(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        while self.trial and time.perf_counter() < deadline:
            next(self.trial, None)

    @property
    def results(self) -> np.ndarray:
        """[stock or design, lifespan or offspring]"""
        return np.mean(self.heats, axis=0)


def _upkeep(egg: Egg) -> float:
    sim = Simulation.create(WorldSpec(land=Land(width=8, depth=8)), 0, [])
    return float(sim.rows(sim.life(sim.do(Introduce(egg=egg, age=0.4, sex="female"))))[1].upkeep)
