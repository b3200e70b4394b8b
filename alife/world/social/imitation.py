"""What creatures pick up from each other: outcomes, habits, taboos and words.

A creature does an approved deed with a pride that others can see, and shows its disapproval of a
forbidden one. That is how a lesson outlives the creature that was taught it.
"""

from alife.brain.experience import copy_episode
from alife.brain.opinions.lookup import opinion_of
from alife.brain.state import BY_WORD, Brain, Sight
from alife.brain.words import learn_word, word_for
from alife.core.jit.kernels import kernel
from alife.core.names import ADULT, DRIVE_COUNT
from alife.core.rng import roll, roll_below
from alife.core.verbs import NO_VERB
from alife.core.vocabulary import FIRST_FEELING, FIRST_VERB, NEVER
from alife.world.perception.senses import gather_audience
from alife.world.state.diary import note
from alife.world.state.records import BABBLE, WATCHED
from alife.world.state.relationships import is_parent
from alife.world.state.tables import State

EARSHOT = 8.0
CATCHINESS = 3.0  # a word, or a machine's working, is picked up this many times as readily as a deed
CONVICTION = 0.2  # a weaker opinion does not show
EXAMPLE = 0.8  # the strength of the lesson that it gives to others
SPEECH_TICKS = 50  # between chances to speak of a need
NEED = 0.45  # a drive worth speaking of


@kernel
def be_seen(state: State, slot: int, triggered: bool) -> None:
    """Let those nearby learn from the deed that a creature has just done, and from its word for it."""
    brain, survey = state.brains[slot], state.surveys[0]
    deed = brain.intent
    if deed.sight.count == 0:
        return
    pride = opinion_of(brain.opinions, state.inputs, deed.verb, deed.sight, deed.context)
    word = _name_deed(state, slot)
    for index in range(gather_audience(state, survey, slot, EARSHOT, False, False)):
        watcher = survey.near[index]
        mind, interest = state.brains[watcher], _interest(state, watcher, slot)
        if roll(state.creatures[watcher].dice) < interest:
            state.creatures[watcher].stirred = True
            _glimpse(mind, brain, interest, EXAMPLE if pride > CONVICTION else 0.0, deed.sight.target >= 0)
            for drive in range(DRIVE_COUNT):
                mind.glimpse.deed.felt[drive] = state.bodies[slot].push[drive]
            if pride > CONVICTION:
                note(state, watcher, WATCHED, deed.verb, deed.sight.attributes[0], deed.sight.target, interest)
        if triggered and roll(state.creatures[watcher].dice) < CATCHINESS * interest:
            trigger = state.triggers[state.trigger_count[0] - 1]
            trigger.watchers[trigger.watcher_count] = watcher
            trigger.watcher_count += 1
        if word >= 0 and roll(state.creatures[watcher].dice) < CATCHINESS * interest:
            named = brain.lexicon.words[word]
            verb = deed.verb if named.meaning == FIRST_VERB + deed.verb else NO_VERB
            _overhear(state, watcher, named.sound, verb, deed.sight, NEVER)
        if opinion_of(mind.opinions, state.inputs, deed.verb, deed.sight, deed.context) < -CONVICTION:
            heed = _interest(state, slot, watcher)
            if roll(state.creatures[slot].dice) < heed:
                _glimpse(brain, brain, heed, -EXAMPLE, False)


@kernel
def _overhear(state: State, slot: int, sound: int, verb: int, sight: Sight, feeling: int) -> None:
    learn_word(state.brains[slot].lexicon, sound, verb, sight, feeling, False, state.sky[0].tick)
    state.creatures[slot].stirred, state.brains[slot].prompt = True, BY_WORD


@kernel
def _interest(state: State, watcher: int, model: int) -> float:
    """The chance that one creature heeds another, and how much: most for the young, with their parents."""
    young = state.bodies[watcher].stage < ADULT
    parent = is_parent(state.creatures[model], state.creatures[watcher])
    return min(state.brains[watcher].wiring.imitation * (2.0 if young and parent else 0.8 if young else 0.3), 1.0)


@kernel
def _glimpse(mind: Brain, doer: Brain, weight: float, verdict: float, outcome: bool) -> None:
    copy_episode(doer.intent, mind.glimpse.deed)
    mind.glimpse.deed.context.count = 0
    mind.glimpse.weight, mind.glimpse.verdict, mind.glimpse.outcome = weight, verdict, outcome


@kernel
def _name_deed(state: State, slot: int) -> int:
    """Perhaps say a word that fits the deed. Returns its place in the lexicon, or -1."""
    creature, brain = state.creatures[slot], state.brains[slot]
    if brain.lexicon.count == 0 or roll(creature.dice) >= brain.wiring.chatter:
        return -1
    deed = brain.intent
    first = roll_below(creature.dice, deed.sight.count + 1)
    for step in range(deed.sight.count + 1):
        place = (first + step) % (deed.sight.count + 1)
        word = word_for(brain.lexicon, deed.sight.attributes[place - 1] if place else FIRST_VERB + deed.verb)
        if word >= 0:
            creature.said, creature.said_at = brain.lexicon.words[word].sound, state.sky[0].tick
            return word
    return -1


@kernel
def speak_of_need(state: State, slot: int) -> None:
    """Perhaps say what it needs: the word for its feeling, or for what it wants for it. Without one, it babbles."""
    creature, body, brain = state.creatures[slot], state.bodies[slot], state.brains[slot]
    if body.asleep or roll(creature.dice) >= brain.wiring.chatter / 3:
        return
    need = 0
    for drive in range(DRIVE_COUNT):
        if body.loci[drive] > body.loci[need]:
            need = drive
    if body.loci[need] < NEED and body.stage >= ADULT:
        return
    word = word_for(brain.lexicon, FIRST_FEELING + need) if body.loci[need] >= NEED else -1
    if word >= 0:
        survey, nothing = state.surveys[0], state.workspaces[0].episode.sight
        nothing.count = 0
        for index in range(gather_audience(state, survey, slot, EARSHOT, False, True)):
            listener = survey.near[index]
            if roll(state.creatures[listener].dice) < CATCHINESS * _interest(state, listener, slot):
                _overhear(state, listener, brain.lexicon.words[word].sound, NO_VERB, nothing, FIRST_FEELING + need)
    elif body.loci[need] >= NEED:
        word = _word_for_remedy(brain, need)
    creature.said, creature.said_at = brain.lexicon.words[word].sound if word >= 0 else BABBLE, state.sky[0].tick


@kernel
def _word_for_remedy(brain: Brain, drive: int) -> int:
    """Its word for the thing, or else the verb, that it most expects to relieve a drive; or -1."""
    best, relief = -1, -0.05
    for row in range(brain.concepts.wired if brain.lexicon.count else 0):
        neuron = brain.concepts.neurons[row]
        if neuron.fast[drive] < relief:
            word = word_for(brain.lexicon, neuron.dendrites[0])
            word = word if word >= 0 else word_for(brain.lexicon, FIRST_VERB + neuron.verb)
            if word >= 0:
                best, relief = word, neuron.fast[drive]
    return best
