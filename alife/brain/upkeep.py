"""The slow work of a brain: forgetting, consolidating in sleep, and rehearsing instincts in dreams."""

from alife.brain.migration import KIND_DOUBT, can_reach, has_dendrites, least_useful, listens_to, rewire
from alife.brain.state import INSTINCT, Brain, Instinct
from alife.core.jit.kernels import kernel
from alife.core.limits import TICK
from alife.core.maths import power
from alife.core.names import DRIVE_COUNT

UPKEEP_TICKS = 300
MINUTES = UPKEEP_TICKS * TICK / 60  # between upkeeps

CONSOLIDATION = 0.6  # the share of the way that slow weights move to the fast ones in a minute of sleep
DOUBT_REGROWTH = 0.004  # the share of its settled doubt that returns in a minute, so that a change can be relearnt
DISUSE = 0.02  # the share of its worth that an unused neuron loses in a minute
NEGLECT = 0.02  # the share of its bond, good or bad, that fades in a minute
APPETITE = 0.65  # the share of its fill of an approved action that wears off in a minute
DREAM = 0.1  # how far one dream pulls a wholly doubtful concept toward its instinct
BOND_KEPT, FILL_KEPT = power(1 - NEGLECT, MINUTES), power(1 - APPETITE, MINUTES)  # at each upkeep


@kernel
def tend(brain: Brain, asleep: bool) -> None:
    """Do the work of `UPKEEP_TICKS` ticks."""
    consolidation = 1 - power(1 - CONSOLIDATION, MINUTES) if asleep else 0.0
    for index in range(brain.wiring.lobe_count):
        lobe = brain.wiring.lobes[index]
        relaxation = 1 - power(1.0 - lobe.leak, MINUTES)
        for row in range(brain.concepts.wired):
            neuron = brain.concepts.neurons[row]
            if lobe.start <= neuron.place < lobe.stop:
                for drive in range(DRIVE_COUNT):
                    gap = neuron.fast[drive] - neuron.slow[drive]
                    neuron.slow[drive] += consolidation * gap
                    neuron.fast[drive] -= relaxation * (1 - consolidation) * gap
                neuron.doubt += DOUBT_REGROWTH * MINUTES * (neuron.prior - neuron.doubt)
                neuron.worth *= 1 - DISUSE * MINUTES
    brain.bond *= BOND_KEPT
    for verb in range(len(brain.sated)):
        brain.sated[verb] *= FILL_KEPT
    if asleep:
        dream(brain)


@kernel
def dream(brain: Brain) -> None:
    """Train the concept of each instinct. The more experience has settled it, the less a dream moves it."""
    for index in range(brain.instinct_count):
        instinct = brain.instincts[index]
        row = _concept_for(brain, instinct)
        if row < 0:
            continue
        neuron = brain.concepts.neurons[row]
        pull = DREAM * neuron.doubt / (neuron.prior + 1e-9)
        if neuron.trials == 0:
            pull = 1.0
            neuron.slow[instinct.drive] = instinct.change
        neuron.fast[instinct.drive] += pull * (instinct.change - neuron.fast[instinct.drive])


@kernel
def _concept_for(brain: Brain, instinct: Instinct) -> int:
    """The row of the neuron that carries an instinct, wired now if need be; or -1 if no lobe has the tracts for it."""
    a, b, c = instinct.inputs[0], instinct.inputs[1], instinct.inputs[2]
    neurons, lobes = brain.concepts.neurons, 0
    for row in range(brain.concepts.wired):
        if neurons[row].verb == instinct.verb and listens_to(neurons[row], a, b, c):
            return row
    for index in range(brain.wiring.lobe_count):
        lobe = brain.wiring.lobes[index]
        reaches = can_reach(brain, lobe, a) and can_reach(brain, lobe, b) and can_reach(brain, lobe, c)
        lobes |= (lobe.gain > 0 and reaches and has_dendrites(lobe, b, c)) << index
    least = least_useful(brain, lobes)
    if least >= 0:
        rewire(neurons[least], instinct.verb, a, b, c, KIND_DOUBT * (1 - instinct.conviction), INSTINCT)
        neurons[least].worth = 1.0
    return least
