"""Things that do things, and what comes out of them. The parts that swing do so while a creature works them."""

import numpy as np

from alife.ui.art.camera import FORESHORTENING
from alife.ui.art.colours import BARK, CREAM, GOLD, INK, LEAF, WHITE, WOOD, darker, lighter, named, outline
from alife.ui.art.sketch import Sketch
from alife.ui.art.things.attributes import Traits
from alife.ui.art.things.symbols import SLATE, star

IRON, SHELL = "#8d96b0", "#b9783f"


def lever(sketch: Sketch, traits: Traits) -> None:
    """A hopper with a chute, and a handle at its side."""
    colour, variety = traits.colour("red", "blue", "yellow", "green")
    sketch.shadow(58)
    for step in range(9):
        sketch.oval(20 + 2.6 * step, 34 + 5.5 * step, 4.6, 4.6, darker(IRON, 0.3), swing=2.4 * step, grain=8)
    sketch.ball(43, 85, 11, 11, colour, swing=21)
    sketch.oval(40, 89, 3.4, 2.4, WHITE, 0.7, opacity=0.75, swing=21)
    sketch.block(-6, 68, 19, 17, "#e8f6ff", base="#bfe0f4", taper=-0.45, radius=8, line=SLATE, shading=0)
    for x, y in ((-14, 59), (-5, 58), (4, 60), (-10, 67), (0, 68)):
        sketch.ball(x, y, 4.8, 4, "#e3a857", line_width=1)
    sketch.block(-6, 86, 24, 4.5, colour, radius=4)
    sketch.block(-6, 27, 29, 27, lighter(WOOD, 0.25), base=WOOD, radius=8)
    sketch.box(-6, 42, 28, 3.5, colour)
    sketch.ball(-6, 8, 13, 22, darker(BARK, 0.45), cut=0.4, line_width=1.5)
    sketch.block(-6, 5, 17, 4.5, IRON, radius=4)
    sketch.ball(22, 33, 7, 7, GOLD, line_width=1.5)
    sketch.snowcap(-6, 92, 20, 5)
    traits.show_variety(variety // 4)


def switch(sketch: Sketch, traits: Traits) -> None:
    """A big button on a post, which is down and lit while it is on."""
    colour, variety = traits.colour("yellow", "red", "blue", "green")
    on = traits.choice("state", "off", "on") == "on"
    sketch.shadow(42)
    sketch.block(0, 16, 9, 17, WOOD, radius=3)
    if on:
        sketch.haze(0, 44, 46, 36, lighter(colour, 0.4), opacity=0.6, glow=1)
    sketch.ball(0, 38 - 4 * on, 21, 24 - 7 * on, lighter(colour, 0.35 * on), cut=0.42, swing=3, glow=1.0 * on)
    sketch.oval(-7, 52 - 9 * on, 6, 3, WHITE, 0.5, opacity=0.7, swing=3)
    sketch.block(0, 33, 28, 6.5, IRON, radius=6)
    for x in (-19, 19):
        sketch.oval(x, 33, 2, 2, CREAM)
    traits.show_variety(variety // 4)


def gate(sketch: Sketch, traits: Traits) -> None:
    """One unit of a barred gate, along its heading. When it is open, its bars have sunk into the ground."""
    colour, variety = traits.colour("orange", "red", "blue", "yellow", "green")
    height = 9 if traits.choice("state", "shut", "closed", "open") == "open" else 78
    x, y = 50 * np.cos(traits.heading), -50 * np.sin(traits.heading) * FORESHORTENING
    x, y = (x if abs(x) >= 20 else 22), y
    x, y = (x, y) if y <= 0 else (-x, -y)
    sketch.stroke(-x, -y, x, y, 5, darker(IRON, 0.15), line=outline(IRON))
    for rail in (0.3, 0.72) if height > 20 else ():
        sketch.stroke(-x, rail * height - y, x, rail * height + y, 3.6, colour, line=outline(colour), shading=1)
    for along in (-0.68, 0, 0.68):
        sketch.block(along * x, along * y + height / 2, 4, height / 2, lighter(IRON, 0.3), base=IRON, radius=3)
        sketch.ball(along * x, along * y + height, 6, 6, colour, line_width=1.5)
    traits.show_variety(variety // 5)


def lamp(sketch: Sketch, traits: Traits) -> None:
    """A lantern on a pole. It is out if its state or its colour says so."""
    out = traits.choice("state", "on", "lit", "off", "dark") in ("off", "dark")
    out |= traits.choice("colour", "", "dark", "off", "none") != ""
    colour, variety = traits.colour("yellow", "red", "blue", "green")
    sketch.shadow(36)
    if not out:
        sketch.haze(0, 122, 84, 84, lighter(colour, 0.2), opacity=0.75, glow=1)
    sketch.block(0, 50, 4.2, 50, darker(IRON, 0.2), radius=3)
    sketch.block(0, 6, 13, 7, IRON, taper=0.7, radius=4)
    glass = darker(named("grey"), 0.35) if out else colour
    sketch.block(0, 121, 17, 20, lighter(glass, 0.2), base=glass, taper=-0.3, radius=8, line=INK, glow=1.0 - out)
    if not out:
        star(sketch, 0, 121, 11, WHITE, points=4)
    sketch.block(0, 100, 14, 3.5, IRON, radius=3)
    sketch.block(0, 148, 13, 9, IRON, taper=1.6, radius=3, frosts=1)
    sketch.ball(0, 160, 4, 4, GOLD, line_width=1.3)
    traits.show_variety(variety // 4)


def box(sketch: Sketch, traits: Traits) -> None:
    """A chest. When it is open, its lid stands up behind whatever lies in it."""
    colour, variety = traits.colour("brown", "red", "blue", "yellow", "green")
    is_open = traits.choice("state", "shut", "closed", "open") == "open"
    sketch.shadow(60)
    if is_open:
        sketch.block(0, 64, 37, 22, darker(colour, 0.1), radius=12)
        sketch.box(0, 62, 30, 16, darker(colour, 0.4), radius=8)
        sketch.block(0, 38, 37, 9, darker(colour, 0.65), radius=4, line=outline(colour), shading=0)
    sketch.block(0, 18, 38, 18, lighter(colour, 0.12), base=colour, radius=5)
    if not is_open:
        sketch.block(0, 47, 39, 13, lighter(colour, 0.3), base=lighter(colour, 0.1), taper=0.16, radius=11, swing=3)
        sketch.snowcap(0, 60, 30, 6)
    for x in (-24, 24):
        sketch.box(x, 18 + 12 * (not is_open), 3.6, 17 + 11 * (not is_open), GOLD, radius=1.5)
    sketch.block(0, 31, 6.5, 7.5, GOLD, radius=3, line_width=1.4)
    sketch.oval(0, 31, 1.8, 2.6, INK)
    traits.show_variety(variety // 5)


def key(sketch: Sketch, traits: Traits) -> None:
    colour, variety = traits.colour("yellow", "red", "blue", "green")
    sketch.shadow(30)
    with sketch.silhouette(outline(colour), 1.6):
        sketch.stroke(-8, 16, 26, 20, 3.4, colour)
        for x in (14, 23):
            sketch.stroke(x, 18, x + 1, 9, 2.6, colour)
        sketch.oval(-16, 15, 12, 12, colour)
    sketch.oval(-16, 15, 4.6, 4.6, outline(colour))
    traits.show_variety(variety // 4)


def nut(sketch: Sketch, traits: Traits) -> None:
    colour, variety = traits.colour("brown")
    sketch.shadow(24)
    sketch.ball(0, 15, 17, 15, SHELL if variety == 0 else colour, 0.2, taper=0.25)
    for x, bend in ((-7, -1), (7, 1)):
        sketch.arc(x, 15 + x / 5, 8, 1.5, darker(SHELL, 0.45), np.pi / 2 + 0.2, bend=bend, radius=0.9)
    sketch.stroke(3, 2, -3, 29, 1.3, darker(SHELL, 0.45))
    sketch.oval(-9, 21, 3, 1.8, WHITE, 0.8, opacity=0.5)
    sketch.blade(-3, 29, 3.4, 6.5, LEAF, -0.9, rooted=True, line_width=1.1)
    traits.show_variety(variety)


def kernel(sketch: Sketch, traits: Traits) -> None:
    sketch.shadow(26)
    for side in (-1, 1):
        sketch.ball(side * 15, 9, 10, 10, SHELL, np.pi + side * 0.5, cut=0.45, line_width=1.4)
    with sketch.silhouette("#b98a4a", 1.4):
        for x, y in ((-5, 8), (5, 8), (-5, 17), (5, 17)):
            sketch.oval(x, y, 6.6, 6.6, "#fff0c4", base="#f3d38e")
    sketch.stroke(0, 6, 0, 20, 0.8, "#b98a4a")


def pellet(sketch: Sketch, traits: Traits) -> None:
    """A round biscuit."""
    colour, variety = traits.colour("orange", "green", "pink", "yellow")
    sketch.shadow(21)
    sketch.ball(0, 12, 15, 12, "#e9b262" if variety == 0 else colour, line_width=1.5)
    for x, y in ((-6, 14), (2, 17), (7, 11), (-1, 8)):
        sketch.oval(x, y, 2, 1.7, BARK)
    traits.show_variety(variety // 4)
