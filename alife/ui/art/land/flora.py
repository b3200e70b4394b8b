"""The grass, flowers and pebbles that suit each sort of ground."""

from typing import NamedTuple

import numpy as np

from alife.ui.art.colours import GOLD, WHITE
from alife.ui.art.scene import Floats, Ints
from alife.ui.art.seasons import Dial
from alife.ui.art.sketch import Sketch


class Flora(NamedTuple):
    root: str
    tips: tuple[str, str, str]  # of short, middling and tall grass
    flowers: tuple[str, str, str]
    clover: str
    pebble: tuple[str, str]  # top and foot
    shrub: tuple[str, str] | None = None  # likewise, of the hedge, if it is not green
    spikes: bool = False  # its flowers grow as heather does


HEATH = Flora(
    "#2b2832", ("#6c667a", "#927c98", "#6f7c68"), ("#a873b8", "#c98bbd", "#8a74bd"), "#24222c", ("#77737f", "#46424f"),
    ("#5a5d5c", "#34363f"), True,
)  # fmt: skip
MOOR = Flora(
    "#4c5238", ("#7a8552", "#a39f66", "#66784a"), ("#c08ccb", "#e3c55c", "#dba3c8"), "#464f36", ("#a09c90", "#66655a"),
    ("#718a56", "#445c44"), True,
)  # fmt: skip
MEADOW = Flora(
    "#55a75a", ("#62b45c", "#b5e07c", "#7cc663"), (WHITE, "#ffd3e2", "#d9ccff"), "#4fa45c", ("#e2e2c8", "#a4b494"),
)  # fmt: skip
DOWNS = Flora(
    "#9cbf86", ("#a9cc8c", "#e6f0c0", "#b8d696"), (WHITE, "#f9bcd2", "#b4c2fa"), "#9dc48a", ("#fbfaf0", "#c2c8ac"),
    ("#b4d694", "#7cb080"),
)  # fmt: skip
CHALK = Flora(
    "#bcc8ae", ("#c5d3b4", "#e0dfc0", "#cdd9c0"), ("#a9c0f5", "#f7c3d4", "#fbe391"), "#c3cfb6", (WHITE, "#c9c6c0"),
    ("#dbe6c4", "#a5c0a0"),
)  # fmt: skip
FROST = Flora(
    "#86b4b4", ("#d3ecf0", WHITE, "#bfe0e6"), (WHITE, "#d5e6ff", "#e6dcff"), "#eaf6fa", ("#f2f8fc", "#a3b8c8"),
)  # fmt: skip
STRAW = Flora(
    "#a8863f", ("#c9a34e", "#f0d98a", "#d6b45a"), ("#f2703c", "#ffe07a", "#f7a04a"), "#a98446", ("#ecd2a4", "#b48f5e"),
)  # fmt: skip
FLORAS = (HEATH, MOOR, MEADOW, DOWNS, CHALK, FROST, STRAW)


def flora_for(lightness: Floats, warmth: Floats, dice: Floats) -> Ints:
    """Into `FLORAS`. The dice mingle neighbouring sorts."""
    by_lightness = np.clip(4 * lightness + 0.2 + 0.6 * dice, 0, FLORAS.index(CHALK)).astype(int)
    by_warmth = np.where(warmth < 0, FLORAS.index(FROST), FLORAS.index(STRAW))
    return np.where(np.abs(warmth) > 0.25 + 0.5 * dice, by_warmth, by_lightness)


def tuft(sketch: Sketch, root: str, tip: str, height: float) -> None:
    for x, angle, share in ((-3, 0.55, 0.75), (3, -0.6, 0.7), (0, 0.05, 1)):
        sketch.leaf(
            x, 0, 2.5, height * share, tip, angle, rooted=True, base=root, bend=-angle / 2, opacity=0.85, turns=0.1,
            frosts=0.7,
        )  # fmt: skip


def blossoms(sketch: Sketch, flora: Flora, colour: str) -> None:
    tuft(sketch, flora.root, flora.tips[0], 7)
    if flora.spikes:
        for x, y, angle in ((-8, 13, 0.4), (9, 12, -0.45), (0, 19, 0)):
            for along, radius in ((0, 3.6), (5, 3), (9.5, 2.2)):
                sketch.oval(x - along * np.sin(angle), y + along * np.cos(angle), radius, radius, colour)
        return
    for x, y, size in ((-7, 16, 1.25), (11, 9, 0.9)):
        for angle in (0, np.pi / 3, -np.pi / 3):
            sketch.oval(x, y, 2.3 * size, 6 * size, colour, angle)
        sketch.oval(x, y, 2 * size, 2 * size, GOLD)


def clover(sketch: Sketch, green: str) -> None:
    for x, y, radius in ((-14, 2, 6), (-5, -3, 5), (2, 4, 7), (14, -1, 5)):
        sketch.oval(x, y, radius, radius * 0.55, green, opacity=0.45, dial=Dial.LEAVES, ripe_at=0.3, turns=0.4)
    for x, y, angle, colour in ((-22, 6, 1.2, "#e8862f"), (0, -6, -1.3, "#d65a34"), (20, 5, 1.8, "#f2b83f")):
        sketch.leaf(x, y, 3.6, 7.5, colour, angle, dial=Dial.LITTER, ripe_at=0.45 + x / 80)


def pebbles(sketch: Sketch, top: str, foot: str) -> None:
    for x, y, radius in ((-5, 2, 5), (6, 0, 3.2)):
        sketch.oval(x, y, radius, radius * 0.65, top, base=foot)
