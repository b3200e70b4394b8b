"""Copies what is new in the creatures' diaries, with what only that tick can tell of it."""

from alife.core.jit.kernels import entry, kernel
from alife.core.limits import MAX_THING_ATTRIBUTES
from alife.core.names import DRIVE_COUNT
from alife.core.records import Ints, Record, Table, large, real, small
from alife.core.verbs import NO_VERB
from alife.core.vocabulary import KIND_SELF
from alife.world.state import records
from alife.world.state.records import DIARY_LENGTH, DID, FIRST_THING, NOBODY, Event, handle_of, is_creature
from alife.world.state.tables import State

DIED, LEFT, MISSED = range(len(records.EVENTS), len(records.EVENTS) + 3)  # no diary has these
OWNER, COUNT = range(2)  # of a bookmark


class Entry(Record):
    """One row of the log. NOBODY stands for none."""

    tick: int = large()
    creature: int = large()
    other: int = large()  # a creature's id
    thing: int = large()
    variety: int = large()  # of the target, the same for the same attributes
    outcome: int = large()  # of an act, as in `State.outcomes`; or the place of a stage or a cause of death
    what: int = small()
    verb: int = small()
    drive: int = small()  # the one that an act changed most
    count: int = small()
    attributes: Ints = small(MAX_THING_ATTRIBUTES)
    change: float = real()
    value: float = real()
    x: float = real()
    y: float = real()


@entry
def gather(state: State, bookmarks: Ints, wanted: int, entries: Table, count: int) -> int:
    """Add entries for the `wanted` events, a bit each, and return the new count. If that leaves no room for a whole
    diary, it has stopped early."""
    for slot in range(len(state.creatures)):
        owner, written = state.creatures[slot].id, state.diaries[slot].count
        read = bookmarks[slot, COUNT] if bookmarks[slot, OWNER] == owner else 0
        if read == written:
            continue
        if count + DIARY_LENGTH >= len(entries):
            break
        if written - read > DIARY_LENGTH:
            _begin(state, slot, entries[count], MISSED, state.sky[0].tick, written - read - DIARY_LENGTH)
            count, read = count + 1, written - DIARY_LENGTH
        for number in range(read, written):
            event = state.diaries[slot].events[number % DIARY_LENGTH]
            if wanted >> event.what & 1:
                _begin(state, slot, entries[count], event.what, event.tick, event.value)
                _describe(state, slot, entries[count], event)
                count += 1
        bookmarks[slot, OWNER], bookmarks[slot, COUNT] = owner, written
    return count


@kernel
def _begin(state: State, slot: int, row: Entry, what: int, tick: int, value: float) -> None:
    creature = state.creatures[slot]
    row.tick, row.what, row.value, row.creature, row.x, row.y = tick, what, value, creature.id, creature.x, creature.y
    row.other = row.thing = row.variety = row.outcome = row.drive = NOBODY
    row.verb, row.count, row.change = NO_VERB, 0, 0


@kernel
def _describe(state: State, slot: int, row: Entry, event: Event) -> None:
    if event.what != records.WON and event.what != records.LOST:
        row.verb = event.verb
    if event.target >= FIRST_THING and state.things[event.target].count:
        thing = state.things[event.target]
        row.thing, row.variety, row.count = event.target, thing.variety, thing.count
        for place in range(thing.count):
            row.attributes[place] = thing.attributes[place]
    elif event.kind != KIND_SELF:
        row.variety, row.count, row.attributes[0] = -2 - event.kind, 1, event.kind
    if is_creature(event.target):
        row.other = handle_of(event.target)
    if event.what == records.CONCEIVED:
        row.other = int(event.value)
    elif event.what == records.GREW or event.what == records.CALLED:
        row.outcome = int(event.value)
    elif event.what == DID:
        row.outcome, push = state.outcomes[slot], state.bodies[slot].push
        for drive in range(DRIVE_COUNT):
            if abs(push[drive]) > abs(row.change):
                row.drive, row.change = drive, push[drive]
