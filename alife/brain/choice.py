"""The choice: score every verb on every thing in mind, and take the best.

An option's score is the sum of its terms, and the best few are kept as they were computed. That record
is the explanation that the inspector shows.
"""

import math
from typing import Any

import numpy as np

from alife.brain.asking import URGE
from alife.brain.concepts import inputs_present
from alife.brain.experience import copy_context, copy_sight, desperation
from alife.brain.migration import KIND_DOUBT, lobe_of
from alife.brain.obedience import approval, asked, commit, dread_of_hand, is_coached, keenness, regard
from alife.brain.opinions.lookup import is_taught
from alife.brain.state import (
    CURIOSITY,
    EFFORT,
    KEPT_OPTIONS,
    MAX_CANDIDATES,
    MAX_CONTEXT,
    MAX_OPTIONS,
    OPINION,
    PERSISTENCE,
    PROJECT,
    SELF,
    TERM_COUNT,
    TOLD,
    UNPROMPTED,
    WHIM,
    Brain,
    Neuron,
    Option,
    Percept,
    Workspace,
)
from alife.core.jit.intrinsics import lowest_bit, unsigned
from alife.core.jit.kernels import ZERO, disjoint, kernel
from alife.core.maths import power
from alife.core.names import DRIVE_COUNT, HUNGER, PAIN
from alife.core.records import Floats, Table
from alife.core.rng import noise
from alife.core.verbs import ALLURE, ASK, EAT, EXERTION, IS_TRICK, MOTION, NO_VERB, REST, ROAM, SEE, TOWARD, VERB_COUNT
from alife.core.vocabulary import ALWAYS, FIRST_FEELING, KIND_SELF, NEVER, NONE

SLOPE: Any = np.float32(0.3)  # of discomfort at a level of 0: a creature in no pain still minds pain
WONDER = 0.7  # the score for each standard deviation of doubt, at a curiosity of 1
DARING = 0.6  # and the standard deviations by which it hopes that a harm is overrated
UNMET_DOUBT = 0.032  # about a harm, for each detail of a thing that it has no concept for
FANCY = 0.12  # the pull of a trick that has come to mind, at a playfulness of 1
WARINESS = 6  # the painful meals that halve its curiosity about food
RECKLESSNESS = 2.0  # how many times as much it hopes of a food, for each unit of desperation
STARVING = 0.9  # at a greater hunger, a long fast wears a ban down too
HARMFUL: Any = np.float32(-0.01)  # a drive's term below this is a harm
EVERYONE = (1 << MAX_CANDIDATES) - 1
EVERY_VERB = (1 << VERB_COUNT) - 1
PLACES = 1 << MAX_OPTIONS.bit_length()  # the low bits of a standing hold the option's place, counted from the end
OUT = -(2**63)  # the standing of an option that has been ranked


@kernel
def begin_percept(brain: Brain, drives: Floats) -> None:
    """Start a new percept with how it feels."""
    percept, wiring = brain.percept, brain.wiring
    percept.count = percept.context.count = 0
    for drive in range(DRIVE_COUNT):
        level = brain.clamped_at[drive] if brain.clamped[drive] else drives[drive]
        percept.drives[drive] = level if wiring.feelings else ZERO
        if level > wiring.feeling_threshold and percept.context.count < wiring.feelings:
            notice(percept, FIRST_FEELING + drive)


@kernel
def notice(percept: Percept, fact: int) -> None:
    """Fire a drive, situation or word neuron."""
    if percept.context.count < MAX_CONTEXT:
        percept.context.inputs[percept.context.count] = fact
        percept.context.count += 1


@kernel
def discomfort(level: float) -> float:
    """Convex, so that the strongest drive leads."""
    felt = max(level, ZERO)
    return felt * (SLOPE + felt)


@kernel
def choose(brain: Brain, work: Workspace, inputs: Table, tick: int) -> bool:
    """Make the best option the brain's intent. Returns whether that is a change of mind."""
    weigh(brain, work, inputs, tick)
    brain.prompted, brain.prompt = brain.prompt, UNPROMPTED
    brain.choices += 1
    elapsed, brain.thought = tick - brain.thought, tick
    if brain.option_count == 0:
        return False
    verb, index = _ordered(brain) if brain.duty.binding else (brain.options[0].verb, brain.options[0].candidate)
    intent, candidate = brain.intent, brain.percept.candidates[index]
    same_thing = intent.verb != NO_VERB and candidate.sight.target == intent.sight.target
    changed = not (same_thing and verb == intent.verb)
    brain.attention = brain.attention * power(brain.wiring.attention_retention, elapsed) if same_thing else 1.0
    brain.resolve = 1.0 if changed else brain.resolve * power(brain.wiring.decision_retention, elapsed)
    if changed:
        intent.verb, intent.began = verb, tick
    intent.dread = candidate.dread
    copy_sight(candidate.sight, intent.sight)
    cue, after = intent.context.cue, intent.context.after
    copy_context(brain.percept.context, intent.context)
    if not changed and (cue != NONE or intent.context.cue == NONE):  # these stay as they were when it set out
        intent.context.cue, intent.context.after = cue, after
    commit(brain, inputs, tick)
    return changed


@kernel
def _ordered(brain: Brain) -> tuple[int, int]:
    """The verb and the candidate of a binding duty. If that cannot be done, it rests."""
    duty = brain.duty
    for index in range(brain.percept.count):
        candidate = brain.percept.candidates[index]
        if duty.urge > 0 and candidate.sight.target == duty.target and candidate.accepts >> duty.verb & 1:
            return int(duty.verb), index
    return REST, 0  # the first candidate is itself


@kernel
def weigh(brain: Brain, work: Workspace, inputs: Table, tick: int) -> None:
    """Score the options in the percept, and keep the best of them in `brain.options`."""
    percept = brain.percept
    _predict(brain, work)
    count = 0
    brain.threat, work.keenness, work.coached = 0, keenness(percept), is_coached(brain.request, tick)
    for index in range(percept.count):
        candidate = percept.candidates[index]
        candidate.dread = max(work.expected[index, SEE, PAIN], ZERO) + dread_of_hand(brain, candidate.sight)
        brain.threat = max(brain.threat, candidate.dread / (1 + 0.3 * candidate.distance))
        verbs = candidate.accepts & EVERY_VERB
        while verbs:
            option = work.options[count]
            option.verb, option.candidate = lowest_bit(verbs), index
            _score(brain, work, inputs, option, tick)
            verbs, count = verbs & (verbs - 1), count + 1
    _rank(brain, work, count)


@disjoint
def _rank(brain: Brain, work: Workspace, count: int) -> None:
    """Sum each option's terms, and keep the best options in order."""
    for index in range(count):
        option, score = work.options[index], ZERO
        for term in range(TERM_COUNT):
            score += option.terms[term]
        option.score = score
        work.standings[index] = int(score * 2.0**32) * PLACES + (PLACES - 1 - index)
    brain.option_count = min(count, KEPT_OPTIONS)
    for rank in range(brain.option_count):
        highest = OUT
        for index in range(count):  # the greatest of some integers is found several at a time; that of floats is not
            highest = max(highest, work.standings[index])
        best = PLACES - 1 - highest % PLACES
        brain.options[rank] = work.options[best]
        work.standings[best] = OUT


@disjoint
def _predict(brain: Brain, work: Workspace) -> None:
    """Sum the firing concepts into an expectation and a doubt for each verb on each candidate, in one pass."""
    percept = brain.percept
    for verb in range(VERB_COUNT + 1):
        work.accepting[verb] = work.familiar[verb] = 0
    for index in range(percept.count):
        verbs = percept.candidates[index].accepts & EVERY_VERB | 1 << SEE
        while verbs:
            verb, verbs = lowest_bit(verbs), verbs & (verbs - 1)
            work.accepting[verb] |= 1 << index
            work.doubt[index, verb] = work.known[index, verb] = 0
            for drive in range(DRIVE_COUNT):
                work.expected[index, verb, drive] = 0

    for firing in range(_list_firing(brain, work)):
        neuron, matches = brain.concepts.neurons[unsigned(work.active[firing])], int(work.matches[firing])
        verb, gain, detail = unsigned(neuron.verb), lobe_of(brain, neuron).gain, neuron.dendrites[1]
        while matches:
            index, matches = lowest_bit(matches), matches & (matches - 1)
            work.doubt[index, verb] += gain * gain * neuron.doubt
            _add_weights(work, index, verb, gain, neuron)
            of_kind = neuron.dendrites[0] == percept.candidates[index].sight.attributes[0]
            work.familiar[verb] |= (of_kind & (detail == ALWAYS)) << index
            work.known[index, verb] += of_kind & (detail > KIND_SELF) & (neuron.dendrites[2] == ALWAYS)


@disjoint
def _add_weights(work: Workspace, index: int, verb: int, gain: float, neuron: Neuron) -> None:
    for drive in range(DRIVE_COUNT):
        work.expected[unsigned(index), unsigned(verb), drive] += gain * neuron.fast[drive]


@disjoint
def _list_firing(brain: Brain, work: Workspace) -> int:
    """List the concepts that fire in `work.active`, and count them. `work.matches` gets their candidates."""
    neurons, count = brain.concepts.neurons, 0
    _show(work, brain.percept, EVERYONE)
    for row in range(brain.concepts.wired):
        neuron = neurons[row]
        accepting = work.accepting[unsigned(neuron.verb)]
        matches = accepting & inputs_present(neuron, work)
        if neuron.clamp:
            matches = accepting if neuron.clamp > 0 else 0
        work.active[unsigned(count)], work.matches[unsigned(count)] = row, matches
        count += matches != 0
    _show(work, brain.percept, 0)
    return count


@kernel
def _show(work: Workspace, percept: Percept, everyone: int) -> None:
    """Mark which candidates have each input or, with `everyone` 0, wipe the marks."""
    for index in range(percept.count):
        sight = percept.candidates[index].sight
        for place in range(sight.count):
            work.present[sight.attributes[place]] = (work.present[sight.attributes[place]] | 1 << index) & everyone
    for place in range(percept.context.count):
        work.present[percept.context.inputs[place]] = everyone
    work.present[ALWAYS], work.present[NEVER] = everyone, 0


@disjoint
def _score(brain: Brain, work: Workspace, inputs: Table, option: Option, tick: int) -> None:
    wiring, intent, duty = brain.wiring, brain.intent, brain.duty
    verb, index = option.verb, option.candidate
    candidate = brain.percept.candidates[index]
    target = candidate.sight.target
    _score_reliefs(brain, work, option)

    held = 0.0
    if intent.verb != NO_VERB and target == intent.sight.target and MOTION[verb] != ROAM:
        held = brain.resolve * (verb == intent.verb) + wiring.attention_gain * brain.attention * (target != SELF)
    walk = candidate.distance if MOTION[verb] == TOWARD else 0.0
    whim = noise(brain.dice.key + brain.deeds, target * VERB_COUNT + verb)  # steady until the action is over
    told = asked(brain.request, verb, candidate.sight, tick)
    opinion = approval(brain, work, inputs, verb, candidate.sight, told)
    if opinion < 0 and verb == EAT and brain.percept.drives[HUNGER] > STARVING:
        opinion /= 1 + desperation(brain)

    option.terms[OPINION] = wiring.obedience * regard(brain) * opinion
    option.terms[CURIOSITY] = URGE * work.keenness if verb == ASK else _curiosity(brain, work, option)
    option.terms[TOLD] = wiring.heed * regard(brain) * told
    option.terms[PROJECT] = wiring.loyalty * duty.urge * (target == duty.target and verb == duty.verb)
    option.terms[PERSISTENCE] = wiring.persistence * held
    option.terms[EFFORT] = -wiring.laziness * (walk + 3 * EXERTION[verb])
    option.terms[WHIM] = wiring.whim * (whim - 0.5)
    if IS_TRICK[verb] and not is_taught(brain.opinions, verb):
        option.terms[WHIM] += FANCY * wiring.playfulness


@disjoint
def _score_reliefs(brain: Brain, work: Workspace, option: Option) -> None:
    index, verb = unsigned(option.candidate), unsigned(option.verb)
    for drive in range(DRIVE_COUNT):
        level, change = brain.percept.drives[drive], brain.wiring.expectation_gain * work.expected[index, verb, drive]
        option.terms[drive] = brain.wiring.weights[drive] * (discomfort(level) - discomfort(level + change))


@kernel
def _curiosity(brain: Brain, work: Workspace, option: Option) -> float:
    """The pull of what it is unsure of, plus the benefit of the doubt about any harm that it expects.

    Without the second part, one poisoning would put it off everything that looks a little like the poison.
    """
    wiring, verb, index = brain.wiring, option.verb, option.candidate
    boldness, desperate = wiring.curiosity * ALLURE[verb], desperation(brain) if verb == EAT else 0.0
    if verb == EAT and desperate == 0:
        boldness /= 1 + brain.mishaps / WARINESS
    doubt = work.doubt[index, verb] + (0.0 if work.familiar[verb] >> index & 1 else KIND_DOUBT)
    unmet = max(brain.percept.candidates[index].sight.count - 1 - work.known[index, verb], 0)
    hope = boldness * DARING * math.sqrt(doubt + unmet * UNMET_DOUBT)
    pull = boldness * WONDER * math.sqrt(doubt)
    hope *= 1 + RECKLESSNESS * desperate
    harms = 0
    for drive in range(DRIVE_COUNT):
        harms |= (option.terms[drive] < HARMFUL) << drive
    while harms:
        drive, harms = lowest_bit(harms), harms & (harms - 1)
        level, harm = brain.percept.drives[drive], wiring.expectation_gain * work.expected[index, verb, drive]
        pull += wiring.weights[drive] * (discomfort(level + harm) - discomfort(level + max(harm - hope, 0.0)))
    return pull
