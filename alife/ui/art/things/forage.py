"""Food that takes an organ to get at: leaves up high, seeds in hard shells, and plants out in the water."""

from typing import Any

import numpy as np

from alife.ui.art.colours import BARK, CREAM, DEEP_LEAF, LEAF, WHITE, darker, lighter, mix, outline, rgb
from alife.ui.art.scene import Floats
from alife.ui.art.seasons import Dial
from alife.ui.art.sketch import Form, Sketch, extent
from alife.ui.art.things.attributes import Traits
from alife.ui.art.things.plants import FOLIAGE_LINE

SHRUB_LEVEL = 30  # the middle of the foliage of what has no height
SHOOT = "#b6e869"
# The place and angle of each: shoots in the order that they grow back, and fig leaves from back to front.
SHOOTS = (
    (0, 4, 3.1), (-30, 24, 0.7), (52, 4, -2.3), (-52, 4, 2.3), (30, 24, -0.7), (-26, 2, 2.8), (27, 2, -2.8), (0, 28, 0),
)  # fmt: skip
FIG_LEAVES = (
    (-14, 36, 0.4, "#3f9a62"), (16, 36, -0.45, "#3f9a62"), (-26, 16, 1.25, "#55b068"), (26, 16, -1.25, "#55b068"),
    (0, 14, 0, "#6cc072"),
)  # fmt: skip


def _level(traits: Traits) -> float:
    return traits.level or SHRUB_LEVEL


def _trunk(sketch: Sketch, top: float, spread: float, colour: Floats) -> None:
    """It forks under a crown whose middle is at `top`."""
    fork, radius = max(top - 52, 0.35 * top), 4.5 + top / 55
    with sketch.silhouette(outline(BARK)):
        for side in (-1, 1):
            sketch.stroke(2, fork, side * spread, top, 0.6 * radius, darker(colour, 0.2), taper=0.5)
        sketch.box(1, fork / 2 + 2, radius, fork / 2 + 5, darker(colour, 0.2), base=colour, taper=0.5, radius=4)


def leaves(sketch: Sketch, traits: Traits) -> None:
    """A flat-topped browse tree. Its bright shoots are the food, and what is left when they are eaten is dull."""
    colour, variety = traits.colour("green")
    level, colour = _level(traits), mix(colour, "#3f9a58", 0.25 if variety else 0.8)
    wide = 0.75 + 0.6 * traits.height
    sketch.shadow(80 * wide, 0.35)
    _trunk(sketch, level + 8, 36 * wide, lighter(BARK, 0.2))
    with sketch.silhouette(FOLIAGE_LINE):
        for x, y, width in ((-20, 26, 32), (22, 27, 31), (-46, 10, 26), (47, 10, 26), (0, 10, 36)):
            sketch.oval(
                x * wide,
                level + y,
                width * wide,
                17 + 5 * traits.height,
                colour,
                base=darker(colour, 0.45),
                split=-0.3,
                turns=0.2,
            )
    sketch.snowcap(0, level + 37, 44 * wide, 9)
    for index, (x, y, angle) in enumerate(SHOOTS):
        for turn in (-0.65, 0.65, 0):
            sketch.leaf(
                x * wide, level + y, 5.5, 10.5, mix(SHOOT, colour, 0.5 * bool(variety)), angle + turn, rooted=True,
                base=LEAF, line=FOLIAGE_LINE, line_width=1.1, ripe_at=0.125 * (index + 1), grain=9 if turn == 0 else 5,
            )  # fmt: skip
    traits.show_variety(variety)


def leaf(sketch: Sketch, traits: Traits) -> None:
    """A mouthful from a browse tree."""
    sketch.shadow(18)
    sketch.stroke(0, 0, 0, 20, 1.5, BARK)
    for y, angle in ((8, 1), (8, -1), (18, 0)):
        sketch.blade(0, y, 6.5, 12, SHOOT, angle, rooted=True, base=LEAF, line=FOLIAGE_LINE, line_width=1.3)


def _seed(sketch: Sketch, x: float, y: float, angle: float, colour: Floats, hardness: float, **ripe: Any) -> None:
    """From a slim, pale grain to a round, dark nut in a thick husk."""
    width, height = 3.8 + 13 * hardness, 7 + 11 * hardness
    shell = mix(mix("#f7dc86", "#c98546", min(2 * hardness, 1)), "#74452f", max(2 * hardness - 1, 0))
    shell = mix(shell, colour, 0.6) if colour.any() else shell
    sketch.ball(
        x, y, width, height, lighter(shell, 0.15), angle, base=shell, taper=0.55, line_width=1.1 + 1.9 * hardness,
        grain=12, **ripe,
    )  # fmt: skip
    if hardness > 0.2:
        sketch.ball(
            x, y, width * 1.1, height * 1.04, mix(shell, "#e6cfa0", 0.6), angle + np.pi, cut=0.8 - 0.3 * hardness,
            taper=-0.5, line=outline(shell), line_width=1 + hardness, **ripe,
        )  # fmt: skip
    sketch.oval(
        x - 0.35 * width, y + 0.35 * height, 0.17 * width, 0.22 * height, WHITE, angle - 0.4, opacity=0.6, **ripe
    )


def _seed_colour(traits: Traits) -> Floats:
    """Black, unless it has a colour of its own."""
    if "colour" not in traits.unshown:
        return np.zeros(3)
    colour, variety = traits.colour("brown")
    traits.show_variety(variety)
    return colour


def seed(sketch: Sketch, traits: Traits) -> None:
    """A plant whose stems bow under its seeds: many small ones, or a few great ones."""
    hardness, colour = traits.hardness, _seed_colour(traits)
    sketch.shadow(34 + 16 * hardness)
    heads = (
        (0, 48, 0.0),
        (-19 - 13 * hardness, 36 - 12 * hardness, 0.55),
        (19 + 13 * hardness, 34 - 12 * hardness, -0.55),
    )
    for x, y, _ in heads:
        sketch.stroke(x / 6, 1, x, y, 1.3 + 1.5 * hardness, "#8fa648", line=FOLIAGE_LINE, line_width=0.8)
    for angle in (1.15, -1.15, 0.35, -0.35):
        sketch.blade(
            0, 0, 4, 14, "#b4cf62", angle, rooted=True, base=DEEP_LEAF, bend=-angle / 3, line=FOLIAGE_LINE,
            line_width=1.1, turns=0.05, frosts=0.6,
        )  # fmt: skip
    for index, (x, y, angle) in enumerate(heads):
        ripe_at = 0.25 + 0.35 * index
        for side in (-1, 1) if hardness < 0.35 else ():
            at = complex(x, y) + complex(side * (5 + 14 * hardness), -8) * np.exp(1j * angle)
            _seed(sketch, at.real, at.imag, angle - side * 0.6, colour, hardness, ripe_at=ripe_at)
        _seed(sketch, x, y, angle, colour, hardness, ripe_at=ripe_at)


def pip(sketch: Sketch, traits: Traits) -> None:
    """One seed."""
    sketch.shadow(10 + 14 * traits.hardness)
    _seed(sketch, 0, 7 + 11 * traits.hardness, 0.3, _seed_colour(traits), traits.hardness)


def _fig(sketch: Sketch, x: float, y: float, colour: Floats, **ripe: Any) -> None:
    sketch.stroke(x, y + 9, x + 1, y + 15, 1.4, "#a9c860", **ripe)
    sketch.ball(
        x, y, 9, 11.5, mix(colour, "#c9d878", 0.5), base=darker(colour, 0.15), split=0.6, softness=0.5, taper=1.15,
        line=outline(colour), line_width=1.5, **ripe,
    )  # fmt: skip
    sketch.oval(x - 3.5, y - 2, 1.7, 3.4, WHITE, -0.2, opacity=0.55, **ripe)


def fig(sketch: Sketch, traits: Traits) -> None:
    """A bush, or a tree if it has any height, with broad, lobed leaves."""
    colour, variety = traits.colour("purple")
    level = _level(traits)
    sketch.shadow(66, 0.35)
    _trunk(sketch, level + 18, 26, rgb("#b9a794"))
    for x, y, angle, green in FIG_LEAVES:
        with sketch.silhouette(FOLIAGE_LINE, 1.6):
            for turn, length in ((0.95, 15), (-0.95, 15), (0, 20)):
                sketch.oval(
                    x, level + y, 10, length, green, angle + turn, rooted=True, base=darker(green, 0.3), taper=-0.5,
                    turns=0.1, frosts=0.8, grain=12,
                )  # fmt: skip
        sketch.leaf(x, level + y, 1.1, 14, lighter(green, 0.5), angle, rooted=True, turns=0.1)
    for index, (x, y) in enumerate(((11, 2), (-36, 2), (37, 3), (-13, 0), (-22, 30), (24, 31))):
        _fig(sketch, x, level + y, colour, ripe_at=0.16 * (index + 1))
    traits.show_variety(variety)


def fig_fruit(sketch: Sketch, traits: Traits) -> None:
    sketch.shadow(14)
    _fig(sketch, 0, 11, traits.colour("purple")[0])
    sketch.enlarge(1.5)


def reed(sketch: Sketch, traits: Traits) -> None:
    """It stands in its own ripples, and its plump heads are the food."""
    colour, variety = traits.colour("yellow")
    sketch.oval(0, 0, 40, 11, "#2f7fb0", opacity=0.3)
    for x, y, width, bend in ((0, -9, 26, 1), (-34, -1, 8, 1), (35, 0, 8, 1)):
        sketch.arc(x, y, width, width / 9, WHITE, -x / 70, bend=bend, radius=1.3, opacity=0.7)
    for x, angle, length in ((-12, 0.6, 20), (12, -0.65, 19), (-5, 0.22, 26), (6, -0.2, 24)):
        sketch.leaf(
            x, -1, 4.6, length, "#8fe0a0", angle, rooted=True, base="#2f9478", bend=-angle * 0.7, line=FOLIAGE_LINE,
            line_width=1.1, frosts=0.6,
        )  # fmt: skip
    for index, (x, y) in enumerate(((1, 58), (-20, 44), (21, 40))):
        sketch.stroke(x / 4, 0, x, y, 1.4, "#2f9478")
        _shoot(sketch, x, y, -x / 70, colour, ripe_at=0.25 + 0.35 * index)
    sketch.arc(0, -1, 17, 1.5, WHITE, bend=1, radius=1.5, opacity=0.85)
    traits.show_variety(variety)


def _shoot(sketch: Sketch, x: float, y: float, angle: float, colour: Floats, **ripe: Any) -> None:
    sketch.blade(x, y - 3, 7.5, 13, colour, angle, rooted=True, base=CREAM, taper=0.3, line_width=1.4, **ripe)
    for side in (-1, 1):
        sketch.leaf(
            x, y - 4, 3, 7.5, "#8fe0a0", angle + side * 0.6, rooted=True, line=FOLIAGE_LINE, line_width=1, **ripe
        )


def shoot(sketch: Sketch, traits: Traits) -> None:
    """One head of a reed."""
    sketch.shadow(14)
    sketch.stroke(0, 0, 0, 12, 1.5, "#2f9478")
    _shoot(sketch, 0, 12, 0, traits.colour("yellow")[0])


def lift(sketch: Sketch, level: float, sprouts: bool) -> None:
    """Put what has been sketched on a stalk, with its middle at that level. If it `sprouts`, the stalk outlasts it."""
    rise = max(level - extent(sketch.parts()[0])[1] / 2, 0)
    lifted = sketch.take()
    grounded = [((part["form"] == Form.HAZE) & (part["y"] == 0)) | (part["dial"] == Dial.LITTER) for part in lifted]
    sketch.put([part for part, stays in zip(lifted, grounded, strict=True) if stays])
    with sketch.silhouette(outline(BARK), 1.6):
        for side in (-1, 1):
            sketch.stroke(0, max(rise - 14, 0), side * 12, rise + 2, 2.2, lighter(BARK, 0.2))
        sketch.box(0, rise / 2 + 1, 3.8, rise / 2 + 3, lighter(BARK, 0.2), base=BARK, taper=0.5, radius=3)
    for share, angle in ((0.55, 1), (0.7, -1)):
        sketch.blade(0, rise * share, 4.5, 10, LEAF, angle, rooted=True, line_width=1.2, turns=0.3)
    for part, stays in zip(lifted, grounded, strict=True):
        if not stays:
            part["y"] += rise
            part["ripe_at"] = np.where(
                sprouts & (part["ripe_at"] == 0) & (part["dial"] == Dial.FULLNESS), 0.5, part["ripe_at"]
            )
            sketch.put([part])
