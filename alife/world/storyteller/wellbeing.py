"""How a colony is doing, in a few numbers. Prowlers are not part of it."""

from typing import NamedTuple

import numpy as np

from alife.body.state import FAT
from alife.core.limits import TICKS_PER_SECOND
from alife.core.maths import hypot, tanh
from alife.core.names import DRIVES, OLD_AGE
from alife.core.records import Floats, Ints, Table
from alife.world.ecosystem import Ecosystem
from alife.world.scenario.queries import find_creatures

MISERIES = ("hunger", "cold", "heat", "fear", "thirst", "pain", "nausea")
PLENTY = 4  # ripe portions for each creature
GLANCE_TICKS = 5 * TICKS_PER_SECOND
MEMORY_TICKS = 30 * TICKS_PER_SECOND  # well-being is a running mean over about this long


class Vitals(NamedTuple):
    """Each but the last from 0 to 1, and most of them means over the living."""

    wellbeing: float
    welfare: float  # health x (1 - the worst misery), times `numbers`: well-being at this instant
    numbers: float  # as a share of the founders, and at most 1
    health: float  # leaving out old age
    fat: float
    hunger: float
    cold: float
    heat: float
    fear: float
    food: float  # how near the ripe portions are to plenty for all
    remainder: float = 0  # welfare less `rough_welfare`: thirst, pain, nausea, and how the miseries are shared out

    def rough_welfare(self) -> float:
        """From the means alone. Different creatures have different miseries, so two are worse than either."""
        worst = min(float(hypot(hypot(self.hunger, self.cold), hypot(self.heat, self.fear))), 1)
        return self.numbers * self.health * (1 - worst)


def take_vitals(world: Ecosystem) -> Vitals:
    """`wellbeing` is the story's, brought up to date."""
    slots, bodies = find_creatures(world, {}), world.state.bodies
    if not len(slots):
        return Vitals(*[0.0] * len(Vitals._fields))
    miseries, health = _miseries(bodies, slots), _health(bodies, slots)
    numbers = min(len(slots) / max(founders(world), 1), 1)
    welfare = float(welfare_of(bodies, slots).mean()) * numbers
    before = welfare if world.story.wellbeing is None else world.story.wellbeing
    means = [health.mean(), bodies["level"][slots, FAT].mean(), *miseries.mean(axis=0)[:4], _food(world, len(slots))]
    vitals = Vitals(running_mean(before, welfare), welfare, numbers, *map(float, means))
    return vitals._replace(remainder=welfare - vitals.rough_welfare())


def running_mean(wellbeing: float, welfare: float) -> float:
    """Well-being a glance later."""
    return wellbeing + (welfare - wellbeing) * GLANCE_TICKS / MEMORY_TICKS


def welfare_of(bodies: Table, slots: Ints) -> Floats:
    """Each one's health, times 1 less its worst misery."""
    return _health(bodies, slots) * (1 - _miseries(bodies, slots).max(axis=1))


def _miseries(bodies: Table, slots: Ints) -> Floats:
    return bodies["loci"][slots][:, [DRIVES.index(name) for name in MISERIES]]


def _health(bodies: Table, slots: Ints) -> Floats:
    return np.maximum(1 - bodies["harm"][slots, OLD_AGE + 1 :].sum(axis=1), 0)


def _food(world: Ecosystem, mouths: int) -> float:
    things, kinds = world.state.things, enumerate(world.spec.kinds.values())
    foods = [number for number, kind in kinds if any(effect.gives.get("starch", 0) > 0 for effect in kind.effects)]
    return float(tanh(things["portions"][np.isin(things["kind"], foods)].sum() / (PLENTY * mouths)))


def founders(world: Ecosystem) -> int:
    stocks = world.census.stock.items()
    return sum(
        world.spec.colony[number].count for number, life in stocks if life.egg.genome.kind == world.census.ordinary_kind
    )
