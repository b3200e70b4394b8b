"""The arrays that make up a world."""

from typing import NamedTuple

from alife.core.chance import Dice
from alife.core.kernels import by_reference, kernel
from alife.core.limits import MAX_KINDS, MAX_THING_ATTRIBUTES
from alife.core.names import DRIVE_COUNT
from alife.core.records import Floats, Ints, Record, Table, flag, large, nested, precise, real, small, whole

CELL = 6  # the side of a square in the grid of what can be seen
SEARCH = 96  # the side of the square within which a path is sought
AUDIENCE = 32  # the most creatures that see or hear one deed
NOBODY = -1
HAND = 0  # the keeper's hand is the first thing in every world, and its kind is the last
BABBLE = -1  # in place of a word
REMOVED = -1  # the kind of a thing that is gone for good

# How far an action has got.
IDLE, WALKING, ARRIVED, ACTING, DONE = range(5)

# What a diary records.
EVENTS = ("did", "underwent", "gave up", "lesson", "slept", "woke", "grew", "conceived", "laid", "hatched", "watched")
DID, UNDERWENT, GAVE_UP, TAUGHT, SLEPT, WOKE, GREW, CONCEIVED, LAID, HATCHED, WATCHED = range(len(EVENTS))
DIARY_LENGTH = 64


@kernel
def handle_of(slot: int) -> int:
    """A target is a thing's index, `SELF`, or this for a creature. The same sum turns a handle back into a slot."""
    return -2 - slot


@kernel
def is_creature(target: int) -> bool:
    return target <= -2


class Sky(Record):
    tick: int = large()
    day_ticks: float = precise()
    ageing: float = precise()  # lifespans a tick
    noon_temperature: float = real()
    night_temperature: float = real()
    gestures: int = whole()  # how many lessons the hand has given
    time: float = real()  # 0 midnight, 0.5 noon
    darkness: float = real()
    temperature: float = real()


class Creature(Record):
    """Where a creature is, and how far it has got with its action."""

    id: int = large()
    mother: int = large()
    father: int = large()
    dice: Dice = nested(Dice)
    tribe: int = small()  # an input
    mood: int = small()
    x: float = real()
    y: float = real()
    was_x: float = real()  # when this tick began, which is where others find it
    was_y: float = real()
    heading: float = real()
    phase: int = small()
    goal_x: float = real()
    goal_y: float = real()
    way_x: float = real()  # the next turn on the way there
    way_y: float = real()
    replan: int = large()  # the tick when it next looks for a way
    walk_at: int = large()  # it stands still until this tick
    act_at: int = large()  # and starts no act before this one
    deadline: int = large()  # when it gives up the walk, or ends the act
    shunned: int = whole()  # a target that it could not reach
    shunned_until: int = large()
    places: Ints = whole(DRIVE_COUNT)  # [drive], the thing that last relieved it
    celibate: bool = flag()  # the keeper keeps it from breeding
    said: int = small()  # a word, or BABBLE
    said_at: int = large()
    mate: int = whole()  # the slot of the father, in the tick when she conceives
    attacker: int = whole()  # a slot, in the tick when it is hit
    blow: float = real()  # the pain of that


class Event(Record):
    tick: int = large()
    what: int = small()
    verb: int = small()
    kind: int = small()  # an input
    target: int = large()  # a thing's index, or the handle of a creature's id
    value: float = real()


class Diary(Record):
    count: int = large()
    events: Table = nested(Event, DIARY_LENGTH)  # a ring, by `count`


class Thing(Record):
    kind: int = small()
    portions: int = small()  # it can be seen while there are any
    x: float = real()
    y: float = real()
    regrown_at: int = large()  # the tick when the next portion is ready; 0 if none is growing
    moving: bool = flag()
    variety: int = whole()  # the same for things with the same attributes
    was_x: float = real()
    was_y: float = real()
    heading: float = real()
    home_x: float = real()
    home_y: float = real()
    goal_x: float = real()
    goal_y: float = real()
    still_until: int = large()
    expires: int = large()  # the tick when a gift from the hand vanishes; 0 for a thing that stays
    dice: Dice = nested(Dice)
    count: int = small()
    attributes: Ints = small(MAX_THING_ATTRIBUTES)  # inputs, its kind first


class Kind(Record):
    accepts: int = whole()  # verbs, a bit each
    portions: int = small()
    regrow: int = whole()  # ticks
    blocks: float = real()
    roams: float = real()
    rolls: float = real()
    speed: float = real()
    first_effect: int = whole()
    last_effect: int = whole()


class Effect(Record):
    verb: int = small()
    when: Ints = small(4)  # inputs that the thing must have
    chemical: int = small()
    amount: float = real()
    delay: int = whole()  # ticks
    hurts: float = real()
    intensity: float = real()


class Spot(Record):
    """An entry in the grid of what can be seen."""

    x: float = real()
    y: float = real()
    target: int = whole()
    kind: int = small()  # MAX_KINDS for a creature
    variety: int = whole()


class Survey(Record):
    """Scratch space for one thread's senses and paths."""

    cost: Floats = real(2 * MAX_KINDS + 2)  # for the two best of each kind
    spot: Ints = whole(2 * MAX_KINDS + 2)
    near: Ints = whole(AUDIENCE)  # slots
    came_from: Ints = small(SEARCH * SEARCH)
    queue: Ints = small(SEARCH * SEARCH)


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
    cells: Ints  # [cell], where its spots start
    spots: Table
    workspaces: Table  # [thread]
    surveys: Table  # [thread]


@kernel
def note(state: State, slot: int, what: int, verb: int, kind: int, target: int, value: float) -> None:
    """Write in a creature's diary."""
    diary = state.diaries[slot]
    event = diary.events[diary.count % DIARY_LENGTH]
    event.tick, event.what, event.verb, event.kind, event.value = state.sky[0].tick, what, verb, kind, value
    event.target = handle_of(state.creatures[handle_of(target)].id) if is_creature(target) else target
    diary.count += 1
