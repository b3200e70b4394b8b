"""The rows of a world's tables, and the numbers with a meaning in them."""

from alife.core.jit.kernels import kernel
from alife.core.limits import (
    MAX_ACQUAINTANCES,
    MAX_CONDITIONS,
    MAX_FORESIGHT,
    MAX_KINDS,
    MAX_SCENTS,
    MAX_THING_ATTRIBUTES,
)
from alife.core.names import DRIVE_COUNT
from alife.core.records import Floats, Ints, Record, Table, flag, large, nested, precise, real, small, tiny, whole
from alife.core.rng import Dice

CELL = 6  # the side of a square in the grids of what can be seen, of scent and of soil
SEARCH = 96  # the side of the square within which a path is sought
AUDIENCE = 32  # the most creatures that see or hear one deed
MACHINE_REACH = 40.0  # how far off a machine can set, or need, another thing
MAX_TRIGGERS = 256  # in one tick
NOBODY = -1
RINGING = 100  # ticks for which a call is in the air
SOLID, WATER = 1, 2  # what a square is blocked by

# The first things in every world, whose kinds come after the world's own. All but the keeper's hand are *marks*:
# they are nowhere on the ground, and each creature has a place of its own for them.
HAND = 0
DANGER = 1  # where it last had a fright
RALLY = 2  # where its pack wants it
FIRST_SCENT = 3  # a little way up the slope of each scent
FIRST_THING = FIRST_SCENT + MAX_SCENTS

BABBLE = -1  # in place of a word
REMOVED = -1  # the kind of a thing that is gone for good

NEW, HIDING, PLEADING, MOVING = 1, 2, 4, 8

# What a tick can leave to be done for a creature, a bit each.
CONCEIVES, LAYS, GROWS, DIES, LEAVES, NEEDS_ROOM = 1, 2, 4, 8, 16, 32

HURT = 1  # in an outcome, whose other bits are chemicals. The first place in the blood is a sense, so this one is free

# How far an action has got.
IDLE, WALKING, ARRIVED, ACTING, DONE = range(5)

# What a diary records.
EVENTS = (
    "did", "underwent", "gave up", "lesson", "slept", "woke", "grew", "conceived", "laid", "hatched", "watched",
    "won", "lost", "heard an alarm", "fell ill", "called",
)  # fmt: skip
DID, UNDERWENT, GAVE_UP, TAUGHT, SLEPT, WOKE, GREW, CONCEIVED, LAID, HATCHED, WATCHED = range(EVENTS.index("won"))
WON, LOST, WARNED, FELL_ILL, CALLED = range(EVENTS.index("won"), len(EVENTS))
DIARY_LENGTH = 64

# What a pack can set about.
PROJECTS = ("none", "hunt", "guard", "scout")
NO_PROJECT, HUNTING, GUARDING, SCOUTING = range(len(PROJECTS))
PROJECTS_A_PACK, SIGHTINGS_A_PACK = 6, 12
POINTS = 16  # of the compass, in a chase
POSTS = 12  # round the quarry of an ambush


@kernel
def handle_of(slot: int) -> int:
    """A target is a thing's index, `SELF`, or this for a creature. The same sum turns a handle back into a slot."""
    return -2 - slot


@kernel
def is_creature(target: int) -> bool:
    return target <= -2


@kernel
def is_mark(target: int) -> bool:
    return HAND < target < FIRST_THING


class Sky(Record):
    tick: int = large()
    day_ticks: float = precise()
    ageing: float = precise()  # lifespans a tick
    noon_temperature: float = real()
    night_temperature: float = real()
    gestures: int = whole()  # how many lessons the hand has given
    namings: int = whole()  # and how often it has changed what a word means
    made: int = whole()  # how many things that machines have made are still about
    meals: int = large()  # eaten by all
    time: float = real()  # 0 midnight, 0.5 noon
    darkness: float = real()
    temperature: float = real()
    contagion: float = real()
    year: float = real()  # 0 at the start of spring, to 1
    season: int = small()
    weather: int = small()
    cloud: float = real()  # these three run from 0 to 1
    wet: float = real()  # how hard it rains or snows
    snow: float = real()  # how much lies
    warming: float = real()  # degrees added by the season, the clouds and any cold snap
    growth: float = real()  # of plants, where 1 is the rate in the world file
    weather_until: int = large()
    snap: float = real()  # degrees taken away by a cold snap
    snap_until: int = large()
    glut: float = real()  # what a glut multiplies growth by
    glut_until: int = large()
    radiation: float = real()  # what it multiplies mutation by
    radiation_until: int = large()


class Acquaintance(Record):
    """What one creature remembers of another."""

    id: int = large()  # 0 marks an empty place
    met: int = large()  # the tick when they last had to do with each other
    liking: float = real()  # -1 a rival, to 1 a friend
    standing: float = real()  # -1 if it has lost all their contests, to 1


class Stratagem(Record):
    """What came of its last look ahead in a chase."""

    tick: int = large()  # 0 if it has had none
    weighed: int = whole()  # positions
    point: int = tiny()  # of the compass, that it ran toward
    bites: int = tiny()  # that it expected
    fleeing: bool = flag()
    safe: bool = flag()  # it expected the prey to reach a refuge


class Creature(Record, aligned=True):
    """Where a creature is, and how far it has got with its action. What every tick reads comes first."""

    id: int = large()  # 0 marks an empty row
    x: float = real()
    y: float = real()
    was_x: float = real()  # when this tick began, which is where others find it
    was_y: float = real()
    kind: int = small()  # an input
    mood: int = small()
    phase: int = small()
    grown: bool = flag()  # these two repeat its body's stage and sex, for those who look its way
    male: bool = flag()
    hidden: bool = flag()  # from other kinds
    fright: bool = flag()  # it has just set out to flee in terror
    watchful: bool = flag()  # it has a reflex for what it sees
    swims: bool = flag()
    swimming: bool = flag()
    stirred: bool = flag()  # another has done something to it, or in front of it, in this tick
    chasing: bool = flag()  # its goal can move
    load: int = whole()  # the thing that it carries, or NOBODY
    whom: int = large()  # the id of a creature that its action is aimed at, or 0
    deadline: int = large()  # when it gives up the walk, or ends the act
    walk_at: int = large()  # it stands still until this tick
    act_at: int = large()  # and starts no act before this one
    replan: int = large()  # the tick when it next looks for a way
    goal_x: float = real()
    goal_y: float = real()
    reach: float = real()  # how near it must come to its goal
    way_x: float = real()  # the next turn on the way there
    way_y: float = real()
    heading: float = real()
    pace: float = real()  # how far it walks in a second
    exertion: float = real()
    mother: int = large()
    father: int = large()
    dice: Dice = nested(Dice)
    tribe: int = small()  # an input
    shunned: int = whole()  # a target that it could not reach
    shunned_until: int = large()
    places: Ints = whole(DRIVE_COUNT)  # [drive], the thing that last relieved it
    meals: int = whole()
    celibate: bool = flag()  # the keeper keeps it from breeding
    said: int = small()  # a word, or BABBLE
    said_at: int = large()
    mate: int = whole()  # the slot of the father, in the tick when she conceives
    attacker: int = whole()  # a slot, in the tick when it is hurt by it or warned of it
    blow: float = real()  # the pain of that
    temperature: float = real()  # where it stands
    sheltered: bool = flag()
    concealment: float = real()  # from other kinds, by its coat
    called_at: int = large()  # the tick of its last call, or 0
    heard_at: int = large()  # and of the last that it heard
    call: int = tiny()  # which call each of those was
    heard: int = tiny()
    caller: int = whole()  # a handle
    caller_id: int = large()
    toy: int = whole()  # the last thing that it played with
    toy_until: int = large()  # until then, another who plays with it joins in its game
    project: int = small()  # a row of `projects`, or NOBODY
    post: int = tiny()  # one more than its place in an ambush, or 0
    stratagem: Stratagem = nested(Stratagem)
    leaves_at: int = large()  # the tick when a raider goes away; 0 for one that stays
    wary_until: int = large()  # it remembers the place of danger until this tick
    mark_x: Floats = real(FIRST_THING)
    mark_y: Floats = real(FIRST_THING)
    circle: int = small()  # how many acquaintances it can keep
    acquaintances: Table = nested(Acquaintance, MAX_ACQUAINTANCES)


class Event(Record):
    tick: int = large()
    target: int = large()  # a thing's index, or the handle of a creature's id
    value: float = real()
    kind: int = small()  # an input
    what: int = tiny()
    verb: int = tiny()


class Diary(Record):
    count: int = large()
    events: Table = nested(Event, DIARY_LENGTH)  # a ring, by `count`


class Thing(Record, aligned=True):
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
    withers: int = large()  # the tick when its life is over; 0 for never
    held_until: int = large()  # a creature carries it
    appeared: int = large()  # the tick when it was last put down, or grew back from nothing
    worked: int = large()  # the tick until which it is being pushed or struck
    changes_at: int = large()  # the tick when a timer goes off; 0 for never
    content: int = whole()  # of a shut container: the thing inside, or 0
    inside: int = whole()  # the container that hides it, or 0
    shown: bool = flag()  # its content went in where all could see
    made: bool = flag()  # by a machine
    dice: Dice = nested(Dice)
    count: int = small()
    attributes: Ints = small(MAX_THING_ATTRIBUTES)  # inputs, its kind first


class Kind(Record):
    accepts: int = whole()  # verbs, a bit each
    portions: int = small()
    regrow: int = whole()  # ticks
    afloat: bool = flag()  # some stand in the water
    height: float = real()
    hardness: float = real()  # or UNSET
    blocks: float = real()
    roams: float = real()
    rolls: float = real()
    speed: float = real()
    shelters: float = real()
    warms: float = real()
    hides: int = small()  # a kind of creature, as an input; or NEVER
    source: int = small()  # of a scent: the kind that gives it off, as an input; or NEVER
    promise: int = small()  # of a scent: the stimulus for following it, or NOBODY
    holding: int = small()  # the input for carrying one
    landmark: int = small()  # the input for being near one, or NONE if it moves or is food
    opens: int = small()  # of a gate or a container: the input for being open; or NONE
    signals: int = small()  # the places of its attributes that can change, a bit each
    first_effect: int = whole()
    last_effect: int = whole()


class Patch(Record):
    lightness: float = real()  # or UNSET
    warmth: float = real()
    growth: float = real()


class Effect(Record):
    verb: int = small()
    when: Ints = small(MAX_CONDITIONS)  # inputs that the thing must have
    follows: bool = flag()  # it is a further chemical of the effect before, and happens if that does
    chance: float = real()
    chemical: int = small()
    amount: float = real()
    delay: int = whole()  # ticks
    hurts: float = real()
    intensity: float = real()
    holding: int = small()  # an input, or NONE
    needs: Ints = small(1 + MAX_CONDITIONS)  # the inputs that some thing nearby must have, its kind first; or NONE
    machine: int = small()  # its place among its kind's effects if it changes the world, or else NOBODY


class Trigger(Record):
    """A deed in this tick that has set a machine going."""

    slot: int = whole()
    thing: int = whole()
    effects: int = large()  # a bit each
    watcher_count: int = whole()
    watchers: Ints = whole(AUDIENCE)  # slots


class Spot(Record):
    """An entry in a grid of what can be seen."""

    x: float = real()
    y: float = real()
    target: int = whole()
    variety: int = small()  # of a creature: four times its kind, and its age and sex
    kind: int = tiny()  # MAX_KINDS for a creature
    signs: int = tiny()  # NEW, HIDING, PLEADING and MOVING, a bit each


class Project(Record):
    """One of a pack's goals for the moment."""

    what: int = small()
    members: int = small()
    quarry: int = large()  # a creature's id, in a hunt
    x: float = real()
    y: float = real()
    priority: float = real()
    until: int = large()  # the tick when it is dropped
    laid: int = large()  # the tick when an ambush was, or 0
    sprung: bool = flag()


class Sighting(Record):
    """A place where one of a pack has seen prey."""

    seen: int = large()  # a tick; 0 marks an empty place
    x: float = real()
    y: float = real()


class Position(Record):
    """One in a chase that is being thought through."""

    prey_x: float = precise()
    prey_y: float = precise()
    hunter_x: float = precise()
    hunter_y: float = precise()
    heading: int = large()  # the prey's, as a point of the compass
    course: int = large()  # and the hunter's
    bites: int = large()  # so far
    safe: bool = flag()  # the prey is in a refuge
    preys_turn: bool = flag()
    tried: int = large()  # moves from here
    alpha: float = precise()  # the least that the prey can make sure of
    beta: float = precise()  # and the most that the hunter need allow it
    value: float = precise()  # to the prey, with the best play so far
    ends_safe: bool = flag()  # these two say how that play ends
    ends_bitten: int = large()


class Chase(Record):
    prey_pace: float = precise()  # units a second
    hunter_pace: float = precise()
    prey_swims: bool = flag()
    hunter_swims: bool = flag()
    prey_kind: int = large()  # that a refuge must hide
    weighed: int = large()
    line: Table = nested(Position, 2 * MAX_FORESIGHT + 1)


# A pick is a cost and a target in one integer, so that the order in which spots are met settles no tie.
TARGETS, NO_PICK = 1 << 24, 1 << 62


class Survey(Record):
    """Scratch space for one thread's senses and paths."""

    picks: Ints = large(2 * MAX_KINDS + 4)  # the two best of each kind of thing, of its own kind, and of others
    varieties: Ints = small(MAX_KINDS + 2)  # of the best of each
    novelty: bool = flag()  # a kind of thing has come into sight
    signs: int = large()  # of those in sight
    neighbours: int = large()
    near: Ints = whole(AUDIENCE)  # slots
    chase: Chase = nested(Chase)
    came_from: Ints = small(SEARCH * SEARCH)
    queue: Ints = small(SEARCH * SEARCH)
