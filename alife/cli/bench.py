"""`alife bench`: how fast the simulation runs here."""

from typing import Annotated

import typer

from alife.cli.common import Json, Threads, progress_bar, report
from alife.core.limits import MAX_CREATURES

WARM_UP = 600  # ticks; these and the timed ones pass before the first nightfall


def bench(
    creatures: Annotated[int, typer.Option(min=1, max=MAX_CREATURES, metavar="N")] = 1000,
    threads: Threads = 1,
    warm_up: Annotated[int, typer.Option(min=0, metavar="TICKS", help="Run before the timing.")] = WARM_UP,
    as_json: Json = False,
) -> None:
    """Time the whole tick, with learning adults at the meadow's density, and the lives a second in `lab`."""
    from alife.lab.experiments.benchmark import run_benchmark

    with progress_bar("Benchmark") as progress:
        result = run_benchmark(creatures, threads, warm_up, progress)
    report(result, as_json)
