"""The lives of things: plants seed, critters breed, both die, and the dead feed the soil."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import numpy as np
from numpy.random import Generator

from alife.core.chance import generator
from alife.core.limits import MAX_THINGS, TICK, TICKS_PER_SECOND
from alife.core.records import Floats, Ints
from alife.world.census import Life
from alife.world.paths import is_clear, is_open
from alife.world.spec import Kind, Spread
from alife.world.state import CELL, REMOVED
from alife.world.things import add_thing, remove_thing, thing_attributes

if TYPE_CHECKING:
    from alife.world.simulation import Simulation

GROWING_TICKS = 10 * TICKS_PER_SECOND
RICHEST = 2.0
LEACHING = 0.5 ** (GROWING_TICKS * TICK / 900)  # the soil loses half of its richness in 15 minutes
MOST_SEEDS = 50  # of one kind at a time


def grow_things(sim: Simulation) -> None:
    """Do the work of `GROWING_TICKS` ticks."""
    if sim.sky.growth != 1 or sim.state.soil.any():
        _pace_regrowth(sim)
        sim.state.soil[:] = np.where(sim.state.soil > 0.01, sim.state.soil * LEACHING, 0)
    for number, (name, kind) in enumerate(sim.spec.kinds.items()):
        if kind.lives or kind.spreads or kind.remains_of:
            _clear_away(sim, number, kind)
        if kind.spreads:
            _spread(sim, number, name, kind.spreads, generator(sim.seed + sim.tick, "spread", number))


def leave_remains(sim: Simulation, life: Life, bulk: float) -> None:
    for name, kind in sim.spec.kinds.items():
        if life.egg.genome.kind in kind.remains_of and _has_room(sim):
            index = add_thing(sim, name, {}, life.x, life.y, generator(sim.seed, "remains", life.id))
            sim.state.things[index].portions = min(max(round(kind.portions * bulk**2), 1), kind.portions or 1)


def _vigour(sim: Simulation, things: Ints) -> Floats:
    """How fast each of some things grows, for the season and the soil."""
    rows, columns = (sim.state.things[axis][things].astype(int) // CELL for axis in "yx")
    return sim.sky.growth * (1 + sim.state.soil[rows, columns])


def _pace_regrowth(sim: Simulation) -> None:
    """Bring forward, or put off, each portion that is growing."""
    due = sim.state.things["regrown_at"]
    growing = np.flatnonzero(due > 0)
    due[growing] = np.maximum(due[growing] + np.round(GROWING_TICKS * (1 - _vigour(sim, growing))), sim.tick)


def _clear_away(sim: Simulation, number: int, kind: Kind) -> None:
    """Remove those of a kind that have withered, or been eaten for good."""
    things = sim.state.things
    withered = (things["withers"] > 0) & (things["withers"] <= sim.tick)
    spent = (things["portions"] == 0) & (things["regrown_at"] == 0)
    for index in np.flatnonzero((things["kind"] == number) & (withered | spent)).tolist():
        row, column = int(things[index].y) // CELL, int(things[index].x) // CELL
        sim.state.soil[row, column] = min(sim.state.soil[row, column] + kind.enriches, RICHEST)
        remove_thing(sim, index)


def _spread(sim: Simulation, number: int, name: str, spread: Spread, rng: Generator) -> None:
    """Logistic growth. Offspring take their attributes from their parents, and never land in a haven,
    or across water or a fence."""
    living = np.flatnonzero(sim.state.things["kind"] == number)
    xs, ys = sim.state.things["home_x"][living], sim.state.things["home_y"][living]
    chances = GROWING_TICKS * TICK / spread.every * _vigour(sim, living) * (1 - len(living) / spread.most)
    parents = rng.permutation(np.flatnonzero(rng.random(len(living)) < chances))
    for parent in parents[: min(MOST_SEEDS, max(spread.most - len(living), 0))].tolist():
        from_x, from_y = float(xs[parent]), float(ys[parent])
        angle, distance = rng.uniform(0, 2 * math.pi), spread.within * math.sqrt(rng.random())
        x, y = from_x + distance * math.cos(angle), from_y + distance * math.sin(angle)
        reachable = is_open(sim.state.blocked, x, y) and is_clear(sim.state.blocked, from_x, from_y, x, y, 0.0)
        if not (reachable and _has_room(sim)) or sim.state.havens[int(y), int(x)]:
            continue
        if np.hypot(xs - x, ys - y).min() < spread.spacing:
            continue
        attributes = thing_attributes(sim, int(living[parent]))
        if spread.mates:
            near = living[(np.hypot(xs - from_x, ys - from_y) <= 2 * spread.within) & (living != living[parent])]
            if not len(near):
                continue
            other = thing_attributes(sim, int(rng.choice(near)))
            attributes = {subject: (value, other[subject])[rng.integers(2)] for subject, value in attributes.items()}
        del attributes["kind"]
        index = add_thing(sim, name, attributes, x, y, rng)
        if regrow := int(sim.state.kinds[number].regrow):  # a seedling bears nothing yet
            sim.state.things[index].portions, sim.state.things[index].regrown_at = 0, sim.tick + regrow


def _has_room(sim: Simulation) -> bool:
    return len(sim.state.things) < MAX_THINGS or bool((sim.state.things["kind"] == REMOVED).any())
