"""The slow work of a brain: forgetting, consolidating in sleep, and rehearsing instincts in dreams."""

from alife.brain.migration import KIND_DOUBT, can_reach, has_dendrites, least_useful, listens_to, rewire
from alife.brain.state import IDLE, INSTINCT, Brain, Instinct
from alife.core.jit.kernels import entry, kernel
from alife.core.limits import TICK
from alife.core.names import DRIVE_COUNT
from alife.core.records import Table

UPKEEP_TICKS = 300
MINUTES = UPKEEP_TICKS * TICK / 60  # between upkeeps

CONSOLIDATION = 0.6  # the share of the way that slow weights move to the fast ones in a minute of sleep
DOUBT_REGROWTH = 0.004  # the share of its settled doubt that returns in a minute, so that a change can be relearnt
DISUSE = 0.02  # the share of its worth that an unused neuron loses in a minute
NEGLECT = 0.02  # the share of its bond, good or bad, that fades in a minute
APPETITE = 0.65  # the share of its fill of an approved action that wears off in a minute
DREAM = 0.1  # how far one dream pulls a wholly doubtful concept toward its instinct


@kernel
def tend(brain: Brain, asleep: bool) -> None:
    """Do the work of `UPKEEP_TICKS` ticks."""
    concepts = brain.concepts
    consolidation = 1 - (1 - CONSOLIDATION) ** MINUTES if asleep else 0.0
    for index in range(brain.wiring.lobe_count):
        lobe = brain.wiring.lobes[index]
        relaxation = 1 - (1 - lobe.leak) ** MINUTES
        for neuron in range(lobe.start, lobe.stop):
            if concepts.source[neuron] != IDLE:
                for drive in range(DRIVE_COUNT):
                    gap = concepts.fast[neuron, drive] - concepts.slow[neuron, drive]
                    concepts.slow[neuron, drive] += consolidation * gap
                    concepts.fast[neuron, drive] -= relaxation * (1 - consolidation) * gap
                concepts.doubt[neuron] += DOUBT_REGROWTH * MINUTES * (concepts.prior[neuron] - concepts.doubt[neuron])
                concepts.worth[neuron] *= 1 - DISUSE * MINUTES
    brain.bond *= (1 - NEGLECT) ** MINUTES
    for verb in range(len(brain.sated)):
        brain.sated[verb] *= (1 - APPETITE) ** MINUTES
    if asleep:
        _dream(brain)


@entry
def rehearse(brains: Table, slot: int) -> None:
    """Dream once, as it does in the egg and whenever new genes switch on."""
    _dream(brains[slot])


@kernel
def _dream(brain: Brain) -> None:
    """Train the concept of each instinct. The more experience has settled it, the less a dream moves it."""
    concepts = brain.concepts
    for index in range(brain.instinct_count):
        instinct = brain.instincts[index]
        neuron = _concept_for(brain, instinct)
        if neuron < 0:
            continue
        pull = DREAM * concepts.doubt[neuron] / (concepts.prior[neuron] + 1e-9)
        if concepts.trials[neuron] == 0:
            pull = 1.0
            concepts.slow[neuron, instinct.drive] = instinct.change
        concepts.fast[neuron, instinct.drive] += pull * (instinct.change - concepts.fast[neuron, instinct.drive])


@kernel
def _concept_for(brain: Brain, instinct: Instinct) -> int:
    """The neuron that carries an instinct, wired now if need be; or -1 if no lobe has the tracts for it."""
    a, b, c = instinct.inputs[0], instinct.inputs[1], instinct.inputs[2]
    for neuron in range(brain.concepts.count):
        if brain.concepts.verb[neuron] == instinct.verb and listens_to(brain, neuron, a, b, c):
            return neuron
    least = -1
    for index in range(brain.wiring.lobe_count):
        lobe = brain.wiring.lobes[index]
        reaches = can_reach(lobe, a) and can_reach(lobe, b) and can_reach(lobe, c)
        if lobe.gain > 0 and reaches and has_dendrites(lobe, b, c):
            least = least_useful(brain, lobe, least)
    if least >= 0:
        rewire(brain, least, instinct.verb, a, b, c, KIND_DOUBT * (1 - instinct.conviction), INSTINCT)
        brain.concepts.worth[least] = 1.0
    return least
