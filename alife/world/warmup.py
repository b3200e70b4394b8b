"""Compiles the kernels ahead of their first use, so that the wait can be shown. Later runs load them from disk.

On a first run, a second process works through the same list from its other end. They meet in the cache.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from subprocess import DEVNULL, Popen

import numba

from alife.core.jit.jobs import Job
from alife.genetics import breeding
from alife.genetics.strand import Strand
from alife.genetics.variation import mutation
from alife.world.actions.executor import act
from alife.world.actions.machines import see_results
from alife.world.actions.selection import behave
from alife.world.environment.update import run_environment, tend_things
from alife.world.life import interventions
from alife.world.life.building import build
from alife.world.life.living import live
from alife.world.simulation import Simulation
from alife.world.spec.land import Land
from alife.world.spec.world import WorldSpec
from alife.world.terrain.grid import fix_things, sort_spots

WORTH_A_PROCESS = 4  # entries to compile
PATIENCE = 120  # seconds that it waits for another process to finish an entry


def warm_up() -> Iterator[float]:
    """Make every kernel ready, yielding the share done after each. It is safe to run on another thread."""
    jobs, put_off = _jobs(), []
    missing = sum(not job.is_cached() for job in jobs)
    with _second_process() if missing >= WORTH_A_PROCESS and (os.cpu_count() or 1) > 1 else nullcontext():
        for tried, job in enumerate(jobs, 1):
            if not job.attempt(0):
                put_off.append(job)
            yield (tried - len(put_off)) / len(jobs)
        while put_off:
            job = put_off.pop()
            if not job.attempt(PATIENCE):
                job.entry.compile(job.signature)
            yield 1 - len(put_off) / len(jobs)


def is_first_run() -> bool:
    return not all(job.is_cached() for job in _jobs())


@cache
def _jobs() -> list[Job]:
    """Every entry that a world needs, roughly from the quickest to compile to the slowest."""
    sim = Simulation(WorldSpec(land=Land(width=8, depth=8)), 0)
    world, whole, real = numba.typeof(sim.state), numba.int64, numba.float64
    genes, numbers, places, grid = numba.typeof(Strand().table()), real[::1], whole[::1], whole[:, ::1]
    heads, share = numba.typeof(Strand().heads()), (world, whole, whole, whole)
    return [
        Job(interventions.drop_lesson, (world, whole, whole)),
        Job(interventions.feel, (world, whole, whole, real)),
        Job(mutation.shift, (heads, numbers, numbers, whole)),
        Job(mutation.miscopy, (heads, numbers, whole, real, grid)),
        Job(breeding.cross, (heads, whole, numbers, whole, grid, places, numbers)),
        Job(run_environment, (world, whole)),
        Job(fix_things, (world,)),
        *(Job(phase, share) for phase in (sort_spots, tend_things, behave)),
        Job(act, (world,)),
        Job(build, (world, whole, real, real, whole, numba.typeof(sim.population.nursery), genes, numbers, places)),
        Job(interventions.add_lesson, (world, whole, real, real, whole)),
        Job(see_results, (world, whole, whole, whole)),
        Job(interventions.regrow, (world, whole)),
        Job(live, share),
    ]


@contextmanager
def _second_process() -> Iterator[None]:
    command = [sys.executable, "-P", "-m", __name__]  # -P, so that it imports nothing from the current folder
    with Popen(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL) as other:
        try:
            yield
        finally:
            other.kill()


if __name__ == "__main__":
    for wanted in reversed(_jobs()):
        if not wanted.is_cached():
            wanted.attempt(0)
