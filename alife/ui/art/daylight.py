"""The colours of the sky and the light through the day."""

from typing import NamedTuple

import numpy as np

from alife.ui.art.colours import mix
from alife.ui.art.scene import Floats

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


class Daylight(NamedTuple):
    zenith: Floats
    horizon: Floats
    light: Floats
    darkness: float


def daylight(time_of_day: float) -> Daylight:
    time = time_of_day % 1
    after = next((index for index, (hour, _) in enumerate(HOURS) if hour > time), len(HOURS) - 1)
    (start, earlier), (end, later) = HOURS[after - 1], HOURS[after]
    zenith, horizon, light = (mix(*pair, (time - start) / (end - start)) for pair in zip(earlier, later, strict=True))
    return Daylight(zenith, horizon, light, float(np.clip((abs(time - 0.5) - 0.24) / 0.08, 0, 1)))
