"""Things that are made or found, and the critters who live among them."""

import numpy as np

from alife.ui.art.camera import FORESHORTENING
from alife.ui.art.colours import BARK, CREAM, FURS, GOLD, INK, LEAF, WHITE, WOOD, darker, lighter, named, outline, ramp
from alife.ui.art.sketch import Sketch
from alife.ui.art.things.attributes import Traits
from alife.ui.art.things.symbols import hand, star

SKIN = "#ffdcb8"
TRIBE_COLOURS = ("blue", "orange", "purple", "green", "red", "yellow", "pink")


def ball(sketch: Sketch, traits: Traits) -> None:
    colour, variety = traits.colour("red", "blue", "yellow")
    sketch.shadow(30)
    sketch.ball(0, 23, 23, 23, colour)
    if variety % 3 == 0:
        sketch.leaf(0, 23, 13, 23, CREAM, -0.5, shading=1)
        sketch.leaf(0, 23, 5, 23, colour, -0.5)
    elif variety % 3 == 1:
        star(sketch, 2, 22, 15, CREAM)
    else:
        for x, y in ((1, 23), (-13, 17), (13, 30), (11, 11), (-1, 39), (-4, 7)):
            sketch.oval(x, y, 4.4, 4.4, named("red"))
    sketch.oval(-11, 35, 5, 3, WHITE, 0.8, opacity=0.7)
    traits.show_variety(variety // 3)


def drum(sketch: Sketch, traits: Traits) -> None:
    colour, variety = traits.colour("red")
    sketch.shadow(38)
    with sketch.silhouette(outline(colour)):
        sketch.oval(0, 7, 26, 10, GOLD)
        sketch.oval(0, 11, 26, 9, colour)
        sketch.box(0, 22, 26, 12, colour, shading=1)
    for x in (-16, 0, 16):
        for side in (-1, 1):
            sketch.stroke(x, 5 + abs(x) / 8, x + side * 8, 27, 1, CREAM)
    sketch.oval(0, 35, 26, 10, GOLD, line=outline(colour))
    sketch.oval(0, 35.5, 22, 7.5, CREAM)
    sketch.stroke(4, 38, 27, 56, 1.6, BARK)
    sketch.ball(4, 39, 4.4, 4.4, WOOD, line_width=1.2)
    traits.show_variety(variety)


def stone(sketch: Sketch, traits: Traits) -> None:
    colour, variety = traits.colour("grey")
    sketch.shadow(44)
    sketch.block(-3, 17, 27, 19, lighter(colour, 0.25), -0.08, base=darker(colour, 0.12), taper=0.55, radius=13)
    sketch.oval(-8, 29, 11, 4, WHITE, 0.1, opacity=0.35)
    sketch.arc(7, 17, 6, 1.2, darker(colour, 0.6), 1, bend=1, radius=0.9)
    sketch.ball(25, 5, 11, 8, colour, taper=0.4)
    sketch.snowcap(-2, 32, 21, 7, -0.08)
    traits.show_variety(variety)


def archway(sketch: Sketch, traits: Traits) -> None:
    """A ring of standing stones, with another world's light in it."""
    sketch.shadow(110)
    sketch.haze(0, 92, 125, 135, "#d9c4ff", opacity=0.7)
    for ring, colour in enumerate(("#6f55c8", "#8f7be8", "#8fb8f8", "#b8ecff", WHITE)):
        sketch.oval(3 * np.sin(2 * ring) * ring, 88, 64 - 12 * ring, 82 - 16 * ring, colour)
    for turn in np.linspace(0, 2 * np.pi, 9)[1:]:
        reach = 0.45 + 0.25 * (turn * 3 % 1)
        sketch.oval(64 * reach * np.cos(turn), 88 + 82 * reach * np.sin(turn), 2.4, 2.4, WHITE)
    for place, turn in enumerate(np.linspace(-1.0, np.pi + 1.0, 13)):
        x, y, colour = 70 * np.cos(turn), 88 + 86 * np.sin(turn), ("#c9c6d6", "#b4b1c6")[place % 2]
        sketch.block(x, y, 14, 18, colour, turn, base=darker(colour, 0.12), radius=7)
        if place % 3 == 0:
            sketch.leaf(x, y, 3.5, 7, "#8f7be8", turn)
    sketch.block(0, 5, 62, 8, "#c9c6d6", radius=6)


def glove(sketch: Sketch, traits: Traits) -> None:
    """The keeper's hand, as a creature thinks of it."""
    hand(sketch, "stroke")
    sketch.raise_by(26)


def fence(sketch: Sketch, traits: Traits) -> None:
    """One unit long, with a post at each end so that segments join at any angle."""
    x, y = 50 * np.cos(traits.heading), -50 * np.sin(traits.heading) * FORESHORTENING
    if abs(x) < 20:  # seen end on it would be a pole, so it zigzags as a split-rail fence does
        x = 24 * (1 - 2 * traits.variant)

    def post(end: int) -> None:
        sketch.haze(end * x, end * y, 20, 7, "#1c4a40", opacity=0.3, grain=3)
        sketch.block(end * x, end * y + 30, 6.5, 31, lighter(WOOD, 0.25), base=WOOD, radius=5)

    post(-1)
    for height in (19, 42):
        sketch.stroke(-x * 0.9, height - y * 0.9, x * 0.9, height + y * 0.9, 4.2, WOOD, line=outline(WOOD), shading=1)
    post(1)


def _tribe(traits: Traits) -> tuple[str, int]:
    """A tribe's colour, and a number that picks the shape of its hats and roofs."""
    tribe = traits.variety("tribe", "ours", "theirs")
    return TRIBE_COLOURS[tribe % len(TRIBE_COLOURS)], tribe


def hut(sketch: Sketch, traits: Traits) -> None:
    name, tribe = _tribe(traits)
    colour = named(name)
    sketch.shadow(95)
    sketch.block(0, 38, 52, 42, "#f7e6c4", base="#e8cda2", taper=0.12, radius=14, line=outline(WOOD))
    sketch.ball(-12, 8, 17, 42, BARK, cut=0.37)
    sketch.oval(-3, 20, 2.2, 2.2, GOLD)
    sketch.oval(27, 40, 10, 10, "#ffe9a0", base="#ffc45e", line=BARK, line_width=2.5, glow=1)
    sketch.haze(27, 40, 30, 30, "#ffd77a", opacity=0.3, glow=1)
    sketch.stroke(27, 31, 27, 49, 1, BARK)
    if tribe % 2 == 0:
        sketch.block(
            0, 112, 39, 48, lighter(colour), base=colour, taper=1.85, radius=5, split=-0.4, ripple=0.3, frosts=1
        )
    else:
        sketch.ball(0, 76, 72, 52, lighter(colour), base=colour, cut=0.38, frosts=1)
        sketch.ball(0, 133, 9, 9, CREAM)
    for x in range(-56, 57, 16):
        sketch.ball(x, 65, 9, 7, lighter(colour, 0.45), line=outline(colour), line_width=1.5, grain=5)
    traits.show_variety(tribe // 2)


def critter(sketch: Sketch, traits: Traits) -> None:
    """Tribe shows in the hat, sex in skirt and plaits, and age in size, white hair and a stick."""
    wild = traits.choice("tribe", "", "wild") == "wild"
    name, tribe = ("green", 0) if wild else _tribe(traits)
    colour, female = named(name), traits.choice("sex", "male", "female") == "female"
    age = traits.choice("age", "adult", "young", "old")
    traits.scale *= 0.72 if age == "young" else 1.05
    hair, thin = WHITE if age == "old" else "#96582f", {"line_width": 1.3}
    sketch.shadow(20)
    for side in (-1, 1):
        sketch.oval(side * 4 + 1, 2.5, 4.6, 3, "#6b4634", swing=side * 5)
    if female:
        sketch.block(0, 14, 9, 9, colour, taper=1.1, radius=3, **thin)
        sketch.oval(2, 12, 5, 5, CREAM)
        for side in (-1, 1):
            sketch.ball(side * 13, 25, 3.8, 7, hair, side * 0.45, **thin)
    else:
        sketch.ball(0, 14, 9, 10, colour, base="#7d5a40", split=-0.2, softness=0, **thin)
    sketch.ball(-6, 16, 2.8, 2.8, SKIN, swing=3, line_width=1)
    if age == "old":
        sketch.stroke(16, 0, 17, 25, 1.3, BARK)
        sketch.oval(17, 26, 2.8, 2.4, BARK)
    sketch.ball(1, 31, 12.5, 11, hair, base=SKIN, split=0.45, softness=0, ripple=0.4, line=outline(SKIN), **thin)
    if age == "old" and not female:
        sketch.blade(4, 19, 6, 8, WHITE, taper=-0.8, line_width=1)
    for x in (0, 8):
        sketch.oval(x, 30, 1.7, 2.3, INK, grain=2.5)
        sketch.haze(x * 1.9 - 4, 26.5, 3.6, 2.6, "#ff6480", opacity=0.7)
    sketch.arc(4, 25.6, 1.8, 0.7, INK, bend=1, radius=0.6)
    if age == "young":
        sketch.ball(4, 25, 2.6, 2.6, GOLD, line_width=0.8)
    if wild:
        for angle, length in ((1.25, 10), (-1.15, 10), (0.1, 9)):
            sketch.blade(0, 40, 5, length, LEAF, angle, rooted=True, **thin)
    elif tribe % 2 == 0:
        sketch.block(0, 50, 6.8, 13, colour, 0.08, taper=1.85, bend=-0.3, radius=1.5, **thin)
    else:
        sketch.ball(0, 39, 18, 11, colour, 0.08, cut=0.42, **thin)
        sketch.ball(-1, 52, 3, 3, CREAM, line_width=1)
    traits.show_variety(tribe // 2)


def companion(sketch: Sketch, traits: Traits) -> None:
    """A creature's face, for thoughts and panels that are about another creature."""
    fur, female = named("orange"), traits.choice("sex", "male", "female") == "female"
    traits.unshown.clear()
    for side in (-1, 1):
        sketch.blade(side * 13, 30, 9, 14, fur, -side * 0.5, rooted=True)
    sketch.ball(0, 21, 25, 21, lighter(fur, 0.2), taper=0.25)
    sketch.oval(0, 11, 11, 7, CREAM)
    for x, y, radius in ((-10, 22, 4), (10, 22, 4), (0, 13, 2.2)):
        sketch.oval(x, y, radius, radius * 1.15, INK)
    if female:
        sketch.oval(-15, 37, 3, 3, GOLD, line=WHITE, line_width=4)


def prowler(sketch: Sketch, traits: Traits) -> None:
    """Likewise, a predator's face."""
    fur = named("grey") * (0.72, 0.74, 0.84)
    traits.unshown.clear()
    with sketch.silhouette(outline(fur)):
        for side in (-1, 1):
            sketch.leaf(side * 13, 30, 8, 15, darker(fur), -side * 0.3, rooted=True, taper=0.6)
            sketch.leaf(side * 12, 22, 8, 11, fur, -side * 1.9, rooted=True)
        sketch.oval(0, 23, 22, 19, fur)
        sketch.oval(0, 9, 10, 10, "#e6e7f0")
    for side in (-1, 1):
        sketch.leaf(side * 10, 25, 3.6, 7, GOLD, -side * 1.15, line=INK, line_width=1.2)
        sketch.oval(side * 9.5, 25, 1.8, 2.8, INK)
        sketch.leaf(side * 5, 3, 1.8, 4, WHITE, np.pi, rooted=True, line=INK, line_width=0.8)
    sketch.oval(0, 12, 4.6, 3.4, INK, taper=-0.8)


def curio(sketch: Sketch, traits: Traits) -> None:
    """Any shape that has no drawing: a gourd, crystal or pot, made up from its name."""
    random = np.random.default_rng(traits.seed)
    colour, variety = traits.colour(str(random.choice(TRIBE_COLOURS)))
    width, height, family = random.uniform(17, 26), random.uniform(18, 28), random.integers(3)
    sketch.shadow(width * 1.6)
    if family == 0:
        for angle in np.linspace(-0.7, 0.7, random.integers(2, 5)):
            sketch.blade(0, height * 1.8, 4.5, 10, LEAF, angle, rooted=True, line_width=1.3)
        sketch.ball(0, height, width, height, colour, taper=random.uniform(0, 0.7))
        sketch.leaf(0, height, width * 0.4, height, lighter(colour), shading=1)
    elif family == 1:
        for angle, share in ((0.6, 0.7), (-0.55, 0.8), (0, 1.2)):
            sketch.blade(
                -angle * 9, 0, width * share / 2, height * share, lighter(colour), angle, rooted=True, base=colour
            )
    else:
        sketch.block(0, height, width, height, colour, taper=random.uniform(-0.4, 0.5), radius=12)
        sketch.block(0, 2 * height, width * 0.8, 4.5, lighter(colour, 0.5), radius=4)
        sketch.arc(0, height, width * 0.7, 2, CREAM, bend=1, radius=2.4)
    traits.show_variety(variety)


def egg(sketch: Sketch, fur: float) -> None:
    """Its cracks appear as its fullness nears 1."""
    colour = ramp(FURS, fur)
    sketch.ball(0, 29, 23, 30, lighter(colour, 0.8), base=lighter(colour, 0.45), taper=0.36, line=outline(colour))
    for x, y, radius in ((-10, 20, 6.5), (10, 33, 5.5), (-4, 46, 4), (8, 12, 4.4), (-14, 35, 2.6)):
        sketch.oval(x, y, radius, radius * 0.9, darker(colour, 0.1))
    sketch.oval(7, 48, 2.6, 5, WHITE, 0.5, opacity=0.8)
    crack = ((-20, 38), (-12, 31), (-5, 39), (3, 30), (11, 38), (21, 31))
    for index, ripe_at in enumerate((0.98, 0.92, 0.86, 0.89, 0.95)):
        sketch.stroke(*crack[index], *crack[index + 1], 1.2, INK, ripe_at=ripe_at)


def shell_chip(sketch: Sketch) -> None:
    sketch.ball(0, 0, 10, 12, CREAM, cut=0.45, line="#a58a76", line_width=1.4)


def nest(sketch: Sketch) -> None:
    sketch.shadow(44)
    sketch.ball(0, 4, 29, 10, "#e2bb6c", base="#c2924c", line_width=1.5)
    for x, angle in ((-24, 1.1), (-17, 1.9), (18, -1.9), (24, -1.15)):
        sketch.leaf(x, 5, 1.8, 9, "#f3d88e", angle, rooted=True)
