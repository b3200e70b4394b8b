"""Sends for memory a little before a phase needs it. It changes no result.

A tick sweeps more rows than a processor's cache holds, and would otherwise take a tenth longer, waiting for them.
"""

from typing import Any

from alife.body.state import Body
from alife.brain.state import Brain, Neuron
from alife.core.jit.intrinsics import prefetch
from alife.core.jit.kernels import kernel
from alife.core.limits import GLANCE_TICKS, STEP_TICKS
from alife.world.state.records import CELL, Creature, Spot, Thing
from alife.world.state.tables import State

LINE = 64  # bytes
AHEAD = 4 * GLANCE_TICKS  # slots


def _offset(record: Any, field: str) -> int:
    return int(record.dtype.fields[field][1])


CREATURE, BODY, BRAIN, NEURON = (record.dtype.itemsize for record in (Creature, Body, Brain, Neuron))
THING, SPOT = Thing.dtype.itemsize, Spot.dtype.itemsize
REACTIONS, EMITTERS, RECEPTORS = (_offset(Body, field) for field in ("reactions", "emitters", "receptors"))
WIRING, PERCEPT, OPTIONS, FELT = (_offset(Brain, field) for field in ("wiring", "percept", "options", "felt"))


@kernel
def _fetch(data: Any, start: int, size: int) -> None:
    for byte in range(start, start + size, LINE):
        prefetch(data, byte)


@kernel
def before_creature(state: State, slot: int) -> None:
    _fetch(state.creatures, (slot + AHEAD) * CREATURE, 3 * LINE)


@kernel
def before_thing(state: State, place: int) -> None:
    _fetch(state.things, state.loose[min(place + AHEAD, len(state.loose) - 1)] * THING, THING)


@kernel
def before_behaving(state: State, slot: int) -> None:
    before_creature(state, slot)
    _fetch(state.brains, (slot + AHEAD) * BRAIN, LINE)


@kernel
def before_glance(state: State, slot: int) -> None:
    """For the next two to glance: first where the cells around one begin, and then what is in them."""
    if slot + 2 * GLANCE_TICKS >= len(state.creatures):
        return
    _fetch(state.bodies, (slot + 2 * GLANCE_TICKS) * BODY, 4 * LINE)
    _fetch(state.brains, (slot + 2 * GLANCE_TICKS) * BRAIN + FELT, 2 * LINE)
    columns, last = state.blocked.shape[1] // CELL + 1, len(state.cells) - 1
    later, sooner = state.creatures[slot + 2 * GLANCE_TICKS], state.creatures[slot + GLANCE_TICKS]
    for row in range(-2, 3):
        cell = (int(later.y) // CELL + row) * columns + int(later.x) // CELL
        prefetch(state.cells, 4 * cell)
        prefetch(state.fixed_cells, 4 * cell)
        prefetch(state.fixed_kinds, 8 * cell)
        cell = min(max((int(sooner.y) // CELL + row) * columns + int(sooner.x) // CELL - 2, 0), last)
        prefetch(state.spots, SPOT * state.cells[cell])
        _fetch(state.fixed, SPOT * state.fixed_cells[cell], 3 * LINE)


@kernel
def before_choice(state: State, slot: int) -> None:
    concepts = state.brains[slot].concepts
    _fetch(state.brains, slot * BRAIN + WIRING, 8 * LINE)
    for row in range(concepts.wired):
        _fetch(concepts.neurons, row * NEURON, 2 * LINE)


@kernel
def before_step(state: State, slot: int) -> None:
    """For the next body to take one."""
    start = (slot + STEP_TICKS) * BODY
    _fetch(state.bodies, start, REACTIONS + 8 * LINE)
    _fetch(state.bodies, start + EMITTERS, 7 * LINE)
    _fetch(state.bodies, start + RECEPTORS, 8 * LINE)
    _fetch(state.brains, (slot + STEP_TICKS) * BRAIN, LINE)
