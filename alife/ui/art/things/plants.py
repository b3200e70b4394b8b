"""Things that grow. Where a colour differs, so does a shape, for players who cannot tell the colours apart."""

from typing import Any

import numpy as np

from alife.ui.art.colours import BARK, CREAM, DEEP_LEAF, GOLD, LEAF, WHITE, darker, lighter, mix, outline
from alife.ui.art.scene import Floats
from alife.ui.art.sketch import Sketch
from alife.ui.art.things.attributes import Traits

FOLIAGE_LINE = "#2c6647"
BERRY_COLOURS = ("red", "blue", "yellow", "purple", "white")
BERRY_SPOTS = ((2, 30), (-30, 27), (23, 53), (33, 23), (-17, 54), (-10, 12))


def bush(sketch: Sketch, traits: Traits) -> None:
    colour, variety = traits.colour(*BERRY_COLOURS)
    sketch.shadow(66)
    with sketch.silhouette(FOLIAGE_LINE):
        for x, y, angle in ((-38, 44, 0.9), (8, 66, -0.2), (40, 42, -1)):
            sketch.leaf(x, y, 6, 10, LEAF, angle, rooted=True, grain=4)
        for x, y, radius in ((-17, 47, 25), (15, 48, 26), (-32, 22, 23), (32, 22, 23), (0, 23, 27)):
            sketch.oval(x, y, radius, radius * 0.92, mix("#4aa35a", "#6fc060", y / 60), base="#2f7f54", split=-0.2)
    sketch.snowcap(-17, 61, 20, 10, 0.3)
    sketch.snowcap(16, 63, 21, 10, -0.25)
    _berries(sketch, colour, variety, {spot: 0.14 + index * 0.16 for index, spot in enumerate(BERRY_SPOTS)})
    traits.show_variety(variety // 5)


def sprig(sketch: Sketch, traits: Traits) -> None:
    """A helping picked from a bush."""
    colour, variety = traits.colour(*BERRY_COLOURS)
    sketch.shadow(18)
    for angle in (0.9, -0.7):
        sketch.blade(0, 14, 5, 9, LEAF, angle, rooted=True, line_width=1.3)
    _berries(sketch, colour, variety, dict.fromkeys(((0, 17), (-7, 7), (7, 7)), 0.0))
    sketch.enlarge(1.45)
    traits.show_variety(variety // 5)


def _berries(sketch: Sketch, colour: Floats, variety: int, ripening: dict[tuple[int, int], float]) -> None:
    style: dict[str, Any] = {"line": outline(colour), "line_width": 1.3, "base": darker(colour, 0.2), "grain": 8}
    for (x, y), ripe_at in ripening.items():
        if variety % 5 == 0:
            sketch.oval(x, y, 7, 7, colour, ripe_at=ripe_at, **style)
        elif variety % 5 == 1:
            for dx, dy in ((-4, -3), (4, -3), (0, 3)):
                sketch.oval(x + dx, y + dy, 4, 4, colour, ripe_at=ripe_at, **style)
        elif variety % 5 == 2:
            sketch.leaf(x, y, 5.6, 10, colour, 0.3, taper=-0.6, ripe_at=ripe_at, **style)
        elif variety % 5 == 3:
            sketch.box(x, y, 5, 7, colour, taper=-1.4, radius=2.5, ripe_at=ripe_at, **style)
        else:
            sketch.box(x, y, 6, 6, colour, np.pi / 4, radius=1.5, ripe_at=ripe_at, **style)
        sketch.oval(x - 1.6, y + 3, 1.9, 1.5, WHITE, opacity=0.8, ripe_at=ripe_at)


def carrot(sketch: Sketch, traits: Traits) -> None:
    colour, variety = traits.colour("orange")
    sketch.shadow(26)
    with sketch.silhouette(FOLIAGE_LINE, 1.5):
        for angle, length in ((0.6, 14), (-0.6, 14), (0, 18)):
            sketch.leaf(0, 25, 6, length, "#8ed060", angle, rooted=True, base=DEEP_LEAF, taper=-0.6, bend=-angle / 2)
    sketch.ball(0, 8, 11, 21, colour, taper=-0.7, cut=0.3)
    for x, y in ((-4, 19), (4, 12)):
        sketch.arc(x, y, 4, 0.8, darker(colour, 0.6), bend=1, radius=0.9)
    sketch.oval(0, -2, 17, 8, "#a37850", base="#7d5a40", cut=0.35)
    traits.show_variety(variety)


def apple(sketch: Sketch, traits: Traits) -> None:
    colour, variety = traits.colour("red", "green", "yellow")
    neck = (0, 9, -3)[variety % 3]  # an apple, a pear, or a squat quince
    sketch.shadow(24)
    sketch.stroke(0, 26 + neck, -2, 36 + neck, 1.6, BARK)
    sketch.blade(0, 31 + neck, 4.5, 8, LEAF, -1.1, rooted=True, line_width=1.3)
    with sketch.silhouette(outline(colour)):
        sketch.oval(0, 17 + neck, 8 + 11 * (neck < 0), 11, lighter(colour, 0.1))
        for side in (-1, 1):
            sketch.oval(side * 5, 15, 11.5, 14.5, lighter(colour, 0.1), -side * 0.2, base=darker(colour), taper=-0.25)
    sketch.oval(-8, 21, 2.6, 4.4, WHITE, -0.5, opacity=0.65)
    traits.show_variety(variety // 3)


# A cap's half width, half height, taper, and the share cut from its foot.
CAPS = (
    (25, 24, 0, 0.42),
    (29, 13, 0, 0.32),
    (15, 36, 1.1, 0.36),
    (19, 17, 0, 0.1),
    (22, 12, -1.3, 0),
    (14, 25, 0, 0.2),
)


def mushroom(sketch: Sketch, traits: Traits) -> None:
    colour, variety = traits.colour("red", "brown", "purple", "white", "yellow", "blue")
    width, height, taper, cut = CAPS[variety % len(CAPS)]
    rim, tall = 21, 2 * height * (1 - cut)
    sketch.shadow(28)
    if cut > 0.3:
        sketch.oval(0, rim - 1, width * (0.9 + taper / 7), 5, "#e6cdb0", line=outline(colour), line_width=1.6, grain=5)
    sketch.ball(0, 13, 8.5, 15, CREAM, taper=0.5, line="#8a6a5a", line_width=1.6, cut=0.06)
    sketch.ball(0, rim + tall - height, width, height, lighter(colour, 0.15), base=colour, taper=taper, cut=cut)
    sketch.haze(width * 0.15, rim + tall * 0.65, width * 0.45, tall * 0.25, WHITE, opacity=0.25, grain=3)
    if traits.choice("spots", "no", "yes") == "yes":
        spot = CREAM if colour.mean() < 0.7 else darker(colour, 0.9)
        for x, y, radius in ((-0.52, 0.3, 4), (0.02, 0.66, 4.4), (0.52, 0.32, 3.6), (0.02, 0.2, 2.6)):
            sketch.oval(x * width, rim + y * tall, radius, radius * 0.85, spot, grain=5)
    traits.show_variety(variety // len(CAPS))


def reeds(sketch: Sketch, traits: Traits) -> None:
    sketch.haze(0, 0, 38, 12, "#2f7f78", opacity=0.5)
    for x, lean, height in ((-8, -7, 62), (3, 2, 80), (11, 11, 54)):
        sketch.stroke(x, 0, x + lean, height + 9, 1.3, DEEP_LEAF, swing=2)
        sketch.block(x + lean * 0.8, height - 9, 4, 11, "#9c6540", -lean / height, radius=4, line_width=1.3, swing=2)
    for x, angle, length in ((-12, 0.35, 22), (13, -0.4, 20), (-4, 0.12, 27), (6, -0.12, 23)):
        sketch.leaf(x, 0, 3.8, length, "#9ad36a", angle, rooted=True, base=DEEP_LEAF, bend=-angle, line=FOLIAGE_LINE,
                    line_width=1, turns=0.05, frosts=0.6)  # fmt: skip


def flower(sketch: Sketch, traits: Traits) -> None:
    colour, variety = traits.colour("pink", "yellow", "white", "blue", "red", "purple")
    petals = (5, 8, 11, 4, 6, 3)[variety % 6]
    sketch.shadow(18)
    sketch.stroke(0, 0, 0, 34, 1.7, DEEP_LEAF)
    for angle in (0.9, -0.9):
        sketch.blade(0, 3, 4.5, 10, LEAF, angle, rooted=True, line_width=1.2)
    with sketch.silhouette(outline(colour), 1.3):
        for angle in np.arange(petals) * 2 * np.pi / petals:
            sketch.oval(
                0, 38, min(28 / petals, 7), 9, colour, angle, rooted=True, base=lighter(colour, 0.6), taper=-0.6
            )
    sketch.ball(0, 38, 4.5, 4.5, GOLD, line_width=1)
    traits.show_variety(variety // 6)


def herb(sketch: Sketch, traits: Traits) -> None:
    colour, variety = traits.colour("green")
    leaves = mix(colour, "#8fdcc0", 0.55)
    sketch.shadow(24)
    sketch.stroke(0, 0, 0, 40, 1.5, DEEP_LEAF)
    for y, length in ((3, 13), (15, 11), (26, 8)):
        for angle in (1, -1):
            sketch.blade(0, y, length / 2, length, leaves, angle, rooted=True, line_width=1.3)
    for x, y in ((-3.5, 40), (3.5, 41), (0, 47)):
        sketch.ball(x, y, 3.2, 3.2, "#efe4ff", line_width=1)
    traits.show_variety(variety)


def cactus(sketch: Sketch, traits: Traits) -> None:
    """A prickly pear, with fruit along the rims of its pads."""
    colour, variety = traits.colour("pink", *BERRY_COLOURS)
    spiny = traits.choice("spines", "no", "yes") == "yes"
    sketch.oval(0, 0, 70, 22, "#f0e0a8", base="#e6cf94", opacity=0.9)
    sketch.shadow(46)
    pads = ((-30, 62, 16, 22, 0.55), (29, 66, 17, 24, -0.5), (-4, 88, 14, 19, 0.1), (0, 34, 25, 35, 0))
    for x, y, width, height, angle in pads:
        for out in (angle + np.linspace(-1.9, 1.9, 7)) if spiny else ():
            at = x - 0.9 * width * np.sin(out), y + 0.9 * height * np.cos(out)
            sketch.leaf(*at, 1.7, 8, CREAM, out, rooted=True, line="#7d5a40", line_width=1, grain=6)
        sketch.ball(x, y, width, height, "#7cc98a", angle, base="#43a072", taper=-0.45, line=FOLIAGE_LINE)
        for across, up in ((-0.45, 0.35), (0.4, 0.5), (0, 0), (0.35, -0.35), (-0.3, -0.45)):
            sketch.oval(x + across * width, y + up * height, 1.6, 1.6, CREAM, opacity=0.8)
    spots = ((-45, 82), (43, 88), (-8, 110), (24, 94), (-29, 87))
    _berries(sketch, colour, max(variety - 1, 0), {spot: 0.2 * (index + 1) for index, spot in enumerate(spots)})
    traits.show_variety(int(variety > 5))


def seedling(sketch: Sketch) -> None:
    sketch.oval(0, 0, 15, 6, "#a37850", base="#7d5a40", cut=0.25)
    sketch.stroke(0, 2, 1, 17, 1.6, DEEP_LEAF)
    for angle, length in ((1.05, 9), (-0.85, 11)):
        sketch.blade(1, 16, length * 0.58, length, "#a4e06c", angle, rooted=True, base=LEAF, line_width=1.3)
