"""The grids of what can be seen. Cell c holds `spots[cells[c]:cells[c + 1]]`.

Most things lie still for minutes, so they go in a *fixed* grid that is rebuilt only now and then. Creatures, and the
*loose* things that may move or change, are sorted afresh each tick. Which grid holds a thing changes no outcome.

That sort is a counting sort that threads share. Each lists and tallies its own stretch of `listing`; the tallies become
places in `spots`; and each moves its stretch there. The order comes out the same for any number of threads.
"""

import numpy as np

from alife.core.jit.intrinsics import unsigned
from alife.core.jit.kernels import entry, kernel
from alife.core.limits import GLANCE_TICKS, MAX_KINDS, TICKS_PER_SECOND
from alife.core.names import NEEDY
from alife.world.state.records import CELL, HAND, HIDING, MOVING, NEW, NOBODY, PLEADING, Spot, Thing, handle_of
from alife.world.state.tables import LOOSE, UNLISTED, State, loosen

FIXING_TICKS = 10 * TICKS_PER_SECOND
LAST_BIT = 62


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
def _cell_at(state: State, x: float, y: float) -> int:
    return int(unsigned(y)) // CELL * cell_columns(state) + int(unsigned(x)) // CELL


@entry
def fix_things(state: State) -> None:
    """Rebuild the fixed grid, from the things that nothing but a creature or a command will change before next time."""
    cells, total = state.fixed_cells, 0
    state.loose_count[0] = 0
    for cell in range(len(cells)):
        cells[cell] = state.fixed_kinds[cell] = 0
    for index in range(len(state.things)):
        thing = state.things[index]
        state.berths[index] = UNLISTED
        if index == HAND or (thing.kind >= 0 and _is_restless(state, thing)):
            loosen(state, index)
        elif thing.portions > 0 and not thing.inside:
            cells[_cell_at(state, thing.x, thing.y)] += 1
    for cell in range(len(cells)):
        total += cells[cell]
        cells[cell] = total
    for index in range(len(state.things)):
        thing = state.things[index]
        if state.berths[index] != LOOSE and thing.portions > 0 and not thing.inside:
            cell = _cell_at(state, thing.x, thing.y)
            state.berths[index] = cells[cell]
            cells[cell] -= 1
            _mark(state, state.fixed[cells[cell]], index)
            state.fixed_kinds[cell] |= 1 << bit_of(state.fixed[cells[cell]])


@kernel
def bit_of(spot: Spot) -> int:
    """In a set of kinds. Creatures have the last, and the last few kinds of thing share one."""
    return LAST_BIT if spot.kind == MAX_KINDS else min(spot.kind, LAST_BIT - 1)


@kernel
def _is_restless(state: State, thing: Thing) -> bool:
    tick, kind = state.sky[0].tick, state.kinds[thing.kind]
    moves = kind.roams > 0 or (kind.rolls > 0 and (thing.moving or thing.was_x != thing.x or thing.was_y != thing.y))
    due = 0 < thing.regrown_at < tick + FIXING_TICKS or 0 < thing.changes_at <= tick + FIXING_TICKS
    return moves or due or thing.expires > 0 or _is_new(thing, tick)


@kernel
def _is_new(thing: Thing, tick: int) -> bool:
    return thing.appeared > 0 and tick < thing.appeared + GLANCE_TICKS


@kernel
def _mark(state: State, spot: Spot, index: int) -> None:
    thing = state.things[index]
    spot.x, spot.y, spot.target, spot.kind = thing.x, thing.y, index, thing.kind
    spot.variety = (thing.variety & 0x7FFF) ^ (thing.shown and thing.content != 0)  # a box seen filled is like no other
    spot.signs = NEW * _is_new(thing, state.sky[0].tick) | MOVING * thing.moving


@kernel
def clear_tallies(state: State, thread: int) -> None:
    for cell in range(len(state.cells)):
        state.tallies[thread, cell] = 0


@kernel
def list_thing(state: State, place: int, thread: int) -> None:
    """One of the loose things."""
    _mark(state, state.listing[place], state.loose[place])
    _tally(state, place, thread)


@kernel
def list_creature(state: State, place: int, slot: int, thread: int) -> None:
    creature, spot = state.creatures[slot], state.listing[place]
    spot.x, spot.y, spot.target, spot.kind = creature.x, creature.y, handle_of(slot), MAX_KINDS
    spot.variety = 4 * creature.kind + 2 * creature.grown + creature.male
    spot.signs = HIDING * creature.hidden | PLEADING * (creature.mood == NEEDY and not creature.grown)
    _tally(state, place, thread)


@kernel
def kind_at(spot: Spot) -> int:
    """Of a creature."""
    return spot.variety >> 2


@kernel
def _tally(state: State, place: int, thread: int) -> None:
    cell = state.listed_in[place] = _cell_at(state, state.listing[place].x, state.listing[place].y)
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
    for place in range(start, stop):
        cell = state.listed_in[np.uint32(place)]
        if cell != NOBODY:
            ends[cell] -= 1
            state.spots[np.uint32(ends[cell])] = state.listing[np.uint32(place)]
