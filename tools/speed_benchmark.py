"""Measures alife's speed, memory and start-up, beside Mesa's wolf-sheep. docs/speed.md has the method.

    uv run --group compare tools/speed_benchmark.py [start] [mesa] [few] [many] [threads]

With no part named, it runs them all. Times are by the wall clock, so leave the machine otherwise idle.
"""

import json
import os
import subprocess
import sys
import time
from functools import cache
from statistics import median
from tempfile import TemporaryDirectory

from alife.cli.bench import WARM_UP

REPEATS = 3
MESA_STEPS = 40
PAIRED_STRIDES = 8


def alife(*arguments: object) -> tuple[str, float]:
    """What a command prints, and the seconds that it takes."""
    command, started = [sys.executable, "-m", "alife", *map(str, arguments)], time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return done.stdout, time.perf_counter() - started


@cache
def bench(creatures: int, repeats: int = REPEATS) -> dict[str, list[float]]:
    runs = [json.loads(alife("bench", "--creatures", creatures, "--json")[0]) for _ in range(repeats)]
    return {key: [run[key] for run in runs] for key in runs[0]}


def show(what: str, values: list[float], places: int = 0, target: str = "") -> None:
    """The median, and the range."""
    middle, low, high = (f"{pick(values):,.{places}f}" for pick in (median, min, max))
    spread = f"({low} to {high})" if len(values) > 1 else ""
    print(f"{what:54} {middle:>9} {spread:24} {target}".rstrip(), flush=True)


def ratios(above: list[float], below: list[float]) -> list[float]:
    return [one / other for one in above for other in below]


def start() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an install has its bytecode
    with TemporaryDirectory() as folder:
        runs = [alife("run", "meadow", "--ticks", 1, "--out", f"{folder}/{n}")[1] for n in range(REPEATS + 1)]
    show("first `alife run`, with compiling, seconds", runs[:1], 1, "at most 45")
    show("later `alife run --ticks 1`, seconds", runs[1:], 2, "at most 3")
    show("`alife --help`, seconds", [alife("--help")[1] for _ in range(REPEATS)], 2, "at most 0.5")


def wolf_sheep(seed: int) -> float:
    """Mesa's agent-steps a second: one for each wolf and sheep in each step."""
    from mesa.examples.advanced.wolf_sheep.agents import Sheep, Wolf
    from mesa.examples.advanced.wolf_sheep.model import WolfSheep
    from mesa.experimental.devs import ABMSimulator

    simulator = ABMSimulator()
    model = WolfSheep(width=100, height=100, initial_sheep=1000, initial_wolves=500, seed=seed, simulator=simulator)
    steps, started = 0, time.perf_counter()
    for _ in range(MESA_STEPS):
        steps += len(model.agents_by_type[Sheep]) + len(model.agents_by_type[Wolf])
        simulator.run_for(1)
    return steps / (time.perf_counter() - started)


def mesa() -> None:
    theirs, ours = [wolf_sheep(seed) for seed in range(REPEATS)], bench(1000)
    show("Mesa's wolf-sheep, agent-steps a second", theirs)
    show("1,000 creatures, creature-ticks a second", ours["creature_ticks_per_second"])
    show("  choices a second", ours["thinks_per_second"])
    show("  share awake", ours["awake"], 2, "at least 0.8")
    show("  times Mesa's rate", ratios(ours["creature_ticks_per_second"], theirs), 1, "at least 15")


def few() -> None:
    show("30 creatures, ticks a second", bench(30)["ticks_per_second"], 0, "at least 1,000")


def many() -> None:
    base, ours = bench(1000)["creature_ticks_per_second"], bench(10_000, repeats=1)
    show("10,000 creatures, creature-ticks a second", ours["creature_ticks_per_second"])
    show("  cost per creature, beside 1,000", ratios(base, ours["creature_ticks_per_second"]), 2, "at most 1.5")
    show("  resident KB a creature", [size / 1000 for size in ours["bytes_per_creature"]], 0, "at most 150")


def threads() -> None:
    """Two copies of one world take turns, so that each stride is timed on one thread and on two."""
    from alife.lab.bench import crowd, take_stride
    from alife.world.snapshot import digest, restore, take_snapshot

    original = crowd(5000)
    original.use_threads(2)
    original.step(WARM_UP)
    one, two = (restore(take_snapshot(original)) for _ in range(2))
    two.use_threads(2)
    gains = [take_stride(one).seconds / take_stride(two).seconds for _ in range(PAIRED_STRIDES)]
    show("5,000 creatures, two threads beside one", gains, 2, "at least 1.6")
    print("  digests:", "the same" if digest(one) == digest(two) else "DIFFERENT")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (start, mesa, few, many, threads)}
    if not parts.keys() >= set(sys.argv[1:]):
        sys.exit(__doc__)
    with TemporaryDirectory(ignore_cleanup_errors=True) as empty_cache:
        if "start" in (sys.argv[1:] or parts):
            os.environ["ALIFE_CACHE"] = empty_cache
        for name, part in parts.items():
            if name in (sys.argv[1:] or parts):
                part()
