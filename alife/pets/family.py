"""Whom a creature takes after, and its forebears."""

import math
from collections.abc import Mapping

from alife.core.names import FEMALE
from alife.core.organs import ORGANS
from alife.probes.heredity.promise import TRAITS, levels
from alife.world.ecosystem import Ecosystem
from alife.world.state.album import Likeness
from alife.world.state.census import LEFT, Life

PLAIN = 0.08  # how much nearer a feature must be to one parent's than to the other's, to be that one's
FEATURES = {
    "ears": ("ear_length", "ear_width", "ear_droop", "organ ears"),
    "eyes": ("eye_size", "eye_colour"),
    "tail": ("tail_length", "tail_fluff"),
    "colour": ("fur", "grey", "organ coat"),
    "markings": ("markings", "marking_strength"),
    "build": ("build", "Size"),
    "temper": ("Curiosity", "Obedience", "Company", "Play", "Stamina", "Courage", "Temper"),
    **{organ: (f"organ {organ}",) for organ in ORGANS if organ in ("legs", "neck", "jaw", "fins")},
}
MOST_FEATURES = 2  # from each parent


def measurements(life: Life, likeness: Likeness) -> dict[str, float]:
    """Each from 0 to 1."""
    organs = {f"organ {name}": size for name, size in likeness.organs.items()}
    return likeness.looks | organs | dict(zip((trait.name for trait in TRAITS), levels(life.egg.genome), strict=True))


def inheritance(
    child: Mapping[str, float], mother: Mapping[str, float], father: Mapping[str, float]
) -> dict[str, float]:
    """For each feature, how much nearer it is to the mother's than to the father's."""

    def gap(parent: Mapping[str, float], parts: tuple[str, ...]) -> float:
        return math.hypot(*(child.get(part, 0) - parent.get(part, 0) for part in parts))

    return {feature: gap(father, parts) - gap(mother, parts) for feature, parts in FEATURES.items()}


def parent_of(world: Ecosystem, life: Life, side: str) -> Life | None:
    """Its mother ("m") or father ("f"). A journey gives a creature a new id, so it is then known by its identity."""
    census = world.census
    known = census.find(life.mother if side == "m" else life.father)
    identity = life.egg.mother_id if side == "m" else life.egg.father_id
    if (known and known.cause != LEFT) or not identity:
        return known
    lives = (*census.living.values(), *census.dead.values())
    return next((one for one in lives if one.egg.id == identity and one.cause != LEFT), known)


def children_of(world: Ecosystem, life: Life) -> list[Life]:
    side, identity = "m" if life.sex == FEMALE else "f", life.egg.identity
    lives = (*world.census.dead.values(), *world.census.living.values())
    likely = (
        one
        for one in lives
        if life.id in (one.mother, one.father) or identity in (one.egg.mother_id, one.egg.father_id)
    )
    return [one for one in likely if parent_of(world, one, side) is life]


def takes_after(world: Ecosystem, life: Life) -> str:
    """Such as "her mother's ears, her father's temper"; or nothing, if its parents are unknown or just alike."""
    mother, father = world.census.find(life.mother), world.census.find(life.father)
    if not (mother and father):
        return ""
    leanings = inheritance(*(measurements(one, world.album.of(one).likeness) for one in (life, mother, father)))
    pronoun, parts = "her" if world.album.of(life).likeness.female else "his", []
    for parent, side in (("mother", 1), ("father", -1)):
        ranked = sorted(((side * leaning, name) for name, leaning in leanings.items()), reverse=True)
        if features := [name for leaning, name in ranked[:MOST_FEATURES] if leaning > PLAIN]:
            parts.append(f"{pronoun} {parent}'s {' and '.join(features)}")
    return ", ".join(parts)


def ancestors(world: Ecosystem, life: Life) -> dict[str, Likeness]:
    """Its parents and theirs, as far as they are known."""
    found = {}
    for side, number in (("m", life.mother), ("f", life.father)):
        if parent := world.census.find(number):
            story = world.album.of(parent)
            found[side] = story.likeness
            for way, elder in (("m", parent.mother), ("f", parent.father)):
                known = world.census.find(elder)
                if likeness := world.album.of(known).likeness if known else story.ancestors.get(way):
                    found[side + way] = likeness
    return found
