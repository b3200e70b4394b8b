"""Builds a brain from the genes that are switched on, leaving what it has learnt in place."""

from collections.abc import Callable
from functools import reduce
from typing import Any, cast

import numpy as np

from alife.brain.circuits.modulation import wire_modulations
from alife.brain.circuits.reflexes import wire_monitors, wire_reflexes
from alife.brain.state import BY_HATCHING, Brain, Wiring
from alife.core.jit.kernels import kernel
from alife.core.limits import MAX_CONCEPT_LOBES, MAX_CONCEPTS, TICKS_PER_SECOND
from alife.core.lobes import LOBE_KINDS, SHAPES
from alife.core.names import INPUT_ROLES
from alife.core.records import Doubles, Ints, Table, overlaid, packed
from alife.core.verbs import NO_VERB, SEE
from alife.core.vocabulary import ALWAYS
from alife.genetics.expression import LOBE, NOWHERE, Womb, place_of
from alife.genetics.loci import Locus, word_of
from alife.genetics.room import house, share_fairly

Wire = Callable[[Brain, Table], None]

ROLES = list(LOBE_KINDS)
POOLED = np.array([kind.pooled for kind in LOBE_KINDS.values()])
REACHED = np.array([ROLES.index(role) for role in INPUT_ROLES])
KNACKS = np.array([word_of(LOBE, shape) for shape in SHAPES])
ALL = -1  # in place of one lobe's gene

_NAMED, _LISTED = packed([(role, np.float64) for role in ROLES]), (np.float64, (len(ROLES),))
_INWARD, _OUTWARD, _COUNTS_IN, _COUNTS_OUT = (24 + place * _NAMED.itemsize for place in range(4))
LOBES = overlaid(  # `core.lobes.Lobes`
    {"size": (np.int64, 0), "leak": (np.float64, 8), "threshold": (np.float64, 16)}
    | {"gain_from": (_NAMED, _INWARD), "gains_from": (_LISTED, _INWARD)}
    | {"gain_to": (_NAMED, _OUTWARD), "gains_to": (_LISTED, _OUTWARD)}
    | {"tracts_from": (_LISTED, _COUNTS_IN), "tracts_to": (_LISTED, _COUNTS_OUT)}
)


def clear_brain(brain: Brain, key: int, learns: bool) -> None:
    """Make a zeroed row into a brain that knows nothing."""
    brain.dice.key, brain.learns = key, learns
    brain.intent.verb, brain.prompt = NO_VERB, BY_HATCHING


@kernel
def build_brain(brain: Brain, genes: Table, womb: Womb, lesions: Ints, kinds: Table) -> int:
    """Express the genes, and count the neurons. `kinds` is scratch space, a row of LOBES for each role."""
    wiring, teachability, temperament = brain.wiring, womb.traits.teachability, womb.traits.temperament
    wiring.curiosity, wiring.persistence = temperament.curiosity, temperament.persistence
    wiring.laziness, wiring.whim, wiring.loyalty = temperament.laziness, temperament.whim, temperament.loyalty
    wiring.trust, wiring.chatter = teachability.trust, teachability.chatter
    wiring.asking, wiring.playfulness = teachability.asking, temperament.playfulness
    wiring.wonder, wiring.daring, wiring.optimism = temperament.wonder, temperament.daring, temperament.optimism
    wiring.wariness, wiring.recklessness = temperament.wariness, temperament.recklessness
    wiring.terror, wiring.relief = temperament.terror, temperament.relief
    tactics = womb.traits.tactics
    wiring.cunning, wiring.sharing, wiring.ambush = tactics.cunning, tactics.sharing, tactics.ambush
    wiring.foresight = int(temperament.foresight + 0.5)
    wiring.imitation, wiring.obedience = teachability.imitation, teachability.obedience
    brain.opinions.memory, brain.opinions.fading = teachability.memory, teachability.fading * 60 * TICKS_PER_SECOND
    _list_noticed(brain, genes)
    _wire_drives(wiring, genes)
    _list_instincts(brain, genes, womb)
    wire_reflexes(brain, genes, womb)
    wire_monitors(brain, womb)

    _share_pool(genes, womb, lesions)
    neurons = _wire_concepts(brain, genes, womb, kinds[0])
    for role in range(len(kinds)):
        _gather(kinds[role], genes, role, ALL)
        neurons += 0 if POOLED[role] else kinds[role].size
    _wire_kinds(brain, kinds)
    wire_modulations(brain, genes)
    return neurons


@kernel
def _list_noticed(brain: Brain, genes: Table) -> None:
    """The first gene that gives the list counts."""
    opinions = brain.opinions
    opinions.noticed_count = 0
    for gene in genes:
        if gene.acts.teachability and gene.teachability.notices_count >= 0:
            for item in range(gene.teachability.notices_count):
                opinions.noticed[opinions.noticed_count] = max(gene.teachability.notices[item], 0)
                opinions.noticed_count += gene.teachability.notices[item] != NOWHERE
            return


@kernel
def _wire_drives(wiring: Wiring, genes: Table) -> None:
    for drive in range(len(wiring.weights)):
        wiring.weights[drive] = wiring.hindsight[drive] = 0
    for verb in range(len(wiring.blames)):
        wiring.blames[verb] = 0
    for locus in genes:
        if locus.acts.drive:
            gene, drive = locus.drive, locus.drive.drive
            wiring.weights[drive] += gene.weight
            wiring.hindsight[drive] = max(wiring.hindsight[drive], int(gene.hindsight * TICKS_PER_SECOND + 0.5))
            for item in range(gene.blames_count):
                wiring.blames[gene.blames[item]] |= 1 << drive


@kernel
def _list_instincts(brain: Brain, genes: Table, womb: Womb) -> None:
    """They take hold when they are next dreamt."""
    for place in range(len(genes)):
        womb.needs[place], womb.families[place] = genes[place].acts.instinct, genes[place].family
    house(womb.needs, womb.families, womb.copies, len(genes), len(brain.instincts))
    brain.instinct_count = 0
    for place in range(len(genes)):
        if womb.needs[place]:
            gene, instinct, count = genes[place].instinct, brain.instincts[brain.instinct_count], 0
            instinct.verb, instinct.drive = SEE if gene.verb < 0 else gene.verb, gene.drive
            instinct.change, instinct.conviction = gene.change, gene.conviction
            instinct.inputs[1] = instinct.inputs[2] = ALWAYS
            for item in range(gene.when_count):
                if place_of(gene.when, item, gene.when[item]) == NOWHERE:
                    instinct.inputs[count], count = gene.when[item], count + 1
            brain.instinct_count += 1


@kernel
def _share_pool(genes: Table, womb: Womb, lesions: Ints) -> None:
    """Put each concept lobe's share of the pool in `womb.needs`, and switch off lobes that are cut out or have none.

    A concept lobe has its share from hatching, even if it switches on later.
    """
    for place in range(len(genes)):
        womb.needs[place] = _is_pooled(genes[place])
    house(womb.needs, womb.families, womb.copies, len(genes), MAX_CONCEPT_LOBES)
    for place in range(len(genes)):
        gene = genes[place]
        womb.needs[place] = int(gene.lobe.size) if womb.needs[place] else 0
        if place_of(lesions, len(lesions), gene.id) != NOWHERE or (_is_pooled(gene) and not womb.needs[place]):
            gene.acts.lobe = False
    share_fairly(womb.needs, len(genes), MAX_CONCEPTS)


@kernel
def _is_pooled(gene: Locus) -> bool:
    return gene.lifelong and gene.sort == LOBE and POOLED[gene.lobe.role]


@kernel
def _wire_concepts(brain: Brain, genes: Table, womb: Womb, own: Any) -> int:
    brain.wiring.lobe_count = neurons = 0
    for place in range(len(genes)):
        if womb.needs[place]:
            gene, lobe = genes[place].lobe, brain.wiring.lobes[brain.wiring.lobe_count]
            _gather(own, genes, gene.role, place)
            lobe.start, lobe.stop, lobe.gain = neurons, neurons + womb.needs[place], own.gain_to.expectation
            for role in range(len(REACHED)):
                lobe.reach[role] = own.gains_from[REACHED[role]]
            lobe.leak, lobe.threshold, lobe.dendrites = gene.leak, gene.threshold, gene.dendrites
            lobe.learning_rate, lobe.migration = gene.learning_rate, gene.migration
            for shape in range(len(KNACKS)):
                lobe.knacks[shape] = genes[place].reals[KNACKS[shape]]
            brain.wiring.lobe_count, neurons = brain.wiring.lobe_count + 1, neurons + womb.needs[place]
    brain.concepts.count = neurons
    return neurons


@kernel
def _gather(lobes: Any, genes: Table, role: int, only: int) -> None:
    """Sum up the working lobes of a role, or `only` one of them, with their tracts to other working lobes."""
    lobes.size = lobes.leak = lobes.threshold = 0
    for other in range(len(POOLED)):
        lobes.gains_from[other] = lobes.gains_to[other] = lobes.tracts_from[other] = lobes.tracts_to[other] = 0
    for gene in genes:
        if gene.acts.lobe and gene.lobe.role == role:
            lobes.size += int(gene.lobe.size)
            lobes.leak += (gene.lobe.leak - lobes.leak) * (gene.lobe.size / lobes.size)
            lobes.threshold += (gene.lobe.threshold - lobes.threshold) * (gene.lobe.size / lobes.size)
        elif gene.acts.tract and min(gene.tract.source, gene.tract.target) != NOWHERE and not gene.tract.inhibits:
            tract, source, target = gene.tract, genes[gene.tract.source], genes[gene.tract.target]
            working = source.acts.lobe and target.acts.lobe
            if working and target.lobe.role == role and (only == ALL or only == tract.target):
                _average_in(lobes.gains_from, lobes.tracts_from, source.lobe.role, tract.gain)
            if working and source.lobe.role == role and (only == ALL or only == tract.source):
                _average_in(lobes.gains_to, lobes.tracts_to, target.lobe.role, tract.gain)


@kernel
def _average_in(means: Doubles, counts: Doubles, role: int, gain: float) -> None:
    counts[role] += 1
    means[role] += (gain - means[role]) / counts[role]


def _then(earlier: Wire, role: int) -> Wire:
    """Compiled code cannot loop over functions, so each kind's `wire` is chained to those before it."""
    wire = LOBE_KINDS[ROLES[role]].wire

    @kernel
    def wire_up_to(brain: Brain, kinds: Table) -> None:
        earlier(brain, kinds)
        wire(brain, kinds[role])

    return wire_up_to


@kernel
def _wire_none(brain: Brain, kinds: Table) -> None:
    pass


_wire_kinds: Wire = reduce(_then, range(len(ROLES)), cast(Wire, _wire_none))
