"""The colours of the atlas, as rows of red, green and blue from 0 to 255."""

import numpy as np
from numpy.typing import NDArray

from alife.core.records import Ints
from alife.ui.platform.theme import Colour

Inks = NDArray[np.float32]


def inks(*codes: int) -> Inks:
    return np.array([[code >> 16, code >> 8 & 255, code & 255] for code in codes], np.float32)


# Okabe and Ito's, which most colour-blind people tell apart, and some more; the last is for the unknown.
LABELS = inks(0xE69F00, 0x0072B2, 0xCC79A7, 0xD55E00, 0x56B4E9, 0xF0E442, 0x8F6BC4, 0x009E73, 0x7A4A2B, 0xB9B2A6)
SCALE = inks(0x2B1B4F, 0x8B2F86, 0xE0556B, 0xFBA55C, 0xFFF6C9)
COATS = inks(0x1E1A1C, 0x6B5A55, 0xE8B877, 0xF6E2BC, 0xFFFFFF)
WARMTH = inks(0x3F6FC4, 0xA9CDEB, 0xF6EFD9, 0xF4AE6B, 0xD1402F)
FOOD, DANGER = inks(0xF6EFD9, 0x9CCB6B, 0x1F6B33), inks(0xF6EFD9, 0xF0A06B, 0xA3162C)


def scale_of(trait: str) -> Inks:
    return COATS if trait == "coat" else SCALE


def labelled(numbers: Ints) -> Inks:
    return LABELS[np.where(numbers < 0, -1, numbers % (len(LABELS) - 1))]


def ramp(scale: Inks, shares: NDArray[np.floating]) -> Inks:
    """NaN is unknown."""
    stops = np.linspace(0, 1, len(scale))
    mixed = np.stack([np.interp(shares, stops, channel) for channel in scale.T], axis=-1)
    return np.where(np.isnan(mixed), LABELS[-1], mixed).astype(np.float32)


def as_colour(ink: Inks) -> Colour:
    red, green, blue = (ink / 255).tolist()
    return red, green, blue, 1.0


def species_colour(number: int) -> Colour:
    return as_colour(labelled(np.array(number)))
