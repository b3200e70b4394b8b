"""What a long run costs. Each measure starts the real `alife run`, in a temporary folder.

uv run python tools/lab_benchmark.py memory [TICKS]     resident memory over each tenth of a run that logs every event
uv run python tools/lab_benchmark.py workers [TICKS [ISLANDS]]    two workers beside one; needs an idle machine
"""

import csv
import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil

RUN = (sys.executable, "-m", "alife", "run", "lab", "--json")


def memory(folder: Path, ticks: int = 360_000) -> None:
    readings: list[list[tuple[float, int]]] = [[] for _ in range(10)]
    options = "--ticks", str(ticks), "--events", "all", "--out", folder
    with psutil.Popen([*RUN, *options], stdout=subprocess.DEVNULL) as run:
        while run.poll() is None:
            time.sleep(2)
            with suppress(OSError, ValueError, TypeError, psutil.NoSuchProcess):
                *_, last = csv.DictReader((folder / "stats.csv").read_text("utf-8").splitlines())
                if (tick := int(last["tick"])) < ticks:
                    readings[10 * tick // ticks].append((run.memory_info().rss / 2**20, int(last["population"])))
    for tenth, taken in enumerate(readings, 1):
        if taken:
            sizes, alive = zip(*taken, strict=True)
            row = {"median_mb": median(sizes), "most_mb": max(sizes), "median_alive": median(alive)}
            print(json.dumps({"to_tick": tenth * ticks // 10} | {key: round(value) for key, value in row.items()}))


def workers(folder: Path, ticks: int = 96_000, islands: int = 4) -> None:
    def timed(count: int) -> tuple[float, str]:
        options = ("--islands", islands, "--workers", count, "--ticks", ticks, "--out", folder / str(count))
        start = time.perf_counter()
        output = subprocess.run([*RUN, *map(str, options)], capture_output=True, check=True).stdout
        return time.perf_counter() - start, json.loads(output)["digest"]

    (one, digest), (two, other) = timed(1), timed(2)
    row = {"one_worker_s": round(one, 1), "two_workers_s": round(two, 1), "ratio": round(one / two, 2)}
    print(json.dumps(row | {"same_digest": digest == other}))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        {"memory": memory, "workers": workers}[sys.argv[1]](Path(scratch), *map(int, sys.argv[2:]))
