"""A thing's attributes as its drawing reads them, with a note of those it has not shown."""

from collections.abc import Iterable
from typing import NamedTuple

from alife.ui.art.colours import NAMED, fingerprint, named
from alife.ui.art.scene import Floats, browse_level
from alife.ui.art.sketch import UNIT

SIZES = {"tiny": 0.55, "small": 0.75, "medium": 1.0, "big": 1.35, "large": 1.35, "huge": 1.7}


class Access(NamedTuple):
    """What it takes to get at a thing, as in its `Look`."""

    height: float = 0.0
    hardness: float = 0.0
    scale: float = 1.0  # which must not change how high it is


EASY = Access()


class Traits:
    def __init__(
        self, shape: str, attributes: Iterable[tuple[str, str]], heading: float, variant: int = 0, access: Access = EASY
    ) -> None:
        self.unshown = dict(attributes)  # whatever is left here gets an emblem
        self.heading = heading
        self.variant = variant  # which of several drawings of the same thing
        self.seed = fingerprint(shape)
        self.scale = SIZES[self.choice("size", "medium", *SIZES)]
        self.height, self.hardness = access.height, access.hardness
        # How high to sketch its food so that it ends up at its height, or 0 if that is on the ground.
        self.level = float(browse_level(self.height)) * UNIT / (self.scale * access.scale) if self.height else 0.0
        self._varied_by = ("", "")
        if self.unshown.get("kind") in (shape, *_USUAL_KINDS.get(shape, ())):
            del self.unshown["kind"]

    def choice(self, name: str, *known: str) -> str:
        """The attribute's value if the drawing knows it, or else the first that it does know."""
        return self.unshown.pop(name) if self.unshown.get(name) in known else known[0]

    def variety(self, name: str, *usual: str) -> int:
        """A number for the attribute's value: its place among the usual ones, or a larger one."""
        value = self.unshown.pop(name, usual[0])
        self._varied_by = (name, value)
        return usual.index(value) if value in usual else len(usual) + fingerprint(value) % 89

    def colour(self, *usual: str) -> tuple[Floats, int]:
        """The colour, and its variety."""
        name = self.unshown.get("colour", usual[0])
        return named(name), self.variety("colour", *dict.fromkeys((*usual, *NAMED)))

    def show_variety(self, beyond_the_drawing: int) -> None:
        """Fall back on an emblem when there are more varieties than the drawing has shapes."""
        if beyond_the_drawing:
            name, value = self._varied_by
            self.unshown[name] = value


_USUAL_KINDS = {
    "bush": ("berry", "berries"),
    "sprig": ("berry", "berries", "cactus"),
    "apple": ("fruit",),
    "leaf": ("leaves",),
    "pip": ("seed",),
    "fig-fruit": ("fig",),
    "shoot": ("reed",),
    "meat": ("carcass",),
    "carcass": ("meat",),
    "pine": ("tree",),
    "reeds": ("water",),
    "critter": ("villager",),
    "stone": ("rock",),
    "box": ("chest", "crate"),
    "switch": ("button", "lock"),
    "ball": ("toy",),
    "drum": ("toy",),
}
