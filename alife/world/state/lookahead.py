"""Sends for memory a little before a phase needs it. It changes no result.

A tick sweeps more rows than a processor's cache holds, and would otherwise spend much of its time waiting for them.
"""

from typing import Any

from alife.body.state import Body
from alife.brain.state import Brain, Neuron, Wiring
from alife.core.jit.intrinsics import prefetch
from alife.core.jit.kernels import kernel
from alife.core.limits import GLANCE_TICKS, STEP_TICKS
from alife.core.names import DRIVE_COUNT
from alife.core.records import LINE
from alife.world.state.records import CELL, Creature, Spot, Thing
from alife.world.state.tables import State

AHEAD = 4 * GLANCE_TICKS  # slots


def _offset(record: Any, field: str) -> int:
    return int(record.dtype.fields[field][1])


CREATURE, BODY, BRAIN, NEURON = (record.dtype.itemsize for record in (Creature, Body, Brain, Neuron))
THING, SPOT = Thing.dtype.itemsize, Spot.dtype.itemsize
REACTIONS, EMITTERS, RECEPTORS = (_offset(Body, field) for field in ("reactions", "emitters", "receptors"))
WIRING, FELT, GLIMPSE, LEXICON = (_offset(Brain, field) for field in ("wiring", "felt", "glimpse", "lexicon"))
MONITORS, ANNEXES = WIRING + _offset(Wiring, "monitor_count"), _offset(Brain, "foresight") + LINE - LEXICON


@kernel
def _fetch(data: Any, start: int, size: int) -> None:
    for byte in range(start, start + size, LINE):
        prefetch(data, byte)


@kernel
def before_creature(state: State, slot: int) -> None:
    _fetch(state.creatures, (slot + AHEAD) * CREATURE, 2 * LINE)


@kernel
def before_thing(state: State, place: int) -> None:
    _fetch(state.things, state.loose[min(place + AHEAD, len(state.loose) - 1)] * THING, THING)


@kernel
def before_looking_at(state: State, target: int) -> None:
    _fetch(state.things, THING * max(target, 0), THING)


@kernel
def before_behaving(state: State, slot: int) -> None:
    before_creature(state, slot)
    _fetch(state.brains, (slot + AHEAD) * BRAIN, LINE)


@kernel
def before_glance(state: State, slot: int) -> None:
    """For the next two to glance: first where the cells around one begin, and then what is in them."""
    if slot + 2 * GLANCE_TICKS >= len(state.creatures):
        return
    _fetch(state.bodies, (slot + 2 * GLANCE_TICKS) * BODY, 6 * LINE)
    _fetch(state.brains, (slot + 2 * GLANCE_TICKS) * BRAIN + FELT, 2 * LINE)
    _fetch(state.brains, (slot + 2 * GLANCE_TICKS) * BRAIN + MONITORS, LINE)
    columns, last = state.blocked.shape[1] // CELL + 1, len(state.cells) - 1
    later, sooner = state.creatures[slot + 2 * GLANCE_TICKS], state.creatures[slot + GLANCE_TICKS]
    prefetch(state.things, THING * max(state.brains[slot + GLANCE_TICKS].intent.sight.target, 0))
    prefetch(state.blocked, int(sooner.y) * state.blocked.shape[1] + int(sooner.x))
    for row in range(-2, 3):
        cell = (int(later.y) // CELL + row) * columns + int(later.x) // CELL
        prefetch(state.cells, 4 * cell)
        prefetch(state.fixed_cells, 4 * cell)
        prefetch(state.fixed_kinds, 8 * cell)
        cell = min(max((int(sooner.y) // CELL + row) * columns + int(sooner.x) // CELL - 2, 0), last)
        prefetch(state.spots, SPOT * state.cells[cell])
        _fetch(state.fixed, SPOT * state.fixed_cells[cell], 3 * LINE)


@kernel
def before_perceiving(state: State, slot: int) -> None:
    _fetch(state.bodies, slot * BODY + RECEPTORS, 8 * LINE)
    _fetch(state.brains, slot * BRAIN + WIRING, 8 * LINE)
    _fetch(state.brains, slot * BRAIN + LEXICON, ANNEXES)
    for drive in range(DRIVE_COUNT):
        prefetch(state.things, THING * max(state.creatures[slot].places[drive], 0))


@kernel
def before_firing(state: State, slot: int) -> None:
    concepts = state.brains[slot].concepts
    _fetch(concepts.neurons, 0, concepts.wired * NEURON)


@kernel
def before_step(state: State, slot: int) -> None:
    """For the next body to take one."""
    body, brain = (slot + STEP_TICKS) * BODY, (slot + STEP_TICKS) * BRAIN
    _fetch(state.bodies, body, REACTIONS + 8 * LINE)
    _fetch(state.bodies, body + EMITTERS, 7 * LINE)
    _fetch(state.bodies, body + RECEPTORS, 8 * LINE)
    _fetch(state.brains, brain, LINE)
    _fetch(state.brains, brain + LEXICON, ANNEXES)
    prefetch(state.brains, brain + GLIMPSE)
