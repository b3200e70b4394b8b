"""The scratch space in which a thread thinks and learns."""

from alife.brain.state import (
    KEPT_EPISODES,
    MAX_CANDIDATES,
    MAX_FACTS,
    MAX_FITTED,
    MAX_HEEDED,
    MAX_LINKS,
    MAX_NODES,
    MAX_OPTIONS,
    MAX_RESULTS,
    MAX_TRIALS,
    TERM_COUNT,
    Episode,
    Option,
    Percept,
    Result,
)
from alife.core.limits import MAX_CONCEPTS, MAX_FORESIGHT, MAX_INPUTS, MAX_LESSONS
from alife.core.names import DRIVE_COUNT
from alife.core.records import Floats, Ints, Record, Table, flag, large, nested, precise, real, small, whole
from alife.core.verbs import VERB_COUNT


class Branch(Record):
    """A node while its tree is being grown."""

    start: int = small()  # its lessons, within `Workspace.members`
    stop: int = small()
    cost: float = precise()  # the weight of the lessons that it gets wrong
    mass: float = precise()  # the weight of all its lessons
    typical: float = precise()  # the settled weight of one of its lessons
    cue: int = small()  # the cue, and the deed before, that the way to it has asked for; or NONE
    after: int = small()


class Prospect(Record):
    """The best that can be made of something, and how."""

    worth: float = real()
    link: int = small()  # that it would use next, or -1
    chance: float = real()  # of that link
    verb: int = small()  # if there is none, what it would do
    term: int = small()  # and why
    kind: int = small()


class Workspace(Record):
    """Scratch space for one thread. Nothing in it outlives a kernel, and the tables by input are left zero."""

    present: Ints = whole(MAX_INPUTS)  # [input], the candidates that have it, a bit each
    accepting: Ints = whole(VERB_COUNT + 1)  # [verb], the candidates that accept it
    active: Ints = small(MAX_CONCEPTS)  # rows of the table of neurons
    matches: Ints = whole(MAX_CONCEPTS)  # for each of those, the candidates that it fires for, a bit each
    active_count: int = whole()
    expected: Floats = real(MAX_CANDIDATES, VERB_COUNT + 1, DRIVE_COUNT)
    doubt: Floats = real(MAX_CANDIDATES, VERB_COUNT + 1)
    known: Ints = whole(MAX_CANDIDATES, VERB_COUNT + 1)  # how many of a thing's details it has a concept for
    familiar: Ints = whole(VERB_COUNT + 1)  # [verb], the candidates whose kind it has a concept for
    options: Table = nested(Option, MAX_OPTIONS)
    standings: Ints = large(MAX_OPTIONS)  # [option], a number that sorts as its score does
    boosts: Floats = real(TERM_COUNT)
    error: Floats = real(DRIVE_COUNT)
    episode: Episode = nested(Episode)
    keenness: float = real()  # how much it cares to please, just now
    coached: bool = flag()
    blame: Floats = real(KEPT_EPISODES)
    imagined: Percept = nested(Percept)  # the result of each link
    spare: Option = nested(Option)
    prospects: Table = nested(Prospect, MAX_FORESIGHT, MAX_LINKS)  # [further steps allowed, link], of its result
    in_reach: Table = nested(Prospect, MAX_CANDIDATES)  # of each barred candidate, if it were not
    first: Prospect = nested(Prospect)
    second: Prospect = nested(Prospect)
    trying: Prospect = nested(Prospect)
    hope: float = real()  # the hits that it credits each case of a link with, besides those that it has seen
    planning: bool = flag()  # the prospects are those of this choice
    results: Table = nested(Result, MAX_RESULTS)
    facts: Ints = whole(MAX_TRIALS * MAX_FACTS)  # each packed into one number
    fact_count: int = whole()
    trials_with: Ints = large(MAX_TRIALS * MAX_FACTS)  # [fact], a bit each

    members: Ints = small(2 * MAX_LESSONS)
    mass: Floats = precise(MAX_LESSONS)  # [lesson], its weight now
    settled: Floats = precise(MAX_LESSONS)  # and what it will count for once it is no longer fresh
    case: Ints = large(MAX_LESSONS)
    heeded: Ints = small(MAX_LESSONS, MAX_HEEDED)  # [lesson], the facts of its occasion that matter
    heeded_count: Ints = small(MAX_LESSONS)
    cell: Ints = small(2, MAX_LESSONS)  # [kept or on trial, member], its group in a decision table
    tally: Ints = small(2 * MAX_LESSONS, 3)  # [group], its slaps, its strokes and its next number
    praise: Floats = precise(MAX_INPUTS)  # [input], the weight of the lessons that have it
    censure: Floats = precise(MAX_INPUTS)
    met: Ints = small(MAX_INPUTS)  # the inputs that lessons have, and MAX_INPUTS more for each fact of the occasion
    questions: Ints = small(4 * MAX_INPUTS)  # each is an input, and MAX_INPUTS times what it asks
    muddles: Floats = precise(4 * MAX_INPUTS)  # [question], the entropy that it leaves
    branches: Table = nested(Branch, MAX_NODES)
    factor: Floats = precise(MAX_FITTED + 1, MAX_FITTED)  # these two hold a fit of some lessons
    surprises: Floats = precise(MAX_FITTED)
