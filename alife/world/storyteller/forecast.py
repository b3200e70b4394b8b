"""What a turn will do to a colony: a linear model of its vitals, given the season, the hour and the events in force.

It starts from weights that `tools/fit_storyteller.py` fitted, and corrects them as it watches, by ridge regression on
its own errors. So a step of the search is one small product, where a rollout would be 600 ticks.
"""

import json
import math
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from alife.body.physics import COMFORTABLE
from alife.core.limits import TICKS_PER_SECOND
from alife.core.maths import cos, hypot, log, solved, tanh, weighted
from alife.world.ecosystem import Ecosystem
from alife.world.environment.climate import growth_in, summer_at
from alife.world.scenario.queries import find_creatures
from alife.world.state.story import Hindsight
from alife.world.storyteller.wellbeing import Vitals

Numbers = NDArray[np.float64]

TURN_TICKS = 60 * TICKS_PER_SECOND
EVENT_TICKS = 2 * TURN_TICKS
SURROUNDINGS = ("always", "chill", "warmth", "growth", "darkness", "raiders", "new raiders")
LEARNT = Vitals._fields[2:]  # well-being and welfare follow from these
FEATURES = (*LEARNT, *SURROUNDINGS)
BLEND = (0.11, 0.28, 0.61)  # the running mean after a turn, from itself and from welfare before and after
CAUTION = 1.0  # the ridge: how much evidence it takes to leave the fitted weights
RETENTION = 0.97  # of that evidence, each turn


class Outlook(NamedTuple):
    """A colony as a turn begins, now or in some future."""

    tick: int
    vitals: Vitals
    raiders: tuple[int, ...]  # the tick when each leaves
    snap: tuple[float, int]  # degrees, and until when
    glut: tuple[float, int]


def outlook_now(world: Ecosystem, vitals: Vitals) -> Outlook:
    sky, leaving = world.sky, world.state.creatures["leaves_at"][world.state.order]
    snap, glut = (float(sky.snap), int(sky.snap_until)), (float(sky.glut), int(sky.glut_until))
    return Outlook(world.tick, vitals, tuple(leaving[leaving > 0].tolist()), snap, glut)


class Forecaster:
    def __init__(self, world: Ecosystem, weights: Numbers) -> None:
        assert world.spec.storyteller
        self._world, self._teller, self._weights = world, world.spec.storyteller, weights
        self._colony = max(len(find_creatures(world, {})), 1)
        self._tick, self._time, self._year = world.tick, float(world.sky.time), float(world.sky.year)

    def after(self, outlook: Outlook, event: str) -> Outlook:
        """The estimate for a turn later, if this one begins with an event."""
        outlook = self.with_event(outlook, event)
        start, end = (
            outlook.vitals,
            Vitals(0, 0, *np.clip(weighted(self.features(outlook), self._weights), 0, 1).tolist()),
        )
        worst = min(hypot(hypot(end.hunger, end.cold), hypot(end.heat, end.fear)), 1)  # they have different miseries
        welfare = end.numbers * end.health * (1 - worst)
        wellbeing = float(weighted(np.array(BLEND), np.array((start.wellbeing, start.welfare, welfare))))
        return outlook._replace(
            tick=outlook.tick + TURN_TICKS, vitals=end._replace(wellbeing=wellbeing, welfare=welfare)
        )

    def with_event(self, outlook: Outlook, event: str) -> Outlook:
        until, teller = outlook.tick + EVENT_TICKS, self._teller
        if event == "raid":
            return outlook._replace(raiders=outlook.raiders + (until,) * teller.raid)
        if event == "cold snap":
            return outlook._replace(snap=(teller.cold_snap, until))
        return outlook._replace(glut=(teller.glut, until)) if event == "glut" else outlook

    def features(self, outlook: Outlook) -> Numbers:
        """In the order of `FEATURES`. The sky is that of late in the turn, which is what lingers at its end."""
        spec, tick = self._world.spec, outlook.tick + 2 * TURN_TICKS // 3
        settings, climate, minutes = spec.settings, spec.climate, (tick - self._tick) / (60 * TICKS_PER_SECOND)
        sun = -cos(2 * math.pi * (self._time + minutes / settings.day))
        summer = summer_at(self._year + minutes / climate.year) if climate.year else 0
        snap = outlook.snap[0] if tick < outlook.snap[1] else 0
        daily = (settings.noon_temperature * (1 + sun) + settings.night_temperature * (1 - sun)) / 2
        temperature = daily + climate.swing * summer - snap
        growth = log(1 + growth_in(climate, summer, outlook.glut[0] if tick < outlook.glut[1] else 1, snap))
        raiders = [sum(leaves > tick + later for leaves in outlook.raiders) for later in (0, TURN_TICKS)]
        surroundings = (
            1,
            min(max(COMFORTABLE[0] - temperature, 0) / 20, 1),
            min(max(temperature - COMFORTABLE[1], 0) / 20, 1),
            growth,
            max(-sun, 0),
            *(tanh(5 * count / self._colony) for count in raiders),
        )
        return np.array((*outlook.vitals[2:], *surroundings))


@cache
def fitted_weights() -> Numbers:
    """[feature, learnt vital]"""
    rows = json.loads(files(__package__).joinpath("weights.json").read_bytes())
    return np.array([rows[feature] for feature in FEATURES])


def weights_by_now(hindsight: Hindsight) -> Numbers:
    if not hindsight.gram:
        return fitted_weights()
    gram = np.array(hindsight.gram) + CAUTION * np.eye(len(FEATURES))
    return fitted_weights() + solved(gram, np.array(hindsight.errors))


def learn(hindsight: Hindsight, outcome: Vitals) -> None:
    """Take in what came of the turn that began with `hindsight.features`."""
    features = np.array(hindsight.features)
    error = np.array(outcome[2:]) - weighted(features, fitted_weights())
    hindsight.gram = (RETENTION * np.array(hindsight.gram or 0) + np.outer(features, features)).tolist()
    hindsight.errors = (RETENTION * np.array(hindsight.errors or 0) + np.outer(features, error)).tolist()
