"""Body language as data. A pose is the sum of motions, each weighted by how much it applies just now."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from alife.ui.art.scene import Floats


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


class Motion(NamedTuple):
    hold: Mapping[str, float]
    sway: Mapping[str, float] = {}  # to and fro, once a beat
    bounce: Mapping[str, float] = {}  # out and back, twice a beat
    beats: float = 1.0  # a second
    strike: Mapping[str, float] = {}  # winds up, lands and recovers as the act progresses


SITTING = {"rise": -11, "near_leg": 1.35, "far_leg": 1.55, "tail": 0.3, "upright": 1}
STOOPING = {"lean": 0.7, "rise": -5, "nod": 0.15, "head_forward": 8, "head_up": -6, "near_arm": 0.7, "far_arm": 0.5}

ACTS = {
    "eat": Motion(
        SITTING | {"near_arm": 1.75, "far_arm": 1.5, "nod": 0.1, "lids": 1, "beam": 1, "blush": 0.3},
        bounce={"mouth": 0.9, "nod": 0.07, "head_up": -2, "ears": 0.15},
        beats=1.6,
    ),
    "drink": Motion(
        {
            "lean": 0.95,
            "rise": 0,
            "lunge": -16,
            "nod": 0.15,
            "head_up": -9,
            "head_forward": 18,
            "lids": 1,
            "near_arm": 0.4,
        }
        | {"far_arm": 0.5, "tail": -0.5, "near_leg": -0.35, "far_leg": 0.2, "in_line": 1},
        sway={"tail": 0.15},
        bounce={"mouth": 0.7, "head_up": -4},
        beats=1.3,
    ),
    "play": Motion(
        {"near_arm": -1.7, "far_arm": 1.9, "mouth": 1, "lids": 1, "beam": 1, "nod": -0.12},
        sway={"lean": 0.14, "tail": 0.4},
        bounce={"rise": 26, "stretch": 0.07, "near_leg": -0.6, "far_leg": 0.7, "ears": -0.3, "near_arm": -0.5},
    ),
    "hit": Motion(
        {"worry": -1, "lids": 0.3, "frown": 1, "ears": 0.4, "near_arm": 0.3, "near_leg": -0.35, "far_leg": 0.35},
        strike={"near_arm": 1.2, "far_arm": 1.8, "lunge": 22, "lean": 0.35, "mouth": 0.7, "tail": -0.4},
    ),
    "examine": Motion(
        {"lean": 0.35, "head_forward": 4, "wide_eyes": 0.12, "ears": -0.3, "near_arm": 2.1, "far_arm": -0.5},
        sway={"nod": 0.2, "tail": 0.2},
        beats=0.55,
    ),
    "approach": Motion(
        {"far_arm": 2.1, "mouth": 0.6, "ears": -0.2, "nod": -0.08}, sway={"far_arm": 0.4, "tail": 0.25}, beats=2
    ),
    "flee": Motion(
        {"lean": 0.2, "ears": 0.8, "near_arm": -1.9, "far_arm": 1.9, "worry": 1, "wide_eyes": 0.15, "mouth": 0.8}
        | {"frown": 1, "tail": 0.5},
        sway={"near_arm": 0.4, "far_arm": 0.4},
        beats=4,
    ),
    "cuddle": Motion(
        {"lean": 0.22, "lunge": 8, "near_arm": 1.4, "far_arm": 1.6, "lids": 1, "beam": 1, "blush": 0.6, "ears": 0.4},
        sway={"nod": 0.12, "lean": 0.06, "tail": 0.3},
        beats=0.7,
    ),
    "court": Motion(
        {"blush": 0.8, "lids": 0.3, "tail": -0.1, "near_arm": -0.9, "far_arm": 1.3, "mouth": 0.4},
        sway={"lunge": 9, "lean": -0.2, "nod": -0.14, "tail": 0.45, "near_arm": 0.7, "far_arm": 0.6, "far_leg": 0.5},
        bounce={"rise": 6},
        beats=0.9,
    ),
    "rest": Motion(
        SITTING | {"lean": -0.18, "lids": 0.45, "ears": 0.35, "near_arm": -0.6, "far_arm": 0.5, "tail": 0.55},
        sway={"stretch": 0.02, "far_leg": 0.12},
        beats=0.3,
    ),
    "wander": Motion({"nod": -0.06}, sway={"nod": 0.11, "ears": 0.12, "head_forward": 2}, beats=0.35),
    "shelter": Motion(
        SITTING
        | {"lean": 0.2, "stretch": -0.08, "head_up": -6, "near_arm": 1.2, "far_arm": 0.2, "ears": 0.6}
        | {"lids": 1, "beam": 0.3, "blush": 0.5, "tail": -0.4},
        sway={"stretch": 0.02, "lean": 0.04},
        beats=0.3,
    ),
    "carry": Motion(STOOPING | {"ears": -0.2, "near_leg": 0.3, "far_leg": -0.3}, strike={"lean": 0.25, "rise": -3}),
    "drop": Motion(
        {"lean": 0.3, "nod": 0.2, "near_arm": 0.5, "far_arm": 1.2, "lids": 0.25, "mouth": 0.45},
        strike={"near_arm": -1.2, "far_arm": 0.5},
    ),
    "feed": Motion(
        {"lean": 0.3, "lunge": 6, "near_arm": 1.6, "far_arm": 1.5, "nod": 0.14, "lids": 0.3, "worry": 0.35}
        | {"mouth": 0.6, "blush": 0.5},
        sway={"lunge": 3, "tail": 0.3},
        beats=1.2,
    ),
    "hunt": Motion(
        {"lean": 0.4, "rise": -3, "head_forward": 9, "head_up": -9, "nod": -0.14, "ears": 0.35, "tail": 0.35}
        | {"worry": -0.6, "mouth": 0.5},
        strike={"lunge": 42, "rise": 24, "lean": -0.7, "near_arm": 1.5, "far_arm": 1.5, "near_leg": -1.2}
        | {"far_leg": -1.4, "mouth": 0.6},
    ),
    "track": Motion(
        {"lean": 0.6, "nod": 0.2, "head_forward": 12, "head_up": -14, "lids": 0.3, "ears": -0.3, "tail": -0.5},
        sway={"tail": 0.2},
        bounce={"head_up": -2, "nod": 0.04},
        beats=2.2,
    ),
}
ON_THE_MOVE = ("approach", "flee", "wander", "hunt", "track")  # these show on the way, and the others only on arrival

STATES = {
    "breathing": Motion({}, sway={"stretch": 0.012, "tail": 0.09, "ears": 0.03, "near_arm": 0.05}, beats=0.4),
    "walking": Motion(
        {"lean": 0.1, "rise": -1.5, "in_line": 1},
        sway={"near_leg": 0.9, "far_leg": -0.9, "near_arm": -0.7, "far_arm": 0.7, "tail": 0.12},
        bounce={"rise": 4.5, "ears": -0.14, "head_up": -1.5},
    ),
    "asleep": Motion(
        {"lean": 1.45, "rise": -2, "lunge": -40, "head_up": -11, "head_forward": 24, "nod": -0.22, "lids": 1.2}
        | {"ears": 0.75, "tail": 0.2, "near_leg": 0.9, "far_leg": 1.5, "near_arm": 0.9, "far_arm": 1.5}
        | {"in_line": 1.6, "upright": 1},
        sway={"stretch": 0.022},
        beats=0.28,
    ),
    "held": Motion(
        {"rise": 30, "stretch": 0.06, "wide_eyes": 0.1, "near_arm": -0.9, "far_arm": 1, "tail": 1, "mouth": 0.4},
        sway={"near_leg": 0.5, "far_leg": -0.5, "lean": 0.06},
        beats=1.5,
    ),
    "petted": Motion(
        {"lids": 1.3, "beam": 2, "blush": 0.7, "mouth": 0.9, "ears": 0.5, "nod": -0.18, "frown": -2, "worry": 0.2},
        sway={"tail": 0.45, "nod": 0.05},
        beats=2.2,
    ),
    "slapped": Motion(
        {"lids": 1.3, "beam": -2, "worry": 1.5, "frown": 2, "ears": 1.2, "stretch": -0.13, "lean": -0.25, "tear": 1}
        | {"lunge": -8, "near_arm": 2.2, "tail": 0.7},
        sway={"lunge": 2},
        beats=7,
    ),
    "laden": Motion({"near_arm": 1.05, "far_arm": 0.8, "lean": -0.12}, sway={"near_arm": 0.5, "far_arm": -0.5}),
    "calling": Motion(
        {"mouth": 1.5, "nod": -0.45, "stretch": 0.1, "ears": -0.4, "wide_eyes": 0.14, "worry": 1, "frown": 1}
        | {"near_arm": -2, "far_arm": 2, "tail": -0.5, "head_up": 4},
        bounce={"rise": 7},
        beats=2.5,
    ),
    "sneezing": Motion(
        {"lids": 1.3, "beam": -1, "mouth": 0.9, "nod": 0.35, "lean": 0.25, "stretch": -0.1, "ears": -0.6}
    ),
    "old": Motion({"lean": 0.17, "lids": 0.27, "ears": 0.4, "tail": 0.3, "head_up": -3, "worry": 0.3}),
    "joy": Motion(
        {"mouth": 0.75, "ears": -0.15, "nod": -0.07, "blush": 0.25, "frown": -0.6}, {"tail": 0.25}, beats=1.7
    ),
    "sadness": Motion({"ears": 1.15, "tail": 0.8, "nod": 0.14, "worry": 1, "frown": 1.2, "lids": 0.2, "tear": 1}),
    "anger": Motion({"ears": 0.45, "worry": -1.4, "frown": 1.2, "lids": 0.36, "lean": 0.1, "tail": -0.4}),
    "fear": Motion(
        {"ears": 0.9, "worry": 1, "frown": 1.1, "wide_eyes": 0.14, "stretch": -0.06, "tail": 0.8, "near_arm": 0.9},
        sway={"lunge": 1.3},
        beats=8,
    ),
    "sickness": Motion(
        {"pallor": 1, "ears": 0.8, "lids": 0.42, "worry": 0.6, "frown": 1.1, "blush": -0.5, "tail": 0.6},
        sway={"lean": 0.08, "nod": 0.08},
        beats=0.5,
    ),
    "sleepiness": Motion({"lids": 0.5, "ears": 0.4, "nod": 0.08}, sway={"nod": 0.06, "lids": 0.08}, beats=0.3),
    "chill": Motion(
        {"stretch": -0.07, "head_up": -5, "near_arm": 1.3, "far_arm": -0.5, "ears": 0.7, "tail": 0.9, "lids": 0.25}
        | {"worry": 0.7, "frown": 1, "blush": -0.6},
        sway={"lunge": 1.6, "nod": 0.015},
        beats=9,
    ),
    "infection": Motion(
        {"blush": 1, "lids": 0.45, "ears": 1, "worry": 0.7, "frown": 1, "nod": 0.12, "tail": 0.8, "pallor": 0.45},
        sway={"nod": 0.04},
        beats=0.4,
    ),
}

MOTIONS = ACTS | STATES
ROW = {name: row for row, name in enumerate(MOTIONS)}


def _table(aspect: str) -> Floats:
    """[pose channel, motion]"""
    table = np.zeros((len(Pose._fields), len(MOTIONS)), np.float32)
    for name, motion in MOTIONS.items():
        for channel, amount in getattr(motion, aspect).items():
            table[Pose._fields.index(channel), ROW[name]] = amount
    return table


# Sparse, because a dense product would wake BLAS threads that fight the simulation for the cores.
EFFECTS = csr_array(np.hstack([_table(aspect) for aspect in ("hold", "sway", "bounce", "strike")]))
BEATS = np.array([[motion.beats] for motion in MOTIONS.values()])


def blend(weights: Floats, seconds: Floats, steps: Floats, progress: Floats) -> Pose:
    """The pose of each creature, given weights as [motion, creature]. Walking keeps time by `steps`."""
    beat = BEATS * seconds
    beat[ROW["walking"]] = beat[ROW["laden"]] = steps
    phase = (2 * np.pi * (beat - np.floor(beat))).astype(np.float32)
    strike = np.interp(progress, (0, 0.35, 0.5, 0.65, 1), (0, -0.6, 1, 0.9, 0)).astype(np.float32)
    swaying = weights * np.sin(phase)
    swaying[ROW["laden"]] *= weights[ROW["walking"]]  # it cancels the swing of the arms
    amounts = np.concatenate([weights, swaying, weights * np.abs(np.cos(phase)), weights * strike])
    return Pose(*(EFFECTS @ amounts))
