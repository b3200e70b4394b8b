"""A brain as a map: every lobe that the genes give it, each neuron with a name and an activity."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from alife.brain.wiring import Anatomy
from alife.core.names import DRIVE_COUNT, DRIVES
from alife.core.records import Floats
from alife.core.verbs import NO_VERB, SEE, VERBS
from alife.core.vocabulary import FIRST_FEELING, RESERVED_SUBJECTS, SITUATIONS, role_of
from alife.genetics.genes import Lobe
from alife.lab.probes.neurons import concept_name, firing, gains
from alife.lab.probes.specimen import Specimen
from alife.lab.probes.trees import leaf_of
from alife.lab.probes.wording import input_words, spaced

GLANCED = 0.3  # the activity shown for what it sees but does not attend to


class Neuron(NamedTuple):
    role: str
    number: int  # within the concept pool, the vocabulary, the drives, the verbs or the things in mind


class Layer(NamedTuple):
    """The neurons of one role. Activity runs from 0 to 1, or from -1 where it can be bad."""

    numbers: list[int]
    activity: Floats


class LobeMap(NamedTuple):
    gene: Lobe
    state: str  # working, cut out, or dormant until a later stage
    layer: Layer


def lobe_maps(specimen: Specimen) -> list[LobeMap]:
    anatomy = Anatomy(specimen.genes, specimen.life.lesions)
    places = {gene.id: places for gene, places in anatomy.pool}
    lobes = [gene for gene in specimen.genes.lifetime if isinstance(gene, Lobe)]
    layers = {role: LAYERS[role](specimen) for role in {gene.role for gene in lobes}}
    maps = []
    for gene in lobes:
        layer = layers[gene.role]
        if gene.role == "concept":
            own = places.get(gene.id, range(0))
            layer = Layer(list(own), layer.activity[own.start : own.stop])
        state = "working" if gene.id in anatomy.lobes else "cut out" if gene.id in specimen.life.lesions else "dormant"
        maps.append(LobeMap(gene, state, layer if state == "working" else layer._replace(activity=0 * layer.activity)))
    return maps


def activity_of(specimen: Specimen, neuron: Neuron) -> float:
    layer = LAYERS[neuron.role](specimen)
    return float(layer.activity[layer.numbers.index(neuron.number)]) if neuron.number in layer.numbers else 0.0


def neuron_name(specimen: Specimen, neuron: Neuron) -> str:
    role, number = neuron
    if role == "concept":
        return concept_name(specimen, number)
    if role == "attention":
        return specimen.in_mind[number] if number < len(specimen.in_mind) else "nothing"
    if role in ("drive", "expectation"):
        return spaced(DRIVES[number])
    if role in ("opinion", "decision"):
        return VERBS[number]
    name = specimen.vocabulary.names[number]
    return name if role == "attribute" else input_words(name).removeprefix("hearing ")


def input_of(neuron: Neuron) -> int | None:
    """The input that dendrites reach it by, if it is in an input lobe."""
    if neuron.role == "drive":
        return FIRST_FEELING + neuron.number
    return neuron.number if neuron.role in ("attribute", "situation", "word") else None


def input_neuron(specimen: Specimen, number: int) -> Neuron:
    role = role_of(specimen.vocabulary.names[number])
    return Neuron(role, number - FIRST_FEELING if role == "drive" else number)


def _drives(specimen: Specimen) -> Layer:
    return Layer(list(range(DRIVE_COUNT)), specimen.brain.percept.drives)


def _in_context(specimen: Specimen, numbers: list[int]) -> Layer:
    context = specimen.brain.percept.context
    active = context.inputs[: context.count].tolist()
    return Layer(numbers, np.array([number in active for number in numbers], np.float32))


def _situations(specimen: Specimen) -> Layer:
    return _in_context(specimen, [specimen.vocabulary.number(name) for name in SITUATIONS])


def _words(specimen: Specimen) -> Layer:
    lexicon = specimen.brain.lexicon
    return _in_context(specimen, lexicon.words["sound"][: lexicon.count].tolist())


def _attributes(specimen: Specimen) -> Layer:
    names, brain = specimen.vocabulary.names, specimen.brain
    activity = np.zeros(len(names), np.float32)
    sights = brain.percept.candidates["sight"][: brain.percept.count]
    shown = np.arange(sights["attributes"].shape[1]) < sights["count"][:, None]
    activity[sights["attributes"][shown]] = GLANCED
    if specimen.attended:
        activity[specimen.attended.attributes[: specimen.attended.count]] = 1
    numbers = _visible(tuple(names))
    return Layer(numbers, activity[numbers])


@lru_cache(maxsize=1)
def _visible(names: tuple[str, ...]) -> list[int]:
    """The inputs that a thing can show."""
    return [n for n, name in enumerate(names) if name.partition("=")[0] not in RESERVED_SUBJECTS and name[-1] != "="]


@lru_cache(maxsize=1)
def _concepts(specimen: Specimen) -> Layer:
    brain = specimen.brain
    activity = np.zeros(brain.concepts.count, np.float32)
    if specimen.attended:
        for verb in (brain.options["verb"][0], SEE):
            activity[firing(specimen, verb, specimen.attended, brain.percept.context)] = 1
    return Layer(list(range(len(activity))), activity)


def _expectations(specimen: Specimen) -> Layer:
    """Relief is shown as good."""
    concepts = specimen.brain.concepts
    fired = _concepts(specimen).activity * (concepts.verb[: concepts.count] != SEE) * gains(specimen)
    return Layer(list(range(DRIVE_COUNT)), -(fired @ concepts.fast[: concepts.count]))


def _best_by(specimen: Specimen, field: str, count: int) -> Layer:
    """For each verb or candidate, how near its best option comes to the winner."""
    options = specimen.brain.options[: specimen.brain.option_count]
    activity = np.zeros(count, np.float32)
    activity[options[field][::-1]] = (0.6 / (1 + np.arange(len(options))))[::-1]
    activity[options[field][:1]] = specimen.brain.intent.verb != NO_VERB
    return Layer(list(range(count)), activity)


def _opinions(specimen: Specimen) -> Layer:
    """Each verb's opinion of the thing that it attends to."""
    brain = specimen.brain
    activity = np.zeros(len(VERBS), np.float32)
    if specimen.attended and brain.opinions.node_count:
        leaves = [leaf_of(specimen, verb, specimen.attended) for verb in range(len(VERBS))]
        activity[:] = brain.opinions.nodes["value"][leaves]
    return Layer(list(range(len(VERBS))), activity)


LAYERS: dict[str, Callable[[Specimen], Layer]] = {
    "drive": _drives,
    "situation": _situations,
    "word": _words,
    "attribute": _attributes,
    "concept": _concepts,
    "expectation": _expectations,
    "opinion": _opinions,
    "attention": lambda specimen: _best_by(specimen, "candidate", len(specimen.in_mind)),
    "decision": lambda specimen: _best_by(specimen, "verb", len(VERBS)),
}
