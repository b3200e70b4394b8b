"""Times the atlas at 1280x720: `uv run python tools/atlas_bench.py` (under `xvfb-run` with no display).

Fast-forward takes turns with `alife run` on the same world and seed. Neither's start-up is counted.
With the argument `memory`, it fast-forwards a small colony through 2,000 generations instead.
"""

import os
import statistics
import sys
import tempfile
import time
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path

import psutil

import alife
from alife.ui.app.options import Wish
from alife.ui.platform.opening import open_window

WORLD, GENERATIONS, TURNS, CROWD = "moths", 10, 3, 10_000


def main(folder: Path) -> None:
    window = open_window()
    from alife.cli import main as command
    from alife.lab.experiments.benchmark import crowd
    from alife.ui.app.application import App
    from alife.ui.commands import Do
    from alife.ui.worlds import open_world

    app = App(window, Wish(WORLD, seed=1))
    game = app.begin()
    game.settings.guided = game.settings.muted = True

    def turn() -> float:
        began = time.perf_counter()
        window.dispatch_events()
        app._frame(1 / 60)
        return time.perf_counter() - began

    def headless(seed: int, *length: str) -> float:
        began, out = time.perf_counter(), tempfile.mkdtemp(dir=folder)
        with Path(os.devnull).open("w") as sink, redirect_stdout(sink), redirect_stderr(sink), suppress(SystemExit):
            sys.argv = ["alife", "run", WORLD, "--seed", str(seed), "--threads", "1", "--out", out, *length]
            command()
        ends[seed] = alife.World.load(Path(out, "world.save")).digest()
        return time.perf_counter() - began

    if "memory" in sys.argv[1:]:
        small = alife.World.create("finches", 1, **{"place.2.count": 110, "kinds.seed.hardness": 0.5})
        game.enter(small._sim)
        game.obey([Do.ATLAS])
        for _ in range(10):
            game.atlas.desk.voyage.stops = set()
            game.atlas.desk.voyage.hurry(200)
            while game.atlas.desk.voyage.hurrying:
                turn()
            small.save(path := folder / "small.save")
            resident, saved = psutil.Process().memory_info().rss / 1e6, path.stat().st_size / 1e6
            sizes = f"{resident:.0f} MB resident, a save of {saved:.2f} MB"
            print(f"generation {small._sim.census.generation():.0f}: {len(small.creatures)} alive, {sizes}", flush=True)
        return
    game.obey([Do.ATLAS])
    turn()  # or the hand would be put into the first world, which is a change to it
    ratios, waits, ends = [], [], dict[int, str]()
    headless(0, "--ticks", "1")
    for seed in range(1, TURNS + 1):
        alone = -headless(seed, "--ticks", "1") + headless(seed, "--generations", str(GENERATIONS))
        game.enter(open_world(WORLD, seed))
        game.obey([Do.ATLAS])
        voyage, game.session.paused = game.atlas.desk.voyage, True
        for _ in range(5):
            turn()
        voyage.stops, lengths = set(), []
        voyage.hurry(GENERATIONS)
        while voyage.hurrying:
            lengths.append(turn())
        ratios.append(alone / sum(lengths))
        same = alife.World(game.session.sim).digest() == ends[seed]
        print(f"seed {seed}: {ratios[-1]:.0%} of the headless rate; the same digest: {same}")
    for _ in range(20):
        voyage.hurry(500)
        until = time.perf_counter() + 0.7
        while time.perf_counter() < until:
            turn()
        x, y = game.layout.panels["helm"].left + 40, game.gui.size[1] - game.layout.panels["helm"].top - 22
        game.gui.on_mouse_press(x, y, 1, 0)
        game.gui.on_mouse_release(x, y, 1, 0)
        waits.append(0.0)
        while voyage.hurrying:
            waits[-1] += turn()
    print(f"a click on Stop is answered in {statistics.median(waits):.2f} s, and at worst {max(waits):.2f}")
    game.enter(crowd(CROWD))
    game.obey([Do.ATLAS])
    for paused in (True, False):
        game.session.paused = paused
        lengths = [turn() for _ in range(160)][60:]
        print(f"the map of {CROWD:,}, {paused=}: {1 / statistics.mean(lengths):.0f} frames a second")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["ALIFE_HOME"]:
        main(Path(os.environ["ALIFE_HOME"]))
