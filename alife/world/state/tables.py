"""The tables that kernels are given."""

from typing import NamedTuple

from alife.brain.experience import drop_intent
from alife.core.jit.intrinsics import prefetch
from alife.core.jit.kernels import by_reference, kernel
from alife.core.records import Floats, Ints, Table
from alife.world.state.records import IDLE, Creature


@by_reference
class State(NamedTuple):
    """Everything that kernels touch. A creature has the same slot in each of the four tables about it."""

    sky: Table  # one row
    order: Ints  # the slots of the living, by id
    creatures: Table
    bodies: Table
    brains: Table
    diaries: Table
    things: Table
    kinds: Table
    effects: Table
    subjects: Ints  # [input]
    blocked: Ints  # [y, x], a unit square each
    havens: Ints  # [y, x], one more than the kind of thing that shelters or warms the square; or 0
    scents: Floats  # [scent, row, column], by CELL
    soil: Floats  # [row, column], by CELL: what the dead have added to the rate of growth
    projects: Table  # PROJECTS_A_PACK for each pack
    cells: Ints  # [cell], where its spots start
    tallies: Ints  # [thread, cell]
    listing: Table  # the spots before they are sorted: the things, and then the creatures by id
    spots: Table
    thinkers: Ints  # in each thread's share of `order`, the slots of those that think this tick, and then NOBODY
    workspaces: Table  # [thread]
    surveys: Table  # [thread]


@kernel
def upcoming(state: State, index: int, ahead: int) -> int:
    """The slot that a phase comes to some steps after a place in `order`. Its rows can be sent for now."""
    return state.order[min(index + ahead, len(state.order) - 1)]


@kernel
def prefetch_square(land: Ints, creature: Creature) -> None:
    """Send for the square of a map that a creature stands on."""
    prefetch(land, 1, int(creature.y) * land.shape[1] + int(creature.x))


@kernel
def interrupt(state: State, slot: int) -> None:
    drop_intent(state.brains[slot])
    state.creatures[slot].phase = IDLE
