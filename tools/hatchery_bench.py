"""Times a full hatchery, and an autosave: `uv run python tools/hatchery_bench.py` (with no display, `xvfb-run`).

Times are the main thread's processor time. As in frame_bench.py, the window's draw calls are left out.
"""

from __future__ import annotations

import os
import statistics
import tempfile
import time
from collections.abc import Callable
from typing import TYPE_CHECKING
from unittest.mock import patch

from frame_bench import crowded
from hatchery_pictures import stock_the_shelf
from imgui_bundle import imgui

from alife.ui.app.options import Wish
from alife.ui.platform.opening import open_window

if TYPE_CHECKING:
    from alife.ui.app.game import Game

EGGS = 500
SAVES = 7


def frames(game: Game, more: Callable[[int], object]) -> str:
    times: list[float] = []
    with patch.object(game.quality, "draw"), patch.object(imgui.backends, "opengl3_render_draw_data"):
        while more(len(times)):
            began = time.thread_time()
            game.frame(1 / 60)
            times.append(1000 * (time.thread_time() - began))
    return f"{len(times)} frames, median {statistics.median(times):.1f} ms, longest {max(times):.0f} ms"


def scroll(game: Game, frame: int) -> bool:
    game.gui.on_mouse_motion(150, 300)
    game.gui.on_mouse_scroll(150, 300, 0, -1)
    return frame < 200


def autosaves(game: Game) -> str:
    stalls, totals = [], []
    for _ in range(SAVES):
        began, began_in_all = time.thread_time(), time.process_time()
        writing = game.filing.home.keep(game.session.sim)
        stalls.append(1000 * (time.thread_time() - began))
        writing.result()
        totals.append(1000 * (time.process_time() - began_in_all))
    return (
        f"{len(game.session.sim.census.living):,} creatures: the frame waits {statistics.median(stalls):.1f} ms "
        f"(longest {max(stalls):.1f}), of {statistics.median(totals):.0f} ms on all threads"
    )


def main() -> None:
    window = open_window()
    from alife.ui.app.application import App

    game = App(window, Wish("meadow", seed=1, ticks=300)).begin()
    game.settings.guided = game.settings.muted = True
    game.frame(0)
    stock_the_shelf(game, EGGS)
    game.menu.open_hatchery()
    print(f"reading {EGGS} eggs:", frames(game, lambda _: game.hatchery.bench.shelf.unread))
    print("at rest:", frames(game, lambda frame: frame < 200))
    print("scrolling:", frames(game, lambda frame: scroll(game, frame)))
    print("autosave,", autosaves(game))
    crowded(game)
    print("autosave,", autosaves(game))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["ALIFE_HOME"]:
        main()
