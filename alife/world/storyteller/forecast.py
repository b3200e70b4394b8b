"""What a turn will do to a colony: a linear model of its vitals, given the sky and the events in force.

It starts from weights that `tools/fit_storyteller.py` fitted, and corrects them as it watches, by ridge regression on
its own errors. So a move of the search is four small products, where a rollout would be 600 ticks.
"""

import json
import math
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from alife.body.physics import BITTER, COMFORTABLE
from alife.core.limits import TICKS_PER_SECOND
from alife.core.maths import cos, log, power, solved, tanh, weighted
from alife.core.names import CLEAR, RAIN
from alife.world.ecosystem import Ecosystem
from alife.world.environment.climate import EASING, OVERCAST, growth_in, summer_at
from alife.world.environment.sky import SOAKING
from alife.world.scenario.queries import find_creatures
from alife.world.state.story import Hindsight
from alife.world.storyteller.wellbeing import GLANCE_TICKS, Vitals, running_mean

Numbers = NDArray[np.float64]

TURN_TICKS = 60 * TICKS_PER_SECOND
EVENT_TICKS = 2 * TURN_TICKS
STEP_TICKS = TURN_TICKS // 4  # how far the model looks at a time
SURROUNDINGS = (
    "always",
    "chill",
    "bitterness",
    "warmth",
    "growth",
    "darkness",
    "night",
    "raiders",
    "new raiders",
    "raiders by day",
)
LEARNT = Vitals._fields[2:]  # well-being and welfare follow from these
FEATURES = (*LEARNT, *SURROUNDINGS)
LEAST = np.array([-1 if vital == "remainder" else 0 for vital in LEARNT])
CAUTION = 30.0  # the ridge: how much evidence it takes to leave the fitted weights
RETENTION = 0.992  # of that evidence, each step
CALM_DOUBT, RAID_DOUBT = 0.018, 0.1  # the error in well-being that a step adds: always, and for raiders by day
LINGERING = 0.8  # of that error's variance, each step
UNSETTLED = power(1 - EASING, STEP_TICKS / TICKS_PER_SECOND / 2)  # of a change in the air, after half a step


class Outlook(NamedTuple):
    """A colony as a step begins, now or in some future."""

    tick: int
    vitals: Vitals
    raiders: tuple[int, ...]  # the tick when each leaves
    snap: tuple[float, int]  # degrees, and until when
    glut: tuple[float, int]
    cooling: float  # degrees lost to cloud, rain and a cold snap
    variance: float = 0  # of the error in well-being


def outlook_now(world: Ecosystem, vitals: Vitals) -> Outlook:
    sky, leaving = world.sky, world.state.creatures["leaves_at"][world.state.order]
    snap, glut = (float(sky.snap), int(sky.snap_until)), (float(sky.glut), int(sky.glut_until))
    climate = world.spec.climate
    season = climate.swing * summer_at(float(sky.year)) if climate.year else 0
    cooling = season - float(sky.warming) + SOAKING * float(sky.wet)
    return Outlook(world.tick, vitals, tuple(leaving[leaving > 0].tolist()), snap, glut, cooling)


def chance_within(outlook: Outlook, band: tuple[float, float]) -> float:
    """That well-being will be in the band, if the forecast's error is logistic."""
    scale = 2 * math.sqrt(3 * outlook.variance) / math.pi
    low, high = (tanh((edge - outlook.vitals.wellbeing) / scale) for edge in band)
    return (high - low) / 2


class Forecaster:
    def __init__(self, world: Ecosystem, weights: Numbers) -> None:
        assert world.spec.storyteller
        self._spec, self._teller, self._weights = world.spec, world.spec.storyteller, weights
        self._colony = max(len(find_creatures(world, {})), 1)
        self._tick, self._time, self._year = world.tick, float(world.sky.time), float(world.sky.year)
        self._weather, self._weather_until = int(world.sky.weather), int(world.sky.weather_until)

    def turn(self, outlook: Outlook, event: str) -> list[Outlook]:
        """The estimate after each step of a turn that begins with an event."""
        steps = [self._with_event(outlook, event)]
        for _ in range(TURN_TICKS // STEP_TICKS):
            steps.append(self._step(steps[-1]))
        return steps[1:]

    def features(self, outlook: Outlook) -> Numbers:
        """In the order of `FEATURES`. The sky is that of the middle of the step."""
        settings, climate, tick = self._spec.settings, self._spec.climate, outlook.tick + STEP_TICKS // 2
        minutes = (tick - self._tick) / (60 * TICKS_PER_SECOND)
        sun = -cos(2 * math.pi * (self._time + minutes / settings.day))
        summer = summer_at(self._year + minutes / climate.year) if climate.year else 0
        daily = (settings.noon_temperature * (1 + sun) + settings.night_temperature * (1 - sun)) / 2
        temperature = daily + climate.swing * summer - self._cooling(outlook, UNSETTLED)
        chill, night = _share((COMFORTABLE[0] - temperature) / 20), _share(-2.5 * sun - 0.25)
        glut = outlook.glut[0] if tick < outlook.glut[1] else 1
        raiders, new_raiders = (
            tanh(5 * sum(leaves > tick + later for leaves in outlook.raiders) / self._colony)
            for later in (0, TURN_TICKS)
        )
        surroundings = (
            1,
            chill,
            max(chill - BITTER, 0),
            _share((temperature - COMFORTABLE[1]) / 20),
            log(1 + growth_in(climate, summer, glut, outlook.snap[0] if tick < outlook.snap[1] else 0)),
            max(-sun, 0),
            night,
            raiders,
            new_raiders,
            raiders * (1 - night),
        )
        return np.array((*outlook.vitals[2:], *surroundings))

    def _with_event(self, outlook: Outlook, event: str) -> Outlook:
        until, teller = outlook.tick + EVENT_TICKS, self._teller
        if event == "raid":
            return outlook._replace(raiders=outlook.raiders + (until,) * teller.raid)
        if event == "cold snap":
            return outlook._replace(snap=(teller.cold_snap, until))
        return outlook._replace(glut=(teller.glut, until)) if event == "glut" else outlook

    def _step(self, outlook: Outlook) -> Outlook:
        features, start = self.features(outlook), outlook.vitals
        end = Vitals(0, 0, *np.clip(weighted(features, self._weights), LEAST, 1).tolist())
        welfare, wellbeing = _share(end.rough_welfare() + end.remainder), start.wellbeing
        for ticks in range(GLANCE_TICKS, STEP_TICKS + 1, GLANCE_TICKS):
            wellbeing = running_mean(wellbeing, start.welfare + (welfare - start.welfare) * ticks / STEP_TICKS)
        raid_doubt = RAID_DOUBT * float(features[FEATURES.index("raiders by day")])
        return outlook._replace(
            tick=outlook.tick + STEP_TICKS,
            vitals=end._replace(wellbeing=wellbeing, welfare=welfare),
            cooling=self._cooling(outlook, UNSETTLED * UNSETTLED),
            variance=LINGERING * outlook.variance + CALM_DOUBT * CALM_DOUBT + raid_doubt * raid_doubt,
        )

    def _cooling(self, outlook: Outlook, unsettled: float) -> float:
        """Some way into a step. The weather holds until its spell ends, and is average from then on."""
        tick, rain = outlook.tick + STEP_TICKS // 2, self._spec.climate.rain
        wet, cloudy = rain, min(rain, 1 - rain)
        if tick < self._weather_until:
            wet, cloudy = self._weather >= RAIN, CLEAR < self._weather < RAIN
        goal = wet * (OVERCAST + SOAKING) + cloudy * 0.6 * OVERCAST + outlook.snap[0] * (tick < outlook.snap[1])
        return goal + (outlook.cooling - goal) * unsettled


def _share(value: float) -> float:
    return min(max(value, 0.0), 1.0)


@cache
def fitted_weights() -> Numbers:
    """[feature, learnt vital]"""
    rows = json.loads(files(__package__).joinpath("weights.json").read_bytes())
    return np.array([rows[feature] for feature in FEATURES])


def weights_by_now(hindsight: Hindsight) -> Numbers:
    """Only the weights of a vital's known causes move, so that a few noisy steps cannot invent a new one."""
    if not hindsight.gram:
        return fitted_weights()
    gram = np.array(hindsight.gram) + CAUTION * np.eye(len(FEATURES))
    weights, errors = fitted_weights().copy(), np.array(hindsight.errors)
    for vital in range(len(LEARNT)):
        causes = np.flatnonzero(weights[:, vital])
        weights[causes, vital] += solved(gram[np.ix_(causes, causes)], errors[causes, vital, None])[:, 0]
    return weights


def learn(hindsight: Hindsight, outcome: Vitals) -> None:
    """Take in what came of the step that began with `hindsight.features`."""
    features = np.array(hindsight.features)
    error = np.array(outcome[2:]) - weighted(features, fitted_weights())
    hindsight.gram = (RETENTION * np.array(hindsight.gram or 0) + np.outer(features, features)).tolist()
    hindsight.errors = (RETENTION * np.array(hindsight.errors or 0) + np.outer(features, error)).tolist()
