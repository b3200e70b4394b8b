"""What falls through the air in front of the world: rain, snow, petals and leaves."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from alife.ui.art.camera import FORESHORTENING, Camera
from alife.ui.art.colours import WHITE
from alife.ui.art.gl.canvas import Canvas, Figures, place
from alife.ui.art.scene import Scene
from alife.ui.art.seasons import Season
from alife.ui.art.sketch import Sketch

DICE = np.random.default_rng(5).random((3, 400))
MARGIN = 60  # points round the window, so that nothing appears from nowhere
BEHIND_ALL = -1.0


def _raindrop(sketch: Sketch) -> None:
    sketch.leaf(0, 0, 1.3, 19, "#f2f9ff", base="#b4d6f5", opacity=0.7)


def _splash(sketch: Sketch) -> None:
    for bend in (-1, 1):
        sketch.arc(0, -2.6 * bend, 14, 2.6, "#eaf6ff", bend=bend, radius=1.2, opacity=0.75)


def _flake(sketch: Sketch) -> None:
    sketch.oval(0, 0, 3.6, 3.6, WHITE, line="#c4d5ee", line_width=0.6, glow=0.6)


def _petal(sketch: Sketch) -> None:
    sketch.oval(0, 0, 3.4, 5.4, "#ffc2d8", base=WHITE, taper=-0.6)


def _leaf(sketch: Sketch) -> None:
    sketch.leaf(0, 0, 4.6, 9, "#f5a433", base="#d2552e", bend=0.2, line="#9a4a26", line_width=0.7)


class Fall(NamedTuple):
    draw: Callable[[Sketch], None]
    most: int  # in view at once
    speed: float  # points a second
    slant: float  # across, for each point down
    flutter: float  # points to each side


RAIN, SNOWFALL = Fall(_raindrop, 260, 760, -0.2, 0), Fall(_flake, 300, 70, -0.3, 16)
PETALS, LEAVES = Fall(_petal, 16, 42, -1.1, 26), Fall(_leaf, 16, 55, -0.9, 34)


def falling(canvas: Canvas, scene: Scene, camera: Camera, season: Season, detail: float) -> Iterator[Figures]:
    weather, share = scene.weather, 0.5 + 0.5 * detail
    shedding = season.litter * min(4 * season.leaves, 1)
    for fall, amount in (
        (RAIN, weather.rain),
        (SNOWFALL, weather.snowfall),
        (PETALS, season.blossom),
        (LEAVES, shedding),
    ):
        if count := int(fall.most * min(amount, 1) * share):
            yield _drifting(canvas, fall, count, scene.seconds, camera)
    if count := int(40 * weather.rain * share):
        yield _splashes(canvas, count, scene.seconds, camera)


def _drifting(canvas: Canvas, fall: Fall, count: int, seconds: float, camera: Camera) -> Figures:
    """They wrap round the window, and slide as the camera pans. The nearer are larger and faster."""
    across, up, near = DICE[:, :count]
    width, height = camera.width + 2 * MARGIN, camera.height + 2 * MARGIN
    fallen, turn = seconds * fall.speed * (0.6 + 0.7 * near), np.sin(seconds * (1 + near) + up * 50)
    x = (across * width + fall.slant * fallen + fall.flutter * turn - camera.x * 60) % width - MARGIN
    y = (up * height - fallen + camera.y * 60 * FORESHORTENING) % height - MARGIN
    angle = 1.2 * turn + 9 * across if fall.flutter else np.arctan(fall.slant)
    return place(canvas.sprite(fall.draw), x, y, 55 + 70 * near, BEHIND_ALL, angle=angle)


def _splashes(canvas: Canvas, count: int, seconds: float, camera: Camera) -> Figures:
    across, up, timing = DICE[:, :count]
    landed, age = np.divmod(seconds * 2.2 + timing, 1)
    x, y = (across + landed * 0.618) % 1 * camera.width, (up + landed * 0.414) % 1 * min(camera.skyline, camera.height)
    return place(canvas.sprite(_splash), x, y, min(camera.zoom, 110) * (0.3 + age), BEHIND_ALL, opacity=1 - age)
