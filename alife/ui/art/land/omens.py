"""What a kind keeper brings to the land, and what a cruel one does."""

import numpy as np

from alife.ui.art.colours import GOLD, WHITE
from alife.ui.art.sketch import Sketch

RAINBOW = ("#ff8f9a", "#ffc27a", "#fff08a", "#9ce8a0", "#8ccaff", "#c2a2f5")
THORN, DEADWOOD = "#33243c", "#2f2740"


def rainbow(sketch: Sketch) -> None:
    for band, colour in enumerate(RAINBOW):
        radius, turns = 330 - 11 * band, np.linspace(0, np.pi, 41)
        x, y = 1.25 * radius * np.cos(turns), radius * np.sin(turns)
        for step in range(len(turns) - 1):
            length = np.hypot(x[step + 1] - x[step], y[step + 1] - y[step]) / 2
            angle = np.arctan2(x[step] - x[step + 1], y[step + 1] - y[step])
            sketch.box(x[step : step + 2].mean(), y[step : step + 2].mean(), 6.6, length + 0.9, colour, angle)


def songbird(sketch: Sketch) -> None:
    sketch.leaf(-7, 1, 3, 7, "#4f8fe0", 1.35, rooted=True)
    sketch.oval(0, 0, 9, 6.5, "#6fb4f5", base="#fff1d0", split=-0.2, softness=0.2)
    sketch.oval(7.5, 4.5, 5, 4.8, "#6fb4f5")
    sketch.leaf(11.5, 4.2, 1.6, 2.8, GOLD, -1.57, rooted=True)
    sketch.oval(8.8, 5.5, 1, 1, "#2c2a44")
    sketch.leaf(-1, 2, 4.5, 9, "#a4d4ff", 0.45, rooted=True, base="#4f8fe0", swing=5)


def crow(sketch: Sketch) -> None:
    for side in (-1, 1):
        sketch.leaf(0, 0, 4.5, 15, "#1f1a2c", side * 1.15, rooted=True, bend=side * 0.6)
    sketch.oval(0, -1, 4, 6, "#1f1a2c")


def _gnarl(
    sketch: Sketch, x: float, y: float, angle: float, length: float, girth: float, curl: float, colour: str
) -> None:
    """A limb that tapers, zigzags and ends in a hook, with thorns along it."""
    for joint in range(7):
        angle += curl * (joint / 4) ** 2 + 0.5 * (-1) ** joint
        to_x, to_y = x - np.sin(angle) * length, y + np.cos(angle) * length
        sketch.stroke(x, y, to_x, to_y, girth, colour)
        sketch.leaf(
            to_x, to_y, 0.9 * girth, 3 + 1.3 * girth, colour, angle + 1.4 * (-1) ** joint, rooted=True, taper=0.9
        )
        x, y, length, girth = to_x, to_y, 0.84 * length, 0.8 * girth


def bramble(sketch: Sketch) -> None:
    sketch.haze(0, 0, 44, 12, "#170f20", opacity=0.5)
    for x, angle, length, curl in ((-8, 0.35, 13, 0.6), (9, -0.9, 12, -0.55), (0, -0.2, 18, -0.6)):
        _gnarl(sketch, x, 0, angle, length, 3.2, curl, THORN)


def dead_tree(sketch: Sketch) -> None:
    for y, angle, length, girth, curl in ((0, -0.2, 34, 8, 0.45), (42, 0.6, 19, 4.6, 0.6), (56, -1.2, 20, 4.4, -0.5)):
        _gnarl(sketch, -0.1 * y, y, angle, length, girth, curl, DEADWOOD)


def bloom(sketch: Sketch, colour: str) -> None:
    for x, y, size in ((-13, 24, 0.85), (14, 20, 0.75), (1, 36, 1.1)):
        sketch.stroke(x / 3, 0, x, y, 1.1, "#4fa45c")
        sketch.leaf(x / 2, y / 4, 2.8, 6.5, "#62b45c", -np.sign(x) * 0.9, rooted=True)
        for petal in range(5):
            sketch.oval(x, y, 4.2 * size, 5.4 * size, colour, petal * 1.257, rooted=True, base=WHITE, split=-0.6)
        sketch.oval(x, y, 2.8 * size, 2.8 * size, GOLD)
