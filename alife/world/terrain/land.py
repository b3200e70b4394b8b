"""The ground: which squares are blocked or sheltered, and where there is room to stand."""

import numpy as np
from numpy.random import Generator

from alife.core.errors import AlifeError
from alife.core.records import Ints
from alife.core.vocabulary import NONE
from alife.world.spec.habitat import Habitat
from alife.world.spec.values import Area
from alife.world.state.records import REMOVED, SOLID, WATER
from alife.world.state.tables import State
from alife.world.terrain.paths import is_open

MARGIN = 0.6  # kept clear at the world's edge


def survey_land(state: State, spec: Habitat) -> None:
    """Mark the squares that ponds and solid things block, the regions that gates divide, and the squares that
    things shelter or warm."""
    state.blocked[:] = state.havens[:] = 0
    for pond in spec.land.ponds:
        cover(state.blocked, pond.x, pond.y, pond.rx, pond.ry, WATER)
    for island in spec.land.islands:
        cover(state.blocked, island.x, island.y, island.rx, island.ry, 0)
    for number, patch in enumerate(spec.land.patches, 1):
        cover(state.ground, patch.x, patch.y, patch.rx, patch.ry, number)
    present = state.things[state.things["kind"] != REMOVED]
    kinds = state.kinds[present["kind"]]
    solid, gates = kinds["blocks"] > 0, (kinds["blocks"] > 0) & (kinds["opens"] != NONE)
    shut = gates & (present["attributes"] != kinds["opens"][:, None]).all(axis=1)
    for stage, these in ((1, solid & ~gates), (0, shut)):
        for x, y, radius in zip(
            *(column[these].tolist() for column in (present["x"], present["y"], kinds["blocks"])), strict=True
        ):
            cover(state.blocked, x, y, radius, radius)
        if len(state.regions):
            from scipy.ndimage import label  # slow to import, and few worlds have gates

            state.regions[stage] = label(state.blocked == 0)[0]
    for index, kind in enumerate(spec.kinds.values()):
        for thing in present[present["kind"] == index] if kind.is_haven() else ():
            cover(state.havens, float(thing.x), float(thing.y), kind.radius, kind.radius, index + 1)


def cover(grid: Ints, x: float, y: float, rx: float, ry: float, value: int = SOLID) -> None:
    far, left = max(int(y - ry), 0), max(int(x - rx), 0)
    patch = grid[far : int(y + ry) + 1, left : int(x + rx) + 1]
    rows, columns = np.arange(patch.shape[0])[:, None], np.arange(patch.shape[1])
    inside = ((left + columns + 0.5 - x) / rx) ** 2 + ((far + rows + 0.5 - y) / ry) ** 2 <= 1
    patch[inside | ((left + columns == int(x)) & (far + rows == int(y)))] = value


def within(state: State, x: float, y: float) -> tuple[float, float]:
    depth, width = state.blocked.shape
    return min(max(x, 0.01), width - 0.01), min(max(y, 0.01), depth - 0.01)


def open_ground(state: State, area: Area | None, rng: Generator, room: float = 0.5) -> tuple[float, float]:
    """A random point in an area that can be walked on, if possible with no water, solid or haven within `room`."""
    depth, width = state.blocked.shape
    left, far, right, near = area or (MARGIN, MARGIN, width - MARGIN, depth - MARGIN)
    for _ in range(20):
        x, y = left + (right - left) * rng.random(), far + (near - far) * rng.random()
        around = np.s_[int(y - room) : int(y + room) + 1, int(x - room) : int(x + room) + 1]
        inland = room <= x < width - room and room <= y < depth - room
        if inland and not (state.blocked[around].any() or state.havens[around].any()):
            return x, y
    return nearest_open(state, x, y)


def nearest_open(state: State, x: float, y: float) -> tuple[float, float]:
    """A point itself if it can be walked on, and otherwise the nearest that can."""
    x, y = within(state, x, y)
    if is_open(state.blocked, x, y):
        return x, y
    reach = 4
    while True:  # in ever larger squares, so that it costs the same in any size of world
        far, left = max(int(y) - reach, 0), max(int(x) - reach, 0)
        rows, columns = np.nonzero(state.blocked[far : int(y) + reach + 1, left : int(x) + reach + 1] == 0)
        squares = (left + columns + 0.5 - x) ** 2 + (far + rows + 0.5 - y) ** 2
        if len(rows) and (squares.min() <= reach**2 or reach >= max(state.blocked.shape)):
            return float(left + columns[squares.argmin()] + 0.5), float(far + rows[squares.argmin()] + 0.5)
        if reach >= max(state.blocked.shape):
            raise AlifeError("this world has no dry, open ground")
        reach *= 4
