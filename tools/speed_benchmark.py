"""Measures alife's speed, memory and start-up, beside Mesa's wolf-sheep. docs/evidence/speed.md has the method.

    uv run --group compare tools/speed_benchmark.py [start] [mesa] [few] [many] [threads]

With no part named, it runs them all. Times are by the wall clock, so leave the machine otherwise idle.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from statistics import median
from tempfile import TemporaryDirectory

from alife.cli.bench import WARM_UP

REPEATS = 5
MESA_REPEATS = 9
MESA_STEPS = 40
PAIRED_STRIDES = 8


def alife(*arguments: object) -> tuple[str, float]:
    """What a command prints, and the seconds that it takes."""
    command, started = [sys.executable, "-m", "alife", *map(str, arguments)], time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return done.stdout, time.perf_counter() - started


def bench(creatures: int) -> dict[str, float]:
    return json.loads(alife("bench", "--creatures", creatures, "--json")[0])


def show(what: str, values: Sequence[float], places: int = 0, target: str = "") -> None:
    """The median, and the range."""
    middle, low, high = (f"{pick(values):,.{places}f}" for pick in (median, min, max))
    spread = f"({low} to {high})" if len(values) > 1 else ""
    print(f"{what:54} {middle:>9} {spread:24} {target}".rstrip(), flush=True)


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
    """The two take turns, since a machine's speed drifts from minute to minute."""
    theirs, runs = zip(*[(wolf_sheep(seed), bench(1000)) for seed in range(MESA_REPEATS)], strict=True)
    ours = [run["creature_ticks_per_second"] for run in runs]
    show("Mesa's wolf-sheep, agent-steps a second", theirs)
    show("1,000 creatures, creature-ticks a second", ours)
    show("  choices a second", [run["thinks_per_second"] for run in runs])
    show("  share awake", [run["awake"] for run in runs], 2, "at least 0.8")
    show("  times Mesa's rate", [one / other for one, other in zip(ours, theirs, strict=True)], 1, "at least 15")


def few() -> None:
    show("30 creatures, ticks a second", [bench(30)["ticks_per_second"] for _ in range(REPEATS)], 0, "at least 1,000")


def many() -> None:
    before, ours, after = bench(1000), bench(10_000), bench(1000)
    rate = "creature_ticks_per_second"
    show("10,000 creatures, creature-ticks a second", [ours[rate]])
    show("  cost per creature, beside 1,000", [base[rate] / ours[rate] for base in (before, after)], 2, "at most 1.5")
    show("  resident KB a creature", [ours["bytes_per_creature"] / 1000], 0, "at most 150")


def threads() -> None:
    """Two copies of one world take turns, so that each stride is timed on one thread and on two."""
    from alife.lab.experiments.benchmark import crowd, take_stride
    from alife.world.persistence.snapshot import digest, take_snapshot
    from alife.world.simulation import Simulation

    original = crowd(5000)
    original.storage.use_threads(2)
    original.step(WARM_UP)
    one, two = (Simulation.restore(take_snapshot(original)) for _ in range(2))
    two.storage.use_threads(2)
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
