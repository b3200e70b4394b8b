"""The channels of a pose, and how a motion moves them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from alife.ui.art.scene import Floats
from alife.ui.art.sketch import Sketch


class Pose(NamedTuple):
    """Departures from standing at ease. Lengths are in hundredths of a unit and angles in radians."""

    rise: Floats
    lunge: Floats
    lean: Floats  # forwards
    stretch: Floats  # taller and thinner
    nod: Floats  # down
    head_forward: Floats
    head_up: Floats
    ears: Floats  # droop
    tail: Floats  # droop
    near_arm: Floats  # limbs swing forwards
    far_arm: Floats
    near_leg: Floats
    far_leg: Floats
    in_line: Floats  # the hips close up, for a stride that is even
    upright: Floats  # one that goes on all fours sits or rears up
    lids: Floats  # 1 is shut
    beam: Floats  # shut eyes arch with delight
    wide_eyes: Floats
    worry: Floats  # brows slant up, or down in a scowl when negative
    frown: Floats
    mouth: Floats  # open
    blush: Floats
    tear: Floats
    pallor: Floats
    whirl: Floats  # turns about itself
    fold: Floats  # long legs bend, and at 1 are tucked under it
    graze: Floats  # a long neck arches down to the ground
    browse: Floats  # the neck aims at the food that it is reaching for
    crane: Floats  # a long neck swings forwards
    sink: Floats  # 1 is in water up to the chest


class Motion(NamedTuple):
    hold: Mapping[str, float]
    sway: Mapping[str, float] = {}  # to and fro, once a beat
    bounce: Mapping[str, float] = {}  # out and back, twice a beat
    beats: float = 1.0  # a second
    strike: Mapping[str, float] = {}  # winds up, lands and recovers as the act progresses
    leap: Mapping[str, float] = {}  # crouches, flies in an arc and lands, likewise
    sweep: Mapping[str, float] = {}  # goes smoothly from nothing to this, likewise


class Emote(NamedTuple):
    """A sign that drifts up from a creature, and how far ahead and how high it starts."""

    sign: Callable[..., None]
    ahead: float
    up: float


class VerbArt(NamedTuple):
    icon: Callable[[Sketch], None]
    motion: Motion
    on_the_move: bool = False  # the motion shows on the way, and not only on arrival
    emote: Emote | None = None


SITTING = {"rise": -11, "near_leg": 1.35, "far_leg": 1.55, "tail": 0.3, "upright": 1}
STOOPING = {"lean": 0.7, "rise": -5, "nod": 0.15, "head_forward": 8, "head_up": -6, "near_arm": 0.7, "far_arm": 0.5}
STOOPING |= {"graze": 0.9, "fold": 0.5}
