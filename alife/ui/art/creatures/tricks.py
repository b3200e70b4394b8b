"""How each trick is drawn, and how a question is."""

from itertools import pairwise

import numpy as np

from alife.ui.art.colours import CREAM
from alife.ui.art.creatures.motion import SITTING, STOOPING, Emote, Motion, VerbArt
from alife.ui.art.sketch import Sketch
from alife.ui.art.things.symbols import SKY_BLUE, SLATE, heart, paw, query, sparkle, star

GREEN = "#45a85c"
PROUD = {"mouth": 0.7, "ears": -0.35, "blush": 0.3}


def _chevrons(sketch: Sketch, way: float) -> None:
    """Two that point up, or down."""
    for y in (-6, 4):
        for side in (-1, 1):
            sketch.stroke(side * 10, y - 4 * way, 0, y + 5 * way, 2.6, GREEN if way > 0 else SLATE)


def _bars(sketch: Sketch) -> None:
    for x in (-6, 6):
        sketch.box(x, 0, 3.6, 11, SLATE, radius=2)


def _swirl(sketch: Sketch) -> None:
    turns = np.linspace(0.6, 3.4 * np.pi, 16)
    points = 1.25 * turns * np.exp(1j * turns)
    for start, end in pairwise(points):
        sketch.stroke(start.real, start.imag, end.real, end.imag, 1.7, SKY_BLUE)


def _crossed_eyes(sketch: Sketch) -> None:
    for x in (-7, 7):
        for way in (-4, 4):
            sketch.stroke(x - 4, -way, x + 4, way, 1.8, SLATE)


def _there_and_back(sketch: Sketch) -> None:
    for x0, y0, x1, y1 in ((-6, 8, 10, 8), (10, 8, 10, -5), (10, -5, -11, -5), (-11, -5, -5, 1), (-11, -5, -5, -11)):
        sketch.stroke(x0, y0, x1, y1, 2.3, GREEN)


TRICK_ART = {
    "ask": VerbArt(
        query,
        Motion(
            {"near_arm": 2.0, "far_arm": 1.7, "nod": -0.22, "wide_eyes": 0.14, "worry": 0.7, "ears": -0.2}
            | {"stretch": 0.04, "upright": 1},
            sway={"nod": 0.1, "ears": 0.2, "tail": 0.25},
            beats=0.45,
        ),
        emote=Emote(query, -0.6, 1.2),
    ),
    "sit": VerbArt(
        lambda sketch: _chevrons(sketch, -1),
        Motion(
            SITTING | PROUD | {"lean": -0.1, "nod": -0.16, "near_arm": 1.0, "far_arm": 0.7, "wide_eyes": 0.08},
            sway={"tail": 0.5},
            beats=2.4,
        ),
    ),
    "come": VerbArt(
        heart,
        Motion(
            PROUD | {"nod": -0.14, "near_arm": -1.2, "far_arm": 1.5, "wide_eyes": 0.1},
            sway={"tail": 0.55},
            bounce={"rise": 8, "ears": 0.4},
            beats=1.8,
        ),
        on_the_move=True,
        emote=Emote(heart, 0.65, 1.25),
    ),
    "stay": VerbArt(
        _bars,
        Motion(
            {"stretch": 0.07, "ears": -0.5, "wide_eyes": 0.13, "nod": -0.1, "near_arm": 0.1, "far_arm": -0.4}
            | {"in_line": 0.8, "tail": -0.35, "worry": -0.25},
            sway={"tail": 0.06},
            beats=5,
        ),
        emote=Emote(_bars, -0.7, 1.1),
    ),
    "spin": VerbArt(
        _swirl,
        Motion(
            {"near_arm": -1.6, "far_arm": 1.5, "mouth": 1, "lids": 1, "beam": 1, "ears": 0.9, "tail": -0.5}
            | {"rise": 5, "near_leg": -0.7, "upright": 1},
            sweep={"whirl": 3},
        ),
        emote=Emote(sparkle, 0.75, 0.6),
    ),
    "jump": VerbArt(
        lambda sketch: _chevrons(sketch, 1),
        Motion(
            {"mouth": 0.9, "nod": -0.12, "upright": 0.6},
            leap={"rise": 85, "stretch": 0.12, "near_arm": -1.6, "far_arm": 1.6, "near_leg": -0.8, "far_leg": 0.9}
            | {"ears": 0.8, "tail": 0.5},
        ),
    ),
    "wave": VerbArt(
        paw,
        Motion(
            PROUD
            | {"far_arm": 1.75, "lean": -0.2, "nod": -0.2, "head_forward": -7, "lids": 1, "beam": 1, "upright": 1},
            sway={"far_arm": 0.5, "lean": 0.05, "tail": 0.3},
            beats=2.4,
        ),
        emote=Emote(lambda sketch: paw(sketch, size=11, colour=CREAM), 0.75, 0.75),
    ),
    "play_dead": VerbArt(
        _crossed_eyes,
        Motion(
            {"lean": -1.5, "rise": -6, "lunge": 38, "nod": -0.95, "head_forward": 0, "head_up": -4, "lids": 1.2}
            | {"mouth": 0.8, "ears": 0.5, "near_arm": 3.1, "far_arm": 3.1, "near_leg": 2.7, "far_leg": 2.3}
            | {"tail": -0.4, "upright": 1},
            sway={"near_leg": 0.06},
            beats=3,
        ),
        emote=Emote(lambda sketch: star(sketch, 0, 0, 9), -0.5, 0.7),
    ),
    "fetch": VerbArt(
        _there_and_back,
        Motion(STOOPING | PROUD, sway={"tail": 0.5}, beats=2.4, strike={"lean": 0.25, "rise": -3}),
    ),
}
