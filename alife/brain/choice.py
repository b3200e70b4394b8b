"""The choice: score every verb on every thing in mind, and take the best.

An option's score is the sum of its terms, and the best few are kept as they were computed. That record
is the explanation that the inspector shows.
"""

from alife.brain.asking import URGE
from alife.brain.circuits.modulation import boost, set_boosts
from alife.brain.expectation import EVERY_VERB, curiosity, predict, score_reliefs
from alife.brain.experience import copy_context, copy_sight, desperation
from alife.brain.foresight.planning import has_cause_to_plan, imagine_results, leads_to, look_ahead, write_plan
from alife.brain.obedience import approval, asked, commit, dread_of_hand, is_coached, keenness, regard
from alife.brain.opinions.lookup import is_taught
from alife.brain.state import (
    CURIOSITY,
    EFFORT,
    KEPT_OPTIONS,
    LEADS_TO,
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
    Option,
    Percept,
)
from alife.brain.workspace import Workspace
from alife.core.jit.intrinsics import lowest_bit
from alife.core.jit.kernels import ZERO, disjoint, kernel
from alife.core.maths import power
from alife.core.names import DRIVE_COUNT, HUNGER, PAIN
from alife.core.records import Floats, Table
from alife.core.rng import noise
from alife.core.verbs import ASK, EAT, EXERTION, IS_TRICK, MOTION, NO_VERB, REST, ROAM, SEE, TOWARD, VERB_COUNT
from alife.core.vocabulary import FIRST_FEELING, NONE

PLANNED = 0.04  # the least `leads to` of a deed that counts as part of a plan
FANCY = 0.12  # the pull of a trick that has come to mind, at a playfulness of 1
STARVING = 0.9  # at a greater hunger, a long fast wears a ban down too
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
    intent.dread, intent.planned = candidate.dread, brain.options[0].terms[LEADS_TO] > PLANNED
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
    count = 0
    brain.threat, work.keenness, work.coached = 0, keenness(percept), is_coached(brain.request, tick)
    work.planning, brain.foresight.step_count = has_cause_to_plan(brain), 0
    if work.planning:
        imagine_results(brain, work, inputs, tick)
    predict(brain, work, percept)
    if work.planning:
        look_ahead(brain, work, inputs)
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
    if brain.wiring.modulation_count:
        set_boosts(brain, work)
        for index in range(count):
            boost(work, work.options[index])
    _rank(brain, work, count)
    if count and brain.options[0].terms[LEADS_TO] > 0:
        write_plan(brain, work, brain.options[0].verb, percept.candidates[brain.options[0].candidate])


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
def _score(brain: Brain, work: Workspace, inputs: Table, option: Option, tick: int) -> None:
    wiring, intent, duty = brain.wiring, brain.intent, brain.duty
    verb, index = option.verb, option.candidate
    candidate = brain.percept.candidates[index]
    target = candidate.sight.target
    score_reliefs(brain, work, option)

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
    option.terms[CURIOSITY] = URGE * work.keenness if verb == ASK else curiosity(brain, work, option, candidate.sight)
    option.terms[LEADS_TO] = leads_to(brain, work, verb, candidate) if work.planning else 0.0
    option.terms[TOLD] = wiring.heed * regard(brain) * told
    option.terms[PROJECT] = wiring.loyalty * duty.urge * (target == duty.target and verb == duty.verb)
    option.terms[PERSISTENCE] = wiring.persistence * held
    option.terms[EFFORT] = -wiring.laziness * (walk + 3 * EXERTION[verb])
    option.terms[WHIM] = wiring.whim * (whim - 0.5)
    if IS_TRICK[verb] and not is_taught(brain.opinions, verb):
        option.terms[WHIM] += FANCY * wiring.playfulness
