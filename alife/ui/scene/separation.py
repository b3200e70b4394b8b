"""Creatures may stand on one spot. They are drawn a little apart, so that each can be seen and stroked."""

import math

import numpy as np
from scipy.spatial import KDTree

from alife.core.records import Ints
from alife.ui.art.scene import Floats

ROOM = 1.05  # units to each side
FLATNESS = 0.6  # one behind another needs more room, since the ground is foreshortened
FARTHEST = 0.8  # from where it really stands
EASING = 5.0  # a second
THRONG = 400  # with more, nobody is looking at any one of them


class Separation:
    def __init__(self) -> None:
        self._shifts = np.zeros(0)  # by slot

    def shifts(self, slots: Ints, x: Floats, y: Floats, dt: float) -> Floats:
        """How far to the right to draw each. With a `dt` of 0 they are there at once."""
        if not 0 < len(slots) <= THRONG:
            return np.zeros(len(slots))
        if len(self._shifts) <= slots.max():
            self._shifts = np.append(self._shifts, np.zeros(slots.max() + 1))
        first, second = KDTree(np.column_stack((x, y * FLATNESS))).query_pairs(ROOM, output_type="ndarray").T
        across = x[second] - x[first]
        push = np.copysign(ROOM - np.hypot(across, (y[second] - y[first]) * FLATNESS), across) / 2
        wanted = np.bincount(second, push, len(slots)) - np.bincount(first, push, len(slots))
        share = 1 - math.exp(-EASING * dt) if dt else 1
        self._shifts[slots] += (wanted.clip(-FARTHEST, FARTHEST) - self._shifts[slots]) * share
        return self._shifts[slots]
