"""The scene behind the hatchery's panels: whoever is picked, as large as life, with its parents looking on."""

import math

from alife.ui.art import Camera, Creatures, Effect, Eggs, Ground, Scene
from alife.ui.art.camera import FORESHORTENING
from alife.ui.hatchery.entry import Entry
from alife.ui.hatchery.portraits import fitting, posed, together
from alife.ui.widgets.layout import Box

GROUND = Ground(80, 30, seed=5)
X, Y = 40.0, 2.3  # where it stands
STEP_BACK, STEP_ASIDE, PARENT_SIZE = 1.5, 1.12, 0.56
IN_THE_EGG, GROWING, FLOURISH, PETTING = 0.6, 1.1, 0.9, 1.3  # seconds
FIRST_ID = 2**40  # beyond those of any world


class Paddock:
    def __init__(self) -> None:
        self._seconds = 0.0
        self._shown_at = self._petted_at = -math.inf
        self._hatching = False

    def show(self, hatching: bool) -> None:
        """Someone else has been picked. A new child comes out of its egg and grows up."""
        self._shown_at, self._hatching, self._petted_at = self._seconds, hatching, -math.inf

    def pet(self) -> None:
        self._petted_at = self._seconds

    def compose(self, dt: float, entry: Entry | None, female: bool) -> Scene:
        self._seconds += dt
        scene = Scene(GROUND, time_of_day=0.45, seconds=self._seconds)
        if entry is None:
            return scene._replace(eggs=Eggs.of(1, x=X, y=Y, fur=0.3))
        out = self._seconds - self._shown_at - IN_THE_EGG * self._hatching
        cast = [self._parent(parent, side) for parent, side in zip(entry.parents, (-1, 1), strict=False)]
        if out < 0:
            eggs = Eggs.of(1, x=X, y=Y, fur=entry.adult.appearance.hue, progress=1 + 0.1 * out / IN_THE_EGG)
            return scene._replace(eggs=eggs, creatures=together(cast) if cast else scene.creatures)
        petted = (self._seconds - self._petted_at) / PETTING
        grown = min(max(out / GROWING - 0.3, 0), 1) if self._hatching else 1.0
        star = posed(
            entry.adult, joy=0.9 if out < FLOURISH else 0.3, id=FIRST_ID, x=X, y=Y, female=female,
            size=float(entry.adult.size[0]) ** 0.6 * fitting(entry.adult), maturity=grown * grown * (3 - 2 * grown),
            petted=float(petted < 1),
        )  # fmt: skip
        effects = [
            Effect("shells" if self._hatching else "sparkles", X, Y, out / FLOURISH, 0.6),
            Effect("hearts", X, Y, petted, 1.3),
        ]
        return scene._replace(creatures=together([*cast, star]), effects=[e for e in effects if e.age < 1])

    def _parent(self, parent: Entry, side: int) -> Creatures:
        size = PARENT_SIZE * float(parent.adult.size[0]) ** 0.6 * fitting(parent.adult)
        place = {"x": X + side * STEP_ASIDE, "y": Y - STEP_BACK, "gaze_x": X, "gaze_y": Y}
        return posed(parent.adult, joy=0.6, id=FIRST_ID + 2 + side, facing=-side, female=side < 0, size=size, **place)


def framing(window: tuple[float, float], room: Box, scale: float) -> Camera:
    """A camera that puts the paddock in the part of the window that the panels leave."""
    width, height = window
    zoom = max(min((room.bottom - room.top) / 2.9, (room.right - room.left) / 3.3), 20)
    middle, feet = (room.left + room.right) / 2, room.bottom - 0.3 * zoom
    x, y = X - (middle - width / 2) / zoom, Y - (feet - height / 2) / zoom / FORESHORTENING
    return Camera(width, height, x, y, zoom, scale)
