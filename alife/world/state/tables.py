"""The tables that kernels are given."""

from functools import cached_property

import numpy as np

from alife.brain.experience import drop_intent
from alife.core.jit.bundles import Bundle
from alife.core.jit.kernels import kernel
from alife.core.records import Floats, Ints, Table
from alife.world.state.records import IDLE, handle_of, is_creature

UNLISTED, LOOSE = 0, -1  # in place of a berth


class State(Bundle):
    """Everything that kernels touch. A creature has the same slot in each of the tables about it."""

    sky: Table  # one row
    creatures: Table
    bodies: Table
    brains: Table
    diaries: Table
    ready: Ints  # [slot], whether it has anything to do in this tick's act phase
    mated: Ints  # a count, and then the slots of the mothers who have mated in this tick
    due: Ints  # [slot], what this tick has left to be done for it, a bit each
    outcomes: Ints  # [slot], what its last deed gave it: a bit for each chemical, and HURT
    triggers: Table
    trigger_count: Ints  # one number
    things: Table
    kinds: Table
    effects: Table
    inputs: Table  # the vocabulary's
    blocked: Ints  # [y, x], a unit square each: 0, SOLID or WATER
    ground: Ints  # [y, x], a row of `patches`
    patches: Table  # the land's own ground, and then its patches
    regions: Ints  # [now or with all gates open, y, x], the same where one can walk between; empty with no gates
    havens: Ints  # [y, x], one more than the kind of thing that shelters or warms the square; or 0
    scents: Floats  # [scent, row, column], by CELL
    soil: Floats  # [row, column], by CELL: what the dead have added to the rate of growth
    projects: Table  # PROJECTS_A_PACK for each pack
    sightings: Table  # SIGHTINGS_A_PACK for each pack: its blackboard
    workspaces: Table  # [thread]
    surveys: Table  # [thread]

    # The two grids of `terrain/grid.py`.
    fixed_cells: Ints  # [cell], where its spots start
    fixed_kinds: Ints  # [cell], the kinds there, a bit each
    fixed: Table
    berths: Ints  # [thing], one more than its place in `fixed`; or LOOSE, or UNLISTED
    loose: Ints  # things
    loose_count: Ints  # one number
    cells: Ints
    spots: Table
    listing: Table  # the spots before they are sorted: the loose things, and then a row for each slot
    listed_in: Ints  # for each of those, its cell or NOBODY
    tallies: Ints  # [thread, cell]

    @cached_property
    def order(self) -> Ints:
        """For Python: the slots of the living, by id."""
        ids = self.creatures["id"]
        slots = np.flatnonzero(ids)
        return slots[np.argsort(ids[slots])]

    def forget_order(self) -> None:
        vars(self).pop("order", None)


@kernel
def interrupt(state: State, slot: int) -> None:
    drop_intent(state.brains[slot])
    creature = state.creatures[slot]
    creature.phase, creature.whom, creature.fright = IDLE, 0, False


@kernel
def identity(state: State, target: int) -> int:
    """The id of a target that is a living creature, or 0. One who has died may have left its row to another."""
    return state.creatures[handle_of(target)].id if is_creature(target) else 0


@kernel
def loosen(state: State, thing: int) -> None:
    """Have a thing tended and listed every tick. Whatever moves a thing, or changes its portions, must call this."""
    berth = state.berths[thing]
    if berth != LOOSE:
        if berth != UNLISTED:
            state.fixed[berth - 1].x = np.inf
        state.berths[thing], state.loose[state.loose_count[0]] = LOOSE, thing
        state.loose_count[0] += 1


def loosen_all(state: State) -> None:
    """Empty the fixed grid, until it is next rebuilt."""
    state.fixed_cells[:], state.berths[:] = 0, LOOSE
    state.loose[:], state.loose_count[0] = np.arange(len(state.things)), len(state.things)
