"""Builds a body from the genes that are switched on, keeping them within physics."""

from collections.abc import Sequence

import numpy as np

from alife.body.organs import grow_organs
from alife.body.physics import EGG_ENERGY
from alife.body.state import ALWAYS, FAT, FIXED_CHEMICALS, GLUCOSE, MEAT, TOXIN, WATER, Body, Gauge, Reaction
from alife.core.jit.kernels import kernel
from alife.core.limits import MAX_CHEMICALS, STEP, STEP_TICKS, TICK, USUAL_GENES
from alife.core.maths import halved, power
from alife.core.names import CHARMS
from alife.core.records import Table
from alife.genetics.expression import NOWHERE, Womb
from alife.genetics.genes import GENE_TYPES, Appearance, Preference
from alife.genetics.genome import Genome
from alife.genetics.loci import Locus, word_of
from alife.genetics.room import house

FIRST_SIGNAL = len(FIXED_CHEMICALS)  # from here on, genes may make a chemical from nothing
REACTIONS, EMITTERS, RECEPTORS, RESPONSES = range(4)

# Where some traits are, among those blended.
LOOKS, TASTE = map(GENE_TYPES.index, (Appearance, Preference))
OWN_CHARMS, WANTED_CHARMS = (np.array([word_of(sort, charm) for charm in CHARMS]) for sort in (LOOKS, TASTE))


def chemical_names(genome: Genome, world_chemicals: Sequence[str], fixed: Sequence[str] = FIXED_CHEMICALS) -> list[str]:
    """What each place in a creature's blood holds. Genes that name a chemical past the limit stay dormant."""
    return list(dict.fromkeys((*fixed, *world_chemicals, *genome.chemicals())))[:MAX_CHEMICALS]


@kernel
def build_body(body: Body, genes: Table, womb: Womb, neurons: int, stretch: float) -> None:
    """Express the genes, leaving the blood as it is. `stretch` is how much longer than stock a life lasts here."""
    traits, preference, body.stature = womb.traits.reals, womb.traits.preference, womb.traits.body.size
    body.upkeep = 0.098 + 0.45 * body.stature**2 + grow_organs(body, genes, womb)
    body.upkeep += 0.03 * womb.traits.temperament.foresight + neurons / 8000 + max(len(genes) - USUAL_GENES, 0) / 2000
    tactics = womb.traits.tactics
    body.upkeep += 0.03 * (tactics.cunning + tactics.sharing + tactics.ambush)
    body.longevity = womb.traits.body.longevity
    body.upkeep += 0.3 * (body.longevity - 1)  # repair, as in the disposable soma theory
    body.assortment, body.admiration = preference.assortment, preference.admiration
    for charm in range(len(OWN_CHARMS)):
        body.charms[charm], body.tastes[charm] = traits[LOOKS, OWN_CHARMS[charm]], traits[TASTE, WANTED_CHARMS[charm]]
    body.choosiness, body.chemical_count = preference.choosiness, womb.chemical_count

    for chemical in range(MAX_CHEMICALS):
        body.retention[chemical] = womb.slowed[chemical] = 1
    for gene in genes:
        if gene.acts.half_life and gene.half_life.chemical > TOXIN:
            slowed = womb.slowed[gene.half_life.chemical] = stretch if gene.half_life.lifelong else 1.0
            body.retention[gene.half_life.chemical] = halved(STEP / gene.half_life.seconds / slowed)

    body.reaction_count = body.emitter_count = body.receptor_count = body.response_count = 0
    rooms = len(body.reactions), len(body.emitters), len(body.receptors), len(body.responses)
    for table in range(len(rooms)):
        for place in range(len(genes)):
            womb.needs[place], womb.families[place] = _places_needed(genes[place], table), genes[place].family
        house(womb.needs, womb.families, womb.copies, len(genes), rooms[table])
        for place in range(len(genes)):
            if womb.needs[place]:
                _add(body, genes[place], womb)


@kernel
def _places_needed(gene: Locus, table: int) -> int:
    if table == REACTIONS and gene.acts.reaction:
        takes, gives = gene.reaction.takes, gene.reaction.gives
        return int(min(takes[0], takes[1], gives[0], gives[1]) != NOWHERE)
    if table == EMITTERS and gene.acts.emitter:
        return int(gene.emitter.reads != NOWHERE and gene.emitter.emits >= FIRST_SIGNAL)
    if table == RECEPTORS and gene.acts.receptor:
        return int(gene.receptor.reads != NOWHERE)
    needed = 0
    for item in range(gene.stimulus.releases_count if table == RESPONSES and gene.acts.stimulus else 0):
        needed += gene.stimulus.releases[item] >= FIRST_SIGNAL
    return needed


@kernel
def _add(body: Body, gene: Locus, womb: Womb) -> None:
    if gene.acts.reaction:
        _set_reaction(body.reactions[body.reaction_count], gene)
        body.reaction_count += 1
    elif gene.acts.emitter:
        emitter, ticks = gene.emitter, 0.0
        kept = power(body.retention[emitter.emits] + 0.0, 1 / STEP_TICKS)
        for _ in range(STEP_TICKS):  # what is emitted early in a step has begun to fade by its end
            ticks = ticks * kept + 1
        gain = emitter.gain * ticks * TICK / womb.slowed[emitter.emits]
        _set_gauge(
            body.emitters[body.emitter_count], emitter.reads, emitter.emits, emitter.threshold, emitter.below, gain
        )
        body.emitter_count += 1
    elif gene.acts.receptor:
        receptor, gauge = gene.receptor, body.receptors[body.receptor_count]
        _set_gauge(gauge, receptor.reads, receptor.locus, receptor.threshold, receptor.below, receptor.gain)
        body.receptor_count += 1
    else:
        for item in range(gene.stimulus.releases_count):
            if gene.stimulus.releases[item] >= FIRST_SIGNAL:
                response = body.responses[body.response_count]
                response.stimulus, response.chemical = gene.stimulus.on, gene.stimulus.releases[item]
                response.amount = gene.stimulus.releases_amounts[item]
                body.response_count += 1


@kernel
def _set_gauge(gauge: Gauge, reads: int, feeds: int, threshold: float, below: int, gain: float) -> None:
    gauge.reads, gauge.feeds, gauge.threshold, gauge.side, gauge.gain = reads, feeds, threshold, 1 - 2 * below, gain


@kernel
def _set_reaction(row: Reaction, locus: Locus) -> None:
    """Senses, germs and toxin only catalyse. It gives no more energy, and no more water, than it takes."""
    gene, products = locus.reaction, 0
    row.rate, row.flow = 1 - halved(STEP / gene.seconds), 0
    for side in range(2):
        item = min(side, gene.takes_count - 1)
        row.takes[side], row.needs[side] = gene.takes[item], gene.takes_amounts[item]
        row.uses[side] = gene.takes_amounts[item] * (item == side and gene.takes[item] > TOXIN)
        row.gives[side], row.yields[side] = ALWAYS, 0
    for item in range(gene.gives_count):
        chemical, taken, given = gene.gives[item], 0.0, 0.0
        for side in range(2):
            taken += gene.takes_amounts[side] * _are_akin(gene.takes[side], chemical)
            given += gene.gives_amounts[side] * _are_akin(gene.gives[side], chemical)
        if chemical > TOXIN:
            share = taken / given if given > taken else 1.0
            row.gives[products], row.yields[products] = chemical, gene.gives_amounts[item] * share
            products += 1


@kernel
def _are_akin(one: int, other: int) -> bool:
    return one == other == WATER or (MEAT <= one <= FAT and MEAT <= other <= FAT)


@kernel
def fill_blood(body: Body, genes: Table, ticks_lived: int) -> None:
    """Give a newly built body its first blood: the yolk, and what is left of each chemical that it starts with."""
    body.level[ALWAYS], body.level[WATER] = 1, 0.8
    body.level[FAT], body.level[GLUCOSE] = 0.85 * EGG_ENERGY, 0.15 * EGG_ENERGY
    for gene in genes:
        if gene.acts.half_life and gene.half_life.chemical >= FIRST_SIGNAL:
            left = power(body.retention[gene.half_life.chemical] + 0.0, ticks_lived / STEP_TICKS)
            body.level[gene.half_life.chemical] = gene.half_life.start * left
