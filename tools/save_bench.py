"""Times saving and loading a world of 1,000 creatures that have lived a while.

uv run python tools/save_bench.py [CREATURES] [TICKS]
"""

import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

from alife.files.binary.eggs import load_egg
from alife.files.binary.saves import read_save, write_save
from alife.files.text.toml import locate, read_world
from alife.lab.experiments.benchmark import CREATURES_A_MEADOW, tiled
from alife.world.persistence.snapshot import digest, take_snapshot
from alife.world.simulation import Simulation
from alife.world.spec.habitat import Colony

REPEATS = 3


def timed(job: Callable[[], Any]) -> str:
    runs = []
    for _ in range(REPEATS):
        cpu, wall = time.process_time(), time.perf_counter()
        job()
        runs.append((time.process_time() - cpu, time.perf_counter() - wall))
    cpu, wall = (median(times) for times in zip(*runs, strict=True))
    return f"{cpu:.2f} s of CPU, {wall:.2f} s in all"


def main(creatures: int = 1000, ticks: int = 1200) -> None:
    spec = tiled(read_world(locate("meadow", "world")), max(round(creatures / CREATURES_A_MEADOW), 1))
    colony = Colony(count=creatures, ages=(0.3, 0.8))  # founders share fewer genes than relatives, so this is the worst
    sim = Simulation.create(spec.model_copy(update={"colony": (colony,)}), 0, [[load_egg(colony.genome)]])
    sim.step(ticks)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "crowd.save")
        print(f"{len(sim.census.living)} creatures at tick {sim.tick}; the median of {REPEATS}")
        print("snapshot:", timed(lambda: take_snapshot(sim)))
        print("write:   ", timed(lambda: write_save(path, sim)))
        print("load:    ", timed(lambda: read_save(path)))
        print(f"size:     {path.stat().st_size / 1e6:.1f} MB")
        assert digest(read_save(path)) == digest(sim)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
