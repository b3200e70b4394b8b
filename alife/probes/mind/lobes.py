"""A brain as a map: every lobe that the genes give it, each neuron with a name and an activity, and the tracts."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from alife.core.lobes import LOBE_KINDS, LobeKind
from alife.core.names import DRIVE_COUNT
from alife.core.records import Floats
from alife.core.verbs import SEE, VERB_COUNT
from alife.core.vocabulary import role_of
from alife.genetics.genes import Lobe, Tract
from alife.probes.mind.anatomy import Anatomy
from alife.probes.mind.neurons import concept_name, firing, gains
from alife.probes.mind.plans import recollections
from alife.probes.mind.trees import leaf_of
from alife.probes.specimen import Specimen
from alife.probes.wording import input_words


class Neuron(NamedTuple):
    role: str
    number: int  # as its kind of lobe numbers them


class Layer(NamedTuple):
    """The neurons of one role."""

    numbers: list[int]
    activity: Floats


class LobeMap(NamedTuple):
    gene: Lobe
    state: str  # working, cut out, dormant until a later stage, or with no room
    layer: Layer

    @property
    def kind(self) -> LobeKind:
        return LOBE_KINDS[self.gene.role]


class TractMap(NamedTuple):
    gene: Tract
    state: str  # working; idle, as it does nothing; or broken, while a lobe at one end is not working


class Readout:
    """A specimen as the `Mind` that each kind of lobe reads."""

    def __init__(self, specimen: Specimen) -> None:
        self._specimen, self.brain, self.inputs = specimen, specimen.brain, tuple(specimen.vocabulary.names)
        targets = (int(sight.target) for sight in specimen.sights)
        self.things: Mapping[int, str] = dict(zip(targets, specimen.in_mind, strict=True))

    def input_words(self, number: int) -> str:
        return input_words(self._specimen.vocabulary.names[number])

    def concept_words(self, neuron: int) -> str:
        return concept_name(self._specimen, neuron)

    def concepts_firing(self) -> Floats:
        """For the action that it chose, and for seeing the thing."""
        activity = np.zeros(len(self._specimen.concepts), np.float32)
        if chosen := self._specimen.chosen:
            for verb in (chosen.verb, SEE):
                activity[firing(self._specimen, verb, chosen.sight, self.brain.percept.context)] = 1
        return activity

    def expected(self) -> Floats:
        if not (chosen := self._specimen.chosen):
            return np.zeros(DRIVE_COUNT, np.float32)
        neurons = firing(self._specimen, chosen.verb, chosen.sight, self.brain.percept.context)
        return gains(self._specimen)[neurons] @ self._specimen.concepts["fast"][neurons]

    def recollections(self) -> dict[int, str]:
        return recollections(self.brain, self._specimen.vocabulary, self._specimen.tick)

    def opinions(self) -> Floats:
        if not ((chosen := self._specimen.chosen) and self.brain.opinions.node_count):
            return np.zeros(VERB_COUNT, np.float32)
        leaves = [leaf_of(self._specimen, verb, chosen.sight) for verb in range(VERB_COUNT)]
        return self.brain.opinions.nodes["value"][leaves]


_readout = lru_cache(maxsize=1)(Readout)


def layer_of(specimen: Specimen, role: str) -> Layer:
    kind, mind = LOBE_KINDS[role], _readout(specimen)
    return Layer(list(kind.neurons(mind)), np.asarray(kind.activity(mind), np.float32))


def lobe_maps(specimen: Specimen) -> list[LobeMap]:
    anatomy, wired = Anatomy(specimen.genes, specimen.life.lesions), specimen.brain.wiring.lobes[["start", "stop"]]
    places = {gene.id: range(*ends) for gene, ends in zip(anatomy.pool, wired.tolist(), strict=False)}
    lobes = [gene for gene in specimen.genes.lifetime if isinstance(gene, Lobe)]
    layers = {role: layer_of(specimen, role) for role in {gene.role for gene in lobes}}
    maps = []
    for gene in lobes:
        layer = layers[gene.role]
        state = "working" if gene.id in anatomy.lobes else "cut out" if gene.id in specimen.life.lesions else "dormant"
        if LOBE_KINDS[gene.role].pooled:
            own = places.get(gene.id, range(0))
            layer, state = Layer(list(own), layer.activity[own.start : own.stop]), state if own else "no room"
        maps.append(LobeMap(gene, state, layer if state == "working" else layer._replace(activity=0 * layer.activity)))
    return maps


def tract_maps(specimen: Specimen) -> list[TractMap]:
    now, whole = Anatomy(specimen.genes, specimen.life.lesions), Anatomy(specimen.genes)
    return [
        TractMap(tract, "working" if now.acts(tract) else "broken" if whole.acts(tract) else "idle")
        for tract in specimen.genes.of(Tract)
    ]


def activity_of(specimen: Specimen, neuron: Neuron) -> float:
    layer = layer_of(specimen, neuron.role)
    return float(layer.activity[layer.numbers.index(neuron.number)]) if neuron.number in layer.numbers else 0.0


def neuron_name(specimen: Specimen, neuron: Neuron) -> str:
    return LOBE_KINDS[neuron.role].name(_readout(specimen), neuron.number)


def input_of(neuron: Neuron) -> int | None:
    """The input that dendrites reach it by, if it is in an input lobe."""
    first = LOBE_KINDS[neuron.role].first_input
    return None if first is None else first + neuron.number


def input_neuron(specimen: Specimen, number: int) -> Neuron:
    wiring = specimen.brain.wiring
    in_blood = number in wiring.monitors["fires"][: wiring.monitor_count]
    role = "situation" if in_blood else role_of(specimen.vocabulary.names[number])
    return Neuron(role, number - (LOBE_KINDS[role].first_input or 0))
