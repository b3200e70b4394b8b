"""From a shape's name and attributes to its drawing."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from alife.ui.art.colours import BARK, CREAM, NAMED, fingerprint, named
from alife.ui.art.scene import Floats, Ints, Look
from alife.ui.art.sketch import Sketch, extent
from alife.ui.art.things import forage, machines, objects, plants, trees, wilds
from alife.ui.art.things.attributes import Access, Traits
from alife.ui.art.things.symbols import EMBLEMS, whiff

HEADINGS = 12  # drawings of a shape that lies along its heading, over half a turn
STEPS = HEADINGS * len(trees.WOODLAND)  # the most drawings of one look
WIDEST, TALLEST = 3.3, 6.5  # units, of any thing
SEEDLING = 0.25  # of its growth
Attributes = tuple[tuple[str, str], ...]


class Shape(NamedTuple):
    draw: Callable[[Sketch, Traits], None]
    sprouts: bool = False  # gone when eaten, then grows back from nothing
    sway: float = 0.0  # radians, in the breeze
    faces: bool = False  # turns to the left or right by its heading
    lies: bool = False  # along its heading
    hop: float = 0.04  # units, while it moves
    variants: int = 1  # drawings, chosen by where it stands
    screens: bool = False  # big enough to hide a creature, so it fades while one is behind it
    holds: float = 0.0  # units; whoever is this near stands in it, and so is drawn over it
    flickers: bool = False
    underlies: bool = False  # what lies in the same place is drawn over it
    tall: bool = False  # its drawing grows to its look's height, where any other is put on a stalk
    serves: str = ""  # the shape of one portion, if that is not the thing itself


def _scent(sketch: Sketch, traits: Traits) -> None:
    """Wavy lines over whatever it is the scent `of`."""
    source = traits.unshown.pop("of", "flower")
    shape_of(helping(Look(source))).draw(sketch, Traits(source, (), 0))
    sketch.enlarge(19 / max(extent(sketch.parts()[0])[1], 1))
    whiff(sketch, 0, 33, "#8f6bc4")


DRAWINGS = {
    "bush": Shape(plants.bush, sway=0.012, serves="sprig"),
    "sprig": Shape(plants.sprig, sprouts=True),
    "carrot": Shape(plants.carrot, sprouts=True),
    "apple": Shape(plants.apple, sprouts=True),
    "mushroom": Shape(plants.mushroom, sprouts=True),
    "reeds": Shape(plants.reeds, sway=0.05),
    "tree": Shape(trees.tree, sway=0.008, variants=len(trees.WOODLAND), screens=True),
    "pine": Shape(trees.pine, sway=0.006, variants=len(trees.PINES), screens=True),
    "fruit": Shape(trees.fruit_tree, sway=0.01, screens=True, serves="apple"),
    "cactus": Shape(plants.cactus, serves="sprig"),
    "flower": Shape(plants.flower, sprouts=True, sway=0.08),
    "herb": Shape(plants.herb, sprouts=True, sway=0.05),
    "leaves": Shape(forage.leaves, sway=0.01, tall=True, serves="leaf"),
    "leaf": Shape(forage.leaf, sprouts=True),
    "seed": Shape(forage.seed, sway=0.03, serves="pip"),
    "pip": Shape(forage.pip, sprouts=True),
    "fig": Shape(forage.fig, sway=0.01, tall=True, serves="fig-fruit"),
    "fig-fruit": Shape(forage.fig_fruit, sprouts=True),
    "reed": Shape(forage.reed, sway=0.04, serves="shoot"),
    "shoot": Shape(forage.shoot, sprouts=True),
    "ball": Shape(objects.ball, faces=True, hop=0.3),
    "drum": Shape(objects.drum),
    "stone": Shape(objects.stone),
    "fence": Shape(objects.fence, lies=True, variants=2),
    "archway": Shape(objects.archway, screens=True, hop=0),
    "hut": Shape(objects.hut, screens=True),
    "critter": Shape(objects.critter, sprouts=True, faces=True),
    "lever": Shape(machines.lever, hop=0),
    "switch": Shape(machines.switch, hop=0),
    "gate": Shape(machines.gate, lies=True, hop=0),
    "lamp": Shape(machines.lamp, hop=0),
    "box": Shape(machines.box, hop=0.03, underlies=True),
    "key": Shape(machines.key, sprouts=True),
    "nut": Shape(machines.nut, sprouts=True, hop=0.12),
    "kernel": Shape(machines.kernel, sprouts=True),
    "pellet": Shape(machines.pellet, sprouts=True),
    "nut-tree": Shape(trees.nut_tree, sway=0.01, hop=0, screens=True),
    "den": Shape(wilds.den, screens=True, holds=wilds.SHELTER_RADIUS),
    "lair": Shape(wilds.lair, screens=True, holds=wilds.SHELTER_RADIUS),
    "fire": Shape(wilds.fire, hop=0, flickers=True),
    "carcass": Shape(wilds.carcass, faces=True, serves="meat"),
    "meat": Shape(wilds.meat, sprouts=True),
    "shell": Shape(wilds.shell, sprouts=True),
    "creature": Shape(objects.companion),
    "prowler": Shape(objects.prowler),
    "danger": Shape(wilds.danger),
    "flag": Shape(wilds.pennant),
    "meeting place": Shape(wilds.flag),
    "scent": Shape(_scent),
    "hand": Shape(objects.glove),
}
SHAPES = tuple(DRAWINGS)
UNKNOWN = Shape(objects.curio, sprouts=True)


def shape_of(look: Look) -> Shape:
    shape = DRAWINGS.get(look.shape, UNKNOWN)
    return shape._replace(sprouts=False, sway=0.01) if look.height > 0 else shape


def frozen(look: Look) -> tuple[str, Attributes, Access]:
    attributes = tuple(sorted((name, str(value)) for name, value in look.attributes.items()))
    height, hardness = (min(max(value, 0), 1) for value in (look.height, look.hardness))
    return look.shape, attributes, Access(height, hardness, look.scale if height and look.scale > 0 else 1)


def drawing_step(x: Floats, y: Floats, heading: Floats, lies: Any, variants: Any) -> Ints:
    """Which of its look's drawings each thing has: its heading and its variant, as one number."""
    variant = np.where(lies, y, 7.3 * x + y).astype(int) % variants
    return np.round(heading * lies / np.pi * HEADINGS).astype(int) % HEADINGS + HEADINGS * variant


def size_of(sprouts: Any, fullness: Floats, grown: Floats) -> Floats:
    """How large a thing is drawn as it grows up, or grows back. It is 0 for a seedling, which has its own drawing."""
    regrown = np.where(sprouts, np.clip((fullness - 0.15) / 0.85, 0, 1) ** 0.7, 1)
    return np.where(grown < 1, (0.2 + 0.8 * grown) * (grown >= SEEDLING), regrown)


def draw_look(sketch: Sketch, shape: str, attributes: Attributes, access: Access, step: int = 0) -> None:
    traits = Traits(shape, attributes, step % HEADINGS * np.pi / HEADINGS, step // HEADINGS, access)
    drawing = DRAWINGS.get(shape, UNKNOWN)
    drawing.draw(sketch, traits)
    if traits.level and not drawing.tall:
        forage.lift(sketch, traits.level, drawing.sprouts)
    if traits.unshown:
        _label(sketch, traits.unshown)
    sketch.enlarge(traits.scale)


def fits_in_paws(look: Look) -> bool:
    return shape_of(helping(look)).sprouts


def helping(look: Look) -> Look:
    """One portion of a thing, as it is held or handed over: a bush's fruit, or else the thing itself."""
    return look._replace(shape=shape_of(look).serves or look.shape, height=0.0)


def draw_morsel(sketch: Sketch, shape: str, attributes: Attributes, access: Access) -> None:
    """What a creature carries, or holds as it eats."""
    shape_of(helping(Look(shape))).draw(sketch, Traits(shape, attributes, 0, access=Access(hardness=access.hardness)))


def _label(sketch: Sketch, attributes: dict[str, str]) -> None:
    """A garden label, with an emblem for each attribute that the drawing does not show."""
    x = min(extent(sketch.parts()[0])[0], 52) + 11
    sketch.stroke(x, 0, x, 12, 1.3, BARK)
    for row, (name, value) in enumerate(attributes.items()):
        y, number = 19 + 23 * row, fingerprint(name, value)
        emblem = {"yes": 1, "no": 5}.get(value, list(NAMED).index(value) if value in NAMED else number)
        sketch.block(x, y, 11, 10.5, CREAM, radius=4, line=BARK, line_width=1.2, shading=0, grain=4)
        colour = named(value if value in NAMED else f"{name} {value}")
        EMBLEMS[emblem % len(EMBLEMS)](sketch, x, y, 8.5, colour)
