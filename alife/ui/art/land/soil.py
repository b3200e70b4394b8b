"""How light, warm and fertile the ground is in each place."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from alife.ui.art.scene import Floats, Ground

GRASS = 0.5  # the lightness of plain grass
# The ground at a lightness of 0, 0.25, 0.75 and 1. Between the middle two it is grass, which follows the seasons.
SOILS = {"heath": "#3d3643", "moor": "#6a6e48", "downs": "#d0e2a6", "chalk": "#f3eedc"}
FULL_TINT = 12.0  # degrees, either way, at which the ground looks as frosty or as parched as it can
SOFT_EDGE = 1.6  # units, at most, over which a patch fades out
FINEST_CELL, MOST_CELLS = 0.5, 400  # of the map, along its longer side


class Soil(NamedTuple):
    """A map of the ground.

    Starkness is how far the ground is from grass, either way. With it, dark can blend into pale with no green between.
    """

    levels: Floats  # [row, column, (lightness, warmth from -1 to 1, growth from -1 to 1, starkness)]
    cell: float  # the distance between its points

    def at(self, x: Floats, y: Floats) -> Floats:
        """[level, place]"""
        rows, columns, _ = self.levels.shape
        row, column = np.clip(y / self.cell + 0.5, 0, rows - 1), np.clip(x / self.cell + 0.5, 0, columns - 1)
        return self.levels[row.astype(int), column.astype(int), :3].T


def lightness_of(ground: Ground) -> float:
    return GRASS if ground.lightness is None else min(max(ground.lightness, 0), 1)


def soil_of(ground: Ground) -> Soil:
    """The same object for as long as the ground is the same."""
    return _mapped(ground.width, ground.depth, lightness_of(ground), np.asarray(ground.patches, float).tobytes())


@lru_cache(maxsize=4)
def _mapped(width: float, depth: float, lightness: float, packed: bytes) -> Soil:
    patches, cell = np.frombuffer(packed).reshape(-1, 7), max(FINEST_CELL, max(width, depth) / MOST_CELLS)
    shape = (int(depth / cell) + 2, int(width / cell) + 2) if len(patches) else (1, 1)
    light, warmth, growth, stark = (np.full(shape, level, float) for level in (lightness, 0, 1, abs(2 * lightness - 1)))
    for x, y, rx, ry, own_lightness, degrees, multiplier in patches[(patches[:, 2:4] > 0).all(axis=1)].tolist():
        down, across = _span(y, ry, cell, shape[0]), _span(x, rx, cell, shape[1])
        row, column = np.ogrid[down, across]
        inward = (1 - np.hypot((column * cell - x) / rx, (row * cell - y) / ry)) * min(rx, ry)
        share = np.clip(0.5 + inward / min(SOFT_EDGE, rx, ry), 0, 1)
        share = share * share * (3 - 2 * share)
        if not np.isnan(own_lightness):
            light[down, across] += (own_lightness - light[down, across]) * share
            stark[down, across] += (abs(2 * own_lightness - 1) - stark[down, across]) * share
        warmth[down, across] += (degrees - warmth[down, across]) * share
        growth[down, across] += (multiplier - growth[down, across]) * share
    levels = np.stack([np.maximum(light, 0), warmth / FULL_TINT, growth - 1, stark], axis=-1)
    return Soil(np.clip(levels, -1, 1).astype(np.float32), cell)


def _span(middle: float, radius: float, cell: float, count: int) -> slice:
    """The points of the map that a patch may touch, along one axis."""
    first, last = (int(min(max((middle + side * 1.5 * radius) / cell + side, 0), count)) for side in (-1, 1))
    return slice(first, last)
