"""The hatchery as the window shows it: the shelf at the left, the picked egg at the right, and the nest below."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from imgui_bundle import imgui

from alife.core.names import FEMALE, SEXES
from alife.ui.art import Camera, Scene
from alife.ui.hatchery import details, nest_panel, shelf_panel
from alife.ui.hatchery.entry import Entry
from alife.ui.hatchery.paddock import Paddock, framing
from alife.ui.hatchery.workbench import Workbench
from alife.ui.panels.layout import Box
from alife.ui.panels.widgets import MARGIN

if TYPE_CHECKING:
    from alife.ui.game import Game

READING_SECONDS = 0.01  # of each frame, while files wait to be read
LOOK_SECONDS = 2.0  # between looks at the folder


class Hatchery:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.bench = Workbench(game.session, game.filing.home.eggs, self._show)
        self.sex: str | None = None  # that the next hatchling is to have
        self.room = Box(0, 0, *game.gui.size)  # what the panels leave
        self.picks = 0
        self._paddock = Paddock()
        self._hatched: list[Entry] = []  # of the clutch
        self._looked_at, self._typing = 0.0, False

    def backdrop(self, dt: float) -> tuple[Scene, Camera]:
        gui, picked = self.game.gui, self.bench.picked
        chosen = self.sex and picked and not picked.traveller
        female = self.sex == SEXES[FEMALE] if chosen else bool(picked and picked.sitter.female[0])
        return self._paddock.compose(dt, picked, female), framing(gui.size, self.room, gui.pixels_per_point)

    def draw(self) -> None:
        bench, layout = self.bench, self.game.layout
        typed, self._typing = self._typing, imgui.get_io().want_text_input
        if typed and not self._typing:
            bench.save_edits()
        if not self._typing and time.monotonic() - self._looked_at > LOOK_SECONDS:
            self._looked_at = time.monotonic()
            bench.shelf.look()
        bench.shelf.read(READING_SECONDS)
        shelf_panel.draw(self)
        details.draw(self)
        left, right = layout.panels["shelf"].right + MARGIN, layout.width - details.WIDTH - 2 * MARGIN
        nest_panel.draw(self, left, right)
        self.room = Box(left, MARGIN, right, layout.panels["nest"].top)
        layout.sides = left, right
        x, y = imgui.get_mouse_pos()
        if imgui.is_mouse_clicked(0) and left < x < right and y < self.room.bottom:
            self._paddock.pet()
            self.game.sounds.play("purr")

    def _show(self, entry: Entry) -> None:
        clutch = self.bench.nest.clutch
        hatching = entry in clutch and entry not in self._hatched
        self._hatched = [child for child in clutch if child in self._hatched or child is entry]
        self.picks += 1
        self._paddock.show(hatching)
        self.game.sounds.play("crack" if hatching else "pop")
