"""The whole world in a corner. A click or a drag on it looks there."""

import numpy as np
from imgui_bundle import imgui

from alife.core.vocabulary import KIND_CREATURE
from alife.ui.art import Ground
from alife.ui.art.colours import mix
from alife.ui.art.land.terrain import TURF
from alife.ui.art.seasons import SNOW_SHADE, in_season
from alife.ui.commands import Commands, LookAt
from alife.ui.platform import theme
from alife.ui.platform.theme import packed, rgb
from alife.ui.scene.ground import features, soil_colour
from alife.ui.view import PanelView
from alife.ui.widgets.controls import MARGIN

WIDTH, SHORTEST, TALLEST = 200, 46, 110
MOST_DOTS = 150
WATER, HUNTERS = rgb(0x62B4E0), rgb(0xC81E3C)


class Minimap:
    def __init__(self, ground: Ground) -> None:
        self._height = min(max(WIDTH * ground.depth / ground.width, SHORTEST), TALLEST)
        self._across, self._down = WIDTH / ground.width, self._height / ground.depth

    def draw(self, view: PanelView) -> Commands:
        layout = view.layout
        with layout.panel("minimap", layout.width - MARGIN, layout.height - MARGIN, (1, 1), padding=7):
            left, top = imgui.get_cursor_screen_pos()
            imgui.invisible_button("map", (WIDTH, self._height))
            if imgui.is_item_active():
                x, y = imgui.get_mouse_pos()
                yield LookAt((x - left) / self._across, (y - top) / self._down)
            self._paint(view, left, top)

    def _paint(self, view: PanelView, left: float, top: float) -> None:
        paint, scene = imgui.get_window_draw_list(), view.stage.scene

        def spot(x: float, y: float) -> tuple[float, float]:
            return left + min(max(x * self._across, 0), WIDTH), top + min(max(y * self._down, 0), self._height)

        grass = mix(in_season(scene.weather, TURF["grass"]), SNOW_SHADE, scene.weather.snow)
        land, paint_on = view.session.sim.spec.land, ((left, top), (left + WIDTH, top + self._height))
        paint.add_rect_filled(*paint_on, packed(soil_colour(grass, land.lightness)), 9)
        paint.push_clip_rect(*paint_on, True)
        for one, fill in features(land, grass, WATER):
            middle = left + one.x * self._across, top + one.y * self._down
            paint.add_ellipse_filled(middle, (one.rx * self._across, one.ry * self._down), packed(fill))
        paint.pop_clip_rect()
        state, crowd = view.session.sim.state, scene.creatures
        is_dark = land.lightness is not None and land.lightness < 0.3
        usual = state.creatures["kind"][state.order] == KIND_CREATURE
        for x, y, colour, radius, corners in (
            (scene.eggs.x, scene.eggs.y, packed(theme.WHITE), 1.7, 6),
            (crowd.x[usual], crowd.y[usual], packed(theme.STRAW if is_dark else theme.INK, 0.8), 1.7, 6),
            (crowd.x[~usual], crowd.y[~usual], packed(HUNTERS), 3.4, 4),
        ):
            every = len(x) // MOST_DOTS + 1
            for dot in np.column_stack((left + x[::every] * self._across, top + y[::every] * self._down)).tolist():
                paint.add_circle_filled(dot, radius, colour, corners)
        if life := view.session.life:
            here = spot(*view.stage.spot(life)[:2])
            paint.add_circle_filled(here, 4.2, packed(theme.INK))
            paint.add_circle_filled(here, 3, packed(theme.HONEY))
        edges = view.viewport.ground_at(0, 0), view.viewport.ground_at(view.layout.width, view.layout.height)
        paint.add_rect(spot(*edges[0]), spot(*edges[1]), packed(theme.WHITE), rounding=3, thickness=1.5)
