"""The benchmark: the whole tick, with stock adults that learn, at the meadow's density."""

import math
import time
from typing import Any

from alife.core.limits import MAX_SIDE
from alife.files.eggs import load_egg
from alife.files.texts import locate, read_world
from alife.lab.runs import Progress
from alife.world.simulation import CREATURE_TABLES, Simulation
from alife.world.spec import Colony, Land, Placement, WorldSpec

CREATURES_A_MEADOW = 50
STRIDE = 50
WARM_UP, TIMED = 600, 1000  # ticks; both pass before the first nightfall


def run_benchmark(creatures: int, threads: int, progress: Progress) -> dict[str, Any]:
    meadow = read_world(locate("meadow", "world"))
    colony = Colony(count=creatures, ages=(0.3, 0.8))
    spec = tiled(meadow, max(round(creatures / CREATURES_A_MEADOW), 1)).model_copy(update={"colony": (colony,)})
    sim = Simulation.create(spec, 0, [[load_egg(colony.genome)]])
    sim.use_threads(threads)
    seconds, creature_ticks, thinks, awake = 0.0, 0, 0, 0
    while sim.tick < WARM_UP + TIMED:
        order = sim.state.order
        before, started = sim.state.brains["choices"][order], time.perf_counter()
        sim.step(STRIDE)
        if sim.tick > WARM_UP:
            seconds += time.perf_counter() - started
            creature_ticks += STRIDE * min(len(order), len(sim.state.order))
            thinks += int((sim.state.brains["choices"][order] - before).clip(0).sum())
            awake += STRIDE * int((~sim.state.bodies["asleep"][sim.state.order]).sum())
        progress(sim.tick / (WARM_UP + TIMED), "timing" if sim.tick > WARM_UP else "warming up")
    return {
        "creatures": creatures,
        "threads": threads,
        "creature_ticks_per_second": creature_ticks / seconds,
        "ticks_per_second": TIMED / seconds,
        "thinks_per_second": thinks / seconds,
        "awake": awake / creature_ticks,
        "bytes_per_creature": sum(record.dtype.itemsize for record in CREATURE_TABLES.values()),
    }


def tiled(spec: WorldSpec, copies: int) -> WorldSpec:
    """A world repeated, side by side and front to back, with no colony."""
    width, depth = spec.land.width, spec.land.depth
    columns = max(n for n in range(1, math.isqrt(copies) + 1) if copies % n == 0)
    corners = [(width * (n % columns), depth * (n // columns)) for n in range(copies)]
    if depth * (copies // columns) > MAX_SIDE:  # a prime number of copies makes too long a strip
        return tiled(spec, copies - 1)

    def moved(placement: Placement, left: float, far: float) -> Placement:
        x0, y0, x1, y1 = placement.area or (0, 0, width, depth)
        if placement.line:
            return placement.model_copy(update={"line": tuple((x + left, y + far) for x, y in placement.line)})
        if placement.at:
            return placement.model_copy(update={"at": (placement.at[0] + left, placement.at[1] + far)})
        return placement.model_copy(update={"area": (x0 + left, y0 + far, x1 + left, y1 + far)})

    ponds = [p.model_copy(update={"x": p.x + left, "y": p.y + far}) for left, far in corners for p in spec.land.ponds]
    place = [p for p in spec.place if p.shore] + [moved(p, *at) for at in corners for p in spec.place if not p.shore]
    land = Land(width=width * columns, depth=depth * (copies // columns), ponds=tuple(ponds))
    return spec.model_copy(update={"land": land, "place": tuple(place), "colony": ()})
