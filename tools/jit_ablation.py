"""Measures what each of alife's changes to numba gains, by leaving it out: `uv run python tools/jit_ablation.py`.

Each build is compiled afresh in a process of its own. They then take turns to run the benchmark's 1,000 creatures, so
that a busy machine slows all alike. Times are processor time.
"""

import multiprocessing
import os
import tempfile
import time
from statistics import median

TURNS, TICKS = 31, 50


def as_shipped():
    pass


def without_the_compiler():
    """Plain `numba.njit` for every function."""
    import numba
    from numba import extending

    from alife.core.jit import compiler, kernels

    kernels.kernel = kernels.disjoint = extending.register_jitable(**compiler.OPTIONS)
    kernels.entry = numba.njit(nogil=True, **compiler.OPTIONS)


def without_lookahead():
    from alife.core.jit import intrinsics, kernels

    def prefetch(array, byte):
        pass

    intrinsics.prefetch = kernels.kernel(prefetch)


BUILDS = (as_shipped, without_the_compiler, without_lookahead)


def serve(build, cache, pipe):
    os.environ["ALIFE_CACHE"] = cache
    build()
    from alife.lab.experiments.benchmark import crowd

    pipe.send(timed(lambda: crowd(2).step(2)))
    sim = crowd(1000)
    sim.step(600)
    while pipe.recv():
        pipe.send(timed(lambda: sim.step(TICKS)))


def timed(work):
    began = time.process_time()
    work()
    return time.process_time() - began


def main():
    context, pipes, compiling = multiprocessing.get_context("spawn"), [], []
    with tempfile.TemporaryDirectory() as caches:
        for build in BUILDS:
            ours, theirs = context.Pipe()
            context.Process(target=serve, args=(build, f"{caches}/{build.__name__}", theirs), daemon=True).start()
            theirs.close()
            pipes.append(ours)
            compiling.append(ours.recv())
        turns = [[pipe.send(True) or pipe.recv() for pipe in pipes] for _ in range(TURNS)]
    for pipe in pipes:
        pipe.send(False)
    for place, build in enumerate(BUILDS):
        ratios = sorted(turn[place] / turn[0] for turn in turns)
        tick = f"{median(ratios):.2f} ({ratios[TURNS // 4]:.2f} to {ratios[-1 - TURNS // 4]:.2f})"
        print(f"{build.__name__:22} compiles in {compiling[place]:4.0f} s; a tick takes {tick} times as long")


if __name__ == "__main__":
    main()
