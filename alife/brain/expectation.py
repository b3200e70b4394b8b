"""What it expects of each verb on each thing in a percept, and what that is worth to it as it now feels."""

import math
from typing import Any

import numpy as np

from alife.brain.concepts import inputs_present
from alife.brain.experience import desperation
from alife.brain.migration import KIND_DOUBT, lobe_of
from alife.brain.obedience import regard
from alife.brain.opinions.lookup import opinion_of
from alife.brain.state import CURIOSITY, MAX_CANDIDATES, OPINION, Brain, Neuron, Option, Percept, Sight
from alife.brain.workspace import Prospect, Workspace
from alife.core.jit.intrinsics import lowest_bit, unsigned
from alife.core.jit.kernels import ZERO, disjoint, kernel
from alife.core.names import DRIVE_COUNT, HUNGER
from alife.core.records import Table
from alife.core.verbs import ALLURE, EAT, SEE, VERB_COUNT
from alife.core.vocabulary import ALWAYS, KIND_SELF, NEVER

SLOPE: Any = np.float32(0.3)  # of discomfort at a level of 0: a creature in no pain still minds pain
UNMET_DOUBT = 0.032  # about a harm, for each detail of a thing that it has no concept for
IMAGINED_WONDER = 0.5  # what is left of its curiosity, for a thing that is not there yet
TROUBLE = 0.02  # a smaller gain is not worth planning for
HARMFUL: Any = np.float32(-0.01)  # a drive's term below this is a harm
EVERYONE = (1 << MAX_CANDIDATES) - 1
EVERY_VERB = (1 << VERB_COUNT) - 1


@kernel
def discomfort(level: float) -> float:
    """Convex, so that the strongest drive leads."""
    felt = max(level, ZERO)
    return felt * (SLOPE + felt)


@disjoint
def predict(brain: Brain, work: Workspace, percept: Percept) -> None:
    """Sum the firing concepts into an expectation and a doubt for each verb on each candidate, in one pass."""
    for verb in range(VERB_COUNT + 1):
        work.accepting[verb] = work.familiar[verb] = 0
    for index in range(percept.count):
        verbs = (percept.candidates[index].accepts | percept.candidates[index].barred) & EVERY_VERB | 1 << SEE
        while verbs:
            verb, verbs = lowest_bit(verbs), verbs & (verbs - 1)
            work.accepting[verb] |= 1 << index
            work.doubt[index, verb] = work.known[index, verb] = 0
            for drive in range(DRIVE_COUNT):
                work.expected[index, verb, drive] = 0

    for firing in range(_list_firing(brain, work, percept)):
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
def _list_firing(brain: Brain, work: Workspace, percept: Percept) -> int:
    """List the concepts that fire in `work.active`, and count them. `work.matches` gets their candidates."""
    neurons, count = brain.concepts.neurons, 0
    _show(work, percept, EVERYONE)
    for row in range(brain.concepts.wired):
        neuron = neurons[row]
        accepting = work.accepting[unsigned(neuron.verb)]
        matches = accepting & inputs_present(neuron, work)
        if neuron.clamp:
            matches = accepting if neuron.clamp > 0 else 0
        work.active[unsigned(count)], work.matches[unsigned(count)] = row, matches
        count += matches != 0
    _show(work, percept, 0)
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
def score_reliefs(brain: Brain, work: Workspace, option: Option) -> None:
    index, verb = unsigned(option.candidate), unsigned(option.verb)
    for drive in range(DRIVE_COUNT):
        level, change = brain.percept.drives[drive], brain.wiring.expectation_gain * work.expected[index, verb, drive]
        option.terms[drive] = brain.wiring.weights[drive] * (discomfort(level) - discomfort(level + change))


@kernel
def curiosity(brain: Brain, work: Workspace, option: Option, sight: Sight) -> float:
    """The pull of what it is unsure of, plus the benefit of the doubt about any harm that it expects.

    Without the second part, one poisoning would put it off everything that looks a little like the poison.
    """
    wiring, verb, index = brain.wiring, option.verb, option.candidate
    boldness, desperate = wiring.curiosity * ALLURE[verb], desperation(brain) if verb == EAT else 0.0
    if verb == EAT and desperate == 0:
        boldness /= 1 + brain.mishaps / wiring.wariness
    doubt = work.doubt[index, verb] + (0.0 if work.familiar[verb] >> index & 1 else KIND_DOUBT)
    unmet = max(sight.count - 1 - work.known[index, verb], 0)
    hope = boldness * wiring.daring * math.sqrt(doubt + unmet * UNMET_DOUBT)
    pull = boldness * wiring.wonder * math.sqrt(doubt) + _hope_of_a_meal(brain, work, option)
    hope *= 1 + wiring.recklessness * desperate
    harms = 0
    for drive in range(DRIVE_COUNT):
        harms |= (option.terms[drive] < HARMFUL) << drive
    while harms:
        drive, harms = lowest_bit(harms), harms & (harms - 1)
        level, harm = brain.percept.drives[drive], wiring.expectation_gain * work.expected[index, verb, drive]
        pull += wiring.weights[drive] * (discomfort(level + harm) - discomfort(level + max(harm - hope, 0.0)))
    return pull


@kernel
def _hope_of_a_meal(brain: Brain, work: Workspace, option: Option) -> float:
    """One that cannot learn has none, or it would bite the same stone for ever."""
    untried = option.verb == EAT and not work.familiar[EAT] >> option.candidate & 1
    return appetite(brain) if untried and brain.learns else 0.0


@kernel
def appetite(brain: Brain) -> float:
    """What an unknown food might be worth to it."""
    hunger, wiring = brain.percept.drives[HUNGER], brain.wiring
    return wiring.weights[HUNGER] * (discomfort(hunger) - discomfort(hunger - wiring.optimism * wiring.curiosity))


@kernel
def best_use(
    brain: Brain, work: Workspace, inputs: Table, index: int, sight: Sight, verbs: int, is_new: bool, best: Prospect
) -> None:
    """The best that it could do with a predicted thing, if that were at hand. Only a new one draws its curiosity."""
    option, left = work.spare, verbs & EVERY_VERB
    best.worth, best.link, best.verb, best.term, best.kind = 0, -1, 0, 0, sight.attributes[0]
    while left:
        option.verb, option.candidate, left = lowest_bit(left), index, left & (left - 1)
        score_reliefs(brain, work, option)
        opinion = opinion_of(brain.opinions, inputs, option.verb, sight, brain.percept.context)
        option.terms[OPINION] = brain.wiring.obedience * regard(brain) * opinion
        option.terms[OPINION] *= work.keenness * (1 - brain.sated[option.verb]) if opinion > 0 else 1.0
        wonder = IMAGINED_WONDER * curiosity(brain, work, option, sight) * is_new
        wonder += (1 - IMAGINED_WONDER) * _hope_of_a_meal(brain, work, option) * is_new
        worth, leading = wonder - TROUBLE, 0
        for term in range(OPINION + 1):
            worth += option.terms[term]
            leading = term if option.terms[term] > option.terms[leading] else leading
        if worth > best.worth:
            best.worth, best.verb, best.term = (
                worth,
                option.verb,
                CURIOSITY if wonder > option.terms[leading] else leading,
            )
