"""Looks. The games choose a sprite for each part of the body, and tint them all; here each part is a few numbers."""

import colorsys
import hashlib
import math
from statistics import fmean

from alife.files.creatures_games.dna import Strand
from alife.files.creatures_games.draft import Draft, Fate, approximated, mapped
from alife.files.creatures_games.games import SPECIES
from alife.genetics.genes import Appearance, Preference

# The traits that each region's sprite sets: head, body, legs, arms, tail and hair.
_REGIONS = (
    ("ear_length", "ear_width", "ear_droop", "eye_size", "eye_colour"),
    ("fur", "build"),
    ("markings",),
    ("marking_strength",),
    ("tail_length", "tail_fluff"),
    ("tuft",),
)
_ANY = (0.1, 0.9)
# The range of each trait that tells a species apart.
_RANGES = {
    "norn": {"fur": (0.02, 0.42), "eye_size": (0.55, 1), "ear_length": (0.4, 1), "marking_strength": (0.4, 0.9)},
    "grendel": {
        "fur": (0.93, 1), "build": (0.7, 1), "eye_size": (0, 0.3), "eye_colour": (0, 0.2), "ear_length": (0, 0.3),
        "ear_droop": (0, 0.15), "tail_fluff": (0, 0.15), "tail_length": (0.7, 1), "tuft": (0.7, 1),
    },
    "ettin": {
        "fur": (0.4, 0.48), "build": (0, 0.3), "eye_colour": (0.65, 0.85), "ear_length": (0.1, 0.4),
        "ear_width": (0.7, 1), "tail_length": (0, 0.3), "tuft": (0.6, 1),
    },
    "geat": {"fur": (0.7, 0.9), "build": (0, 0.4), "ear_length": (0.8, 1), "ear_width": (0, 0.3)},
}  # fmt: skip
_FUR_OF_HUE = {0: 0.11, 30: 0.22, 60: 0.33, 150: 1.0, 225: 0.89, 275: 0.78, 325: 0.67, 360: 0.11}
_NEUTRAL = 128


def inherit_looks(draft: Draft) -> None:
    sprites = {strand.body[0] % (5 if draft.game.version == 1 else 6): strand for strand in draft.strands("appearance")}
    for strand in draft.strands("appearance"):
        if strand not in sprites.values():
            draft.drop(strand, "a later gene replaces it")
    coat = 0.0
    for region, traits in enumerate(_REGIONS):
        sprite = sprites.get(region)
        for trait in traits:
            value = _trait(draft, trait, sprite)
            if trait == "fur":
                coat = value
            else:
                _set(draft, trait, value, approximated("the shape of that part"), [sprite] if sprite else [])
    _colour(draft, coat, [sprites[1]] if 1 in sprites else [])


def _trait(draft: Draft, trait: str, sprite: Strand | None) -> float:
    """A sprite's slot says nothing of what it shows, so it picks a value: the same slot, the same value."""
    species = SPECIES[sprite.body[2] % len(SPECIES)] if sprite and draft.game.version > 1 else draft.species
    low, high = _RANGES[species].get(trait, _ANY)
    if sprite is None:
        return (low + high) / 2
    pick = hashlib.sha256(f"{draft.game.version} {species} {sprite.body[1]} {trait}".encode()).digest()[0]
    return low + (high - low) * pick / 255


def _colour(draft: Draft, fur: float, body: list[Strand]) -> None:
    """Pigments pull the coat toward their hue and set its shade. A bleed turns the hue, or swaps warm for cool."""
    pigments = draft.strands("pigment")
    channels = ([one.body[1] for one in pigments if one.body[0] % 3 == channel] for channel in range(3))
    tint = [fmean(levels or [_NEUTRAL]) / 255 for levels in channels]
    hue = 360 * colorsys.rgb_to_hsv(*tint)[0]
    wanted = _FUR_OF_HUE[min(_FUR_OF_HUE, key=lambda known: abs(known - hue))]
    fur += (wanted - fur) * math.tanh(4 * (max(tint) - min(tint)))

    bleeds = [strand.body[:2] for strand in draft.strands("pigment bleed")]
    bleeds += [one.body[6:8] for one in pigments if one.body[2:6] == b"gext" and len(one.body) >= 8]
    rotation, swap = (fmean([bleed[part] for bleed in bleeds] or [_NEUTRAL]) / _NEUTRAL - 1 for part in range(2))
    fur += (1 - 2 * fur) * abs(swap)
    fur = (fur + rotation / 2) % 1 if rotation else fur

    _set(draft, "fur", fur, approximated("the coat's colour"), [*body, *draft.strands("pigment bleed")])
    _set(draft, "shade", 1 - fmean(tint), mapped("the coat's colour"), pigments)


def _set(draft: Draft, trait: str, value: float, fate: Fate, sources: list[Strand]) -> None:
    """It is drawn to mates that look as it does, as the stock breed is."""
    for gene in (*draft.genes(Appearance), *draft.genes(Preference)):
        if trait in gene.model_fields_set:
            draft.vote(gene, trait, value, fate, *sources)
