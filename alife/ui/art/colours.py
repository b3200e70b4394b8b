"""The palette, and the few ways that colours are mixed."""

import zlib
from collections.abc import Sequence
from functools import cache

import numpy as np
from PIL import ImageColor

from alife.ui.art.scene import Floats

Colour = str | Floats  # a CSS colour, or [..., rgb] from 0 to 1

INK = "#38202a"
CREAM = "#fff6e4"
WHITE = "#ffffff"
PINK = "#ffa3ac"
ROSE = "#f7587e"
GOLD = "#ffd24d"
WOOD = "#c8945c"
BARK = "#8d6246"
LEAF = "#6cbb58"
DEEP_LEAF = "#3a8f55"

FURS = ("#9a6a50", "#d9834e", "#f7a45c", "#f8cf7e", "#f4e3c4", "#f9b4ac", "#ee94b4", "#bd9ee6", "#8fb0ee", "#86cfd4")
IRISES = ("#b5702f", "#e6ac2e", "#62b84e", "#27b5ab", "#3f92ea", "#9468dd")
NAMED = {
    "red": "#e8484a", "orange": "#f7923a", "yellow": "#fad54b", "green": "#7cc653", "blue": "#5585e6",
    "purple": "#9d62d2", "pink": "#f994bb", "brown": "#ad7a4e", "white": "#faf5ec", "black": "#4a4358",
    "grey": "#a9abb8", "gray": "#a9abb8",
}  # fmt: skip


@cache
def _parsed(colour: str) -> Floats:
    return np.array(ImageColor.getrgb(colour)[:3]) / 255


def rgb(colour: Colour) -> Floats:
    return _parsed(colour) if isinstance(colour, str) else colour


def mix(first: Colour, second: Colour, share: float | Floats) -> Floats:
    return rgb(first) + (rgb(second) - rgb(first)) * np.asarray(share)[..., None]


def darker(colour: Colour, amount: float | Floats = 0.3) -> Floats:
    """A shade that grows richer and leans to plum, where plain black would muddy it."""
    return mix(colour, rgb(colour) ** 2.2 * (0.62, 0.5, 0.6), amount)


def lighter(colour: Colour, amount: float | Floats = 0.3) -> Floats:
    return mix(colour, "#fffbe8", amount)


def outline(colour: Colour) -> Floats:
    return mix(darker(colour, 1), INK, 0.45)


def ramp(stops: Sequence[Colour], place: float | Floats) -> Floats:
    """The colour at a place from 0 to 1 along evenly spaced stops."""
    colours = np.array([rgb(stop) for stop in stops])
    along = np.clip(place, 0, 1) * (len(stops) - 1)
    below = np.minimum(along.astype(int), len(stops) - 2)
    return mix(colours[below], colours[below + 1], along - below)


def fingerprint(*words: str) -> int:
    """A number that is the same for the same words in every run."""
    return zlib.crc32("/".join(words).encode(errors="replace"))


def named(name: str) -> Floats:
    """The palette's colour of that name, or else a softened CSS colour, or else one made up from the name."""
    try:
        return rgb(NAMED[name]) if name in NAMED else mix(name, "#c8beb9", 0.2)
    except ValueError:
        return ramp(list(NAMED.values())[:7], fingerprint(name) % 97 / 96)
