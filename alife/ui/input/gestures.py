"""Tells a stroke from a slap by the path of the pointer. Whatever is in doubt is not a slap."""

import math
from typing import NamedTuple

import numpy as np

JITTER = 6.0  # points that a click may wander
RUB_LENGTH = 60.0  # points of path, on the creature, that make a stroke
RUB_SECONDS = 0.7  # after this a stroke counts without waiting for the button to be let go
RUB_SPEEDS = (40.0, 400.0)  # points a second, for the lightest and the warmest stroke
SWEEP_LENGTH = 100.0  # points in one line, at least
SWEEP_SPEEDS = (700.0, 2400.0)
STRAIGHT = 0.85  # a sweep's distance as a share of its path
LIGHTEST = 0.4


class Sample(NamedTuple):
    x: float
    y: float
    at: float  # seconds


class Gesture:
    """The path since the button went down on a creature that reaches `radius` points from its middle."""

    def __init__(self, start: Sample, radius: float, on_body: bool) -> None:
        self.radius, self.touched = radius, on_body
        self.rubbed = 0.0  # points of path on or near the body
        self._samples, self._paths = [start], [0.0]
        self._set_off = start.at

    def add(self, sample: Sample, middle: tuple[float, float]) -> None:
        last = self._samples[-1]
        if not self.moved:
            self._set_off = last.at
        step = math.dist(last[:2], sample[:2])
        self._samples.append(sample)
        self._paths.append(self._paths[-1] + step)
        self.touched |= _gap(middle, last, sample) <= self.radius
        if self.touched and self.near(middle):
            self.rubbed += step

    @property
    def moved(self) -> bool:
        return self._paths[-1] > JITTER

    def near(self, middle: tuple[float, float]) -> bool:
        """Still at the creature, or at where it stood: it may walk on while it is rubbed."""
        here = self._samples[-1][:2]
        return min(math.dist(here, middle), math.dist(here, self._samples[0][:2])) <= self.reach

    @property
    def reach(self) -> float:
        return max(1.6 * self.radius, 0.8 * SWEEP_LENGTH)

    def slap(self, middle: tuple[float, float]) -> float:
        """The strength of the slap that this has become, or 0: a fast, straight sweep that ends clear of the body."""
        end = self._samples[-1]
        if not self.touched or math.dist(end[:2], middle) < self.reach:
            return 0.0
        for start, path in zip(reversed(self._samples), reversed(self._paths), strict=True):
            distance = math.dist(start[:2], end[:2])
            if distance >= SWEEP_LENGTH:
                speed = distance / max(end.at - start.at, 1e-3)
                swept = distance >= STRAIGHT * (self._paths[-1] - path) and path < self.reach
                return _graded(speed, SWEEP_SPEEDS) if swept and speed >= SWEEP_SPEEDS[0] else 0.0
        return 0.0

    def stroke(self, released: bool) -> float:
        """The strength of the stroke that this has become, or 0."""
        seconds = self._samples[-1].at - self._set_off
        enough = self.rubbed >= (RUB_LENGTH / 2 if released else RUB_LENGTH)
        if not enough or not (released or seconds >= RUB_SECONDS) or self.rubbed < self._paths[-1] / 2:
            return 0.0
        return _graded(self.rubbed / max(seconds, 1e-3), RUB_SPEEDS)


def _graded(speed: float, speeds: tuple[float, float]) -> float:
    return float(np.interp(speed, speeds, (LIGHTEST, 1.0)))


def _gap(point: tuple[float, float], start: Sample, end: Sample) -> float:
    """How near a step of the path comes to a point."""
    step, offset = complex(end.x - start.x, end.y - start.y), complex(point[0] - start.x, point[1] - start.y)
    share = min(max((offset / step).real, 0), 1) if step else 0
    return abs(offset - share * step)
