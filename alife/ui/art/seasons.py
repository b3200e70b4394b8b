"""What the time of year and the weather do to the scenery."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from alife.ui.art.colours import Colour, mix, ramp
from alife.ui.art.scene import Floats, Weather

SNOW, SNOW_SHADE = "#fbfdff", "#cfdff5"
# How each changes through the year, as (times, amounts). Spring starts at 0, and each season lasts a quarter.
CALENDAR = {
    "blossom": ((0.97, 0.02, 0.18, 0.27), (0, 1, 1, 0)),
    "leaves": ((0.96, 0.999, 0.69, 0.78), (0, 1, 1, 0)),
    "litter": ((0.55, 0.72, 0.8, 0.92), (0, 1, 1, 0)),
    "autumn": ((0.46, 0.56, 0.86, 0.96), (0, 1, 1, 0)),
    "ice": ((0.75, 0.84, 0.93, 0.999), (0, 1, 1, 0)),
}
TURNING = (0, 0.16, 0.3, 0.42, 0.58, 0.69, 0.82, 0.92, 1), (0, 0, 0.25, 0.25, 0.5, 0.5, 0.75, 0.75, 1)  # of colours
MIDSUMMER = 0.375
PLACES = 4  # of the year that count, so that most frames reuse the last one's colours


class Dial(IntEnum):
    """What makes a part appear, once it reaches the part's `ripe_at`. All but the first index a `Season`."""

    FULLNESS = 0
    BLOSSOM = 1
    LEAVES = 2
    LITTER = 3
    SNOW = 4
    DARKNESS = 5


class Season(NamedTuple):
    """Each from 0 to 1. The defaults are a day in a world without seasons."""

    blossom: float = 0.0
    leaves: float = 1.0
    litter: float = 0.0  # fallen leaves
    snow: float = 0.0
    darkness: float = 0.0
    autumn: float = 0.0  # how far green has turned to gold and red
    ice: float = 0.0
    blight: float = 0.0


def season_of(weather: Weather, darkness: float) -> Season:
    season = Season() if weather.year is None else _calendar(round(weather.year, PLACES))
    season = season._replace(
        blossom=max(season.blossom, weather.bliss * season.leaves * (1 - season.autumn)),
        leaves=season.leaves * min(1.5 - 1.45 * weather.blight, 1),
        blight=weather.blight,
    )
    return season._replace(snow=weather.snow, darkness=darkness, ice=max(0.6 * season.ice, weather.snow))


def in_season(weather: Weather, colours: tuple[str | tuple[float, ...], ...]) -> Floats:
    """Blends the colours of spring, summer, autumn and winter. Without seasons it is always summer."""
    return _blend(colours, MIDSUMMER if weather.year is None else round(weather.year, PLACES))


def blighted(green: Floats, season: Season) -> Floats:
    """Withered to a dull mauve that is nearly as light, since that is what hides a coat."""
    return mix(green, float(green @ (0.3, 0.59, 0.11)) * np.array((0.95, 0.84, 0.86)), 0.92 * season.blight)


@lru_cache(maxsize=2)
def _calendar(year: float) -> Season:
    return Season(**{name: float(np.interp(year, *course, period=1)) for name, course in CALENDAR.items()})


@lru_cache(maxsize=64)
def _blend(colours: tuple[Colour, ...], year: float) -> Floats:
    return ramp((*colours, colours[0]), float(np.interp(year, *TURNING)))
