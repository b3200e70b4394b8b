"""The colours that mean the same in every panel."""

import zlib
from functools import lru_cache

from alife.brain.state import EXPERIENCE, HAND, INSTINCT, SHOWN, WATCHING
from alife.ui.platform.theme import BARK, BERRY, HONEY, INK, LEAF, PLUM, ROSE, SKY, WHITE, Colour, packed, rgb

CARD = rgb(0xFFFDF7)

_NAMED = {
    "hunger": rgb(0xE8862E), "thirst": SKY, "pain": rgb(0xD1504B), "nausea": rgb(0x93A52C),
    "tiredness": rgb(0xA07A55), "sleepiness": rgb(0x5B63B5), "cold": rgb(0x5CBFD0), "heat": rgb(0xF0694A),
    "loneliness": rgb(0x6F8FA6), "crowding": rgb(0xB5893C), "fear": rgb(0x7B4E9E), "boredom": rgb(0x3FA58E),
    "anger": rgb(0xA5342F), "sex drive": ROSE,
    "opinion": rgb(0xC9479B), "leads to": rgb(0x2F8FC4), "curiosity": HONEY, "told": LEAF, "persistence": rgb(0x9DB58A),
    "effort": rgb(0xA39584), "whim": rgb(0xC7B3DD),
    "project": rgb(0x3D7F86), "danger": BERRY, "hunt": BERRY, "guard": SKY, "scout": HONEY,
    "creatures": LEAF, "prowlers": BERRY, "germs": rgb(0x93A52C), "meat": rgb(0xA5342F),
    "toxin": PLUM, "water": SKY, "starch": BARK, "glucose": LEAF, "fat": HONEY,
    "activity": HONEY, "doubt": rgb(0xA39584), "all": INK, "adults": LEAF, "young": HONEY,
}  # fmt: skip
_SPARE = list(_NAMED.values())[:14]

SOURCES = {INSTINCT: PLUM, EXPERIENCE: LEAF, WATCHING: SKY, HAND: ROSE, SHOWN: ROSE}


def colour_of(name: str) -> Colour:
    """For a drive, term or chemical."""
    return _NAMED.get(name.replace("_", " ")) or _SPARE[zlib.crc32(name.encode()) % len(_SPARE)]


def tint(colour: Colour, strength: float, base: Colour = WHITE) -> Colour:
    red, green, blue = (pale + strength * (full - pale) for full, pale in zip(colour[:3], base, strict=False))
    return red, green, blue, 1.0


@lru_cache(maxsize=1024)
def ink(colour: Colour, strength: float = 1.0) -> int:
    """A tint, as draw lists take it."""
    return packed(tint(colour, strength))
