"""The hatchery as the window shows it: the shelf at the left, the picked egg at the right, and the nest below."""

import time
from pathlib import Path

from imgui_bundle import imgui

from alife.core.names import FEMALE, SEXES
from alife.ui.art import Camera, Scene
from alife.ui.commands import Commands, PlaySound
from alife.ui.hatchery.entry import Entry
from alife.ui.hatchery.paddock import Paddock, framing
from alife.ui.hatchery.panels import designer, details
from alife.ui.hatchery.panels import nest as nest_panel
from alife.ui.hatchery.panels import shelf as shelf_panel
from alife.ui.hatchery.workbench import Workbench
from alife.ui.platform.gui import Gui
from alife.ui.platform.sound import Sounds
from alife.ui.session import Session
from alife.ui.view import PanelView
from alife.ui.widgets.controls import MARGIN
from alife.ui.widgets.layout import Box

READING_SECONDS = 0.01  # of each frame, while files wait to be read
LOOK_SECONDS = 2.0  # between looks at the folder


class Hatchery:
    def __init__(self, session: Session, folder: Path, gui: Gui, sounds: Sounds) -> None:
        self._gui, self._sounds = gui, sounds
        self.bench = Workbench(session, folder, self._show)
        self.room = Box(0, 0, *gui.size)  # what the panels leave
        self._paddock = Paddock()
        self._hatched: list[Entry] = []  # of the clutch
        self._looked_at, self._typing = 0.0, False

    def backdrop(self, dt: float) -> tuple[Scene, Camera]:
        gui, picked = self._gui, self.bench.design.entry if self.bench.design else self.bench.picked
        chosen = self.bench.sex and picked and not picked.traveller
        female = self.bench.sex == SEXES[FEMALE] if chosen else bool(picked and picked.adult.female[0])
        return self._paddock.compose(dt, picked, female), framing(gui.size, self.room, gui.pixels_per_point)

    def draw(self, view: PanelView) -> Commands:
        bench, layout = self.bench, view.layout
        if bench.design:
            yield from designer.draw(view, bench, bench.design)
            layout.sides = layout.panels["sliders"].right + MARGIN, layout.panels["design"].left - MARGIN
            self.room = Box(layout.sides[0], MARGIN, layout.sides[1], layout.height - 60)
            return
        typed, self._typing = self._typing, imgui.get_io().want_text_input
        if typed and not self._typing:
            bench.save_edits()
        if not self._typing and time.monotonic() - self._looked_at > LOOK_SECONDS:
            self._looked_at = time.monotonic()
            bench.shelf.look()
        bench.shelf.read(READING_SECONDS)
        yield from shelf_panel.draw(view, bench)
        yield from details.draw(view, bench)
        left, right = layout.panels["shelf"].right + MARGIN, layout.width - details.WIDTH - 2 * MARGIN
        nest_panel.draw(view, bench, left, right)
        self.room = Box(left, MARGIN, right, layout.panels["nest"].top)
        layout.sides = left, right
        x, y = imgui.get_mouse_pos()
        if imgui.is_mouse_clicked(0) and left < x < right and y < self.room.bottom:
            self._paddock.pet()
            yield PlaySound("purr")

    def _show(self, entry: Entry) -> None:
        clutch = self.bench.nest.clutch
        hatching = entry in clutch and entry not in self._hatched
        self._hatched = [child for child in clutch if child in self._hatched or child is entry]
        self._paddock.show(hatching)
        self._sounds.play("crack" if hatching else "pop")
