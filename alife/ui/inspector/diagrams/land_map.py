"""A stretch of the land from above, with its water, its shelters and everyone on it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from imgui_bundle import imgui

from alife.core.vocabulary import KIND_CREATURE
from alife.ui.inspector.diagrams.brain_map import Point
from alife.ui.inspector.palette import ink
from alife.ui.inspector.view import View
from alife.ui.inspector.widgets import BOLD, type_of
from alife.ui.platform.theme import BARK, BERRY, HONEY, INK, SKY, SMALL, SPROUT, WHITE, Colour, Icon, packed
from alife.ui.scene.ground import features

MOST_DOTS = 400
STEP = 8.0  # units; it widens by whole steps, so that the scale mostly keeps still
PICKING = 8.0  # points


class LandMap:
    def __init__(self, view: View, places: Sequence[Point]) -> None:
        """It shows all the places, in the room that is left above one line of text."""
        land, (width, height) = view.sim.spec.land, imgui.get_content_region_avail()
        low, high, size = np.min(places, axis=0), np.max(places, axis=0), (width, height - 22)
        middle, reach = ((low + high) / 2).tolist(), (((high - low) / 2 // STEP + 2) * STEP).tolist()
        self._view, self._corner, self._size = view, imgui.get_cursor_screen_pos(), size
        spans = min(2 * reach[0], land.width), min(2 * reach[1], land.depth)
        self.scale = max(min(size[0] / spans[0], size[1] / spans[1]), 0.01)  # points a unit
        self._origin = [
            min(max(at - shown / 2, 0), whole - shown) if shown < whole else (whole - shown) / 2
            for at, shown, whole in zip(
                middle, (size[0] / self.scale, size[1] / self.scale), (land.width, land.depth), strict=True
            )
        ]
        self._draw = imgui.get_window_draw_list()
        self._pins: list[tuple[float, float, Colour, str]] = []
        self._labels: list[tuple[float, float, float]] = []  # left, right and top

    def point(self, x: float, y: float) -> Point:
        return self._corner.x + (x - self._origin[0]) * self.scale, self._corner.y + (y - self._origin[1]) * self.scale

    @contextmanager
    def drawn(self) -> Iterator[None]:
        """What is added inside lies over the land and its creatures. A click on one of them selects it."""
        clicked = imgui.invisible_button("map", (max(self._size[0], 1), max(self._size[1], 1)))
        self._draw.push_clip_rect(imgui.get_item_rect_min(), imgui.get_item_rect_max(), True)
        self._land()
        self._creatures(clicked)
        yield
        for pin in self._pins:
            self._label(*pin)
        self._draw.pop_clip_rect()

    def line(self, start: Point, end: Point, colour: Colour) -> None:
        self._draw.add_line(self.point(*start), self.point(*end), packed(colour, 0.8), 2)

    def ring(self, at: Point, radius: float, colour: Colour) -> None:
        self._draw.add_circle_filled(self.point(*at), radius * self.scale, packed(colour, 0.25), 48)
        self._draw.add_circle(self.point(*at), radius * self.scale, packed(colour), 48, 1.5)

    def pin(self, at: Point, colour: Colour, label: str) -> None:
        x, y = self.point(*at)
        self._draw.add_circle_filled((x, y), 6.5, ink(WHITE))
        self._draw.add_circle_filled((x, y), 5, ink(colour))
        self._pins.append((x, y, colour, label))

    def _label(self, x: float, y: float, colour: Colour, label: str) -> None:
        """It lies over every pin, and goes under any other label that is in its way."""
        with type_of(SMALL, BOLD):
            width = imgui.calc_text_size(label).x + 10
            left = max(min(x + 8, self._corner.x + self._size[0] - width), self._corner.x)
            top = min(max(y - 20, self._corner.y), self._corner.y + self._size[1] - 17)
            while any(
                left < right and left + width > start and abs(top - level) < 18 for start, right, level in self._labels
            ):
                top += 6
            self._labels.append((left, left + width, top))
            self._draw.add_rect_filled((left, top), (left + width, top + 17), ink(colour), 7)
            self._draw.add_text((left + 5, top + 2), ink(WHITE), label)

    def _land(self) -> None:
        spec, things, draw = self._view.sim.spec, self._view.sim.state.things, self._draw
        land = self.point(0, 0), self.point(spec.land.width, spec.land.depth)
        draw.add_rect_filled(*land, ink(SPROUT, 0.6), 8)
        draw.push_clip_rect(*land, True)
        for one, colour in features(spec.land, np.array(SPROUT[:3]), SKY):
            draw.add_ellipse_filled(
                self.point(one.x, one.y), (one.rx * self.scale, one.ry * self.scale), ink(colour, 0.45)
            )
        for number, kind in enumerate(spec.kinds.values()):
            havens = np.flatnonzero(things["kind"] == number)[: MOST_DOTS * kind.is_haven()]
            for at in things[["x", "y"]][havens].tolist():
                (x, y), (colour, sign) = self.point(*at), (HONEY, Icon.FIRE) if kind.warms else (BARK, Icon.HOUSE)
                width, height = imgui.calc_text_size(sign)
                draw.add_circle_filled((x, y), kind.radius * self.scale, packed(colour, 0.25))
                draw.add_text((x - width / 2, y - height / 2), packed(colour, 0.8), sign)
        draw.pop_clip_rect()

    def _creatures(self, clicked: bool) -> None:
        creatures, slots = self._view.sim.state.creatures, self._view.sim.state.order
        x, y = self.point(creatures["x"][slots], creatures["y"][slots])
        across, down = np.subtract(x, self._corner.x), np.subtract(y, self._corner.y)
        shown = np.flatnonzero((across > 0) & (across < self._size[0]) & (down > 0) & (down < self._size[1]))[
            :MOST_DOTS
        ]
        points = np.column_stack((x, y))[shown]
        for point, kind in zip(points.tolist(), creatures["kind"][slots[shown]].tolist(), strict=True):
            colour, radius, corners = (ink(INK, 0.6), 2.6, 8) if kind == KIND_CREATURE else (ink(BERRY), 4.5, 4)
            self._draw.add_circle_filled(point, radius, colour, corners)
        distances = np.hypot(*(points - tuple(imgui.get_mouse_pos())).T)
        if imgui.is_item_hovered() and distances.min(initial=PICKING) < PICKING:
            life = self._view.sim.life_in(slots[shown[distances.argmin()]])
            imgui.set_tooltip(life.name)
            if clicked:
                self._view.session.selected = life.id
