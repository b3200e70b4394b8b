"""The world window: its parts, and one frame from top to bottom."""

from __future__ import annotations

import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pyglet import gl

from alife.core.errors import AlifeError
from alife.lab.watching.checkpoints import Checkpoint, Checkpoints
from alife.pets.biographer import BRIEFEST_LIFE
from alife.ui.app.bookmarks import leave_bookmark, open_at_bookmark
from alife.ui.app.dispatch import Dispatcher
from alife.ui.app.filing import Filing
from alife.ui.app.home import Home
from alife.ui.art import Renderer
from alife.ui.atlas.desk import Desk
from alife.ui.atlas.page import Atlas
from alife.ui.atlas.voyage import Voyage
from alife.ui.commands import Command, Do, SetSpeed
from alife.ui.editor.page import Editor
from alife.ui.hatchery.page import Hatchery
from alife.ui.hud import bars, notices
from alife.ui.hud.panels import Hud
from alife.ui.input.keyboard import Keyboard
from alife.ui.input.keys import read_keys
from alife.ui.input.play import Play
from alife.ui.input.pointer import Pointer
from alife.ui.menu import dialogs, teaser
from alife.ui.menu.main import Menu
from alife.ui.pets import alarms
from alife.ui.pets.care import Care
from alife.ui.pets.link import Link
from alife.ui.pets.showground import Showground
from alife.ui.platform.gui import Gui
from alife.ui.platform.settings import Settings
from alife.ui.platform.sound import Sounds
from alife.ui.platform.theme import rgb
from alife.ui.scene.feedback import Feedback
from alife.ui.scene.quality import Quality
from alife.ui.scene.thumbnails import Pictures
from alife.ui.session import Session
from alife.ui.view import PanelView
from alife.ui.widgets.layout import Layout
from alife.world.simulation import Simulation
from alife.world.storyteller.director import SetDifficulty

if TYPE_CHECKING:
    from alife.ui.inspector import Inspector

SMALLEST = (900, 540)  # points that the panels need; a smaller window lowers the UI scale
LONGEST_FRAME = 0.25  # seconds; after a stall the world goes on from where it was
IN_ONE_VIEW = 24  # units of land; over a wider one, the camera follows a lone pupil
INSPECTOR_FRAME, HURRIED_FRAME = 0.1, 0.5
IN_THE_ATLAS = (Do.ATLAS, Do.ESCAPE, Do.PAUSE, Do.STEP, Do.MUTE, Do.INSPECTOR, Do.HATCHERY)  # of the keys
INTO_THE_ATLAS = 1.6  # zooming out so much further than the camera goes opens it
TABLE = rgb(0x6B8F5A)


class Game:
    def __init__(self, gui: Gui, renderer: Renderer, settings: Settings, home: Home, sim: Simulation) -> None:
        self.gui, self.renderer, self.settings = gui, renderer, settings
        self.session, self.sounds, self.layout = Session(sim), Sounds(settings), Layout(gui)
        self.quality, self.keyboard = Quality(renderer), Keyboard(gui, self.layout)
        self.hatchery = Hatchery(self.session, home.eggs, gui, self.sounds)
        editor = Editor(self.session, home.worlds, home.eggs)
        self.menu = Menu(self.hatchery, editor, Showground(self.session), self.layout, home.saves, home.exports)
        self.inspector: Inspector | None = None
        self._inspected_at = self._ticking = 0.0
        self._cursor_shows, self._toggling_inspector = True, False
        self._furnish(sim)
        self.filing = Filing(home, self.play, self.menu, gui, renderer, self.enter)
        self.pointer = Pointer(self.play, gui, self.layout, self.keyboard)
        gui.window.push_handlers(self.pointer, self.keyboard, self.filing)
        if home.resumed:
            self.hand.done |= settings.tried
        marked = open_at_bookmark(settings, self.play, self.hud.colony, home.resumed)
        if not marked and home.resumed and settings.pet in sim.census.living:
            self.play.select(settings.pet, look=True)
            self.viewport.arrive()
        self._reopen_portal()
        if home.news:
            self.menu.turn_to(dialogs.news_page(home.news))

    def enter(self, sim: Simulation, checkpoint: Checkpoint | None = None) -> None:
        """Turn to another world; or to this one, restored from a checkpoint."""
        self._leave_bookmark()
        for hook in (self.atlas.desk.voyage.after_tick, self.care.after_tick):
            self.session.after_tick.remove(hook)
        if self.care.link:
            self.care.link.close()
        self._furnish(sim, (checkpoint, self.atlas.desk.voyage.checkpoints) if checkpoint else None)
        self.filing.play = self.play
        self.pointer.enter(self.play)
        open_at_bookmark(self.settings, self.play, self.hud.colony, resumed=False)
        self._reopen_portal()
        if checkpoint:
            self.atlas.open, self.atlas.desk.tab, self.session.paused = True, "timeline", True

    def _furnish(self, sim: Simulation, past: tuple[Checkpoint, Checkpoints] | None = None) -> None:
        """Make the parts that belong to one world."""
        self.session.open(sim)
        self.play = Play(self.session, self.sounds, self.gui.size)
        self.stage, self.viewport, self.hand = self.play.stage, self.play.viewport, self.play.hand
        self.feedback = Feedback(self.session, self.stage, self.viewport, self.sounds)
        self.pictures, self.hud = Pictures(self.renderer), Hud(sim, self.stage.ground)
        self.atlas = Atlas(Desk(self.session, voyage := Voyage(self.session, past)))
        self.care = Care(self.session, self.sounds)
        self.session.after_tick += [voyage.after_tick, self.care.after_tick]
        self.gui.window.set_caption(f"alife: {sim.spec.name}")
        if len(sim.census.living) == 1 and sim.spec.scenario:
            self.session.selected = next(iter(sim.census.living))
            self.viewport.minding = sim.spec.land.width > IN_ONE_VIEW
        if sim.spec.settings.lifespan < BRIEFEST_LIFE and not sim.tick:
            self.session.tell("Lives are short here. Press A for the atlas, and skip generations.")
        if sim.spec.storyteller and sim.story.difficulty is None:
            self.session.submit(SetDifficulty(difficulty=sim.spec.storyteller.difficulty))

    def _reopen_portal(self) -> None:
        if folder := self.settings.portals.get(self.session.sim.album.ledger.address):
            with self.session.trying():
                self.care.link = Link(self.session, Path(folder), self.filing.autosave)

    def _leave_bookmark(self) -> None:
        leave_bookmark(self.settings, self.play, self.hud.colony, self.filing.home.holds_last)

    @property
    def view(self) -> PanelView:
        return PanelView(
            self.gui, self.layout, self.renderer, self.pictures, self.settings, self.session, self.stage, self.viewport,
            self.hand, self.pointer, self.feedback.speech, self.hud.palette.food,
            inspecting=bool(self.inspector and self.inspector.visible), listing_colony=self.hud.colony.open,
        )  # fmt: skip

    def obey(self, commands: Iterable[Command]) -> None:
        for command in commands:
            if command is Do.INSPECTOR:
                self._toggling_inspector = True
            else:
                parts = self.play, self.hud, self.menu, self.atlas, self.filing, self.sounds, self.care
                Dispatcher(self.view, *parts).obey(command)

    def hurry(self) -> bool:
        """While fast-forwarding, run ticks in place of most frames. False if it is time to draw one."""
        if not (self.atlas.desk.voyage.hurrying and not self.menu.page and self.gui.is_idle(HURRIED_FRAME)):
            return False
        self.session.advance(0)
        return True

    def frame(self, dt: float) -> None:
        if self.feedback.watching:
            self.quality.update(dt - self._ticking)
        dt = min(dt, LONGEST_FRAME)
        self._run_inspector()
        self.gui.fit(self.settings.scale, SMALLEST)
        with self.gui.frame():
            self.filing.update()
            self.pointer.update()
            keys = read_keys(dt, in_menu=bool(self.menu.page))
            self.obey(key for key in keys if self.feedback.watching or key in IN_THE_ATLAS or isinstance(key, SetSpeed))
            if self.viewport.strain > INTO_THE_ATLAS:
                self.viewport.strain = 1.0
                self.obey([Do.ATLAS] * (not self.atlas.open))
            aloft = (self.atlas.open and not self.menu.screen) or self.menu.in_editor
            self.feedback.watching = not aloft
            self.hand.update()
            self.care.update(self.atlas.desk.voyage.hurrying)
            began = time.perf_counter()
            if not (self.menu.page and self.atlas.desk.voyage.hurrying):
                self.session.advance(0 if self.menu.page else dt)
            self._ticking = time.perf_counter() - began  # no reason to draw less
            self._draw_table() if aloft else self._draw_world(dt)
            self._draw_panels()
        self._draw_hand()
        self.keyboard.update()

    def close(self) -> None:
        self.hatchery.bench.save_edits()
        home = self.filing.home
        if not self.filing.settled:  # a signal or a fault has stopped it
            home.keep(self.session.sim).result()
        if home.holds_last:
            self.settings.pet, self.settings.tried = self.session.selected, self.hand.done
        self._leave_bookmark()
        with suppress(AlifeError):  # on a full disk, the player has been told
            self.settings.save()
        if self.care.link:
            self.care.link.close()
        home.close()
        if self.inspector:
            self.inspector.close()
        self.gui.activate()

    def _run_inspector(self) -> None:
        """Between frames, since it makes its own contexts current."""
        if self._toggling_inspector:
            from alife.ui.inspector import Inspector

            self._toggling_inspector = False
            if not self.inspector:
                self.inspector = Inspector(self.session, self.settings.scale)
                self.inspector.window.push_handlers(on_file_drop=self.filing.on_drop_elsewhere)
            self.inspector.hide() if self.inspector.visible else self.inspector.show()
        if self.inspector and self.inspector.visible and time.monotonic() - self._inspected_at > INSPECTOR_FRAME:
            self.inspector.scale = self.settings.scale
            self.inspector.redraw()
            self._inspected_at = time.monotonic()

    def _draw_world(self, dt: float) -> None:
        scene = self.stage.compose(dt, self.viewport.camera)
        self.viewport.update(dt, self.gui.size, self.gui.pixels_per_point, steady=self.pointer.aiming)
        self.feedback.update()
        if self.menu.screen is self.menu.shows:
            self.quality.draw(*self.menu.showground.backdrop(dt, self.gui.size, self.gui.pixels_per_point))
        elif self.menu.in_hatchery:
            self.quality.draw(*self.hatchery.backdrop(dt))
        else:
            self.quality.draw(scene, self.viewport.camera)

    def _draw_table(self) -> None:
        """What the atlas and the editor lie on."""
        gl.glClearColor(*TABLE)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def _draw_panels(self) -> None:
        self.layout.begin()
        if self.menu.page:
            self.obey(self.menu.draw(self.view))
            in_hatchery = self.menu.page is self.menu.hatchery
            floor = self.layout.height - (150 if self.menu.in_editor else 12)
            notices.draw_messages(self.view, 12 if in_hatchery else floor, hanging=in_hatchery)
            return
        if self.atlas.open:
            self.obey(bars.draw_clock(self.view, weather=False))
            self.obey(self.atlas.draw(self.view, self.layout.panels["clock"]))
            self.obey(alarms.draw(self.view, self.care.vigil, in_atlas=True))
            notices.draw_messages(self.view, self.layout.panels["helm"].top - 50)
            return
        self.obey(self.hud.draw(self.view))
        self.obey(alarms.draw(self.view, self.care.vigil))
        self.obey(teaser.draw(self.view))
        self.viewport.clearing = self.layout.clearing()

    def _draw_hand(self) -> None:
        """The hand is drawn, since the system's image cursors are misplaced on some scaled screens."""
        hand = self.pointer.cursor()
        if hand:
            self.renderer.draw_hand(hand, self.viewport.camera, self.stage.seconds)
        if self._cursor_shows != (hand is None):
            self._cursor_shows = hand is None
            self.gui.window.set_mouse_visible(self._cursor_shows)
