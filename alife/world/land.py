"""The ground: which squares are blocked or sheltered, and where there is room to stand."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from numpy.random import Generator

from alife.core.errors import AlifeError
from alife.core.records import Ints
from alife.world.paths import is_open
from alife.world.spec import Area, Land
from alife.world.state import REMOVED

if TYPE_CHECKING:
    from alife.world.simulation import Simulation

MARGIN = 0.6  # kept clear at the world's edge


def survey_land(sim: Simulation) -> None:
    """Mark the squares that ponds and solid things block, and those that things shelter or warm."""
    state = sim.state
    state.blocked[:] = state.havens[:] = 0
    for pond in sim.spec.land.ponds:
        cover(state.blocked, pond.x, pond.y, pond.rx, pond.ry)
    present = state.things[state.things["kind"] != REMOVED]
    radii = state.kinds["blocks"][present["kind"]]
    for x, y, radius in zip(
        *(column[radii > 0].tolist() for column in (present["x"], present["y"], radii)), strict=True
    ):
        cover(state.blocked, x, y, radius, radius)
    for index, kind in enumerate(sim.spec.kinds.values()):
        for thing in present[present["kind"] == index] if kind.is_haven() else ():
            cover(state.havens, float(thing.x), float(thing.y), kind.radius, kind.radius, index + 1)


def shapes_land(sim: Simulation, index: int) -> bool:
    """Whether the land must be surveyed again when this thing comes, goes or moves."""
    kind = list(sim.spec.kinds.values())[sim.state.things[index].kind]
    return kind.blocks > 0 or kind.is_haven()


def cover(grid: Ints, x: float, y: float, rx: float, ry: float, value: int = 1) -> None:
    far, left = max(int(y - ry), 0), max(int(x - rx), 0)
    patch = grid[far : int(y + ry) + 1, left : int(x + rx) + 1]
    rows, columns = np.arange(patch.shape[0])[:, None], np.arange(patch.shape[1])
    inside = ((left + columns + 0.5 - x) / rx) ** 2 + ((far + rows + 0.5 - y) / ry) ** 2 <= 1
    patch[inside | ((left + columns == int(x)) & (far + rows == int(y)))] = value


def within(land: Land, x: float, y: float) -> tuple[float, float]:
    return min(max(x, 0.01), land.width - 0.01), min(max(y, 0.01), land.depth - 0.01)


def open_ground(sim: Simulation, area: Area | None, rng: Generator, room: float = 0.5) -> tuple[float, float]:
    """A random point in an area that can be walked on, if possible with no water, solid or haven within `room`."""
    left, far, right, near = area or (MARGIN, MARGIN, sim.spec.land.width - MARGIN, sim.spec.land.depth - MARGIN)
    for _ in range(20):
        x, y = left + (right - left) * rng.random(), far + (near - far) * rng.random()
        around = np.s_[int(y - room) : int(y + room) + 1, int(x - room) : int(x + room) + 1]
        inland = room <= x < sim.spec.land.width - room and room <= y < sim.spec.land.depth - room
        if inland and not (sim.state.blocked[around].any() or sim.state.havens[around].any()):
            return x, y
    return nearest_open(sim, x, y)


def nearest_open(sim: Simulation, x: float, y: float) -> tuple[float, float]:
    """A point itself if it can be walked on, and otherwise the nearest that can."""
    x, y = within(sim.spec.land, x, y)
    if is_open(sim.state.blocked, x, y):
        return x, y
    rows, columns = np.nonzero(sim.state.blocked == 0)
    if not len(rows):
        raise AlifeError("this world has no dry, open ground")
    nearest = np.argmin((columns + 0.5 - x) ** 2 + (rows + 0.5 - y) ** 2)
    return float(columns[nearest] + 0.5), float(rows[nearest] + 0.5)
