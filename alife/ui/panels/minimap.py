"""The whole world in a corner. A click or a drag on it looks there."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from imgui_bundle import imgui

from alife.ui import theme
from alife.ui.panels.widgets import MARGIN
from alife.ui.theme import packed, rgb

if TYPE_CHECKING:
    from alife.ui.game import Game

WIDTH, SHORTEST, TALLEST = 200, 46, 110
MOST_DOTS, MOST_PONDS = 150, 60
GRASS, WATER = rgb(0x8CCB72), rgb(0x62B4E0)


class Minimap:
    def __init__(self, game: Game) -> None:
        self._game = game
        ground = game.stage.ground
        self._height = min(max(WIDTH * ground.depth / ground.width, SHORTEST), TALLEST)
        self._across, self._down = WIDTH / ground.width, self._height / ground.depth

    def draw(self) -> None:
        game, layout = self._game, self._game.layout
        with layout.panel("minimap", layout.width - MARGIN, layout.height - MARGIN, (1, 1), padding=7):
            left, top = imgui.get_cursor_screen_pos()
            imgui.invisible_button("map", (WIDTH, self._height))
            if imgui.is_item_active():
                x, y = imgui.get_mouse_pos()
                game.view.roam()
                game.view.go_to((x - left) / self._across, (y - top) / self._down)
            self._paint(left, top)

    def _paint(self, left: float, top: float) -> None:
        game, paint, scene = self._game, imgui.get_window_draw_list(), self._game.stage.scene

        def spot(x: float, y: float) -> tuple[float, float]:
            return left + min(max(x * self._across, 0), WIDTH), top + min(max(y * self._down, 0), self._height)

        paint.add_rect_filled((left, top), (left + WIDTH, top + self._height), packed(GRASS), 9)
        for pond in game.session.sim.spec.land.ponds[:MOST_PONDS]:
            paint.add_ellipse_filled(
                spot(pond.x, pond.y), (pond.rx * self._across, pond.ry * self._down), packed(WATER)
            )
        for who, colour in ((scene.eggs, packed(theme.WHITE)), (scene.creatures, packed(theme.INK, 0.8))):
            every = len(who.x) // MOST_DOTS + 1
            dots = np.column_stack((left + who.x[::every] * self._across, top + who.y[::every] * self._down))
            for dot in dots.tolist():
                paint.add_circle_filled(dot, 1.7, colour, 6)
        if life := game.session.life:
            paint.add_circle_filled(spot(*game.stage.spot(life)[:2]), 3.5, packed(theme.BERRY))
        corners = game.view.ground_at(0, 0), game.view.ground_at(game.layout.width, game.layout.height)
        paint.add_rect(spot(*corners[0]), spot(*corners[1]), packed(theme.WHITE), rounding=3, thickness=1.5)
