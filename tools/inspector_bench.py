"""What an open inspector costs: Python time for each panel's redraw, time for each tick, and memory.

    uv run python tools/inspector_bench.py

It draws off screen. Times are this thread's CPU time, with one tick between redraws, as at normal speed.
"""

import argparse
import statistics
import time
from collections.abc import Callable

import numpy as np
import psutil
import pyglet

pyglet.options.headless, pyglet.options.debug_gl = True, False

from alife.core.limits import MINUTE  # noqa: E402
from alife.files.world_setup import create_world  # noqa: E402
from alife.probes.debugging.replay import fork  # noqa: E402
from alife.probes.mind.kinds import kinds_in  # noqa: E402
from alife.probes.mind.lobes import Neuron  # noqa: E402
from alife.ui.inspector import Inspector  # noqa: E402
from alife.ui.session import Session  # noqa: E402
from alife.world.commands.credit import Deed  # noqa: E402
from alife.world.commands.teaching import Touch  # noqa: E402


def milliseconds(work: Callable[[], object]) -> float:
    began = time.thread_time()
    work()
    return 1000 * (time.thread_time() - began)


def school(inspector: Inspector, lessons: int) -> None:
    """Give the selected creature a large tree, by feedback that is wrong one time in ten."""
    view, rng = inspector.view, np.random.default_rng(0)
    view.refresh()
    assert view.specimen
    kinds = {name: kind for name, kind in kinds_in(view.specimen).items() if "eat" in kind.verbs}
    for name in rng.choice(list(kinds), lessons).tolist():
        thing = {"kind": name} | {key: str(rng.choice(values)) for key, values in kinds[name].attributes.items()}
        wanted = not {"yes", "ours", "stone", "fence", "ball"} & set(thing.values())
        strength = 0.5 if wanted == (rng.random() < 0.9) else -0.01
        view.live.do(Touch(creature=view.specimen.life.id, strength=strength, deed=Deed(verb="eat", thing=thing)))
    view.pin(view.specimen, Neuron("concept", 0))


def time_panels(inspector: Inspector, redraws: int) -> None:
    layouts: list[float] = []
    compose = inspector.compose
    inspector.compose = lambda: layouts.append(milliseconds(compose))  # type: ignore[method-assign]
    print("Python for one redraw, ms:   median    mean   95%")
    for panel in inspector.panels:
        inspector.view.go(panel.title)
        inspector.screenshot()
        layouts.clear()
        for _ in range(redraws):
            inspector.view.session.step_once()
            inspector.view.session.advance(0)
            inspector.redraw()
        figures = statistics.median(layouts), statistics.mean(layouts), np.percentile(layouts, 95)
        print(f"  {panel.title:24}" + "".join(f"{figure:8.2f}" for figure in figures))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--age", type=int, default=120, help="minutes that the meadow runs first")
    parser.add_argument("--redraws", type=int, default=100)
    parser.add_argument("--watch", type=int, default=60, help="minutes that memory is watched for")
    options = parser.parse_args()

    sim = create_world("meadow", 1)
    sim.step(options.age * MINUTE)
    session = Session(sim)
    session.selected = max(sim.census.living.values(), key=lambda life: (life.matured is not None, life.id)).id
    inspector, unwatched = Inspector(session), fork(sim)
    bare = milliseconds(lambda: unwatched.step(5 * MINUTE)) / (5 * MINUTE)
    watched = milliseconds(lambda: [(session.step_once(), session.advance(0)) for _ in range(5 * MINUTE)]) / (
        5 * MINUTE
    )
    print(f"{len(sim.census.living)} creatures. One tick: {bare:.3f} ms alone, {watched:.3f} ms with the inspector.")
    school(inspector, 256)
    time_panels(inspector, options.redraws)

    print("Resident memory, MB, every 10 minutes of world time:", end="")
    for minute in range(options.watch):
        for _ in range(MINUTE):
            session.step_once()
            session.advance(0)
        session.selected = list(sim.census.living)[minute % len(sim.census.living)]
        inspector.view.go(inspector.panels[minute % len(inspector.panels)].title)
        inspector.view.scrub(sim.tick - 100)
        inspector.screenshot()
        if minute % 10 == 9:
            print(f" {psutil.Process().memory_info().rss >> 20}", end="", flush=True)
    print()
    inspector.close()


if __name__ == "__main__":
    main()
