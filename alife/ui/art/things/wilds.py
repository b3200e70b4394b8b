"""Shelters, fire, and what is found on the ground in wild places."""

from typing import Any

import numpy as np

from alife.ui.art.colours import BARK, CREAM, GOLD, INK, WHITE, WOOD, darker, lighter, mix, outline
from alife.ui.art.seasons import Dial
from alife.ui.art.sketch import Sketch
from alife.ui.art.things.attributes import Traits
from alife.ui.art.things.plants import FOLIAGE_LINE

SHELTER_RADIUS = 2.2  # units
ROCK, BONE, BONE_LINE = "#9a9cb2", "#fbf3e0", "#6f584e"


def den(sketch: Sketch, traits: Traits) -> None:
    """A turf-roofed hollow, open at the front, with a bed of straw that spills out of it."""
    sketch.haze(0, 10, 310, 130, "#1c4a40", opacity=0.35)
    with sketch.silhouette(FOLIAGE_LINE, 2.5):
        for x, y, radius in ((-150, 190, 62), (-50, 240, 66), (62, 238, 68), (156, 186, 60)):
            sketch.oval(x, y, radius, radius * 0.8, "#8fd070", base="#62b262", frosts=1)
        sketch.oval(0, 50, 252, 228, "#86cb6c", base="#3f9460", cut=0.45, split=0.3, softness=0.7, frosts=0.8)
    sketch.oval(0, 50, 202, 178, lighter(WOOD, 0.1), base=BARK, cut=0.44, line=outline(BARK), line_width=2.5)
    sketch.oval(0, 50, 184, 160, "#4f3230", base="#8a5a3e", cut=0.44, split=0.4, softness=0.5, line=outline(BARK))
    for angle in np.linspace(-1.3, 1.3, 9):
        sketch.box(-193 * np.sin(angle), 50 + 169 * np.cos(angle), 1.2, 8, outline(BARK), angle, opacity=0.6)
    sketch.oval(0, 0, 214, 98, "#c99a56", base="#f0d38a", line="#a9793f", split=0.4, softness=0.7)
    sketch.haze(0, 40, 230, 150, "#ffc46a", opacity=0.45, glow=1, dial=Dial.DARKNESS)
    for index in range(26):
        angle, reach = index * 2.4, 1.0 if index % 2 else 0.35 + index / 50
        x, y = (
            206 * reach * np.cos(angle),
            -92 * reach * abs(np.sin(angle)) if index % 2 else 80 * reach * np.sin(angle),
        )
        sketch.leaf(x, y, 2.6, 17, "#fae6a6" if index % 3 else "#cf9f58", 1.2 + index % 5 * 0.2)
    for x, y, length in ((-112, 206, 15), (-84, 216, 24), (-58, 222, 12), (96, 212, 20), (122, 200, 13)):  # ivy
        sketch.blade(x, y, 9, length, "#6fc060", np.pi, rooted=True, line=FOLIAGE_LINE, line_width=1.5, turns=0.8)
    for side in (-1, 1):
        with sketch.silhouette(FOLIAGE_LINE):
            for x, y, radius in ((236, 48, 34), (206, 30, 30), (250, 22, 26)):
                sketch.oval(side * x, y, radius, radius * 0.85, "#6fc060", base="#2f7f54")
        sketch.snowcap(side * 236, 68, 27, 11, -side * 0.1)
    for x, y, angle in ((-152, 212, 0.6), (156, 208, -0.6), (-52, 268, 0.2), (62, 266, -0.2)):
        sketch.snowcap(x, y, 58, 25, angle)
    for x, y in ((-150, 212), (-20, 256), (104, 248), (196, 160), (-212, 128)):
        for angle in (0, np.pi / 3, -np.pi / 3):
            sketch.oval(x, y, 3.4, 8.5, WHITE, angle, dial=Dial.LEAVES, ripe_at=0.9)
        sketch.oval(x, y, 2.8, 2.8, GOLD, dial=Dial.LEAVES, ripe_at=0.9)


def lair(sketch: Sketch, traits: Traits) -> None:
    """A cave under leaning slabs, with trodden earth and an old bone before it."""
    sketch.haze(0, 10, 310, 130, "#1c3040", opacity=0.4)
    _boulder(sketch, -70, 210, 62, 78, 0.22, 0.12, taper=1.1)
    _boulder(sketch, 60, 196, 76, 66, -0.2, 0.2, taper=1)
    sketch.oval(0, 50, 190, 165, "#221d33", base="#4d4258", cut=0.44, split=0.3, softness=0.5)
    sketch.oval(0, 0, 212, 96, "#5f5262", base="#b3a08c", line="#85735f", split=0.45, softness=0.7)
    for x, length in ((-70, 17), (-34, 25), (22, 15), (62, 22)):
        sketch.block(x, 182, 6, length, darker(ROCK, 0.2), np.pi, rooted=True, taper=1.8, radius=2, line_width=1.5)
    _boulder(sketch, -182, 108, 50, 92, -0.26, 0.05)
    _boulder(sketch, 184, 102, 52, 86, 0.28, 0.14)
    _boulder(sketch, -4, 204, 158, 32, 0.06, 0, taper=0.3)
    _boulder(sketch, -226, 26, 38, 30, 0.1, 0)
    _boulder(sketch, 222, 20, 34, 26, -0.1, 0.05)
    for x, y, width in ((-96, 226, 40), (-196, 176, 20), (212, 42, 17)):
        sketch.oval(x, y, width, 8, "#7fb874", 0.1, dial=Dial.LEAVES, ripe_at=0.2)
    for offset in (-11, 0, 11):  # claw marks
        sketch.leaf(188 + offset, 108, 2.2, 24, outline(ROCK), 0.5, bend=0.15)
    _bone(sketch, -128, -46, 20, 1.3)
    _bone(sketch, 140, -38, 14, 1.9)


def _boulder(
    sketch: Sketch, x: float, y: float, width: float, height: float, angle: float, shade: float, taper: float = 0.55
) -> None:
    colour = darker(ROCK, shade)
    sketch.block(
        x, y, width, height, lighter(colour, 0.3), angle, base=darker(colour, 0.25), taper=taper,
        radius=min(width, height) * 0.45, line=outline(ROCK), line_width=2.5,
    )  # fmt: skip
    top = x - np.sin(angle) * height * 0.86, y + np.cos(angle) * height * 0.86
    sketch.snowcap(*top, width * (1 - taper / 2.4), min(height * 0.4, 15), angle)


def _bone(sketch: Sketch, x: float, y: float, length: float, angle: float) -> None:
    along, across = np.array((-np.sin(angle), np.cos(angle))) * length, np.array((np.cos(angle), np.sin(angle))) * 3
    with sketch.silhouette(BONE_LINE, 1.4):
        sketch.box(x, y, 2.8, length, BONE, angle)
        for dx, dy in (along + across, along - across, across - along, -along - across):
            sketch.oval(x + dx, y + dy, 4.2, 4.2, BONE)


def fire(sketch: Sketch, traits: Traits) -> None:
    """Its flames sway with its stride."""
    sketch.haze(0, 20, 330, 190, "#ffb84d", opacity=0.62, glow=1, dial=Dial.DARKNESS)
    sketch.oval(0, 2, 54, 22, "#5c4640", base="#7d6252")
    stones = [(48 * np.cos(angle), 19 * np.sin(angle) + 5) for angle in np.arange(10) * np.pi / 5 + 0.3]
    lit: dict[str, Any] = {"glow": 0.7, "line_width": 1.5, "taper": 0.3}
    for x, y in sorted((stone for stone in stones if stone[1] > 5), key=lambda stone: -stone[1]):
        sketch.ball(x, y, 12, 9, "#c4bcc0", **lit)
    for side in (-1, 1):
        sketch.stroke(side * 30, 3, -side * 10, 20, 6, BARK, line=outline(BARK), glow=0.8)
        sketch.oval(side * 31, 3, 4.4, 4.8, lighter(WOOD), glow=0.8)
    sketch.haze(0, 44, 62, 68, "#ffc24d", opacity=0.5, glow=1)
    flame: dict[str, Any] = {"rooted": True, "taper": 0.8, "glow": 1}
    with sketch.silhouette("#d23f2a", 1.6):
        for x, width, height, angle, swing in ((-9, 11, 23, 0.4, -2.5), (10, 11, 26, -0.35, -2), (0, 19, 39, 0, 3)):
            sketch.leaf(x, 10, width, height, "#f9632f", angle, base="#ff9d36", bend=0.15 - angle, swing=swing, **flame)
    sketch.leaf(0, 11, 12, 25, "#ffc53d", base="#ffe37a", bend=-0.2, swing=-2, **flame)
    sketch.leaf(0, 11, 6, 13, "#fffbe0", swing=1, **flame)
    for x, y, swing in ((-13, 84, 6), (14, 96, -7)):
        sketch.oval(x, y, 2, 2.6, "#ffd36a", glow=1, swing=swing)
    for x, y in sorted((stone for stone in stones if stone[1] <= 5), key=lambda stone: -stone[1]):
        sketch.ball(x, y, 13, 9.5, "#b0aab8", **lit)


def carcass(sketch: Sketch, traits: Traits) -> None:
    """Clean bones and a tuft of fur. The ribs go as it is eaten."""
    fur = "#d99a62"
    sketch.oval(2, 4, 50, 15, "#8a6c58", base="#a08468", opacity=0.85)
    with sketch.silhouette(outline(fur), 1.5):
        for angle, length in ((0.7, 11), (1.15, 16), (1.6, 12)):
            sketch.leaf(-26, 6, 6.5, length, CREAM, angle, rooted=True, base=fur, bend=0.3, split=0.4, softness=0.1)
    with sketch.silhouette(BONE_LINE, 1.8):
        sketch.stroke(-28, 6, 30, 5, 3, BONE)
        for index, (x, height) in enumerate(((5, 15), (-6, 14), (16, 13), (-17, 10))):
            sketch.leaf(x, 4, 3.6, height * 1.25, BONE, 0.35, rooted=True, bend=0.75, ripe_at=0.25 * index)
    _bone(sketch, 36, -2, 12, 1.9)


def meat(sketch: Sketch, traits: Traits) -> None:
    """A helping from a carcass."""
    sketch.shadow(26)
    _bone(sketch, 6, 17, 19, -1.1)
    sketch.ball(-4, 13, 13, 17, "#d98a58", -1.1, base="#b5603f", taper=0.6)
    sketch.oval(-8, 18, 5, 2.4, WHITE, 0.5, opacity=0.45)


def shell(sketch: Sketch, traits: Traits) -> None:
    """A scallop, a mussel or a whelk, by its colour."""
    colour, variety = traits.colour("red", "blue", "yellow")
    pale = lighter(colour, 0.55)
    sketch.shadow(30)
    if variety % 3 == 0:
        sketch.block(0, 4, 10, 4.5, colour, radius=2.5, taper=0.5, line_width=1.4)
        for angle in (1, -1, 0.66, -0.66, 0.33, -0.33, 0):
            sketch.oval(
                0, 5, 5.4, 17 - 2.5 * abs(angle), pale, angle, rooted=True, base=colour, taper=-1.1,
                line=mix(outline(colour), colour, 0.2), line_width=1.3, grain=9,
            )  # fmt: skip
    elif variety % 3 == 1:
        sketch.ball(0, 10, 9, 22, darker(colour, 0.3), 1.5, taper=0.9, line_width=1.5)
        sketch.ball(5, 16, 4.4, 4.4, WHITE, line_width=1)
        sketch.ball(-20, 12, 9, 21, lighter(colour, 0.3), -1.05, rooted=True, base=colour, taper=-0.9, line_width=1.5)
        for along in (-4, 5):
            sketch.arc(along, 23 + along * 0.55, 5.5, 1.2, pale, -1.05, bend=-1, radius=0.9)
    else:
        for x, y, width, height in ((-20, 27, 3.4, 5), (-14, 23, 8, 6), (-7, 19, 12, 8), (5, 14, 15, 15)):
            sketch.ball(x, y, width, height, pale, 1, base=colour, line_width=1.4)
        sketch.oval(10, 11, 6, 9, "#e58a8a", 0.9, base="#a8566a", line=outline(colour), line_width=1.2)
    sketch.enlarge(1.2)
    traits.show_variety(variety // 3)


def danger(sketch: Sketch, traits: Traits) -> None:
    """A place of fright, as a creature thinks of it."""
    sketch.block(0, 24, 14, 24, GOLD, taper=1.8, radius=4, shading=0, line_width=3)
    sketch.box(0, 24, 2.6, 9, INK, taper=-0.6, radius=2)
    sketch.oval(0, 8, 3, 3, INK)


def pennant(sketch: Sketch, traits: Traits) -> None:
    """On a pole that marks a course."""
    sketch.block(11, 42, 7.5, 11, "#f4c542", -np.pi / 2, taper=1.9, radius=1.5, shading=0)
    sketch.stroke(0, 2, 0, 52, 2.2, "#f4efe4", line=outline(WOOD))


def flag(sketch: Sketch, traits: Traits) -> None:
    """Where its pack wants it, likewise."""
    sketch.block(2, 36, 6.5, 17, "#e8484a", -np.pi / 2, taper=1.8, radius=1.5, shading=0)
    sketch.stroke(-15, 2, -15, 50, 2.2, WOOD, line=outline(WOOD))
