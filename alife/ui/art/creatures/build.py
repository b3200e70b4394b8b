"""A creature's bones and proportions, which its coat and its skeleton share. Lengths are in hundredths of a unit."""

from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np

from alife.ui.art.scene import NECK_LENGTH, Appearance, Creatures, Floats, stature, stoop

NOSE = 14  # across the face
LONG_BACK, LONG_LEGS = 34, 18  # how much going on all fours adds
USUAL_LEGS = 0.37
STILTS = 56  # how much the longest legs add
JAW_DROP = 9  # how much lower the heaviest jaw puts the mouth


class Bone(IntEnum):
    GROUND = 0
    BODY = auto()
    BELLY = auto()
    TAIL = auto()
    FAR_LEG = auto()
    NEAR_LEG = auto()
    FAR_SHIN = auto()
    NEAR_SHIN = auto()
    FAR_ARM = auto()
    NEAR_ARM = auto()
    NECK_ROOT = auto()
    LOWER_NECK = auto()
    UPPER_NECK = auto()
    NAPE = auto()
    FAR_EAR = auto()
    NEAR_EAR = auto()
    HEAD = auto()
    EYES = auto()
    LASHES = auto()
    SHUT_EYES = auto()
    BROWS = auto()
    LIPS = auto()
    FROWN = auto()
    MOUTH = auto()
    BLUSH = auto()
    TEAR = auto()
    PALLOR = auto()


NECK_BONES = (Bone.NECK_ROOT, Bone.LOWER_NECK, Bone.UPPER_NECK, Bone.NAPE)


class Build(NamedTuple):
    stoop: Floats
    stilted: Floats  # 0 up to the usual legs, and 1 with the longest
    stubby: Floats  # 0 down to the usual legs, and 1 with the shortest
    leg: Floats  # added to the length of its legs
    knee: Floats  # below the hip
    neck: Floats
    plump: Floats  # added to its girth
    jowls: Floats  # how far its jaw shows: a long snout takes up most of it


def build_of(genes: Appearance) -> Build:
    long = stoop(genes)
    stilted = np.maximum((genes.legs - USUAL_LEGS) / (1 - USUAL_LEGS), 0) ** 1.2
    stubby = np.maximum(1 - genes.legs / USUAL_LEGS, 0) ** 1.3
    leg = STILTS * stilted - (6 + 11 * long) * stubby
    plump = (17 - 6 * long) * stubby - 2 * stilted - (5 - 3.5 * long) * genes.gut
    knee = (17 + LONG_LEGS * long + leg) / 2
    return Build(long, stilted, stubby, leg, knee, NECK_LENGTH * genes.neck, plump, genes.jaw * (1 - 0.8 * genes.snout))


def headroom(genes: Appearance) -> Floats:
    """How much higher its legs and neck carry its head, in units of its own size."""
    build = build_of(genes)
    return (build.leg + 0.92 * build.neck) / 100


def height_of(creatures: Creatures) -> Floats:
    """About how tall each is drawn, in units."""
    standing = 1.5 + headroom(creatures.appearance) - 0.4 * creatures.swimming
    return stature(creatures) * np.where(creatures.asleep, 0.9, standing)
