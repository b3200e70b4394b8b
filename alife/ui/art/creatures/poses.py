"""Body language as data. A pose is the sum of motions, each weighted by how much it applies just now."""

import numpy as np
from scipy.sparse import csr_array

from alife.ui.art.creatures.motion import Motion, Pose
from alife.ui.art.creatures.verbs import VERB_ART
from alife.ui.art.scene import Floats

STATES = {
    "breathing": Motion(
        {}, sway={"stretch": 0.012, "tail": 0.09, "ears": 0.03, "near_arm": 0.05, "crane": 0.025}, beats=0.4
    ),
    "walking": Motion(
        {"lean": 0.1, "rise": -1.5, "in_line": 1},
        sway={"near_leg": 0.9, "far_leg": -0.9, "near_arm": -0.7, "far_arm": 0.7, "tail": 0.12},
        bounce={"rise": 4.5, "ears": -0.14, "head_up": -1.5, "crane": 0.07},
    ),
    "swimming": Motion(
        {"sink": 1, "lean": 0.3, "nod": -0.16, "near_arm": 1.2, "far_arm": 1.2, "near_leg": -0.6, "far_leg": -0.6}
        | {"tail": -0.4, "head_up": 4},
        sway={"near_arm": 0.7, "far_arm": -0.7, "near_leg": -0.4, "far_leg": 0.4, "tail": 0.25, "lean": 0.04},
        bounce={"sink": -0.05},
        beats=1.2,
    ),
    "grazing": Motion(
        {"graze": 1, "fold": 0.5, "lean": 0.4, "nod": 0.12, "head_forward": 8, "lids": 1, "beam": 1, "blush": 0.3},
        sway={"tail": 0.2},
        bounce={"mouth": 0.9, "nod": 0.07, "ears": 0.15},
        beats=1.6,
    ),
    "browsing": Motion(
        {"browse": 1, "lean": -0.06, "nod": -0.42, "stretch": 0.05, "near_arm": 0.2, "ears": 0.3}
        | {"near_leg": -0.25, "tail": -0.3, "lids": 1, "beam": 1, "blush": 0.3},
        sway={"tail": 0.2},
        bounce={"mouth": 0.9, "nod": 0.07, "head_up": 2, "ears": 0.15},
        beats=1.6,
    ),
    "asleep": Motion(
        {"lean": 1.45, "rise": -2, "lunge": -40, "head_up": -11, "head_forward": 24, "nod": -0.22, "lids": 1.2}
        | {"ears": 0.75, "tail": 0.2, "near_leg": 0.9, "far_leg": 1.5, "near_arm": 0.9, "far_arm": 1.5}
        | {"in_line": 1.6, "upright": 1, "graze": 1, "fold": 1},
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
    "proud": Motion(
        {"lean": -0.1, "nod": -0.1, "head_up": 3, "ears": -0.25, "tail": -0.35, "stretch": 0.04, "frown": -0.8}
        | {"blush": 0.3, "mouth": 0.3},
        sway={"tail": 0.16},
        beats=1.1,
    ),
    "cowed": Motion(
        {"lean": 0.24, "nod": 0.16, "head_up": -8, "ears": 1.1, "tail": 1.1, "stretch": -0.08, "worry": 1, "frown": 1.1}
        | {"near_arm": 0.7}
    ),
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

MOTIONS = {verb: art.motion for verb, art in VERB_ART.items()} | STATES
ROW = {name: row for row, name in enumerate(MOTIONS)}


def _table(aspect: str) -> Floats:
    """[pose channel, motion]"""
    table = np.zeros((len(Pose._fields), len(MOTIONS)), np.float32)
    for name, motion in MOTIONS.items():
        for channel, amount in getattr(motion, aspect).items():
            table[Pose._fields.index(channel), ROW[name]] = amount
    return table


# Sparse, because a dense product would wake BLAS threads that fight the simulation for the cores.
EFFECTS = csr_array(np.hstack([_table(aspect) for aspect in ("hold", "sway", "bounce", "strike", "leap", "sweep")]))
BEATS = np.array([[motion.beats] for motion in MOTIONS.values()])


def blend(weights: Floats, seconds: Floats, steps: Floats, progress: Floats) -> Pose:
    """The pose of each creature, given weights as [motion, creature]. Walking keeps time by `steps`."""
    beat = BEATS * seconds
    beat[ROW["walking"]] = beat[ROW["laden"]] = steps
    phase = (2 * np.pi * (beat - np.floor(beat))).astype(np.float32)
    strike = np.interp(progress, (0, 0.35, 0.5, 0.65, 1), (0, -0.6, 1, 0.9, 0)).astype(np.float32)
    flight = np.clip((progress - 0.25) / 0.55, 0, 1)
    crouch = np.interp(progress, (0, 0.2, 0.27, 0.78, 0.87, 1), (0, -0.16, 0, 0, -0.13, 0))
    leap, sweep = (4 * flight * (1 - flight) + crouch).astype(np.float32), progress**2 * (3 - 2 * progress)
    swaying = weights * np.sin(phase)
    swaying[ROW["laden"]] *= weights[ROW["walking"]]  # it cancels the swing of the arms
    amounts = np.concatenate([weights, swaying, weights * np.abs(np.cos(phase)), weights * strike])
    amounts = np.concatenate([amounts, weights * leap, (weights > 0.05) * sweep], dtype=np.float32)
    return Pose(*(EFFECTS @ amounts))
