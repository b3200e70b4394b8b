"""What a held mouse button is doing. What lay under it when it went down decides which, for good."""

import math
from collections.abc import Callable
from typing import Literal

from alife.ui.input.gestures import JITTER, Gesture, Sample
from alife.ui.input.play import Play
from alife.ui.scene.viewport import Point
from alife.world.state.census import Life

SMALLEST_BODY = 24.0  # points


class Drag:
    """A click, unless it moves."""

    pose: Literal["point", "stroke", "slap", "grab"] = "point"

    def __init__(self, play: Play, start: Sample, click: Callable[[], object] = lambda: None) -> None:
        self._play, self._last, self._click = play, start, click
        self.moved = False

    def move(self, sample: Sample) -> None:
        if self.moved or math.dist(sample[:2], self._last[:2]) > JITTER:
            self._drag(sample)
            self._last, self.moved = sample, True

    def release(self, sample: Sample) -> None:
        self.move(sample)
        self._end() if self.moved else self._click()

    def _drag(self, sample: Sample) -> None:
        """The pointer has gone from `_last` to the sample."""

    def _end(self) -> None:
        """The button is let go, after moving."""


class Pan(Drag):
    def _drag(self, sample: Sample) -> None:
        self.pose = "grab"
        self._play.viewport.pan(sample.x - self._last.x, sample.y - self._last.y)


class Carry(Drag):
    def __init__(
        self, play: Play, start: Sample, lift: Callable[[], None], click: Callable[[], object], drop: Callable[[], None]
    ) -> None:
        super().__init__(play, start, click)
        self._lift, self._drop = lift, drop

    def _drag(self, sample: Sample) -> None:
        if not self.moved:
            self._lift()

    def _end(self) -> None:
        self._drop()


class Reach(Pan):
    """The hand on a creature: at most one lesson, for the deed that had the credit as it began.

    Only the selected creature can be slapped, so that a pan which happens to start on another is still a pan.
    """

    def __init__(self, play: Play, start: Sample, life: Life, click: Callable[[], object], on_body: bool) -> None:
        super().__init__(play, start, click)
        self.life, self.deed = life, play.hand.credit(life)
        radius = max(0.55 * play.stage.spot(life).height * play.viewport.camera.zoom, SMALLEST_BODY)
        self.gesture = Gesture(start, radius, on_body)
        self.strength = 0.0  # once it has counted
        self.panning = False
        self._may_slap = play.session.selected == life.id

    @property
    def middle(self) -> Point:
        x, y, height = self._play.stage.spot(self.life)
        return self._play.viewport.point_of(x, y, height / 2)

    def move(self, sample: Sample) -> None:
        self.gesture.add(sample, self.middle)
        super().move(sample)
        if self.gesture.touched and not self.panning and self.strength >= 0:
            self._play.hand.steady(self.life)

    def _drag(self, sample: Sample) -> None:
        gesture, middle = self.gesture, self.middle
        if self.panning:
            super()._drag(sample)
        elif self.strength:
            self._purr(sample)
        elif self._may_slap and (strength := gesture.slap(middle)):
            self._count(-strength)
        elif not gesture.near(middle) and math.dist(sample[:2], middle) > 2 * gesture.reach:
            self.panning = True
            super()._drag(sample)
        else:
            self._purr(sample)
            self._count(gesture.stroke(released=False))

    def _end(self) -> None:
        if not (self.strength or self.panning) and self.gesture.near(self.middle):
            self._count(self.gesture.stroke(released=True))

    def _purr(self, sample: Sample) -> None:
        rubbing = self.gesture.rubbed > 3 * JITTER and self.gesture.near(self.middle) and sample[:2] != self._last[:2]
        if rubbing and self.strength >= 0:
            self.pose = "stroke"
            self._play.stage.react(self.life.id, 1)

    def _count(self, strength: float) -> None:
        if strength:
            self.strength, self.pose = strength, "stroke" if strength > 0 else "slap"
            self._play.select(self.life.id)
            self._play.hand.touch(self.life, strength, self.deed)
