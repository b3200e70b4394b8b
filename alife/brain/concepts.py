"""Concept neurons: which of them fire, and how an outcome trains them.

The rule is a Kalman filter with one variance, its *doubt*, for each neuron. A neuron's share of an error
is its share of the doubt, so what is well known stays put while what is new takes the blame.
"""

from alife.brain.migration import lobe_of, migrate
from alife.brain.state import INSTINCT, KEPT_TRAININGS, Brain, Episode, Neuron
from alife.brain.workspace import Workspace
from alife.core.jit.intrinsics import unsigned
from alife.core.jit.kernels import kernel
from alife.core.names import DRIVE_COUNT
from alife.core.verbs import PUSH
from alife.core.vocabulary import ALWAYS

EVERY_DRIVE = (1 << DRIVE_COUNT) - 1
NOISE = 0.002  # the variance of an outcome that it feels for itself
SHOCK = 0.1  # the share of an unaccountable error that becomes new doubt
# One variance each cannot record that neurons which fire together have been tested together, so a plain filter stays
# doubtful of a familiar thing for far too long. Doubt shrinks this many times as fast, down to the exact figure.
CONFIDENCE = 4
FICKLE = 0.75  # the least doubt that a push leaves, as a share: machines do not work every time
WEIGHT_LIMIT = 4.0


@kernel
def fire(brain: Brain, work: Workspace, episode: Episode) -> None:
    """List the concepts that an episode fires in `work.active`."""
    neurons, count = brain.concepts.neurons, 0
    _mark(work, episode, 1)
    for row in range(brain.concepts.wired):
        if neurons[row].verb == episode.verb and inputs_present(neurons[row], work):
            work.active[unsigned(count)] = row
            count += 1
    work.active_count = count
    _mark(work, episode, 0)


@kernel
def inputs_present(neuron: Neuron, work: Workspace) -> int:
    """The marks in `work.present` that all of a neuron's inputs have."""
    return (
        work.present[unsigned(neuron.dendrites[0])]
        & work.present[unsigned(neuron.dendrites[1])]
        & work.present[unsigned(neuron.dendrites[2])]
    )


@kernel
def _mark(work: Workspace, episode: Episode, present: int) -> None:
    work.present[ALWAYS] = present
    for index in range(episode.sight.count):
        if episode.sight.attributes[index] > 1:
            work.present[episode.sight.attributes[index]] = present
    for index in range(episode.context.count):
        work.present[episode.context.inputs[index]] = present


@kernel
def expect(brain: Brain, work: Workspace, episode: Episode) -> None:
    """Set what the brain now expects of an episode."""
    fire(brain, work, episode)
    for drive in range(DRIVE_COUNT):
        episode.expected[drive] = 0
    for index in range(work.active_count):
        neuron = brain.concepts.neurons[work.active[index]]
        gain = lobe_of(brain, neuron).gain
        for drive in range(DRIVE_COUNT):
            episode.expected[drive] += gain * neuron.fast[drive]


@kernel
def train(brain: Brain, work: Workspace, episode: Episode, drives: int, noise: float, source: int, tick: int) -> float:
    """Move what it expects of an episode toward what it felt, for the drives whose bits are set. Returns the surprise.

    Doubt shrinks only the first time that an episode is trained, which also sets its novelty.
    """
    expect(brain, work, episode)
    worst, surprise, stakes = 0, 0.0, 0.0
    for drive in range(DRIVE_COUNT):
        work.error[drive] = episode.felt[drive] - episode.expected[drive] if drives >> drive & 1 else 0.0
        stakes = max(stakes, abs(episode.felt[drive]))
        if abs(work.error[drive]) > surprise:
            worst, surprise = drive, abs(work.error[drive])
    if not brain.learns:
        return surprise

    migrate(brain, work, episode, surprise, stakes, source)
    doubt = _doubt(brain, work)
    first, kept = episode.novelty == 0, FICKLE * (episode.verb == PUSH)
    if first:
        episode.novelty = doubt + 1e-9
    unaccountable = max(surprise**2 - 3 * (doubt + noise), 0.0)
    for index in range(work.active_count):
        neuron = brain.concepts.neurons[work.active[index]]
        lobe = lobe_of(brain, neuron)
        share = lobe.learning_rate * lobe.gain * neuron.doubt / (doubt + noise)
        size = 0.0
        for drive in range(DRIVE_COUNT):
            weight = min(max(neuron.fast[drive] + share * work.error[drive], -WEIGHT_LIMIT), WEIGHT_LIMIT)
            neuron.fast[drive] = weight
            size += abs(weight)
        if first:
            neuron.doubt *= max((1 - share * lobe.gain) ** CONFIDENCE, noise / (doubt + noise), kept)
        neuron.doubt = min(neuron.doubt + SHOCK * share * unaccountable, neuron.prior)
        if first or surprise > 0.02:
            event = neuron.trainings[neuron.trials % KEPT_TRAININGS]
            event.tick, event.drive, event.source = tick, worst, source
            event.felt = round(1000 * min(max(episode.felt[worst], -30.0), 30.0))
            neuron.trials += 1
            if abs(event.felt) > abs(neuron.strongest.felt):
                best = neuron.strongest
                best.tick, best.felt, best.drive, best.source = tick, event.felt, worst, source
        neuron.worth = _worth(neuron, size)
    for drive in range(DRIVE_COUNT):
        if drives >> drive & 1:
            episode.expected[drive] = episode.felt[drive]
    return surprise


@kernel
def _doubt(brain: Brain, work: Workspace) -> float:
    total = 0.0
    for index in range(work.active_count):
        neuron = brain.concepts.neurons[work.active[index]]
        total += lobe_of(brain, neuron).gain ** 2 * neuron.doubt
    return total


@kernel
def _worth(neuron: Neuron, size: float) -> float:
    """What would be lost if a neuron migrated: its weights, more so if often used, and its settled doubt."""
    used = min(neuron.trials, 20) / 20
    settled = neuron.prior - neuron.doubt
    return size * (0.5 + used) + 5 * settled + (1.0 if neuron.source == INSTINCT else 0.001)
