"""Concept neurons: their names, when they fire, and where each learnt what it holds."""

from typing import NamedTuple

import numpy as np

from alife.brain.state import IDLE, INSTINCT, KEPT_TRAININGS, WATCHING, Context, Sight
from alife.core.names import DRIVES, INPUT_ROLES
from alife.core.records import Floats, Ints
from alife.core.verbs import SEE, VERB_TABLE
from alife.core.vocabulary import ALWAYS, NEVER
from alife.genetics.genes import Instinct
from alife.genetics.room import housed
from alife.probes.specimen import Specimen
from alife.probes.wording import CONCEPT_VERBS, count_of, input_words, spaced

NOTHING_FELT = 0.005
TRAINING = ["tick", "felt", "drive", "source"]


class Memory(NamedTuple):
    """One thing that shaped a concept."""

    source: int
    text: str
    tick: int | None = None
    gene: str = ""


def dendrites(specimen: Specimen, neuron: int) -> list[str]:
    """The inputs that must all be active for it to fire."""
    inputs = specimen.concepts["dendrites"][neuron].tolist()
    return [specimen.vocabulary.names[number] for number in inputs if number > NEVER]


def concept_name(specimen: Specimen, neuron: int) -> str:
    concepts = specimen.concepts
    if int(concepts["source"][neuron]) == IDLE:
        return "unused"
    inputs = [input_words(name) for name in dendrites(specimen, neuron) if name != "kind=self"]
    return " + ".join([CONCEPT_VERBS[concepts["verb"][neuron]], *inputs])


def gains(specimen: Specimen) -> Floats:
    """How much each concept counts: the gain of its lobe's tract to the expectation lobe."""
    lobes = specimen.brain.wiring.lobes[: specimen.brain.wiring.lobe_count]
    return np.repeat(lobes["gain"], lobes["stop"] - lobes["start"])


def firing(specimen: Specimen, verb: int, sight: Sight, context: Context) -> Ints:
    """The concepts that count toward a verb on a thing."""
    concepts = specimen.concepts
    present = np.zeros(len(specimen.vocabulary.names), bool)
    present[sight.attributes[: sight.count]] = present[context.inputs[: context.count]] = True
    present[ALWAYS], present[NEVER] = True, False
    clamp = concepts["clamp"]
    fires = np.where(clamp, clamp > 0, present[concepts["dendrites"]].all(axis=1))
    return np.flatnonzero(fires & (concepts["source"] != IDLE) & (concepts["verb"] == verb) & (gains(specimen) > 0))


def search(specimen: Specimen, text: str) -> Ints:
    """The concepts whose names hold every word of a text, the strongest first."""
    concepts = specimen.concepts
    inputs = [f"{name} {input_words(name)}" for name in specimen.vocabulary.names]
    found = concepts["source"] != IDLE
    for word in text.casefold().replace("+", " ").split():
        in_input = np.array([word in name and number > NEVER for number, name in enumerate(inputs)])
        in_verb = np.array([word in verb for verb in CONCEPT_VERBS])
        found &= in_verb[concepts["verb"]] | in_input[concepts["dendrites"]].any(axis=1)
    return strongest_first(specimen, np.flatnonzero(found))


def related(specimen: Specimen, role: str, number: int) -> Ints:
    """The concepts that listen to an input, that feed a drive's expectation, or that are about a verb."""
    concepts = specimen.concepts
    used = np.flatnonzero(concepts["source"] != IDLE)
    if role == "expectation":
        weights = np.abs(concepts["fast"][used, number])
        return used[np.argsort(-weights, kind="stable")[: (weights > NOTHING_FELT).sum()]]
    if role in INPUT_ROLES:
        return strongest_first(specimen, used[(concepts["dendrites"][used] == number).any(axis=1)])
    return strongest_first(specimen, used[concepts["verb"][used] == number] if role == "decision" else used[:0])


def strongest_first(specimen: Specimen, neurons: Ints) -> Ints:
    return neurons[np.argsort(-np.abs(specimen.concepts["fast"][neurons]).max(axis=1), kind="stable")]


def strongest_belief(specimen: Specimen, neuron: int) -> str:
    weights = specimen.concepts["fast"][neuron].tolist()
    weight = max(weights, key=abs)
    return f"{spaced(DRIVES[weights.index(weight)])} {weight:+.2f}" if abs(weight) > NOTHING_FELT else "nothing"


def memories(specimen: Specimen, neuron: int) -> list[Memory]:
    """What shaped a concept: the instinct behind it, then its last few trainings and its strongest, newest first."""
    concepts = specimen.concepts
    verb, trials = int(concepts["verb"][neuron]), int(concepts["trials"][neuron])
    found = [
        Memory(INSTINCT, f"born expecting {spaced(gene.drive)} {gene.change:+.2f}", gene=gene.id)
        for gene in housed(specimen.genes.of(Instinct))
        if (gene.verb or "see") == CONCEPT_VERBS[verb] and set(gene.when) == set(dendrites(specimen, neuron))
    ]
    doing = "seeing one" if verb == SEE else VERB_TABLE[verb].participle.split()[0]
    ring = concepts["trainings"][neuron][TRAINING].tolist()
    trainings = [ring[trial % KEPT_TRAININGS] for trial in reversed(range(max(trials - KEPT_TRAININGS, 0), trials))]
    [strongest] = concepts["strongest"][neuron : neuron + 1][TRAINING].tolist()
    if strongest[1] and strongest not in trainings:
        trainings.append(strongest)
    for tick, felt, drive, source in trainings:
        name = spaced(DRIVES[drive])
        outcome = f"{name} {felt / 1000:+.2f}" if abs(felt) > 1000 * NOTHING_FELT else f"no {name}"
        how = "saw another get" if source == WATCHING else "felt"
        rank = ", its strongest" if (tick, felt, drive, source) == strongest and trials > 1 else ""
        found.append(Memory(source, f"{how} {outcome} after {doing}{rank}", tick))
    if trials > len(trainings):
        found.append(Memory(IDLE, f"and {count_of(trials - len(trainings), 'other training')}"))
    return found
