"""The lives of things: plants seed, critters breed, both die, and the dead feed the soil."""

import math

import numpy as np
from numpy.random import Generator

from alife.core.limits import MAX_THINGS, TICK
from alife.core.maths import cos, halved, hypot, sin
from alife.core.records import Floats, Ints
from alife.core.rng import generator
from alife.world.environment.things import add_thing, remove_things, thing_attributes
from alife.world.spec.habitat import Kind, Spread
from alife.world.state.census import Life
from alife.world.state.records import CELL, REMOVED
from alife.world.state.storage import Storage
from alife.world.terrain.grid import FIXING_TICKS
from alife.world.terrain.paths import is_clear, is_open

GROWING_TICKS = FIXING_TICKS  # it changes when things regrow, so the fixed grid is rebuilt after it
RICHEST = 2.0
LEACHING = halved(GROWING_TICKS * TICK / 900)  # the soil loses half of its richness in 15 minutes
MOST_SEEDS = 50  # of one kind at a time


def grow_things(storage: Storage) -> None:
    """Do the work of `GROWING_TICKS` ticks."""
    things = storage.state.things
    if len(vanished := np.flatnonzero((things["kind"] == REMOVED) & (things["count"] > 0))):  # gifts do that
        storage.forget_things(vanished)
    if storage.sky.growth != 1 or storage.state.soil.any() or storage.spec.land.patches:
        _pace_regrowth(storage)
        storage.state.soil[:] = np.where(storage.state.soil > 0.01, storage.state.soil * LEACHING, 0)
    machines = storage.spec.machines()
    passing = {product["kind"] for _, effect in machines for product in (effect.makes, effect.becomes) if product}
    passing |= {name for name, effect in machines if effect.becomes}
    if passing:
        storage.sky.made = int(np.count_nonzero(things["made"] & (things["kind"] != REMOVED)))
    for number, (name, kind) in enumerate(storage.spec.kinds.items()):
        if kind.lives or kind.spreads or kind.remains_of or name in passing:
            _clear_away(storage, number, kind)
        if kind.spreads:
            _spread(storage, number, name, kind.spreads, generator(storage.seed + storage.tick, "spread", number))


def leave_remains(storage: Storage, life: Life, bulk: float) -> None:
    for name, kind in storage.spec.kinds.items():
        if life.egg.genome.kind in kind.remains_of and _has_room(storage):
            index = add_thing(storage, name, {}, life.x, life.y, generator(storage.seed, "remains", life.id))
            storage.state.things[index].portions = min(max(round(kind.portions * bulk * bulk), 1), kind.portions or 1)


def _vigour(storage: Storage, things: Ints) -> Floats:
    """How fast each of some things grows, for the season, the ground and the soil."""
    state = storage.state
    rows, columns = (state.things[axis][things].astype(int) for axis in "yx")
    ground = state.ground[np.minimum(rows, len(state.ground) - 1), np.minimum(columns, state.ground.shape[1] - 1)]
    return storage.sky.growth * state.patches["growth"][ground] * (1 + state.soil[rows // CELL, columns // CELL])


def _pace_regrowth(storage: Storage) -> None:
    """Bring forward, or put off, each portion that is growing."""
    due = storage.state.things["regrown_at"]
    growing = np.flatnonzero(due > 0)
    due[growing] = np.maximum(due[growing] + np.round(GROWING_TICKS * (1 - _vigour(storage, growing))), storage.tick)


def _clear_away(storage: Storage, number: int, kind: Kind) -> None:
    """Remove those of a kind that have withered, or been eaten for good."""
    things = storage.state.things
    withered = (things["withers"] > 0) & (things["withers"] <= storage.tick)
    spent = (things["portions"] == 0) & (things["regrown_at"] == 0)
    gone = np.flatnonzero((things["kind"] == number) & (withered | spent))
    for index in gone.tolist():
        row, column = int(things[index].y) // CELL, int(things[index].x) // CELL
        storage.state.soil[row, column] = min(storage.state.soil[row, column] + kind.enriches, RICHEST)
    if len(gone):
        remove_things(storage, gone)


def _spread(storage: Storage, number: int, name: str, spread: Spread, rng: Generator) -> None:
    """Logistic growth. Offspring take their attributes from their parents, and never land in a haven,
    or across water or a fence."""
    living = np.flatnonzero(storage.state.things["kind"] == number)
    xs, ys = storage.state.things["home_x"][living], storage.state.things["home_y"][living]
    chances = GROWING_TICKS * TICK / spread.every * _vigour(storage, living) * (1 - len(living) / spread.most)
    parents = rng.permutation(np.flatnonzero(rng.random(len(living)) < chances))
    for parent in parents[: min(MOST_SEEDS, max(spread.most - len(living), 0))].tolist():
        from_x, from_y = float(xs[parent]), float(ys[parent])
        angle, distance = rng.uniform(0, 2 * math.pi), spread.within * math.sqrt(rng.random())
        x, y = from_x + distance * cos(angle), from_y + distance * sin(angle)
        reachable = is_open(storage.state.blocked, x, y) and is_clear(
            storage.state.blocked, from_x, from_y, x, y, False
        )
        if not (reachable and _has_room(storage)) or storage.state.havens[int(y), int(x)]:
            continue
        if hypot(xs - x, ys - y).min() < spread.spacing:
            continue
        attributes = thing_attributes(storage, int(living[parent]))
        if spread.mates:
            near = living[(hypot(xs - from_x, ys - from_y) <= 2 * spread.within) & (living != living[parent])]
            if not len(near):
                continue
            other = thing_attributes(storage, int(rng.choice(near)))
            attributes = {subject: (value, other[subject])[rng.integers(2)] for subject, value in attributes.items()}
        del attributes["kind"]
        index = add_thing(storage, name, attributes, x, y, rng)
        if regrow := int(storage.state.kinds[number].regrow):  # a seedling bears nothing yet
            storage.state.things[index].portions, storage.state.things[index].regrown_at = 0, storage.tick + regrow


def _has_room(storage: Storage) -> bool:
    return len(storage.state.things) < MAX_THINGS or bool(storage.vacant)
