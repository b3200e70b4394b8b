"""What the window shows while the simulation loads: an egg that gets ready to hatch."""

import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from imgui_bundle import imgui

from alife.ui.art import Camera, Effect, Eggs, Ground, Renderer, Scene
from alife.ui.platform import theme
from alife.ui.platform.gui import Gui
from alife.ui.widgets.controls import meter, write
from alife.ui.widgets.layout import Layout

Result = TypeVar("Result")
Progress = Callable[[float, str], None]

GROUND = Ground(60, 30)
NEST = (30.0, 1.7)


class Loading(Generic[Result]):
    """Runs `work` on another thread, and draws how far it has got."""

    def __init__(self, gui: Gui, renderer: Renderer, work: Callable[[Progress], Result]) -> None:
        self.outcome: Future[Result] = Future()
        self.share, self.remark = 0.0, "Waking up…"
        self._gui, self._renderer, self._layout = gui, renderer, Layout(gui)
        self._began, self._poked = time.monotonic(), -math.inf
        threading.Thread(target=self._run, args=(work,), daemon=True).start()

    def _run(self, work: Callable[[Progress], Result]) -> None:
        try:
            self.outcome.set_result(work(self._report))
        except Exception as error:
            self.outcome.set_exception(error)

    def _report(self, share: float, remark: str) -> None:
        self.share, self.remark = share, remark

    def draw(self) -> None:
        seconds, (width, height) = time.monotonic() - self._began, self._gui.size
        with self._gui.frame():
            if imgui.is_mouse_clicked(0):
                self._poked = seconds
            scene = Scene(
                GROUND,
                eggs=Eggs.of(1, x=NEST[0], y=NEST[1], fur=0.1, progress=0.75 + 0.24 * self.share),
                time_of_day=0.27 + 0.1 * self.share,
                seconds=seconds,
                effects=[Effect("hearts", *NEST, seconds - self._poked, 0.5)] if seconds - self._poked < 1 else [],
            )
            self._renderer.draw(scene, Camera(width, height, NEST[0], 0.3, height / 3.6, self._gui.pixels_per_point))
            self._layout.begin()
            with self._layout.panel("loading", width / 2, height - 36, (0.5, 1), width=440):
                write("alife", size=theme.TITLE, font=self._gui.bold)
                meter(self.share, theme.LEAF, height=12)
                write(self.remark, theme.MUTED)
