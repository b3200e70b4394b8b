"""Times the world window at 1280x720: `uv run python tools/frame_bench.py` (under `xvfb-run` with no display).

Python time is the main thread's processor time for a whole frame at 60 a second, ticks and panels included,
with the draw calls left out, since software GL would do the GPU's work inside them. The frame rate is
by the clock, with everything drawn, once the detail has settled.
"""

from __future__ import annotations

import math
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from typing import TYPE_CHECKING
from unittest.mock import patch

import numpy as np
from imgui_bundle import imgui

from alife.ui.app.options import Wish
from alife.ui.platform.opening import open_window

if TYPE_CHECKING:
    from alife.ui.app.game import Game

FRAMES = 240
CROWD = 1000


def python_time(game: Game) -> str:
    game.quality.level, times = 0, []
    game.frame(0)
    with (
        patch("pyglet.gl.glDrawElements", lambda *_: None),
        patch.object(imgui.backends, "opengl3_render_draw_data", lambda _: None),
    ):
        for _ in range(FRAMES + 30):
            game.gui.window.dispatch_events()
            game.pointer.on_mouse_motion(640, 300)
            began = time.thread_time()
            game.frame(1 / 60)
            times.append(1000 * (time.thread_time() - began))
            game.gui.window.flip()
    return f"{statistics.mean(times[30:]):5.1f} ms mean, {np.percentile(times[30:], 95):5.1f} ms at the 95th percentile"


def frame_rate(game: Game, seconds: float = 12) -> str:
    lengths, first_tick = [1 / 60], game.session.sim.tick
    while sum(lengths) < seconds:
        began = time.perf_counter()
        game.gui.window.dispatch_events()
        game.frame(lengths[-1])
        game.gui.window.flip()
        lengths.append(time.perf_counter() - began)
    settled, speed = lengths[len(lengths) // 2 :], (game.session.sim.tick - first_tick) / 10 / sum(lengths)
    return (
        f"{1 / statistics.mean(settled):5.1f} frames a second, the longest {1000 * max(settled):.0f} ms, "
        f"at quality level {game.quality.level} and {speed:.0f}x"
    )


def in_view(game: Game) -> int:
    creatures = game.stage.scene.creatures
    return len(game.viewport.camera.sees(creatures.x, creatures.y, 0, 1))


def at_the_nest(game: Game) -> None:
    game.play.select_next()
    game.viewport.arrive()


def zoomed_out(game: Game) -> None:
    game.viewport.zoom(0.01)


def crowded(game: Game) -> None:
    from alife.world.commands.husbandry import Introduce

    sim, rng = game.session.sim, np.random.default_rng(1)
    eggs = [life.egg for life in sim.census.living.values()]
    for _ in range(CROWD):  # in a band narrow enough that they stay in view
        at = game.viewport.camera.x + rng.uniform(-18, 18), rng.uniform(2, sim.spec.land.depth)
        sim.do(Introduce(egg=eggs[rng.integers(len(eggs))], at=at, age=0.4))


def in_the_wilds(game: Game) -> None:
    """By the nest on a snowy day in winter, with a scent shown."""
    from alife.ui.worlds import open_world
    from alife.world.commands.events import ColdSnap, SetWeather

    sim = open_world("wilds", 1)
    sim.step(round(3 * sim.sky.day_ticks))
    sim.do(SetWeather(weather="snow", minutes=30))
    sim.do(ColdSnap(minutes=30))
    sim.step(600)
    game.enter(sim)
    game.stage.outdoors.sniffing = True
    at_the_nest(game)


def main() -> None:
    window = open_window()
    from alife.ui.app.application import App

    game = App(window, Wish("meadow", seed=1, ticks=300)).begin()
    game.settings.guided = game.settings.muted = True
    print(window.context.get_info().get_renderer())
    scenes: dict[str, Callable[[Game], None]] = {
        "meadow": at_the_nest,
        "zoomed out": zoomed_out,
        "crowd": crowded,
        "wilds": in_the_wilds,
    }
    for name, arrange in scenes.items():
        arrange(game)
        print(f"{name:14} Python {python_time(game)}, {in_view(game)} creatures in view")
        print(f"{'':14} drawn  {frame_rate(game)}, {in_view(game)} in view")
        if arrange is at_the_nest:
            game.session.set_speed(math.inf)
            print(f"{'top speed':14} drawn  {frame_rate(game)}")
            game.session.set_speed(1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["ALIFE_HOME"]:
        main()
