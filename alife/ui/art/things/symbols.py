"""Small signs: emblems for attributes, icons for verbs, and the hand."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from alife.ui.art.colours import CREAM, GOLD, ROSE, WHITE, Colour, lighter, mix, outline
from alife.ui.art.sketch import Sketch

SKY_BLUE = "#58aef0"
SLATE = "#5d5480"
ALARM_RED = "#e5393f"


def heart(sketch: Sketch, x: float = 0, y: float = 0, size: float = 14, colour: Colour = ROSE) -> None:
    with sketch.silhouette(mix(outline(colour), colour, 0.2), size / 10):
        sketch.box(x, y - size * 0.1, size * 0.56, size * 0.56, colour, np.pi / 4, radius=size * 0.12)
        for side in (-1, 1):
            sketch.oval(x + side * size * 0.4, y + size * 0.3, size * 0.56, size * 0.56, colour)
    sketch.oval(x - size * 0.5, y + size * 0.45, size * 0.2, size * 0.13, WHITE, 0.7, opacity=0.7)


def star(sketch: Sketch, x: float = 0, y: float = 0, size: float = 14, colour: Colour = GOLD, points: int = 5) -> None:
    with sketch.silhouette(mix(outline(colour), colour, 0.2), size / 10):
        for angle in np.arange(points) * 2 * np.pi / points:
            sketch.box(x, y, size * 0.2, size * 0.56, colour, angle, rooted=True, taper=1.7, radius=size * 0.04)
        sketch.oval(x, y, size * 0.42, size * 0.42, colour)


def drop(sketch: Sketch, x: float = 0, y: float = 0, size: float = 14, colour: Colour = SKY_BLUE) -> None:
    with sketch.silhouette(mix(outline(colour), colour, 0.2), size / 10):
        sketch.box(x, y + size * 0.45, size * 0.3, size * 0.55, colour, taper=1.9)
        sketch.oval(x, y - size * 0.3, size * 0.65, size * 0.65, colour)
    sketch.oval(x - size * 0.25, y - size * 0.25, size * 0.13, size * 0.22, WHITE, opacity=0.8)


def diamond(sketch: Sketch, x: float, y: float, size: float, colour: Colour) -> None:
    sketch.block(x, y, size * 0.65, size * 0.65, colour, np.pi / 4, line_width=size / 9, shading=0)


def triangle(sketch: Sketch, x: float, y: float, size: float, colour: Colour) -> None:
    sketch.block(x, y, size * 0.48, size * 0.8, colour, taper=1.95, line_width=size / 9, shading=0)


def cross(sketch: Sketch, x: float, y: float, size: float, colour: Colour) -> None:
    with sketch.silhouette(outline(colour), size / 9):
        for angle in (0, np.pi / 2):
            sketch.box(x, y, size * 0.3, size * 0.9, colour, angle, radius=size * 0.1)


def target(sketch: Sketch, x: float, y: float, size: float, colour: Colour) -> None:
    sketch.oval(x, y, size * 0.45, size * 0.45, WHITE, line=colour, line_width=size * 0.45)


EMBLEMS: tuple[Callable[[Sketch, float, float, float, Colour], None], ...] = (
    heart, star, drop, diamond, triangle, cross, target,
)  # fmt: skip


def sparkle(sketch: Sketch) -> None:
    sketch.haze(0, 0, 16, 16, "#fff3b0", opacity=0.7)
    for angle in (0, np.pi / 2):
        sketch.leaf(0, 0, 2.6, 14, WHITE, angle)


def snore(sketch: Sketch, colour: Colour = WHITE) -> None:
    with sketch.silhouette(SLATE, 1.4):
        for ends in ((-7, 8, 7, 8), (7, 8, -7, -8), (-7, -8, 7, -8)):
            sketch.stroke(*ends, 2.2, colour)


def note(sketch: Sketch) -> None:
    sketch.oval(-4, -9, 7, 5.4, "#9160d8", 0.4)
    sketch.stroke(1, -8, 1, 13, 1.8, "#9160d8")
    sketch.leaf(1, 13, 3.4, 8, "#9160d8", -2.2, rooted=True)


def query(sketch: Sketch) -> None:
    with sketch.silhouette(SLATE, 1.4):
        for start, end in pairwise(((-6, 9), (-3, 13), (3, 13), (6.5, 9), (5, 4), (0, 0), (0, -3))):
            sketch.stroke(*start, *end, 2.2, WHITE)
        sketch.oval(0, -11.5, 2.7, 2.7, WHITE)


def temper(sketch: Sketch) -> None:
    for angle in np.pi / 4 + np.arange(4) * np.pi / 2:
        sketch.arc(-9 * np.sin(angle), 9 * np.cos(angle), 5, 2.2, ALARM_RED, angle, bend=1, radius=2)


def whiff(sketch: Sketch, x: float = 0, y: float = 0, colour: Colour = WHITE) -> None:
    """Wavy lines, for a smell."""
    for across in (-8, 0, 8):
        for bend in (-1, 1):
            sketch.arc(x + across + bend * 1.5, y + bend * 5.5, 5.5, 1.5, colour, np.pi / 2, bend=bend, radius=1.7)


def snowflake(sketch: Sketch) -> None:
    with sketch.silhouette("#4f8fd0", 1.3):
        for angle in (0, np.pi / 3, -np.pi / 3):
            sketch.box(0, 0, 1.8, 13, WHITE, angle, radius=1.8)
        sketch.oval(0, 0, 4.5, 4.5, WHITE)


def germ(sketch: Sketch) -> None:
    with sketch.silhouette("#3f7a3a", 1.3):
        for angle in np.arange(4) * np.pi / 4:
            sketch.box(0, 0, 1.6, 13, "#a5dc5e", angle, radius=1.6)
        sketch.oval(0, 0, 8.5, 8.5, "#a5dc5e")
    for x, y in ((-3, 2), (3.5, 1), (0, -4)):
        sketch.oval(x, y, 1.7, 1.7, "#3f7a3a")


def warning(sketch: Sketch, x: float = 0, y: float = 0, size: float = 14) -> None:
    """An exclamation mark."""
    with sketch.silhouette(WHITE, size / 7):
        sketch.box(x, y + size * 0.3, size * 0.2, size * 0.68, ALARM_RED, taper=-0.7, radius=size * 0.15)
        sketch.oval(x, y - size * 0.75, size * 0.22, size * 0.22, ALARM_RED)


def alarm(sketch: Sketch) -> None:
    """A cry that spreads to the right of the origin."""
    with sketch.silhouette(WHITE, 1.6):
        for reach in (40, 54, 68):
            sketch.arc(reach, reach * 0.3, reach * 0.3, reach / 18, ALARM_RED, -1.28, bend=-1, radius=2.6)
    warning(sketch, 52, 68, 22)


def spray(sketch: Sketch) -> None:
    """A sneeze, to the right of the origin."""
    with sketch.silhouette("#8fb4c8", 1.1):
        for x, y, radius in (
            (40, 0, 7),
            (50, 4, 9),
            (52, -6, 8),
            (61, -1, 7),
            (72, 12, 2.4),
            (76, -6, 2),
            (66, -17, 2.4),
        ):
            sketch.oval(x, y, radius, radius, "#f2fbff")


def paw(sketch: Sketch, x: float = 0, y: float = 0, size: float = 14, colour: Colour = "#8d6246") -> None:
    sketch.oval(x, y - size * 0.38, size * 0.55, size * 0.45, colour, taper=0.7)
    for angle in (-1.05, -0.37, 0.37, 1.05):
        toe = x - size * 0.88 * np.sin(angle), y + size * (0.88 * np.cos(angle) - 0.28)
        sketch.oval(*toe, size * 0.21, size * 0.28, colour, angle / 2)


def spirit(sketch: Sketch) -> None:
    sketch.haze(0, 0, 62, 70, "#e4f2ff", opacity=0.55)
    sketch.leaf(0, -8, 17, 26, "#eef6ff", np.pi, rooted=True, taper=0.8, bend=0.5)
    for side in (-1, 1):
        sketch.leaf(side * 13, 13, 8, 14, WHITE, -side * 0.5, rooted=True)
    sketch.oval(0, 0, 26, 23, WHITE, base="#eef6ff")
    for side in (-1, 1):
        sketch.arc(side * 10, -2, 5, 2, SLATE, bend=1, radius=1.3)
    sketch.arc(0, 44, 14, 2.5, GOLD, bend=1, radius=2)
    sketch.arc(0, 49, 14, 2.5, GOLD, bend=-1, radius=2)


def bubble(sketch: Sketch) -> None:
    """A thought, trailing down to the origin."""
    with sketch.silhouette("#9a90b4", 1.5):
        sketch.oval(-8, 2, 3, 3, WHITE)
        sketch.oval(-3, 12, 5, 4.6, WHITE)
        for x, y, radius in ((-27, 44, 19), (27, 44, 19), (-11, 51, 19), (11, 51, 19), (-11, 38, 18), (11, 38, 18)):
            sketch.oval(x, y, radius, radius, WHITE)


def afterthought(sketch: Sketch) -> None:
    """A round thought, with an arrow that leads into it from the left."""
    sketch.oval(0, 0, 21, 21, "#fff8dc", line="#9a90b4", line_width=1.5)
    with sketch.silhouette(WHITE, 1.2):
        for y in (-4.5, 4.5):
            sketch.stroke(-27, y, -22, 0, 1.7, "#e8862e")


def selection_ring(sketch: Sketch) -> None:
    sketch.haze(0, 0, 74, 28, "#fff7b8", opacity=0.75)
    for angle in np.arange(22) * np.pi / 11:
        along = np.arctan2(20 * np.cos(angle), -56 * np.sin(angle))
        sketch.oval(56 * np.cos(angle), 20 * np.sin(angle), 3.4 + 2.6 * abs(np.sin(angle)), 2.4, WHITE, along, grain=8)


# Each finger as (x, y) at the knuckle and at the tip, from the thumb to the little finger.
FINGERS = {
    "point": ((-10, -6, -21, 5), (-10, 8, -11, 35), (-1, 8, -1, 16), (7, 6, 7, 14), (14, 3, 14, 10)),
    "stroke": ((-10, -7, -21, 6), (-10, 8, -11, 29), (-2, 8, -2, 33), (6, 8, 7, 30), (13, 4, 15, 23)),
    "slap": ((-10, -7, -27, 3), (-9, 8, -17, 31), (-2, 8, -3, 36), (6, 8, 11, 33), (12, 3, 24, 22)),
    "grab": ((-10, -6, -18, 4), (-10, 8, -10, 15), (-2, 8, -2, 18), (6, 8, 6, 16), (13, 3, 14, 12)),
}


def hand(sketch: Sketch, pose: str) -> None:
    """A soft glove, with the palm at the origin."""
    line, fingers = "#6b4a48", FINGERS[pose]
    with sketch.silhouette(line):
        for finger in fingers:
            sketch.stroke(*finger, 4.7, CREAM)
        sketch.oval(1, -2, 17, 17, CREAM, base="#fbe3c8")
    for _, _, x, y in fingers[2:]:
        sketch.stroke(x * 0.75 - 3.5, 9, x * 0.9 - 4, min(y, 18) - 1, 0.6, line, opacity=0.6)
    sketch.block(2, -20, 14, 5, lighter("#f08a6c", 0.1), radius=4, line=line)
    if pose == "slap":
        for y in (-6, 8, 22):
            sketch.stroke(32 + y / 4, y - 8, 46 + y / 4, y - 14, 1.5, WHITE)
