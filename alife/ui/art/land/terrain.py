"""The ground and its ponds."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.ndimage import map_coordinates
from scipy.sparse.csgraph import connected_components

from alife.ui.art.camera import FORESHORTENING, Camera
from alife.ui.art.colours import rgb
from alife.ui.art.gl.gpu import Lookup, Quads
from alife.ui.art.land.daylight import Daylight
from alife.ui.art.land.soil import SOILS, Soil, soil_of
from alife.ui.art.scene import Floats, Ground, Scene, Scent
from alife.ui.art.seasons import Season, blighted, in_season

SHORE = 0.7  # the most that sand reaches beyond the water, across a pond's narrow way
OPEN_SEA = 3.0  # water that reaches this far past the far edge runs on to the horizon
OFFING = 200.0  # half the depth of the sea in front
CELL = 60  # points, at most, between the corners of the ground's mesh

# The ground's colours in spring, summer, autumn and winter.
TURF = {
    "lush": ("#72c66a", "#75bf63", "#a6bd55", "#93b78c"),
    "grass": ("#8ad371", "#8ac966", "#c6c65c", "#adc398"),
    "dry": ("#aade80", "#a8d66e", "#e6cc6c", "#ccd0a6"),
    "wild": ("#4a9666", "#4a8f61", "#867e48", "#667f70"),
}


def ponds_of(ground: Ground) -> Floats:
    """[pond, (x, y, rx, ry)], for those that hold any water."""
    return _ellipses(ground.ponds)


def islands_of(ground: Ground) -> Floats:
    return _ellipses(ground.islands)


def _ellipses(rows: ArrayLike) -> Floats:
    ellipses = np.array(rows, np.float32).reshape(-1, 4)
    return ellipses[(ellipses[:, 2:] > 0).all(axis=1)]


def at_sea(ground: Ground) -> bool:
    """Whether any water runs on to the horizon."""
    ponds = ponds_of(ground)
    return bool((ponds[:, 1] - ponds[:, 3] < -OPEN_SEA).any())


def waters_of(ground: Ground) -> Floats:
    """Its ponds and last, if it is `at_sea`, the sea beyond its near edge."""
    offing = [(ground.width / 2, ground.depth + 1 + OFFING, 40 * ground.width, OFFING)] * at_sea(ground)
    return np.vstack([ponds_of(ground), *offing], dtype=np.float32)


def from_shore(ponds: Floats, x: Floats, y: Floats) -> Floats:
    """Roughly how far inland each place is, or less than 0 in the water."""
    pond_x, pond_y, rx, ry = ponds.T[:, :, None]
    beyond = np.hypot((x - pond_x) / rx, (y - pond_y) / ry) - 1
    return np.asarray((beyond * np.minimum(rx, ry)).min(axis=0, initial=np.inf))


def breeze(seconds: float, x: Floats) -> Floats:
    """From -1 to 1, in gusts that travel across the ground."""
    return np.sin(seconds * 1.3 + x * 0.6)


class Lake(NamedTuple):
    ponds: tuple[int, int]  # the first in the table of ellipses, and how many
    islands: tuple[int, int]  # likewise
    bounds: Floats  # the least x and y, then the greatest


class Terrain:
    def __init__(self) -> None:
        self._ground, self._pond = Quads("ground", "ground"), Quads("pond", "pond")
        self._scent = Quads("scent", "scent")
        self._gpu_ponds, self._gpu_scent, self._gpu_soil = Lookup(), Lookup(), Lookup()
        self._soil: Soil | None = None
        self._surveyed: Ground | None = None
        self._beach = False
        self._lakes: list[Lake] = []

    def draw(self, scene: Scene, camera: Camera, day: Daylight, season: Season) -> None:
        self._survey(scene.ground)
        (left, far), (right, near) = camera.to_world(0, camera.height), camera.to_world(camera.width, 0)
        scale_x, scale_y = 2 / (right - left), -2 / (near - far)
        view = (scale_x, scale_y, -camera.x * scale_x, -camera.y * scale_y)
        shared: dict[str, Any] = {"view": view, "light": tuple(day.light), "horizon": tuple(day.horizon)}
        shared["crest"] = far = camera.crest
        cell = 2 ** np.floor(np.log2(CELL / camera.zoom))
        if (soil := soil_of(scene.ground)) is not self._soil:
            self._soil = soil
            self._gpu_soil.send(soil.levels)
        if len(scene.ground.patches) and cell > 0.5:  # or small patches would fall between the corners
            cell /= 2
        origin = (left // cell * cell, far // cell * cell)
        columns, rows = int((right - origin[0]) / cell) + 1, max(int((near - origin[1]) / cell) + 1, 0)
        snowline = 0.25 + 0.45 * season.snow + 0.35 * season.snow**6 if season.snow > 0.01 else -1
        self._ground.draw(
            columns * rows, opaque=True, origin=origin, cell=cell, columns=columns, seed=scene.ground.seed % 97,
            world=(scene.ground.width, scene.ground.depth), drift=scene.seconds * -0.012 % 289,
            edge=0.4 / (camera.zoom * camera.scale), snowline=snowline, beach=float(self._beach),
            soil=self._gpu_soil.bind(1), soil_size=soil.levels.shape[1::-1], soil_cell=soil.cell,
            **{name: tuple(rgb(colour)) for name, colour in SOILS.items()},
            **{name: tuple(blighted(in_season(scene.weather, colours), season)) for name, colours in TURF.items()},
            **shared,
        )  # fmt: skip
        for ponds, islands, (x0, y0, x1, y1) in self._lakes:
            if x0 < right and x1 > left and y0 < near and y1 > far:
                self._pond.draw(
                    1, ellipses=self._gpu_ponds.bind(1), ponds=ponds, islands=islands,
                    bounds=(x0, max(y0, far), x1, y1), pixel_size=1 / (camera.zoom * camera.scale * FORESHORTENING),
                    lap=np.sin(scene.seconds * 1.1), ice=season.ice, snow=season.snow, closed=float(y0 > -OPEN_SEA),
                    **shared,
                )  # fmt: skip
        if scene.scent and rows:
            finer = 2 * columns, 2 * rows
            self._gpu_scent.send(_doublings(scene.scent, origin, cell / 2, *finer))
            self._scent.draw(
                finer[0] * finer[1], levels=self._gpu_scent.bind(1), view=view, crest=far, origin=origin, cell=cell / 2,
                columns=finer[0], colour=scene.scent.colour[:3],
            )  # fmt: skip

    def _survey(self, ground: Ground) -> None:
        """Group the ponds that touch into lakes, so that each lake is drawn as one."""
        if ground is self._surveyed:
            return
        ponds, waters = ponds_of(ground), waters_of(ground)
        self._surveyed, self._lakes, self._beach = ground, [], at_sea(ground)
        if not len(ponds):
            return
        centres, radii = ponds[:, :2], ponds[:, 2:]
        reach = radii * (1 + SHORE / radii.min(axis=1, keepdims=True))
        touching = (np.abs(centres[:, None] - centres) < reach[:, None] + reach).all(axis=2)
        count, lake_of = connected_components(touching)
        table, islands = [ponds[np.argsort(lake_of, kind="stable")], waters[len(ponds) :]], islands_of(ground)

        def add_lake(first: int, size: int, bounds: Floats) -> None:
            middle, radius = islands[:, :2], islands[:, 2:]
            own = islands[((middle + radius > bounds[:2]) & (middle - radius < bounds[2:])).all(axis=1)]
            self._lakes.append(Lake((first, size), (sum(map(len, table)), len(own)), bounds))
            table.append(own)

        for lake in range(count):
            members = lake_of == lake
            bounds = np.append((centres - reach)[members].min(axis=0), (centres + reach)[members].max(axis=0))
            add_lake(int((lake_of < lake).sum()), int(members.sum()), bounds)
        if self._beach:  # the sea in front joins whatever flows into it
            add_lake(0, len(waters), np.array([-OFFING, ground.depth, ground.width + OFFING, ground.depth + OFFING]))
        self._gpu_ponds.send(np.vstack(table))


def _doublings(scent: Scent, origin: tuple[float, float], cell: float, columns: int, rows: int) -> Floats:
    """[corner of a mesh, 4]: how many times the faintest scent must double to match it, smoothed between squares."""
    y, x = np.mgrid[: rows + 1, : columns + 1] * cell
    squares = (origin[1] + y) / scent.cell - 0.5, (origin[0] + x) / scent.cell - 0.5
    levels = map_coordinates(scent.levels, squares, order=2, mode="nearest", prefilter=False)
    return np.log2(np.maximum(levels, 0.25), dtype=np.float32).reshape(-1, 1).repeat(4, axis=1)
