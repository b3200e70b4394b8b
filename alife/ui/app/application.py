"""The life of the window: loading, playing, and saving as it closes."""

from __future__ import annotations

import io
import os
import sys
from typing import TYPE_CHECKING

import pyglet

from alife.files.storage.disk import write
from alife.ui.app.loading import Loading, Progress
from alife.ui.app.options import Wish
from alife.ui.art import Renderer
from alife.ui.commands import Do, OpenPortal
from alife.ui.platform.base import DesktopWindow
from alife.ui.platform.gui import Gui
from alife.ui.platform.loop import Clock
from alife.ui.platform.opening import SIZE
from alife.ui.platform.settings import Settings

if TYPE_CHECKING:
    from alife.ui.app.game import Game
    from alife.ui.app.home import Home
    from alife.world.simulation import Simulation

FRAME = 1 / 60
LOADING_FRAME = 1 / 12  # leaves the processor to the compiler
SWITCH_INTERVAL = 0.0002  # seconds; at Python's usual 5 ms, each GL call would wait that long for a compiler or a save
PAGES = {"designer": Do.DESIGNER, "journal": Do.JOURNAL, "shows": Do.SHOWS, "portal": Do.PORTAL}
SETTLING_FRAMES = 4  # imgui sizes a panel from the frame before


class App:
    def __init__(self, window: DesktopWindow, wish: Wish) -> None:
        self.window, self.wish = window, wish
        self.settings = Settings(guided=True, muted=True) if wish.screenshot else Settings.load()
        self.gui = Gui(window, self.settings.scale)
        self.gui.resize(*SIZE)
        self.renderer = Renderer()
        sys.setswitchinterval(SWITCH_INTERVAL)
        self.loading = Loading(self.gui, self.renderer, self._load)
        self.game: Game | None = None
        self._clock = Clock()
        window.push_handlers(on_close=self._quit)

    def run(self) -> None:
        try:
            self._photograph() if self.wish.screenshot else self._play()
        except KeyboardInterrupt:
            self._abandon_loading(130)
            raise
        self._abandon_loading(0)

    def begin(self) -> Game:
        """Wait for the world, and put it on the screen."""
        home, sim = self.loading.outcome.result()
        from alife.ui.app.game import Game

        self.game = Game(self.gui, self.renderer, self.settings, home, sim)
        if (self.wish.inspect or self.wish.screenshot) and not self.game.session.life:
            self.game.play.select_next()
        if self.wish.inspect:
            self.game.obey([Do.INSPECTOR])
        if self.wish.portal and not self.wish.screenshot:
            self.game.obey([OpenPortal(self.wish.portal)])
        if self.wish.view in PAGES:
            self.game.obey([*[Do.SELECT_NEXT] * (not self.game.session.life), PAGES[self.wish.view]])
        elif self.wish.view == "editor":
            self.game.menu.edit(self.wish.source)
        elif self.wish.view:
            self.game.obey([Do.ATLAS])
            self.game.atlas.desk.tab = "traits" if self.wish.view == "map" else "species"
        return self.game

    def _load(self, progress: Progress) -> tuple[Home, Simulation]:
        from alife.ui.app.home import Home
        from alife.ui.menu.new_world import plans
        from alife.world.storyteller.director import SetDifficulty
        from alife.world.warmup import is_first_run, warm_up

        news = "Building brains. This takes up to a minute, the first time only." if is_first_run() else "Waking up…"
        progress(0, news)
        for share in warm_up():
            progress(share, news)
        if not self.settings.guided:
            plans()  # for the first screen's corner of the gallery
        home = Home()
        sim = home.open(self.wish.source, self.wish.seed, saving=not self.wish.screenshot)
        if self.wish.difficulty:
            sim.do(SetDifficulty(difficulty=self.wish.difficulty))
        for tick in range(self.wish.ticks):
            progress(tick / self.wish.ticks, "Letting time pass…")
            sim.step()
        return home, sim

    def _play(self) -> None:
        self.window.watch_for_shutdown(self._may_end, self._end)
        self._clock.schedule_interval(self._wait, LOADING_FRAME)
        try:
            self._clock.run()
        finally:
            self._close()

    def _wait(self, dt: float) -> None:
        if self.loading.outcome.done():
            self.begin()
            self._clock.unschedule(self._wait)
            self._clock.schedule_interval(self._frame, FRAME)
        else:
            self.loading.draw()
            self.window.flip()

    def _frame(self, dt: float) -> None:
        assert self.game
        if not (dt and self.game.hurry()):
            self.game.frame(dt)
            self.window.flip()

    def _photograph(self) -> None:
        assert self.wish.screenshot
        game = self.begin()
        game.session.paused = True
        game.viewport.arrive()
        self.window.remove_handlers(game.pointer)
        for _ in range(SETTLING_FRAMES):
            self.window.flip()
            self.window.dispatch_events()
            game.frame(0)
        picture = io.BytesIO()
        (game.inspector or self.gui).screenshot().save(picture, "PNG")
        write(self.wish.screenshot, picture.getvalue())

    def _quit(self) -> bool:
        self.game.filing.quit() if self.game else pyglet.app.exit()
        return pyglet.event.EVENT_HANDLED

    def _may_end(self) -> bool:
        """Quit as the close button does, but at once. False if the world cannot be saved, which the player is told."""
        if not self.game:
            return True
        self._quit()
        self._frame(0)
        return self.game.filing.settled

    def _end(self) -> None:
        """The desktop is about to end the process, with no return from the event loop."""
        self._close()
        self._abandon_loading(0)
        pyglet.app.exit()

    def _close(self) -> None:
        self._clock.unschedule(self._wait)
        self._clock.unschedule(self._frame)
        game, self.game = self.game, None
        if game:
            game.close()

    def _abandon_loading(self, status: int) -> None:
        """A compiler cannot be stopped halfway, and would crash if Python were taken down around it."""
        if not self.loading.outcome.done():
            os._exit(status)
