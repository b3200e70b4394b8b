"""The benchmark: the whole tick, with stock adults that learn, at the meadow's density; and the lives in `lab`."""

import math
import time
from typing import Any, NamedTuple

import psutil

from alife.core.limits import MAX_SIDE
from alife.files.binary.eggs import load_egg
from alife.files.text.toml import locate, read_world
from alife.files.world_setup import plan_world
from alife.lab.progress import Progress
from alife.world.simulation import Simulation
from alife.world.spec.habitat import Colony, Placement
from alife.world.spec.land import Land
from alife.world.spec.world import WorldSpec

CREATURES_A_MEADOW = 50
STRIDE = 50
TIMED = 1000  # ticks
LAB_TICKS = 9600  # two of its lifespans


class Stride(NamedTuple):
    """What was done in `STRIDE` ticks."""

    seconds: float
    creature_ticks: int
    awake: int  # of those
    thinks: int


def run_benchmark(creatures: int, threads: int, warm_up: int, progress: Progress) -> dict[str, Any]:
    before = psutil.Process().memory_info().rss
    progress(0, "hatching")
    sim, strides = crowd(creatures), []
    sim.storage.use_threads(threads)
    while sim.tick < warm_up + TIMED:
        strides.append(take_stride(sim))
        progress(sim.tick / (warm_up + TIMED), "timing" if sim.tick > warm_up else "warming up")
    seconds, creature_ticks, awake, thinks = map(sum, zip(*strides[-TIMED // STRIDE :], strict=True))
    living, grown = len(sim.state.order), psutil.Process().memory_info().rss - before
    progress(1, "timing the lab")
    return {
        "creatures": creatures,
        "living": living,
        "threads": threads,
        "creature_ticks_per_second": creature_ticks / seconds,
        "ticks_per_second": TIMED / seconds,
        "thinks_per_second": thinks / seconds,
        "awake": awake / max(creature_ticks, 1),
        "bytes_per_creature": max(grown, 0) // max(living, 1),
        "lives_per_second": lives_per_second(),
    }


def lives_per_second() -> float:
    """In `lab`, from its founding: the founders and those who hatch."""
    plan, started = plan_world("lab"), time.perf_counter()
    sim = Simulation.create(plan.spec, 0, plan.breeds)
    founders = len(sim.census.living)
    sim.step(LAB_TICKS)
    return (founders + sim.census.births) / (time.perf_counter() - started)


def crowd(creatures: int) -> Simulation:
    """Adults of the stock breed, on as many meadows as they need."""
    meadow = read_world(locate("meadow", "world"))
    colony = Colony(count=creatures, ages=(0.3, 0.8))
    spec = tiled(meadow, max(round(creatures / CREATURES_A_MEADOW), 1)).model_copy(update={"colony": (colony,)})
    return Simulation.create(
        spec,
        0,
        [[load_egg(colony.genome)]],
    )


def take_stride(sim: Simulation) -> Stride:
    """Of those who are born or die meanwhile, nothing is counted but the time that they take."""
    order = sim.state.order
    ids, choices, started = sim.state.creatures["id"][order], sim.state.brains["choices"][order], time.perf_counter()
    sim.step(STRIDE)
    seconds, stayed = time.perf_counter() - started, sim.state.creatures["id"][order] == ids
    awake = int((~sim.state.bodies["asleep"][order] & stayed).sum())
    thinks = int((sim.state.brains["choices"][order] - choices)[stayed].sum())
    return Stride(seconds, STRIDE * int(stayed.sum()), STRIDE * awake, thinks)


def tiled(spec: WorldSpec, copies: int) -> WorldSpec:
    """A world repeated, side by side and front to back, with no colony."""
    width, depth = spec.land.width, spec.land.depth
    columns = max(n for n in range(1, math.isqrt(copies) + 1) if copies % n == 0 and n * width <= MAX_SIDE)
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
    land = Land(width=width * columns, depth=depth * (copies // columns)).model_copy(update={"ponds": tuple(ponds)})
    return spec.model_copy(update={"land": land, "place": tuple(place), "colony": ()})
