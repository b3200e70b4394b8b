"""The weather and the scents, as they are drawn."""

import math
from itertools import cycle

import numpy as np

from alife.core.names import NO_SEASON, SNOW
from alife.ui.art import Scent, Weather
from alife.world.environment.climate import FREEZING
from alife.world.perception.senses import FAINTEST
from alife.world.simulation import Simulation
from alife.world.spec.world import WorldSpec
from alife.world.state.records import CELL

EASING = 2.0  # a second; the world's own weather moves in steps
LEAP = 100  # ticks in one frame, after which there is nothing to ease from
SCENT_COLOURS = ((0.2, 0.45, 0.95, 1.0), (0.88, 0.16, 0.4, 1.0), (0.55, 0.25, 0.8, 1.0), (0.95, 0.5, 0.05, 1.0))


def scent_colours(spec: WorldSpec) -> dict[str, tuple[float, float, float, float]]:
    """By the kind that gives each off."""
    return dict(zip(spec.scents, cycle(SCENT_COLOURS)))


class Outdoors:
    def __init__(self, sim: Simulation) -> None:
        self._sim = sim
        self.sniffing = False
        self.source = next(iter(sim.spec.scents), "")  # whose scent is shown while it is
        self._levels, self._tick = np.zeros(5), -LEAP - 1

    def weather(self, dt: float) -> Weather:
        sky, tick = self._sim.sky, self._sim.tick
        snowing = sky.weather == SNOW or sky.temperature < FREEZING
        levels = np.array([sky.cloud, sky.wet * (not snowing), sky.wet * snowing, sky.snow, self._sim.album.grace])
        lag = (self._levels - levels) * math.exp(-EASING * dt) * (abs(tick - self._tick) <= LEAP)
        self._levels, self._tick = levels + lag * (np.abs(lag) > 0.001), tick
        return Weather(None if sky.season == NO_SEASON else float(sky.year), *self._levels.tolist())

    def scent(self) -> Scent | None:
        if not (self.sniffing and self.source):
            return None
        colours = scent_colours(self._sim.spec)
        return Scent(self._sim.state.scents[list(colours).index(self.source)] / FAINTEST, CELL, colours[self.source])
