"""Migration: on a surprise, the least useful concept neurons move their dendrites to the inputs now active."""

import numpy as np

from alife.brain.state import (
    ATTRIBUTE_ROLE,
    DRIVE_ROLE,
    KEPT_TRAININGS,
    SITUATION_ROLE,
    WORD_ROLE,
    Brain,
    ConceptLobe,
    Episode,
    Neuron,
)
from alife.brain.workspace import Workspace
from alife.core.jit.intrinsics import lowest_bit
from alife.core.jit.kernels import kernel
from alife.core.names import DRIVE_COUNT
from alife.core.rng import roll, roll_below
from alife.core.vocabulary import ALWAYS, DAY, FIRST_CALLING, FIRST_FEELING, FIRST_HEARD, KIND_SELF, NEVER

# The shapes of concept, in the order of `SHAPES`.
KIND = 0  # eat + mushroom
DETAIL = 1  # eat + mushroom + spotted
CONJUNCTION = 2  # eat + mushroom + spotted + red
GENERALITY = 3  # eat + spotted, whatever the kind
OCCASION = 4  # rest + sleepy
KIND_DOUBT = 0.02
DOUBTS = np.array([KIND_DOUBT, 0.008, 0.003, 0.001, 0.002])  # that a new one starts with, at a knack of 1

CONJUNCTION_TRIES = 2
IN_USE = 1e6  # the worth of a neuron that is being trained, so that it stays


@kernel
def migrate(brain: Brain, work: Workspace, episode: Episode, surprise: float, stakes: float, source: int) -> None:
    """Add concepts for an episode to `work.active`.

    A new kind of thing always gets one. So does each new detail of a thing that mattered, predicted or not, so that
    a later illness can be blamed on it. Finer and broader concepts need a real error.
    """
    sight, context = episode.sight, episode.context
    if sight.count == 0:
        return
    for index in range(work.active_count):
        brain.concepts.neurons[work.active[index]].worth = IN_USE
    verb, kind = episode.verb, sight.attributes[0]
    _recruit(brain, work, verb, kind, ALWAYS, ALWAYS, ATTRIBUTE_ROLE, KIND, 1.0, IN_USE, source)
    for index in range(1, sight.count):
        detail, cause = sight.attributes[index], max(surprise, stakes)
        _recruit(brain, work, verb, kind, detail, ALWAYS, ATTRIBUTE_ROLE, DETAIL, 1.0, cause, source)
        new = _strangeness(brain, work, kind, detail)
        _recruit(brain, work, verb, detail, ALWAYS, ALWAYS, ATTRIBUTE_ROLE, GENERALITY, new, surprise / 2, source)
    for _ in range(CONJUNCTION_TRIES if sight.count > 2 else 0):
        one = 1 + roll_below(brain.dice, sight.count - 1)
        other = 1 + (one + roll_below(brain.dice, sight.count - 2)) % (sight.count - 1)
        first, second = sight.attributes[min(one, other)], sight.attributes[max(one, other)]
        new = max(_strangeness(brain, work, kind, first), _strangeness(brain, work, kind, second))
        _recruit(brain, work, verb, kind, first, second, ATTRIBUTE_ROLE, CONJUNCTION, new, surprise, source)
    if context.count:
        occasion = context.inputs[roll_below(brain.dice, context.count)]
        role = _role_of(brain, occasion, WORD_ROLE)
        new = _strangeness(brain, work, kind, ALWAYS)
        _recruit(brain, work, verb, kind, occasion, ALWAYS, role, OCCASION, new, surprise, source)


@kernel
def _strangeness(brain: Brain, work: Workspace, kind: int, detail: int) -> float:
    """The share of its first doubt that it still has about a detail of a kind, if the thing has a newer detail.

    A concept that is made of familiar parts starts with that share, so that blame falls on what is new (latent
    inhibition). If nothing is new, the fault must lie in how the parts combine.
    """
    own, newest = 1.0, 0.0
    for index in range(work.active_count):
        neuron = brain.concepts.neurons[work.active[index]]
        if neuron.dendrites[0] == kind and neuron.dendrites[2] == ALWAYS and neuron.prior > 0:
            own = neuron.doubt / neuron.prior if neuron.dendrites[1] == detail else own
            newest = max(newest, neuron.doubt / neuron.prior * (neuron.dendrites[1] > KIND_SELF))
    return min(own / newest, 1.0) if newest > 0 else 1.0


@kernel
def _recruit(
    brain: Brain,
    work: Workspace,
    verb: int,
    a: int,
    b: int,
    c: int,
    role: int,
    shape: int,
    strangeness: float,
    surprise: float,
    source: int,
) -> None:
    """Wire one neuron to a thing's attributes and perhaps an input of another `role`, unless one is firing already.

    Of the lobes that could take it, those with the greatest knack for its shape do.
    """
    if a == NEVER or b == NEVER or c == NEVER:
        return
    for index in range(work.active_count):
        if listens_to(brain.concepts.neurons[work.active[index]], a, b, c):
            return
    luck, lobes, knack = 0.0 if surprise == IN_USE else roll(brain.dice), 0, 1e-9
    for index in range(brain.wiring.lobe_count):
        lobe = brain.wiring.lobes[index]
        if lobe.gain * lobe.reach[ATTRIBUTE_ROLE] * lobe.reach[role] > 0 and has_dendrites(lobe, b, c):
            if surprise > lobe.threshold and luck < lobe.migration and lobe.knacks[shape] >= knack:
                lobes, knack = lobes * (lobe.knacks[shape] == knack) | 1 << index, lobe.knacks[shape]
    row = least_useful(brain, lobes)
    if row >= 0 and brain.concepts.neurons[row].worth < IN_USE:
        neuron = brain.concepts.neurons[row]
        rewire(neuron, verb, a, b, c, knack * DOUBTS[shape] * lobe_of(brain, neuron).reach[role], source)
        neuron.doubt *= strangeness
        work.active[work.active_count] = row
        work.active_count += 1


@kernel
def lobe_of(brain: Brain, neuron: Neuron) -> ConceptLobe:
    index = 0
    while index + 1 < brain.wiring.lobe_count and neuron.place >= brain.wiring.lobes[index].stop:
        index += 1
    return brain.wiring.lobes[index]


@kernel
def listens_to(neuron: Neuron, a: int, b: int, c: int) -> bool:
    return neuron.dendrites[0] == a and neuron.dendrites[1] == b and neuron.dendrites[2] == c


@kernel
def has_dendrites(lobe: ConceptLobe, b: int, c: int) -> bool:
    return lobe.dendrites >= 1 + (b != ALWAYS) + (c != ALWAYS)


@kernel
def can_reach(brain: Brain, lobe: ConceptLobe, source: int) -> bool:
    """Whether a tract brings a built-in input, a chemical or any attribute to a lobe."""
    return source == ALWAYS or lobe.reach[_role_of(brain, source, ATTRIBUTE_ROLE)] > 0


@kernel
def _role_of(brain: Brain, source: int, otherwise: int) -> int:
    for index in range(brain.wiring.monitor_count):
        if brain.wiring.monitors[index].fires == source:
            return SITUATION_ROLE
    if FIRST_HEARD <= source < FIRST_CALLING:
        return WORD_ROLE
    return DRIVE_ROLE if FIRST_FEELING <= source < DAY else SITUATION_ROLE if DAY <= source < KIND_SELF else otherwise


@kernel
def least_useful(brain: Brain, lobes: int) -> int:
    """The row of the neuron of least worth in some lobes, given as a bit each; or -1.

    An idle one is worth least, and comes from the lobe that has most of them. It gets a row now, if the table has room.
    """
    concepts, neurons = brain.concepts, brain.concepts.neurons
    weakest, least, most_idle, place = -1, np.float32(np.inf), 0, 0
    while lobes:
        lobe, lobes = brain.wiring.lobes[lowest_bit(lobes)], lobes & (lobes - 1)
        idle = int(lobe.start)
        for row in range(concepts.wired):
            if lobe.start <= neurons[row].place < lobe.stop:
                idle = max(idle, neurons[row].place + 1)
                if neurons[row].worth < least:
                    weakest, least = row, neurons[row].worth
        if lobe.stop - idle > most_idle:
            most_idle, place = lobe.stop - idle, idle
    if not most_idle:
        return weakest
    if concepts.wired == len(neurons):
        return -1
    neurons[concepts.wired].place = place
    concepts.wired += 1
    return concepts.wired - 1


@kernel
def rewire(neuron: Neuron, verb: int, a: int, b: int, c: int, doubt: float, source: int) -> None:
    """Give a neuron new dendrites, and forget what it knew."""
    neuron.verb, neuron.source = verb, source
    neuron.dendrites[0], neuron.dendrites[1], neuron.dendrites[2] = a, b, c
    neuron.doubt = neuron.prior = doubt
    neuron.worth, neuron.trials = IN_USE, 0
    for drive in range(DRIVE_COUNT):
        neuron.fast[drive] = neuron.slow[drive] = 0
    neuron.strongest.felt = 0
    for index in range(KEPT_TRAININGS):
        neuron.trainings[index].source = 0
