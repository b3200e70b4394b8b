"""Trees. Those with leaves blossom, turn and go bare with the seasons."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from alife.ui.art.colours import BARK, GOLD, LEAF, WHITE, darker, lighter, mix, outline, rgb
from alife.ui.art.scene import Floats
from alife.ui.art.seasons import SNOW, SNOW_SHADE, Dial
from alife.ui.art.sketch import Sketch
from alife.ui.art.things.attributes import Traits

# The colour and the shape of each tree's crown.
WOODLAND = (("#5fb85c", 0), ("#f5a3c0", 1), ("#3f9f6a", 2), ("#8cc750", 1), ("#55b070", 0), ("#eeb04c", 2))
AUTUMN_HUES = (0.45, 0.95, 0.7, 0.05, 0.9, 0.3)
PINES = ("#48ab74", "#3f9f7a", "#58b56c")
# Each limb on a tree's right, from (x, y) to (x, y), and how thick it is.
LIMBS = (
    (40, 154, 96, 204, 5), (42, 154, 56, 256, 5), (48, 200, 86, 250, 2.8), (0, 196, 32, 276, 3.2),
    (62, 174, 112, 180, 2.6), (46, 196, 28, 232, 2.2), (0, 246, 18, 296, 2.2),
)  # fmt: skip
FRUIT_SPOTS = ((6, 112), (-52, 96), (54, 92), (-24, 142), (36, 140), (-16, 82), (-68, 124), (70, 122))

Clumps = Sequence[tuple[float, float, float]]  # x, y and radius


def tree(sketch: Sketch, traits: Traits) -> None:
    plain = "colour" not in traits.unshown
    colour, variety = traits.colour("green", "pink", "orange")
    if plain:  # its colour means nothing, so a wood can vary
        code, variety = WOODLAND[traits.variant]
        colour = rgb(code)
    wide, tall = ((1, 1), (1.14, 0.86), (0.8, 1.18))[variety % 3]
    hue = AUTUMN_HUES[traits.variant] * plain
    sketch.shadow(135, 0.35)
    _litter(sketch, 120, hue)
    with sketch.silhouette(outline(BARK), 2.5):
        sketch.box(0, 12, 19, 17, lighter(BARK, 0.1), taper=1, radius=6)
        sketch.stroke(0, 140, -4, 150 + 160 * tall, 5.5, darker(BARK, 0.2), taper=1.2)
        for side in (-1, 1):
            sketch.stroke(0, 95, side * 44, 160, 8, darker(BARK, 0.2))
            for x0, y0, x1, y1, radius in LIMBS:
                sketch.stroke(
                    side * x0,
                    y0 + 9 * side * (x0 == 0),
                    side * x1 * wide,
                    150 + (y1 - 150 + 7 * side) * tall,
                    radius,
                    darker(BARK, 0.2),
                    taper=1.1,
                )
        sketch.box(0, 76, 17, 80, darker(BARK, 0.2), base=lighter(BARK, 0.1), taper=0.45, radius=9)
    sketch.arc(-3, 56, 16, 1.5, darker(BARK, 0.6), np.pi / 2, bend=1, radius=1.2)
    for side in (-1, 1):
        sketch.snowcap(side * 70 * wide, 187 + 3 * side, 20, 5, side * 0.62)
        sketch.snowcap(side * 27, 147, 17, 5, side * 0.9)
    sketch.snowcap(0, 2, 38, 8)
    clumps = ((0, 128, 62), (-58, 88, 54), (60, 86, 54), (-76, 32, 45), (78, 32, 45), (0, 44, 62))
    _crown(sketch, [(x * wide, 150 + y * tall, radius) for x, y, radius in clumps], colour, hue, 150, 110 * tall)
    for x, y in ((-14, 150), (-72, 102), (62, 104), (4, 68), (-90, 42), (86, 44)):
        for dx, dy, length in ((0, 0, 9), (17, -7, 6), (-12, -12, 5)):
            sketch.oval(
                x * wide + dx, 150 + y * tall + dy, length, length / 2, lighter(colour, 0.34), 0.3,
                opacity=0.7, turns=hue, dial=Dial.LEAVES, ripe_at=0.95,
            )  # fmt: skip
    _blossom(sketch, 0, 150 + 78 * tall, 108 * wide, 92 * tall, 24, ("#ffd0e0", WHITE)[traits.variant % 2])
    traits.show_variety(variety // 3)


def fruit_tree(sketch: Sketch, traits: Traits) -> None:
    """Low enough to pick from. Its fruit is round, pear-shaped or long, by its colour."""
    colour, variety = traits.colour("red", "yellow", "orange", "purple", "green", "blue")
    sketch.shadow(92, 0.35)
    _litter(sketch, 80, 0.2)
    with sketch.silhouette(outline(BARK)):
        for side in (-1, 1):
            for limb in ((0, 44, 34, 92, 5.5), (34, 92, 66, 122, 3.4), (30, 88, 30, 142, 3.4), (36, 94, 58, 98, 2.4)):
                sketch.stroke(
                    side * limb[0], limb[1], side * limb[2], limb[3] + 3 * side, limb[4], darker(BARK, 0.2), taper=0.7
                )
        sketch.stroke(0, 50, 3, 150, 3.8, darker(BARK, 0.2))
        sketch.box(0, 28, 11, 31, darker(BARK, 0.2), base=lighter(BARK, 0.1), taper=0.6, radius=6)
    sketch.snowcap(0, 1, 26, 6)
    clumps = ((0, 142, 42), (-46, 124, 38), (48, 122, 38), (-52, 94, 30), (52, 92, 30), (0, 100, 38))
    _crown(sketch, clumps, rgb("#54ad58"), 0.12, 80, 70)
    _blossom(sketch, 0, 122, 72, 50, 14, WHITE)
    width, height, taper = ((10, 9.5, -0.25), (8.5, 11.5, 0.9), (10, 10, 0), (7, 11, 0))[variety % 4]
    for index, (x, y) in enumerate(FRUIT_SPOTS):
        ripe: dict[str, Any] = {"ripe_at": 0.125 * (index + 1)}
        sketch.leaf(x, y + height - 1, 2.8, 5, LEAF, -0.9, rooted=True, line="#2c6647", line_width=1, **ripe)
        sketch.ball(x, y, width, height, lighter(colour, 0.1), base=colour, taper=taper, line_width=1.5, **ripe)
        sketch.oval(x - 3, y + 3.5, 2.2, 3, WHITE, -0.5, opacity=0.7, **ripe)
        if variety % 4 == 2:
            sketch.oval(x + 2, y - 4, 1.6, 1.6, outline(colour), **ripe)
    traits.show_variety(variety // 4)


def nut_tree(sketch: Sketch, traits: Traits) -> None:
    """A hazel, thin enough to shake. Its nuts hang in pairs while it is laden, and swing as it is shaken."""
    sketch.shadow(100, 0.35)
    _litter(sketch, 85, 0.35)
    with sketch.silhouette(outline(BARK)):
        for x, y, radius in ((-52, 150, 5), (-16, 178, 5.5), (22, 176, 5.5), (56, 146, 5)):
            sketch.stroke(x / 9, 40, x, y, radius, lighter(BARK, 0.1), taper=0.8)
        sketch.box(0, 28, 12, 31, lighter(BARK, 0.1), base=lighter(BARK, 0.25), taper=0.4, radius=6)
    sketch.snowcap(0, 1, 26, 6)
    clumps = ((0, 192, 46), (-50, 172, 40), (52, 170, 40), (-66, 136, 31), (68, 134, 31), (0, 148, 42))
    _crown(sketch, clumps, rgb("#9ac24e"), 0.3, 115, 80)
    for x, y in FRUIT_SPOTS[:7] if traits.choice("state", "laden", "bare") == "laden" else ():
        for side in (-1, 1):
            at = x + 7 * side, y + 42 + 2 * side
            sketch.ball(*at, 8, 9.5, "#c98546", side * 0.3, taper=-0.3, line_width=1.5, swing=9)
            sketch.oval(at[0], at[1] + 6, 7, 4, "#e6edb0", side * 0.3, line="#5d7f33", line_width=1, swing=8)


def pine(sketch: Sketch, traits: Traits) -> None:
    colour, tall = rgb(PINES[traits.variant]), (1, 1.12, 0.88)[traits.variant]
    line = mix(outline(colour), colour, 0.25)
    sketch.shadow(105, 0.35)
    sketch.block(0, 26, 13, 30, darker(BARK, 0.2), base=lighter(BARK, 0.1), taper=0.5, radius=6, line_width=2.5)
    for level, width, length in ((52, 92, 130), (118, 74, 118), (180, 56, 104), (238, 36, 92)):
        foot, height = level * tall, length * tall
        tier: dict[str, Any] = {"taper": 1.86, "radius": 7}
        shade = mix(darker(colour, 0.25), "#2c7c70", 0.3)
        with sketch.silhouette(line, 2.5):
            for along in np.linspace(-0.74, 0.74, 2 + width // 30):
                sketch.oval(along * width, foot + 5 * abs(along), width / (1.3 + width // 30), 14, shade)
            sketch.box(
                0,
                foot + height / 2,
                width * 0.53,
                height / 2,
                lighter(colour, 0.15),
                base=shade,
                split=-0.4,
                softness=0.6,
                **tier,
            )
        sketch.box(
            0, foot + height * 0.62, width * 0.41, height * 0.39, SNOW, base=SNOW_SHADE, split=-0.8, softness=0.6,
            dial=Dial.SNOW, ripe_at=0.35, **tier,
        )  # fmt: skip
        for along in (-0.5, 0, 0.5):
            sketch.oval(
                along * width,
                foot + height * 0.25,
                width * 0.27,
                10,
                "#e6eefa",
                base=SNOW_SHADE,
                dial=Dial.SNOW,
                ripe_at=0.35,
            )


def _crown(sketch: Sketch, clumps: Clumps, colour: Floats, hue: float, foot: float, height: float) -> None:
    top, low = lighter(colour, 0.22), mix(darker(colour, 0.4), "#2f7a68", 0.35 if colour[1] > colour[0] else 0.05)
    with sketch.silhouette(mix(outline(low), low, 0.35), 2.5):
        for index, (x, y, radius) in enumerate(clumps):
            sketch.oval(
                x, y, radius, radius * 0.88, mix(colour, top, (y - foot) / height), base=low, split=-0.5,
                turns=hue, dial=Dial.LEAVES, ripe_at=0.7 - 0.08 * index,
            )  # fmt: skip


def _spread(count: int) -> list[tuple[float, float]]:
    """Places that fill a unit circle evenly, as a sunflower's seeds do."""
    radius, angle = np.sqrt((np.arange(count) + 0.5) / count), np.arange(count) * 2.4
    return list(zip((radius * np.cos(angle)).tolist(), (radius * np.sin(angle)).tolist(), strict=True))


def _blossom(sketch: Sketch, x: float, y: float, width: float, height: float, count: int, colour: str) -> None:
    for index, (across, up) in enumerate(_spread(count)):
        at, size = (x + across * width, y + up * height), 8 + index % 3 * 1.5
        opening: dict[str, Any] = {"dial": Dial.BLOSSOM, "ripe_at": 0.3 + index * 0.37 % 0.6}
        for angle in (0, np.pi / 3, -np.pi / 3):
            sketch.oval(*at, size * 0.42, size, colour, angle + index, **opening)
        sketch.oval(*at, 2.6, 2.6, GOLD, **opening)


def _litter(sketch: Sketch, reach: float, hue: float) -> None:
    for index, (across, up) in enumerate(_spread(int(reach / 6))):
        colour = mix("#f2bd42", "#d6522f", min(0.7 * hue + index % 3 * 0.2, 1))
        sketch.leaf(
            across * reach, up * reach * 0.33, 4.6, 9.5, colour, 1.1 + index % 4 * 0.3,
            dial=Dial.LITTER, ripe_at=0.2 + index * 0.37 % 0.7,
        )  # fmt: skip
