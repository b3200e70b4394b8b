"""Where the window looks. Window points count from the bottom left, as pyglet's mouse events do."""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from alife.ui.art.scene import Floats, Ground, Ints

Number = TypeVar("Number", float, Floats)

FORESHORTENING = 0.5
CLOSEST_ZOOM = 320.0
SKY_SHARE = 0.5  # of the window, when panned as far back as it goes
DISTANT_SKY_SHARE = 0.3  # likewise, when drawn right back
FOREGROUND_SHARE = 0.2  # of the window below the near edge, when the whole world fits
LEAST_GROUND = 0.5  # of the window's height; a long, shallow world would otherwise shrink to a strip
VANISHING = 3.0  # units beyond the crest, over which a figure shrinks to nothing
VERGE = 1.0  # units that may show beyond the world's edges


@dataclass
class Camera:
    width: float = 1280  # of the window, in points
    height: float = 720
    x: float = 0.0  # the place at the middle of the window
    y: float = 0.0
    zoom: float = 80.0  # points a unit
    scale: float = 1.0  # framebuffer pixels a point; only the viewport uses it
    sky: float = 0.0  # the least share of the window left to the sky: the ground curves away to make room
    covered: tuple[float, float] = (0.0, 0.0)  # points under panels, at each side, and above and below

    @property
    def pixels(self) -> tuple[int, int]:
        return round(self.width * self.scale), round(self.height * self.scale)

    @property
    def crest(self) -> float:
        """The y of the farthest ground that shows. What stands beyond it is drawn on the skyline, ever smaller."""
        return max(self.y - self.height * (0.5 - self.sky) / self.zoom / FORESHORTENING, 0.0)

    @property
    def skyline(self) -> float:
        """How far up the window the crest is."""
        return self.height / 2 - (self.crest - self.y) * self.zoom * FORESHORTENING

    def to_screen(self, x: Number, y: Number) -> tuple[Number, Number]:
        down = (y + self._beyond(y) - self.y) * FORESHORTENING
        return self.width / 2 + (x - self.x) * self.zoom, self.height / 2 - down * self.zoom

    def zoom_at(self, y: Number) -> Number:
        """Points a unit, for a figure that stands at this y."""
        left = 1 - np.minimum(self._beyond(y) / VANISHING, 1)
        zoom: Number = self.zoom * left**2
        return zoom

    def to_world(self, x: float, y: float) -> tuple[float, float]:
        """The place on the ground under a window point."""
        return self.x + (x - self.width / 2) / self.zoom, self.y - (y - self.height / 2) / self.zoom / FORESHORTENING

    def pan(self, dx: float, dy: float) -> None:
        """Drag the ground by so many points."""
        self.x, self.y = self.to_world(self.width / 2 - dx, self.height / 2 - dy)

    def zoom_about(self, x: float, y: float, factor: float, ground: Ground) -> None:
        """Zoom, keeping the same place under a window point as far as the world's edges allow."""
        y = min(y, self.skyline) if self.sky and self.crest else y
        place = self.to_world(x, y)
        self.zoom = self._allowed_zoom(self.zoom * factor, ground)
        moved_x, moved_y = self.to_screen(*place)
        self.pan(x - moved_x, y - moved_y)
        self.clamp(ground)

    def clamp(self, ground: Ground) -> None:
        """Keep the world in view, and let its edges come out from under the panels."""
        self.zoom = self._allowed_zoom(self.zoom, ground)
        side, end = self.covered[0] / self.zoom, self.covered[1] / self.zoom / FORESHORTENING
        half_width = min(self.width / 2 / self.zoom - VERGE - side, ground.width / 2)
        self.x = min(max(self.x, half_width), ground.width - half_width)
        view_depth = self.height / self.zoom / FORESHORTENING
        sky = float(np.interp(ground.depth / view_depth, (LEAST_GROUND, 1), (DISTANT_SKY_SHARE, SKY_SHARE)))
        farthest = min(view_depth * (0.5 - sky) - end, ground.depth - view_depth * (0.5 - FOREGROUND_SHARE))
        self.y = max(min(self.y, ground.depth + 2 * VERGE + end - view_depth / 2), farthest)

    def sees(self, x: Floats, y: Floats, reach: float | Floats, height: float | Floats) -> Ints:
        """The rows in view, of figures that stand so tall and reach so far to each side."""
        across, up = self.to_screen(x, y)
        margin = reach * self.zoom
        beside = np.abs(across - self.width / 2) > self.width / 2 + margin
        within = (up > -height * self.zoom) & (up < self.height + margin)
        return np.flatnonzero(~beside & within & (self._beyond(y) < VANISHING))

    def _beyond(self, y: Number) -> Number:
        beyond: Number = np.maximum(self.crest - y, 0) * bool(self.sky and self.crest)
        return beyond

    def _allowed_zoom(self, zoom: float, ground: Ground) -> float:
        filling = self.height / (ground.depth * FORESHORTENING)
        whole = min(max(self.width / (ground.width + 2 * VERGE), LEAST_GROUND * filling), (0.8 - self.sky) * filling)
        return min(max(zoom, min(whole, 40.0)), CLOSEST_ZOOM)
