"""Measures alife's speed, memory and start-up, beside its first release and Mesa's wolf-sheep.

    uv run --group compare tools/speed_benchmark.py [start] [rate] [lives] [few] [many] [threads]

With no part named, it runs them all. Times are by the wall clock, so leave the machine otherwise idle. It
needs a clone with its history. docs/evidence/speed.md has the method.
"""

import io
import json
import os
import subprocess
import sys
import tarfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from alife.cli.bench import WARM_UP

CLONE, FIRST_RELEASE = Path(__file__).parent.parent, "c06bd77"
REPEATS = 5
TURNS = 9
MESA_STEPS = 40
PAIRED_STRIDES = 15


def alife(*arguments: object, code: Path = CLONE) -> tuple[str, float]:
    """What a command prints, and the seconds that it takes."""
    command, started = [sys.executable, "-m", "alife", *map(str, arguments)], time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, cwd=code)
    if done.returncode:
        sys.exit(done.stderr)
    return done.stdout, time.perf_counter() - started


def bench(creatures: int, code: Path = CLONE) -> dict[str, float]:
    return json.loads(alife("bench", "--creatures", creatures, "--json", code=code)[0])


def run(code: Path, *arguments: object) -> tuple[int, float]:
    """The lives in a run's pedigree, and the seconds from its start to its exit."""
    with TemporaryDirectory() as folder:
        seconds = alife("run", *arguments, "--out", folder, code=code)[1]
        return len(Path(folder, "pedigree.csv").read_text("utf-8").splitlines()) - 1, seconds


def ratios(ours: Sequence[float], theirs: Sequence[float]) -> list[float]:
    return [one / other for one, other in zip(ours, theirs, strict=True)]


def show(what: str, values: Sequence[float], places: int = 0, target: str = "") -> None:
    """The median, and the range."""
    middle, low, high = (f"{pick(values):,.{places}f}" for pick in (median, min, max))
    spread = f"({low} to {high})" if len(values) > 1 else ""
    print(f"{what:54} {middle:>9} {spread:24} {target}".rstrip(), flush=True)


def start(first: Path) -> None:
    for code, whose in ((first, "the first release: "), (CLONE, "")):
        run(code, "meadow", "--ticks", 1)
        with TemporaryDirectory(ignore_cleanup_errors=True) as empty, patch.dict(os.environ, ALIFE_CACHE=empty):
            runs = [run(code, "meadow", "--ticks", 1)[1] for _ in range(REPEATS + 1)]
        show(f"{whose}first `alife run`, seconds", runs[:1], 1)
        show("  later `alife run --ticks 1`, seconds", runs[1:], 2)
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


def rate(first: Path) -> None:
    """The three take turns, since a machine's speed drifts from minute to minute."""
    mesa, then, now = zip(*[(wolf_sheep(seed), bench(1000, first), bench(1000)) for seed in range(TURNS)], strict=True)
    earlier, ours = ([one["creature_ticks_per_second"] for one in runs] for runs in (then, now))
    show("Mesa's wolf-sheep, agent-steps a second", mesa)
    show("the first release, creature-ticks a second", earlier)
    show("1,000 creatures, creature-ticks a second", ours)
    show("  choices a second", [one["thinks_per_second"] for one in now])
    show("  share awake", [one["awake"] for one in now], 2, "at least 0.8")
    show("  times the first release's rate", ratios(ours, earlier), 2, "at least 3")
    show("  times Mesa's rate", ratios(ours, mesa), 1, "at least 45")
    show("`alife bench`, lives a second", [one["lives_per_second"] for one in now])


def lives(first: Path) -> None:
    turns = [
        [run(code, "lab", "--generations", 10, "--seed", seed) for code in (first, CLONE)] for seed in range(TURNS)
    ]
    earlier, ours = ([count / seconds for count, seconds in runs] for runs in zip(*turns, strict=True))
    show("the first release, lives a second", earlier)
    show("`alife run lab --generations 10`, lives a second", ours)
    show("  times the first release's", ratios(ours, earlier), 2, "at least 4")


def few(_: Path) -> None:
    show("30 creatures, ticks a second", [bench(30)["ticks_per_second"] for _ in range(REPEATS)], 0, "at least 1,000")


def many(_: Path) -> None:
    before, ours, after = [bench(1000) for _ in range(3)], bench(100_000), [bench(1000) for _ in range(3)]
    rate = "creature_ticks_per_second"
    show("100,000 creatures, creature-ticks a second", [ours[rate]])
    show("  cost per creature, beside 1,000", [base[rate] / ours[rate] for base in before + after], 2, "at most 1.5")
    show("  resident KB a creature", [ours["bytes_per_creature"] / 1000], 0, "at most 50")


def threads(_: Path) -> None:
    """Two copies of one world take turns, so that each stride is timed on one thread and on two."""
    from alife.lab.experiments.benchmark import crowd, take_stride
    from alife.world.persistence.snapshot import digest, take_snapshot
    from alife.world.simulation import Simulation

    original = crowd(30_000)
    original.storage.use_threads(2)
    original.step(WARM_UP)
    one, two = (Simulation.restore(take_snapshot(original)) for _ in range(2))
    two.storage.use_threads(2)
    gains = [take_stride(one).seconds / take_stride(two).seconds for _ in range(PAIRED_STRIDES)]
    show("30,000 creatures, two threads beside one", gains, 2, "at least 1.7")
    print("  digests:", "the same" if digest(one) == digest(two) else "DIFFERENT")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (start, rate, lives, few, many, threads)}
    if not parts.keys() >= set(sys.argv[1:]):
        sys.exit(__doc__)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an install has its bytecode
    with TemporaryDirectory(ignore_cleanup_errors=True) as earlier_code:
        archive = subprocess.run(["git", "archive", FIRST_RELEASE], capture_output=True, check=True, cwd=CLONE).stdout
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(earlier_code, filter="data")
        for warmed in (Path(earlier_code), CLONE):
            run(warmed, "lab", "--ticks", 600)
        for name, part in parts.items():
            if name in (sys.argv[1:] or parts):
                part(Path(earlier_code))
