"""What lies under a window point."""

from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from alife.ui.art.camera import Camera
from alife.ui.art.creatures.build import build_of, headroom
from alife.ui.art.scene import LIMELIGHT, Flags, Floats, Scene, stature
from alife.ui.art.sketch import UNIT, Parts, Sketch, covers, extent
from alife.ui.art.things.attributes import Access
from alife.ui.art.things.looks import (
    SEEDLING,
    TALLEST,
    WIDEST,
    Attributes,
    draw_look,
    drawing_step,
    frozen,
    shape_of,
    size_of,
)

SLACK = 3.0  # points, so that tiny figures can still be picked
NEAR_MISS = 0.6  # units: how far a creature walks between the aim and the click


class Picked(NamedTuple):
    kind: Literal["creature", "egg", "thing"]
    row: int  # in the scene's arrays of that kind


def pick(scene: Scene, camera: Camera, x: float, y: float) -> Picked | None:
    """The frontmost creature whose upright silhouette covers the point; failing that an egg, and then a thing."""
    creatures, eggs, things = scene.creatures, scene.eggs, scene.things
    slack = SLACK / camera.zoom

    def offset(place_x: Floats, place_y: Floats) -> tuple[Floats, Floats]:
        foot_x, foot_y = camera.to_screen(place_x, place_y)
        zoom = camera.zoom_at(place_y)
        zoom = np.where(zoom > 0, zoom, np.nan)  # what has vanished is under no point
        return (x - foot_x) / zoom, (y - foot_y) / zoom

    def within(across: Floats, up: Floats, reach: Floats | float, height: Floats | float) -> Flags:
        return np.hypot(across / (reach + slack), (up - height / 2) / (height / 2 + slack)) <= 1

    def front_first(hit: Flags, depth: Floats) -> list[int]:
        return sorted(np.flatnonzero(hit).tolist(), key=lambda row: -depth[row])

    across, up = offset(creatures.x, creatures.y)
    size = stature(creatures)
    build, ahead = build_of(creatures.appearance), across * creatures.facing
    legs, neck = build.leg / UNIT * size, build.neck / UNIT * size
    lying = within(ahead - 0.2 * neck, up, 0.8 * size + 0.55 * neck, 0.85 * size)
    dry, up = up > -0.15, up + creatures.swimming * (0.42 * size + legs)
    head = within(ahead - 0.3 * (build.stoop * size + neck), up - 0.5 * size - legs, 0.58 * size, size + 0.9 * neck)
    body = within(across, up, 0.42 * size + build.plump / UNIT * size, 0.75 * size + legs)
    level = within(across, up, 0.9 * size, 1.2 * size + legs - np.minimum(0.5 * neck, 0.3 * size)) | (head & (neck > 0))
    standing = np.where(build.stoop > 0.6, level, head | body) & dry
    for row in front_first(np.where(creatures.asleep, lying, standing), creatures.y + LIMELIGHT * creatures.selected):
        return Picked("creature", row)
    for row in front_first(within(*offset(eggs.x, eggs.y), 0.28, 0.62), eggs.y):
        return Picked("egg", row)
    across, up = offset(things.x, things.y)
    largest = max((look.scale for look in scene.looks), default=1)
    near = (np.abs(across) < WIDEST * largest) & (up > -1.2 * largest) & (up < TALLEST * largest)
    holds = np.array([shape_of(look).holds * look.scale for look in scene.looks])
    for row in front_first(near, things.y - holds[things.look]):
        look = scene.looks[things.look[row]]
        shape = shape_of(look)
        if abs(across[row]) > _reach(*frozen(look)) * look.scale + slack:
            continue
        if things.grown[row] < SEEDLING and within(across[row], up[row], 0.2, 0.35):
            return Picked("thing", row)
        scale = look.scale * float(size_of(shape.sprouts, things.fullness[row], things.grown[row])) / UNIT
        mirror = -1 if shape.faces and np.cos(things.heading[row]) < 0 else 1
        step = drawing_step(things.x[row], things.y[row], things.heading[row], shape.lies, shape.variants)
        parts = _parts(*frozen(look), int(step))
        if scale and covers(parts, mirror * across[row] / scale, up[row] / scale, slack / scale):
            return Picked("thing", row)
    return None


def nearly_picked(scene: Scene, camera: Camera, x: float, y: float) -> int | None:
    """The row of the creature nearest to a point, if that is within a step of it."""
    creatures = scene.creatures
    (foot_x, foot_y), zoom = camera.to_screen(creatures.x, creatures.y), camera.zoom_at(creatures.y)
    radius = 0.75 * stature(creatures) * zoom
    above = y - foot_y - radius
    taller = np.maximum(headroom(creatures.appearance), 0) * ~creatures.asleep * stature(creatures) * zoom
    gaps = np.hypot(x - foot_x, above - np.clip(above, 0, taller)) - radius
    rows = np.flatnonzero((gaps < NEAR_MISS * zoom + SLACK) & (zoom > 0))
    return int(rows[gaps[rows].argmin()]) if len(rows) else None


@lru_cache(maxsize=512)
def _reach(shape: str, attributes: Attributes, access: Access) -> float:
    """More than any of its drawings reaches to one side, in units."""
    return 1.3 * extent(_parts(shape, attributes, access, 0))[0] / UNIT


@lru_cache(maxsize=512)
def _parts(shape: str, attributes: Attributes, access: Access, step: int) -> Parts:
    sketch = Sketch()
    draw_look(sketch, shape, attributes, access, step)
    return sketch.parts()[0]
