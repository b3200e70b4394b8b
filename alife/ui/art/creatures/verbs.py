"""How each verb is drawn: its icon in a thought, its motion, and any sign that drifts up meanwhile.

A verb that is not in `VERB_ART` has a plain icon, and is done standing still.
"""

import numpy as np

from alife.ui.art.colours import CREAM, INK, PINK, WHITE, Colour
from alife.ui.art.creatures.motion import SITTING, STOOPING, Emote, Motion, VerbArt
from alife.ui.art.creatures.tricks import TRICK_ART
from alife.ui.art.sketch import Sketch
from alife.ui.art.things.symbols import ALARM_RED, SKY_BLUE, SLATE, drop, heart, note, paw, query, snore, star, whiff


def _bite(sketch: Sketch) -> None:
    sketch.oval(0, 6, 14, 18, PINK, np.pi, base="#74243a", split=0.5, softness=0, cut=0.42, line=INK, line_width=1.6)
    for x in (-5, 5):
        sketch.box(x, 5.5, 3.6, 3.2, WHITE, radius=1.2)


def _lens(sketch: Sketch) -> None:
    sketch.stroke(3, -3, 12, -12, 2.8, "#8d6246")
    sketch.oval(-3, 3, 8.5, 8.5, WHITE, base="#b7e2fa", line=SLATE, line_width=2.6)


def _arrow(sketch: Sketch, way: float, colour: Colour) -> None:
    for x, y in ((-12, 0), (3, 9), (3, -9)):
        sketch.stroke(way * x, y, way * 12, 0, 3, colour)


def _press(sketch: Sketch) -> None:
    sketch.block(10, 0, 4.5, 13, "#d9a55e", radius=2, line_width=1.3)
    for x, y in ((-14, 0), (-6, 7), (-6, -7)):
        sketch.stroke(x, y, 1, 0, 2.6, "#4d8fd6")


def _hug(sketch: Sketch) -> None:
    for side, colour in ((-1, "#f7b56c"), (1, PINK)):
        sketch.ball(side * 7, 0, 9, 10.5, colour, side * 0.3, line_width=1.3)
        sketch.arc(side * 7, 0, 3.4, 1.5, INK, side * 0.3, bend=1, radius=1)


def _roof(sketch: Sketch) -> None:
    sketch.block(0, -5, 10, 8, CREAM, radius=2, line=INK, line_width=1.3)
    sketch.box(0, -7, 3.4, 6, "#8d6246", radius=2)
    sketch.block(0, 7, 7.6, 7, "#e5793f", taper=1.9, line_width=1.3, shading=0)


def _basket(sketch: Sketch, way: float) -> None:
    """With an arrow that points up or down."""
    sketch.ball(0, -5, 13, 9, "#d9a55e", np.pi, cut=0.45, line_width=1.3)
    for x, y in ((0, -5), (-5, 1), (5, 1)):
        sketch.stroke(x, 7 + way * y, 0, 7 + way * 6, 2, "#45a85c" if way > 0 else SLATE)


def _spoon(sketch: Sketch) -> None:
    with sketch.silhouette(SLATE, 1.3):
        sketch.stroke(-13, -11, 2, -5, 1.8, "#dfe3ee")
        sketch.oval(6, -5, 8, 4.5, "#dfe3ee")
    heart(sketch, 5, 5, 7.5)


def _claws(sketch: Sketch) -> None:
    for x in (-9, 0, 9):
        sketch.leaf(x, -abs(x) / 5, 3.2, 15, ALARM_RED, -0.3, bend=0.25)


def _dots(sketch: Sketch) -> None:
    for x in (-10, 0, 10):
        sketch.oval(x, 0, 3.2, 3.2, SLATE)


VERB_ART = {
    "eat": VerbArt(
        _bite,
        Motion(
            SITTING | {"near_arm": 1.75, "far_arm": 1.5, "nod": 0.1, "lids": 1, "beam": 1, "blush": 0.3},
            bounce={"mouth": 0.9, "nod": 0.07, "head_up": -2, "ears": 0.15},
            beats=1.6,
        ),
    ),
    "drink": VerbArt(
        drop,
        Motion(
            {
                "lean": 0.95,
                "rise": 0,
                "lunge": -16,
                "nod": 0.15,
                "head_up": -9,
                "head_forward": 18,
                "lids": 1,
                "near_arm": 0.4,
            }
            | {"far_arm": 0.5, "tail": -0.5, "near_leg": -0.35, "far_leg": 0.2, "in_line": 1, "graze": 1, "fold": 0.65},
            sway={"tail": 0.15},
            bounce={"mouth": 0.7, "head_up": -4},
            beats=1.3,
        ),
        emote=Emote(drop, 0.95, 0.05),
    ),
    "play": VerbArt(
        note,
        Motion(
            {"near_arm": -1.7, "far_arm": 1.9, "mouth": 1, "lids": 1, "beam": 1, "nod": -0.12},
            sway={"lean": 0.14, "tail": 0.4},
            bounce={"rise": 26, "stretch": 0.07, "near_leg": -0.6, "far_leg": 0.7, "ears": -0.3, "near_arm": -0.5},
        ),
        emote=Emote(note, 0.65, 1.35),
    ),
    "hit": VerbArt(
        lambda sketch: star(sketch, 0, 0, 15, "#f4643e", points=8),
        Motion(
            {"worry": -1, "lids": 0.3, "frown": 1, "ears": 0.4, "near_arm": 0.3, "near_leg": -0.35, "far_leg": 0.35},
            strike={
                "near_arm": 1.2,
                "far_arm": 1.8,
                "lunge": 22,
                "lean": 0.35,
                "mouth": 0.7,
                "tail": -0.4,
                "crane": 0.6,
            },
        ),
    ),
    "push": VerbArt(
        _press,
        Motion(
            {"lean": 0.4, "lunge": 8, "near_arm": 1.55, "far_arm": 1.65, "lids": 0.3, "ears": 0.3, "tail": -0.3}
            | {"near_leg": -0.5, "far_leg": 0.25},
            bounce={"lunge": 13, "lean": 0.12, "mouth": 0.4},
            beats=1.5,
        ),
    ),
    "examine": VerbArt(
        _lens,
        Motion(
            {"lean": 0.35, "head_forward": 4, "wide_eyes": 0.12, "ears": -0.3, "near_arm": 2.1, "far_arm": -0.5},
            sway={"nod": 0.2, "tail": 0.2},
            beats=0.55,
        ),
        emote=Emote(query, 0.85, 1.0),
    ),
    "approach": VerbArt(
        lambda sketch: _arrow(sketch, 1, "#45a85c"),
        Motion(
            {"far_arm": 2.1, "mouth": 0.6, "ears": -0.2, "nod": -0.08}, sway={"far_arm": 0.4, "tail": 0.25}, beats=2
        ),
        on_the_move=True,
    ),
    "flee": VerbArt(
        lambda sketch: _arrow(sketch, -1, "#e5593f"),
        Motion(
            {"lean": 0.2, "ears": 0.8, "near_arm": -1.9, "far_arm": 1.9, "worry": 1, "wide_eyes": 0.15, "mouth": 0.8}
            | {"frown": 1, "tail": 0.5},
            sway={"near_arm": 0.4, "far_arm": 0.4},
            beats=4,
        ),
        on_the_move=True,
        emote=Emote(drop, -0.75, 0.8),
    ),
    "cuddle": VerbArt(
        _hug,
        Motion(
            {
                "lean": 0.22,
                "lunge": 8,
                "near_arm": 1.4,
                "far_arm": 1.6,
                "lids": 1,
                "beam": 1,
                "blush": 0.6,
                "crane": 0.4,
                "ears": 0.4,
            },
            sway={"nod": 0.12, "lean": 0.06, "tail": 0.3},
            beats=0.7,
        ),
        emote=Emote(heart, 0.7, 1.1),
    ),
    "court": VerbArt(
        heart,
        Motion(
            {"blush": 0.8, "lids": 0.3, "tail": -0.1, "near_arm": -0.9, "far_arm": 1.3, "mouth": 0.4},
            sway={
                "lunge": 9,
                "lean": -0.2,
                "nod": -0.14,
                "tail": 0.45,
                "near_arm": 0.7,
                "far_arm": 0.6,
                "far_leg": 0.5,
            },
            bounce={"rise": 6},
            beats=0.9,
        ),
        emote=Emote(heart, 0.6, 1.25),
    ),
    "rest": VerbArt(
        lambda sketch: snore(sketch, "#b9c6fa"),
        Motion(
            SITTING | {"lean": -0.18, "lids": 0.45, "ears": 0.35, "near_arm": -0.6, "far_arm": 0.5, "tail": 0.55},
            sway={"stretch": 0.02, "far_leg": 0.12},
            beats=0.3,
        ),
    ),
    "wander": VerbArt(
        lambda sketch: star(sketch, 0, 0, 15, SKY_BLUE, points=4),
        Motion({"nod": -0.06}, sway={"nod": 0.11, "ears": 0.12, "head_forward": 2}, beats=0.35),
        on_the_move=True,
    ),
    "shelter": VerbArt(
        _roof,
        Motion(
            SITTING
            | {"lean": 0.2, "stretch": -0.08, "head_up": -6, "near_arm": 1.2, "far_arm": 0.2, "ears": 0.6}
            | {"lids": 1, "beam": 0.3, "blush": 0.5, "tail": -0.4},
            sway={"stretch": 0.02, "lean": 0.04},
            beats=0.3,
        ),
    ),
    "carry": VerbArt(
        lambda sketch: _basket(sketch, 1),
        Motion(STOOPING | {"ears": -0.2, "near_leg": 0.3, "far_leg": -0.3}, strike={"lean": 0.25, "rise": -3}),
    ),
    "drop": VerbArt(
        lambda sketch: _basket(sketch, -1),
        Motion(
            {"lean": 0.3, "nod": 0.2, "near_arm": 0.5, "far_arm": 1.2, "lids": 0.25, "mouth": 0.45},
            strike={"near_arm": -1.2, "far_arm": 0.5},
        ),
    ),
    "feed": VerbArt(
        _spoon,
        Motion(
            {"lean": 0.3, "lunge": 6, "near_arm": 1.6, "far_arm": 1.5, "nod": 0.14, "lids": 0.3, "worry": 0.35}
            | {"mouth": 0.6, "blush": 0.5},
            sway={"lunge": 3, "tail": 0.3},
            beats=1.2,
        ),
        emote=Emote(heart, 0.75, 1.1),
    ),
    "hunt": VerbArt(
        _claws,
        Motion(
            {"lean": 0.4, "rise": -3, "head_forward": 9, "head_up": -9, "nod": -0.14, "ears": 0.35, "tail": 0.35}
            | {"worry": -0.6, "mouth": 0.5},
            strike={"lunge": 42, "rise": 24, "lean": -0.7, "near_arm": 1.5, "far_arm": 1.5, "near_leg": -1.2}
            | {"far_leg": -1.4, "mouth": 0.6},
        ),
        on_the_move=True,
    ),
    "track": VerbArt(
        paw,
        Motion(
            {"lean": 0.6, "nod": 0.2, "head_forward": 12, "head_up": -14, "lids": 0.3, "ears": -0.3, "tail": -0.5}
            | {"graze": 0.8},
            sway={"tail": 0.2},
            bounce={"head_up": -2, "nod": 0.04},
            beats=2.2,
        ),
        on_the_move=True,
        emote=Emote(whiff, 1.0, 0.05),
    ),
}
VERB_ART |= TRICK_ART


def verb_icon(sketch: Sketch, verb: str) -> None:
    (VERB_ART[verb].icon if verb in VERB_ART else _dots)(sketch)
