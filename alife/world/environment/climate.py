"""Seasons and weather."""

import math

from alife.core.limits import TICKS_PER_SECOND
from alife.core.maths import cos
from alife.core.names import CLEAR, CLOUDY, NO_SEASON, RAIN, SEASONS, SNOW
from alife.core.rng import generator
from alife.world.spec.habitat import Climate
from alife.world.state.records import Sky

SPELL = (40, 160)  # seconds for which one kind of weather lasts
FREEZING = 3.0  # Celsius; below this it snows, and snow lies
OVERCAST = 2.0  # degrees lost under cloud
EASING = 0.1  # the share of the way that cloud and rain move in a second
SNOWFALL, FROST, THAW = 0.02, 0.004, 0.001  # cover each second; a thaw is for each degree


def turn_year(sky: Sky, climate: Climate, seed: int) -> None:
    """Move the seasons and the weather on by a second."""
    tick = int(sky.tick)
    summer, season = 0.0, NO_SEASON
    if climate.year:
        year = (SEASONS.index(climate.start) / 4 + tick / (climate.year * 60 * TICKS_PER_SECOND)) % 1
        sky.year, season, summer = year, int(year * 4), summer_at(year)
    sky.season = season
    _turn_weather(sky, climate.rain, seed)
    snap = sky.snap if tick < sky.snap_until else 0
    warming = climate.swing * summer - OVERCAST * sky.cloud - snap
    sky.warming += (warming - sky.warming) * (EASING if tick else 1)
    sky.growth = growth_in(climate, summer, sky.glut if tick < sky.glut_until else 1, snap)


def summer_at(year: float) -> float:
    """From -1 at midwinter to 1 at midsummer. A year starts with spring."""
    return cos(2 * math.pi * (year - 0.375))


def growth_in(climate: Climate, summer: float, glut: float, snap: float) -> float:
    return (1 + (1 - climate.winter_growth) * summer) * glut * (0.5 if snap else 1)


def _turn_weather(sky: Sky, rain: float, seed: int) -> None:
    tick, weather = int(sky.tick), int(sky.weather)
    if tick >= sky.weather_until:
        weather = CLEAR
        if rain:
            rng = generator(seed, "weather", tick)
            luck = rng.random() if tick else 1.0
            weather = RAIN if luck < rain else CLOUDY if luck < 2 * rain else CLEAR
            sky.weather_until = tick + int(rng.uniform(*SPELL) * TICKS_PER_SECOND)
    above = float(sky.temperature) - FREEZING
    sky.weather = (SNOW if above < 0 else RAIN) if weather >= RAIN else weather
    sky.cloud = _eased(float(sky.cloud), (0, 0.6, 1, 1)[weather])
    sky.wet = _eased(float(sky.wet), weather >= RAIN)
    change = SNOWFALL * sky.wet + FROST if above < 0 and tick else -THAW * above * bool(tick)
    sky.snow = min(max(sky.snow + change, 0), 1)


def _eased(level: float, goal: float) -> float:
    return goal if abs(goal - level) < 0.01 else level + EASING * (goal - level)
