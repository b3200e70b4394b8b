"""The grid of what can be seen. Cell c holds `spots[cells[c]:cells[c + 1]]`.

It is a counting sort that threads share. Each lists and tallies its own stretch of `listing`; the tallies become places
in `spots`; and each moves its stretch there. The order comes out the same for any number of threads.
"""

import numpy as np

from alife.core.jit.intrinsics import prefetch, unsigned
from alife.core.jit.kernels import entry, kernel
from alife.core.limits import MAX_KINDS
from alife.core.names import ADULT, NEEDY
from alife.world.state.records import CELL, NOBODY, Spot, handle_of
from alife.world.state.tables import State


@kernel
def cell_columns(state: State) -> int:
    return state.blocked.shape[1] // CELL + 1


@kernel
def cells_around(state: State, x: float, y: float, radius: float) -> tuple[int, int, int, int]:
    """The first and last column, then row, that a circle touches."""
    depth, width = state.blocked.shape
    left, right = int(max(x - radius, 0.0)) // CELL, min(int(x + radius), width) // CELL
    return left, right, int(max(y - radius, 0.0)) // CELL, min(int(y + radius), depth) // CELL


@kernel
def clear_tallies(state: State, thread: int) -> None:
    for cell in range(len(state.cells)):
        state.tallies[thread, cell] = 0


@kernel
def list_thing(state: State, index: int, thread: int) -> None:
    thing, spot = state.things[index], state.listing[index]
    spot.target, spot.kind, spot.variety, spot.cell = index, thing.kind, thing.variety, NOBODY
    if thing.portions > 0:
        _tally(state, spot, thing.x, thing.y, thread)


@kernel
def relist_thing(state: State, index: int) -> None:
    """It has been moved since it was listed."""
    spot = state.listing[index]
    if spot.cell != NOBODY:
        state.tallies[spot.thread, spot.cell] -= 1
        list_thing(state, index, spot.thread)


@kernel
def list_creature(state: State, index: int, thread: int) -> None:
    slot, spot = state.order[index], state.listing[len(state.things) + index]
    creature, body = state.creatures[slot], state.bodies[slot]
    spot.target, spot.kind, spot.variety = handle_of(slot), MAX_KINDS, 2 * (body.stage >= ADULT) + body.sex
    spot.species, spot.hidden, spot.laden = creature.kind, creature.hidden, creature.load != NOBODY
    spot.begging = body.stage < ADULT and creature.mood == NEEDY
    _tally(state, spot, creature.x, creature.y, thread)


@kernel
def _tally(state: State, spot: Spot, x: float, y: float, thread: int) -> None:
    cell = int(unsigned(y)) // CELL * cell_columns(state) + int(unsigned(x)) // CELL
    spot.x, spot.y, spot.cell, spot.thread = x, y, cell, thread
    state.tallies[np.uint32(thread), np.uint32(cell)] += 1


@kernel
def share_out_spots(state: State, threads: int) -> None:
    """Turn each tally into the place where that thread's spots in that cell end."""
    total = 0
    for cell in range(len(state.cells)):
        state.cells[cell] = total
        for thread in range(threads - 1, -1, -1):
            total += state.tallies[np.uint32(thread), cell]
            state.tallies[np.uint32(thread), cell] = total


@entry
def sort_spots(state: State, start: int, stop: int, thread: int) -> None:
    ends = state.tallies[thread]
    for index in range(start, stop):
        spot = state.listing[np.uint32(index)]
        prefetch(state.spots, 1, ends[max(state.listing[min(index + 16, stop - 1)].cell, 0)] - 1)
        if spot.cell >= 0:
            ends[spot.cell] -= 1
            state.spots[np.uint32(ends[spot.cell])] = spot
