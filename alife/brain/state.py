"""One creature's brain, as a row of the population's array."""

from alife.core.limits import (
    MAX_ATTRIBUTES,
    MAX_CONCEPT_LOBES,
    MAX_FORESIGHT,
    MAX_IN_SIGHT,
    MAX_INSTINCTS,
    MAX_LESSONS,
    MAX_MODULATIONS,
    MAX_MONITORS,
    MAX_NOTICED,
    MAX_REFLEXES,
    MAX_REMEMBERED,
)
from alife.core.lobes import SHAPES
from alife.core.names import DRIVE_COUNT, DRIVES, INPUT_ROLES
from alife.core.records import Floats, Ints, Record, Table, flag, growing, large, nested, real, small, tiny, whole
from alife.core.rng import Dice
from alife.core.verbs import VERB_COUNT

SELF = -1  # the target of a verb that needs no thing
REMEMBERED_PLACES = 3
MAX_CANDIDATES = MAX_IN_SIGHT + REMEMBERED_PLACES + 3  # 16 at most. What it sees gets the places that are left
MAX_CONTEXT = DRIVE_COUNT + 10
MAX_OPTIONS = MAX_CANDIDATES * VERB_COUNT
KEPT_OPTIONS = 6
KEPT_EPISODES = 20  # enough for a minute of the shortest actions
KEPT_TRAININGS = 3
MAX_MEANINGS = 12
MAX_REQUEST = 4
MAX_NODES = 2 * MAX_LESSONS + 128

# The parts of an option's score.
TERMS = (*DRIVES, "opinion", "leads to", "curiosity", "told", "project", "persistence", "effort", "whim")
TERM_COUNT = len(TERMS)
OPINION, LEADS_TO, CURIOSITY, TOLD, PROJECT, PERSISTENCE, EFFORT, WHIM = range(DRIVE_COUNT, TERM_COUNT)

# Where a concept, a training event or a lesson came from.
SOURCES = ("none", "instinct", "experience", "watching", "hand", "shown")
IDLE, INSTINCT, EXPERIENCE, WATCHING, HAND, SHOWN = range(len(SOURCES))

# Why it thinks.
PROMPTS = (
    "none", "hatching", "heartbeat", "action ended", "new thing", "thing gone", "feeling", "surprise", "attack",
    "alarm", "word", "hand", "vigilance", "waking", "order", "debugger",
)  # fmt: skip
UNPROMPTED, BY_HATCHING, BY_HEARTBEAT, BY_ENDING, BY_NOVELTY, BY_LOSS, BY_FEELING, BY_SURPRISE = range(8)
BY_ATTACK, BY_ALARM, BY_WORD, BY_HAND, BY_VIGILANCE, BY_WAKING, BY_ORDER, BY_DEBUGGER = range(8, len(PROMPTS))

ATTRIBUTE_ROLE, DRIVE_ROLE, SITUATION_ROLE, WORD_ROLE = range(len(INPUT_ROLES))
LEAF = -1
MAX_HEEDED = 8
MAX_LINKS, MAX_TRIALS, MAX_RESULTS = 16, 62, 4
MAX_FACTS = 16  # of one trial
LINK_CONDITIONS = 3
PICTURED = 4  # the attributes that it remembers of a result, with its kind
A_GATE = -1  # in place of the container that a thing is barred by
MAX_FITTED = 128

# What a question in an opinion tree asks: whether the thing has an input, the occasion has one, or a number is higher.
HAS, WHEN, OVER = range(3)

# Whether the keeper had a part in a choice: by a request, by holding something out, or by a cue that it was taught.
UNBIDDEN, ASKED, INVITED, CUED = range(4)


class Sight(Record):
    """One thing as the creature sees it."""

    target: int = whole()  # the world's handle for it
    count: int = small()
    attributes: Ints = small(MAX_ATTRIBUTES)  # inputs, its kind first
    place: int = small()  # the landmark that it is near, as an input; or NONE


class Context(Record):
    """The occasion. Each of its single facts is an input, or NONE."""

    count: int = small()
    inputs: Ints = small(MAX_CONTEXT)  # the drive, situation and word neurons that are firing
    cue: int = small()  # the word that the keeper has just said
    after: int = small()  # its deed before
    load: int = small()


class Candidate(Record):
    """A thing that it could attend to."""

    sight: Sight = nested(Sight)
    distance: float = real()
    accepts: int = whole()  # verbs, a bit each
    barred: int = whole()  # those that it would accept, if it were not out of reach
    barrier: int = whole()  # the container that it is in, or A_GATE, or 0
    tool: int = small()  # the input for holding it, or NONE
    dread: float = real()  # the pain that it expects to follow seeing this


class Percept(Record):
    """Everything that one choice is made from."""

    drives: Floats = real(DRIVE_COUNT)
    context: Context = nested(Context)
    count: int = small()
    candidates: Table = nested(Candidate, MAX_CANDIDATES)


class Option(Record):
    """A verb and a candidate, with the arithmetic that ranked them."""

    verb: int = small()
    candidate: int = small()
    score: float = real()
    terms: Floats = real(TERM_COUNT)


class Episode(Record):
    """One action on one thing, and what came of it."""

    verb: int = small()
    sight: Sight = nested(Sight)
    context: Context = nested(Context)
    bidding: int = tiny()
    approved: bool = flag()
    planned: bool = flag()  # it was chosen mainly for what it leads to
    hollow: bool = flag()  # it was a bite that gave nothing to swallow
    dread: float = real()
    began: int = large()  # the tick when it was chosen
    ended: int = large()
    pending: int = whole()  # drives whose late effects may still arrive, a bit each
    novelty: float = real()  # the doubt that it had
    felt: Floats = real(DRIVE_COUNT)
    expected: Floats = real(DRIVE_COUNT)


class ConceptLobe(Record):
    """A stretch of the concept pool."""

    start: int = small()
    stop: int = small()
    dendrites: int = small()  # the most that one of its neurons has
    gain: float = real()  # of its tract to the expectation lobe
    reach: Floats = real(len(INPUT_ROLES))  # gain of the tract from each input lobe
    leak: float = real()
    threshold: float = real()
    learning_rate: float = real()
    migration: float = real()
    knacks: Floats = real(len(SHAPES))


class Training(Record):
    tick: int = whole()
    felt: int = small()  # the change in the drive that was most in error, in thousandths
    drive: int = tiny()
    source: int = tiny()


class Neuron(Record):
    """A concept. It fires for its verb AND all of its dendrites' inputs."""

    dendrites: Ints = small(3)
    verb: int = tiny()
    clamp: int = tiny()  # in a choice, a debugger holds it firing (1) or silent (-1)
    place: int = small()  # its number in the pool, which says what lobe it is in
    source: int = tiny()
    doubt: float = real()  # the variance of its weights
    fast: Floats = real(DRIVE_COUNT)  # the change in each drive that it predicts
    slow: Floats = real(DRIVE_COUNT)  # what the fast weights relax toward
    prior: float = real()  # the doubt that it began with, and slowly returns to
    worth: float = real()  # the least useful neuron is the next to migrate
    trials: int = whole()
    trainings: Table = nested(Training, KEPT_TRAININGS)  # a ring, by `trials`
    strongest: Training = nested(Training)  # the training in which it felt the most


class Concepts(Record):
    """The pool of concept neurons. Only those that have been wired are stored, the oldest first."""

    count: int = small()  # places in the pool
    wired: int = small()
    neurons: Table = growing(Neuron)


class Instinct(Record):
    verb: int = small()
    drive: int = small()
    inputs: Ints = small(3)
    change: float = real()
    conviction: float = real()


class Reflex(Record):
    on: int = tiny()  # one of TRIGGERS
    does: int = tiny()  # one of REFLEXES, or SECRETES
    inputs: Ints = small(3)
    chemical: int = small()
    amount: float = real()  # of that; or, if it does anything else, its chance


class Monitor(Record):
    """A chemical that is an input."""

    chemical: int = small()
    fires: int = small()


class Modulation(Record):
    source: int = tiny()  # these two are roles of lobe
    target: int = tiny()
    gain: float = real()  # less than 0 if it inhibits


class Lesson(Record):
    verb: int = small()
    source: int = small()
    strength: float = real()  # -1, a hard slap, to 1, a warm stroke
    weight: float = real()  # how surely it was meant for this action
    tick: int = large()
    serial: int = whole()  # which of the hand's gestures gave it, so that it can be undone; or 0
    bonding: float = real()  # what that gesture did to the bond
    sight: Sight = nested(Sight)
    context: Context = nested(Context)
    cued: bool = flag()  # the word that it had heard was a signal for the deed, and not just talk


class Node(Record):
    """A question in an opinion tree, or a leaf."""

    test: int = small()  # an input, or LEAF
    yes: int = small()  # the node for things that have it; the next is for those that do not
    lessons: int = small()
    asks: int = tiny()
    cut: float = real()  # the amount of the input's subject that OVER asks about
    value: float = real()


class Opinions(Record):
    """What the keeper has taught. The tree for each verb has its root at that verb's number."""

    memory: int = small()
    leaves: int = small()  # a verb
    fading: float = real()  # ticks until a lesson weighs half
    noticed_count: int = small()
    noticed: Ints = small(MAX_NOTICED)  # subjects, the first noticed first
    lesson_count: int = small()
    node_count: int = small()
    nodes: Table = growing(Node)
    lessons: Table = growing(Lesson)  # oldest first


class Word(Record):
    """A word, and the inputs that it might stand for."""

    sound: int = small()  # an input
    meaning: int = small()  # the likeliest input, or NEVER while it is unsure
    hearings: int = whole()
    heard: int = large()  # the tick when it last was
    guesses: Ints = small(MAX_MEANINGS)
    strengths: Floats = real(MAX_MEANINGS)  # the evidence for each, over all the hearings


class Lexicon(Record):
    room: int = small()
    count: int = small()
    echo: int = whole()  # ticks for which a heard word keeps firing
    heard: int = large()  # the tick when any word last was
    words: Table = growing(Word)


class Fact(Record):
    """Something that may decide whether a deed works."""

    how: int = tiny()  # of the target, of its load, or of a thing that it sees or saw
    kind: int = small()  # of that thing; an input
    attribute: int = small()  # an input, or NONE for no fact


class Result(Record):
    """What a deed led to: a thing appeared, or one of a kind gained an attribute."""

    change: int = tiny()
    count: int = tiny()
    attributes: Ints = small(PICTURED)
    tool: int = small()  # the input for holding it, or NONE
    accepts: int = whole()  # verbs, a bit each


class Link(Record):
    """A concept that predicts a fact: this verb on this kind leads to this result, as often as its conditions say."""

    verb: int = tiny()
    source: int = tiny()
    kind: int = small()  # an input
    used: int = large()  # the tick when it last came true
    result: Result = nested(Result)
    conditions: Table = nested(Fact, LINK_CONDITIONS)
    tries: Floats = real(1 << LINK_CONDITIONS)  # by which of them held, a bit each
    hits: Floats = real(1 << LINK_CONDITIONS)


class Trial(Record):
    """One deed that might have led to something."""

    verb: int = tiny()
    count: int = tiny()
    kind: int = small()
    came_true: int = whole()  # links, a bit each
    facts: Table = nested(Fact, MAX_FACTS)


class Step(Record):
    """One link in a plan."""

    link: int = small()
    chance: float = real()


class Foresight(Record):
    """What it believes that things do, and what it means to do with that."""

    link_count: int = small()
    trial_count: int = small()
    wanted: bool = flag()  # it needs room for its first link
    step_count: int = tiny()  # of the plan behind its last choice
    goal_verb: int = tiny()  # what it will do at the end of that
    goal_term: int = tiny()  # and the term that makes that worth doing
    goal_kind: int = small()
    steps: Table = nested(Step, MAX_FORESIGHT)
    promise: Floats = real(MAX_LINKS)  # what each link was worth, when it last thought about it
    places: Ints = whole(MAX_LINKS, 2)  # the last thing of each link's kind that it saw, and the last tool; or 0
    links: Table = growing(Link)
    trials: Table = growing(Trial)  # oldest first


class Recollection(Record):
    """A thing that it saw put away; or one changing attribute of a kind, as it last saw it and as it was before."""

    seen: int = large()
    changed: int = large()
    thing: int = whole()  # 0 for an attribute
    kind: int = small()  # an input; NONE marks an empty place
    now: int = small()
    before: int = small()


class Memory(Record):
    """Working memory."""

    room: int = small()
    span: int = whole()  # ticks
    items: Table = nested(Recollection, MAX_REMEMBERED)


class Request(Record):
    """What it has been asked to do: any action that fits all of the meanings, or a verb on one offered thing."""

    until: int = large()
    count: int = small()
    meanings: Ints = small(MAX_REQUEST)
    forbids: bool = flag()  # it has been asked not to
    offered_at: int = large()
    offered_until: int = large()
    offered: int = whole()
    offered_verb: int = small()  # NO_VERB for a thing that has only been thrown


class Cue(Record):
    """The keeper's last word, and how far it has got since. With no word in force, `after` is its last deed."""

    until: int = large()
    after_until: int = large()
    heard: int = large()
    word: int = small()
    after: int = small()  # an input
    sought: int = small()  # the kind of thing that the word has been a cue about, or NONE
    verdict: int = small()  # the last word that it took for praise or blame, which leaves the cue as it is
    verdict_at: int = large()
    weighed: bool = flag()  # a stroke or a slap has counted toward the meaning of this hearing


class Question(Record):
    """What it wants to ask the keeper: whether to do a verb to a thing."""

    next_at: int = large()  # the first tick when it may think of another; 0 until the player has taught it
    until: int = large()
    target: int = whole()
    verb: int = small()
    ignored: int = small()  # how many it has asked since its last lesson


class Duty(Record):
    """Its part in one of its pack's projects. It is one more term in the score, and it may well do otherwise."""

    urge: float = real()  # 0 if it has none
    target: int = whole()
    whom: int = large()  # the id of a creature that is the target, which may die and leave its row to another; or 0
    verb: int = small()
    binding: bool = flag()  # instead, it is an order from an outside policy, which takes the place of its own choice


class Glimpse(Record):
    """What it has just learnt from another creature, waiting for the learn phase."""

    weight: float = real()  # 0 if there is nothing
    verdict: float = real()  # the other's approval of the deed, or 0
    outcome: bool = flag()  # it saw what came of the deed
    deed: Episode = nested(Episode)


class Wiring(Record):
    """What the lobe, tract, drive and temperament genes come to."""

    attributes: int = small()  # taken in from one thing
    things: int = small()  # considered at once
    feelings: int = small()  # drive neurons that can fire together
    situations: int = small()
    feeling_threshold: float = real()
    expectation_gain: float = real()
    startle: float = real()  # the surprise that makes it think again at once
    attention_gain: float = real()
    attention_retention: float = real()  # each tick
    decision_retention: float = real()
    obedience: float = real()
    heed: float = real()  # the gain of the tract from the word lobe to the decision lobe
    trust: float = real()
    imitation: float = real()
    chatter: float = real()
    foresight: int = small()  # steps
    asking: float = real()
    playfulness: float = real()
    curiosity: float = real()
    persistence: float = real()
    laziness: float = real()
    whim: float = real()
    loyalty: float = real()
    wonder: float = real()
    daring: float = real()
    optimism: float = real()
    wariness: float = real()
    recklessness: float = real()
    terror: float = real()
    relief: float = real()
    cunning: float = real()
    sharing: float = real()
    ambush: float = real()
    monitor_count: int = small()
    modulation_count: int = small()
    weights: Floats = real(DRIVE_COUNT)
    hindsight: Ints = whole(DRIVE_COUNT)  # ticks
    blames: Ints = whole(VERB_COUNT)  # for each verb, the drives that it can be blamed for late, a bit each
    lobe_count: int = small()
    lobes: Table = nested(ConceptLobe, MAX_CONCEPT_LOBES)
    monitors: Table = nested(Monitor, MAX_MONITORS)
    modulations: Table = nested(Modulation, MAX_MODULATIONS)


class Brain(Record, aligned=True):
    """What every tick reads comes first, and then what every glance does."""

    prompt: int = tiny()  # why it will think as soon as it is awake, or UNPROMPTED
    prompted: int = tiny()  # why it last thought
    learns: bool = flag()  # from experience
    pending: int = whole()  # the episodes that await late effects, a bit each
    threat: float = real()  # the pain that it expects from what it sees
    triggers: int = large()  # that it has a reflex for, a bit each
    tasted: int = whole()  # the monitors that fired at the last choice, a bit each
    thought: int = large()  # the tick of the last choice
    in_view: int = large()  # the kinds of thing that it has seen since it last ended an action, a bit each
    intent: Episode = nested(Episode)  # what it is about; its verb is NO_VERB between actions
    felt: Floats = real(DRIVE_COUNT)  # its body's drives at the last choice
    duty: Duty = nested(Duty)
    dice: Dice = nested(Dice)
    attention: float = real()  # the activity of the attention neuron for its target
    resolve: float = real()  # the activity of the decision neuron for its verb
    bond: float = real()  # with the keeper: -1, it dreads the hand, to 1
    sated: Floats = real(VERB_COUNT)  # how far it has lately had its fill of doing what is approved of
    clamped: Ints = tiny(DRIVE_COUNT)  # 1 for each drive neuron that a debugger holds
    clamped_at: Floats = real(DRIVE_COUNT)
    choices: int = large()  # how often it has thought
    deeds: int = large()  # how many actions it has finished or given up
    episode_count: int = large()
    wiring: Wiring = nested(Wiring)
    fasting: int = whole()  # the choices that it has made, hungry, since it last ate
    mishaps: float = real()  # the meals that have hurt it badly, each fading with later ones
    gambles: int = small()  # the meals that it has risked, since one last did it good
    request: Request = nested(Request)
    cue: Cue = nested(Cue)
    question: Question = nested(Question)
    lexicon: Lexicon = nested(Lexicon)
    concepts: Concepts = nested(Concepts)
    opinions: Opinions = nested(Opinions)
    foresight: Foresight = nested(Foresight)
    memory: Memory = nested(Memory)
    percept: Percept = nested(Percept)
    option_count: int = small()
    options: Table = nested(Option, KEPT_OPTIONS)  # the last choice, best first
    episodes: Table = nested(Episode, KEPT_EPISODES)  # a ring, by `episode_count`
    instinct_count: int = small()
    instincts: Table = nested(Instinct, MAX_INSTINCTS)
    reflex_count: int = small()
    reflexes: Table = nested(Reflex, MAX_REFLEXES)
    glimpse: Glimpse = nested(Glimpse)
    culprit: Sight = nested(Sight)  # who has just hurt it, or whom it was warned of
