"""Where the scenery stands. It is worked out only for the ground in view, so a world of any size costs the same."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from alife.ui.art.camera import VANISHING, Camera
from alife.ui.art.land.terrain import from_shore, islands_of, waters_of
from alife.ui.art.scene import NOTHING, Floats, Ground, Ints, rows

SPACING = 1.15  # units between plots, on average
LILIES = 0.12  # the share of plots in a pond
LARGEST_POND = 15.0  # its longer radius; larger waters have no lilies
DICE = np.random.default_rng(2).random((5, 61, 53))  # tiled over the ground


class Plots(NamedTuple):
    """Places where scenery may stand, each with some fixed dice rolls."""

    x: Floats
    y: Floats
    kind: Floats
    size: Floats
    luck: Floats


class Scatter(NamedTuple):
    dry: Plots
    flower: Ints  # for each dry plot, a number that neighbours tend to share, or NOTHING
    afloat: Plots
    fireflies: Plots
    butterflies: Plots


def scatter(ground: Ground, camera: Camera, detail: float) -> Scatter:
    (left, near), (right, _), far = camera.to_world(0, 0), camera.to_world(camera.width, 0), camera.crest
    across = range(int(left / SPACING) - 2, int(right / SPACING) + 2)
    down = range(max(int((far - VANISHING) / SPACING), 0), int(near / SPACING) + 2)
    ponds, islands = tuple(waters_of(ground).flat), tuple(islands_of(ground).flat)
    return _scatter(across, down, ground.seed % 9973, ponds, islands, detail)


@lru_cache(maxsize=2)
def _scatter(
    across: range, down: range, seed: int, ponds: tuple[float, ...], islands: tuple[float, ...], detail: float
) -> Scatter:
    column, row = (grid.ravel() for grid in np.meshgrid(np.array(across, int), np.array(down, int)))
    jitter_x, jitter_y, *rolls = DICE[:, (column + seed) % DICE.shape[1], (row + seed * 7) % DICE.shape[2]]
    plots = Plots((column + jitter_x) * SPACING, (row + jitter_y) * SPACING, *rolls)
    plots = rows(plots, plots.luck < 0.8 * detail)

    waters = np.reshape(ponds, (-1, 4))
    inland, fresh = (
        from_shore(some, plots.x, plots.y) for some in (waters, waters[waters[:, 2:].max(axis=1) < LARGEST_POND])
    )
    inland = np.maximum(inland, -from_shore(np.reshape(islands, (-1, 4)), plots.x, plots.y))
    dry = rows(plots, inland > 0.55)
    drift = np.sin(dry.x * 0.43 + seed) + np.sin(dry.y * 0.51 + dry.x * 0.17)  # wild flowers grow in drifts
    bed = np.abs(dry.x + dry.y / 2 + 4 * dry.kind).astype(int) // 9
    return Scatter(
        dry,
        flower=np.where(dry.size < 0.35 * drift + 0.05, bed, NOTHING),
        afloat=rows(plots, (inland < -0.7) & (plots.kind < 0.6) & ((plots.kind > LILIES) | (fresh < 0))),
        fireflies=rows(plots, plots.luck < 0.08),
        butterflies=rows(plots, plots.luck < 0.012),
    )


@lru_cache(maxsize=1)
def border(width: float, depth: float, ponds: tuple[float, ...]) -> Plots:
    """A row just outside the near edge and each side, but not in the water."""
    along, down = np.arange(-1, width + 1.5, 1.25), np.arange(0.3, depth + 1.5, 1.1)
    x = np.concatenate([along, np.full_like(down, -1), np.full_like(down, width + 1)])
    y = np.concatenate([np.full_like(along, depth + 2.1), down, down])
    kind, size, luck = np.random.default_rng(3).random((3, len(x)))
    plots = Plots(x + 0.3 * luck - 0.15, y + 0.4 * size - 0.2, kind, size, luck)
    return rows(plots, from_shore(np.reshape(ponds, (-1, 4)), x, y) > 1)
