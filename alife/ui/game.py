"""The world window: its parts, and one frame from top to bottom."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from alife.core.errors import AlifeError
from alife.ui.art import Renderer
from alife.ui.bookmarks import leave_bookmark, open_at_bookmark
from alife.ui.filing import Filing
from alife.ui.gui import Gui
from alife.ui.happenings import Happenings
from alife.ui.hatchery.page import Hatchery
from alife.ui.home import Home
from alife.ui.keeper import Keeper
from alife.ui.keyboard import Keyboard
from alife.ui.keys import read_keys
from alife.ui.panels import bars, dialogs, labels, notices
from alife.ui.panels.card import Card
from alife.ui.panels.colony import Colony
from alife.ui.panels.guide import Guide
from alife.ui.panels.layout import Layout
from alife.ui.panels.menu import Menu
from alife.ui.panels.minimap import Minimap
from alife.ui.panels.palette import Palette
from alife.ui.panels.pictures import Pictures
from alife.ui.panels.story import StoryPanel
from alife.ui.pointer import Pointer
from alife.ui.quality import Quality
from alife.ui.session import Session
from alife.ui.settings import Settings
from alife.ui.sound import Sounds
from alife.ui.stage import Stage
from alife.ui.view import Point, View
from alife.world.simulation import Simulation
from alife.world.state.census import Life

if TYPE_CHECKING:
    from alife.ui.inspector import Inspector

SMALLEST = (900, 540)  # points that the panels need; a smaller window lowers the UI scale
LONGEST_FRAME = 0.25  # seconds; after a stall the world goes on from where it was
INSPECTOR_FRAME = 0.1


class Game:
    session: Session
    layout: Layout
    view: View
    keeper: Keeper
    menu: Menu
    filing: Filing
    hatchery: Hatchery
    card: Card
    colony: Colony

    def __init__(self, gui: Gui, renderer: Renderer, settings: Settings, home: Home, sim: Simulation) -> None:
        self.gui, self.renderer, self.settings = gui, renderer, settings
        self.session, self.sounds, self.layout = Session(sim), Sounds(settings), Layout(gui)
        self.filing, self.pointer, self.menu = Filing(self, home), Pointer(self), Menu(self)
        self.hatchery, self.quality, self.keyboard = Hatchery(self), Quality(renderer), Keyboard(gui, self.layout)
        self.inspector: Inspector | None = None
        self._inspected_at = self._ticking = 0.0
        self._cursor_shows, self._toggling_inspector = True, False
        self._furnish(sim)
        gui.window.push_handlers(self.pointer, self.keyboard, self.filing)
        if home.resumed:
            self.keeper.done |= settings.tried
        if not open_at_bookmark(self, home.resumed) and home.resumed and settings.pet in sim.census.living:
            self.select(settings.pet, look=True)
            self.view.arrive()
        if home.news:
            dialogs.show_news(self, home.news)

    def enter(self, sim: Simulation) -> None:
        """Turn to another world."""
        leave_bookmark(self)
        self._furnish(sim)
        open_at_bookmark(self, resumed=False)

    def _furnish(self, sim: Simulation) -> None:
        """Make the parts that belong to one world."""
        session = self.session
        session.open(sim)
        self.stage = Stage(session)
        self.view = View(session, self.stage, self.gui.size)
        self.keeper = Keeper(session, self.stage, self.sounds)
        self.happenings = Happenings(session, self.stage, self.view, self.sounds)
        self.pictures = Pictures(self.renderer)
        self.card, self.colony, self.palette = Card(self), Colony(self), Palette(self)
        self.minimap, self.guide, self.story = Minimap(self), Guide(self), StoryPanel(self)
        self.pointer.forget()
        self.gui.window.set_caption(f"alife: {sim.spec.name}")

    def frame(self, dt: float) -> None:
        self.quality.update(dt - self._ticking)
        dt = min(dt, LONGEST_FRAME)
        self._run_inspector()
        self.gui.fit(self.settings.scale, SMALLEST)
        with self.gui.frame():
            self.filing.update()
            self.pointer.update()
            read_keys(self, dt)
            self.keeper.update()
            began = time.perf_counter()
            self.session.advance(0 if self.menu.page else dt)
            self._ticking = time.perf_counter() - began  # no reason to draw less
            scene = self.stage.compose(dt, self.view.camera)
            self.view.update(dt, self.gui.size, self.gui.pixels_per_point, steady=self.pointer.aiming)
            self.happenings.update()
            self.quality.draw(*(self.hatchery.backdrop(dt) if self.menu.in_hatchery else (scene, self.view.camera)))
            self._draw_panels()
        self._draw_hand()
        self.keyboard.update()

    def close(self) -> None:
        self.hatchery.bench.save_edits()
        home = self.filing.home
        if not self.filing.settled:  # a signal or a fault has stopped it
            home.keep(self.session.sim).result()
        if home.holds_last:
            self.settings.pet, self.settings.tried = self.session.selected, self.keeper.done
        leave_bookmark(self)
        with suppress(AlifeError):  # on a full disk, the player has been told
            self.settings.save()
        home.close()
        if self.inspector:
            self.inspector.close()
        self.gui.activate()

    @property
    def selected_creature(self) -> Life | None:
        """Whoever is selected, if hatched and alive."""
        return self.session.sim.census.living.get(self.session.selected or 0)

    @property
    def middle(self) -> Point:
        return self.view.camera.x, self.view.camera.y

    def with_creature(self, action: Callable[[Life], None]) -> None:
        if life := self.selected_creature:
            action(life)
        else:
            self.session.tell("Click a creature first.")

    def select(self, creature: int, look: bool = False) -> None:
        self.session.selected, self.view.minding = creature, True
        if look and (life := self.session.life):
            self.view.go_to(*self.stage.spot(life)[:2])

    def click(self, life: Life, look: bool = False) -> None:
        """Select someone; or pick it as a mate, or hatch it if it is the egg already selected."""
        if self.keeper.pairing:
            self.keeper.pair_with(life)
        elif life.id == self.session.selected and life.id in self.session.sim.census.eggs:
            self.keeper.hatch(life)
        else:
            self.select(life.id, look)

    def select_next(self) -> None:
        """The next by id, or with nobody selected the nearest."""
        creatures, (x, y) = self.stage.scene.creatures, self.middle
        if len(creatures.id):
            row = self.stage.row(self.session.selected)
            nearest = ((creatures.x - x) ** 2 + (creatures.y - y) ** 2).argmin()
            self.select(int(creatures.id[nearest if row is None else (row + 1) % len(creatures.id)]), look=True)

    def grab(self) -> None:
        """Put down what is held; or pick up what is under the hand, or else whoever is selected."""
        keeper, pointer = self.keeper, self.pointer
        if keeper.carrying or keeper.holding:
            pointer.drop() if pointer.point else keeper.let_go()
        elif pointer.thing is not None:
            keeper.choose(pointer.thing, lift=True)
        elif life := pointer.life or self.session.life:
            keeper.carry(life)

    def set_speed(self, speed: float) -> None:
        self.session.speed, self.session.paused = speed, False

    def toggle_pause(self) -> None:
        self.session.paused = not self.session.paused

    def toggle_following(self) -> None:
        self.view.following = not self.view.following
        self.view.minding = False

    def toggle_mute(self) -> None:
        self.settings.muted = not self.settings.muted
        self.filing.save_settings()

    def toggle_inspector(self) -> None:
        self._toggling_inspector = True

    def _run_inspector(self) -> None:
        """Between frames, since it makes its own contexts current."""
        if self._toggling_inspector:
            from alife.ui.inspector import Inspector

            self._toggling_inspector = False
            if not self.inspector:
                self.inspector = Inspector(self.session, self.settings.scale)
                self.inspector.window.push_handlers(on_file_drop=self.filing.on_drop_elsewhere)
            self.inspector.hide() if self.inspector.visible else self.inspector.show()
            self.keeper.done.add("inspect")
        if self.inspector and self.inspector.visible and time.monotonic() - self._inspected_at > INSPECTOR_FRAME:
            self.inspector.scale = self.settings.scale
            self.inspector.redraw()
            self._inspected_at = time.monotonic()

    def _draw_panels(self) -> None:
        self.layout.begin()
        if self.menu.page:
            self.menu.draw()
            in_hatchery = self.menu.page is self.menu.hatchery
            notices.draw_messages(self, 12 if in_hatchery else self.layout.height - 12, hanging=in_hatchery)
            return
        labels.draw(self)
        bars.draw(self)
        self.minimap.draw()
        self.palette.draw()
        self.card.draw()
        self.story.draw()
        self.colony.draw()
        if not self.story.is_challenge:
            self.guide.draw()
        notices.draw(self)
        self.view.clearing = self.layout.clearing()

    def _draw_hand(self) -> None:
        """The hand is drawn, since the system's image cursors are misplaced on some scaled screens."""
        hand = self.pointer.hand()
        if hand:
            self.renderer.draw_hand(hand, self.view.camera, self.stage.seconds)
        if self._cursor_shows != (hand is None):
            self._cursor_shows = hand is None
            self.gui.window.set_mouse_visible(self._cursor_shows)
