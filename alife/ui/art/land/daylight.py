"""The colours of the sky and the light through the day, in any season and weather."""

from typing import NamedTuple

import numpy as np

from alife.ui.art.colours import mix, rgb
from alife.ui.art.scene import Floats, Weather
from alife.ui.art.seasons import in_season

# Zenith, horizon, and the light that falls on the ground.
NIGHT = ("#141c4a", "#5668ab", "#7f9cea")
TWILIGHT = ("#3d4388", "#d58ba0", "#c2b0e0")
DAWN = ("#86a6e2", "#ffd0a0", "#ffe9d2")
DAY = ("#62b6f5", "#d9f2f4", "#ffffff")
DUSK = ("#7679c6", "#ffb37a", "#ffdcc6")
HOURS = (
    (0.0, NIGHT), (0.17, NIGHT), (0.22, TWILIGHT), (0.26, DAWN), (0.35, DAY),
    (0.65, DAY), (0.74, DUSK), (0.79, TWILIGHT), (0.84, NIGHT), (1.0, NIGHT),
)  # fmt: skip

OVERCAST = (("#8797b2", 0.9), ("#ccd5df", 0.9), ("#cfd8e6", 0.75))  # the same three by day, and how far they get
BLESSED = (("#58c0ff", 0.7), ("#fff0c0", 0.85), ("#fffbe6", 0.6))
BLIGHTED = (("#2c2140", 0.95), ("#b0606a", 0.9), ("#b3a4c4", 0.9))
# What spring, summer, autumn and winter do to each of the three.
TINTS = (
    ((1.12, 1.04, 1), (1, 1, 1), (1.08, 0.98, 0.94), (1.35, 1.04, 0.97)),
    ((1.07, 0.99, 1), (1, 1, 1), (1.14, 0.98, 0.87), (1.06, 0.99, 1.02)),
    ((1, 1, 1), (1, 1, 1), (1.25, 0.99, 0.92), (0.96, 0.98, 1)),
)


class Daylight(NamedTuple):
    zenith: Floats
    horizon: Floats
    light: Floats
    darkness: float


def daylight(time_of_day: float, weather: Weather) -> Daylight:
    time = time_of_day % 1
    after = next((index for index, (hour, _) in enumerate(HOURS) if hour > time), len(HOURS) - 1)
    (start, earlier), (end, later) = HOURS[after - 1], HOURS[after]
    colours = [mix(*pair, (time - start) / (end - start)) for pair in zip(earlier, later, strict=True)]
    if weather.year is not None:
        colours = [colour * in_season(weather, tints) for colour, tints in zip(colours, TINTS, strict=True)]
    if weather.cloud:
        gloom, dim = weather.cloud**1.5 * (0.7 + 0.3 * weather.rain), colours[2] ** np.array([[2.2], [1.4], [1]])
        colours = [
            mix(c, rgb(grey) * d, gloom * most) for c, d, (grey, most) in zip(colours, dim, OVERCAST, strict=True)
        ]
    if weather.grace:
        goals, dim = BLESSED if weather.grace > 0 else BLIGHTED, colours[2] ** np.array([[1.8], [1.2], [0.8]])
        colours = [
            mix(c, rgb(goal) * d, abs(weather.grace) * most)
            for c, d, (goal, most) in zip(colours, dim, goals, strict=True)
        ]
    zenith, horizon, light = np.minimum(colours, 1)
    if weather.snow:  # or the night would turn it a glaring blue
        light = mix(light, np.full(3, light.mean() ** 0.6), min(weather.snow, 0.4))
    return Daylight(zenith, horizon, light, float(np.clip((abs(time - 0.5) - 0.24) / 0.08, 0, 1)))
