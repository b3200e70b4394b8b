"""The first steps of building a creature from its table of genes: switching on, looking up names, and blending."""

from typing import Any

import numpy as np

from alife.core.jit.kernels import kernel
from alife.core.limits import MAX_CHEMICALS, MAX_GENES, MAX_MONITORS
from alife.core.records import Doubles, Ints, Table, overlaid, packed
from alife.genetics.genes import GENE_TYPES, Lobe, Traits
from alife.genetics.loci import TYPE_NAMES, VALUES, WORD, WORDS, by_word

Womb = Any  # a row of WOMB

POOLS = ("", "chemicals", "lobes", "inputs", "subjects")
CHEMICALS, LOBES, INPUTS, SUBJECTS = range(1, len(POOLS))
POOL_OF = by_word(lambda column: column.wire and POOLS.index(column.wire.pool), np.int8, names=True)
NOWHERE = -1  # in place of a chemical or a lobe that it has no room for, or lacks

LOBE = GENE_TYPES.index(Lobe)
BLENDED = np.array([issubclass(sort, Traits) for sort in GENE_TYPES])
DEFAULTS = by_word(lambda column: column.default, np.float64)

# Each type of trait gene, blended: `traits.body.speed`.
TRAITS = overlaid(
    {"reals": ((np.float64, DEFAULTS.shape), 0)}
    | {TYPE_NAMES[sort]: (VALUES[sort], sort * WORDS * WORD) for sort in np.flatnonzero(BLENDED).tolist()}
)

# Scratch space.
WOMB = packed(
    [
        ("traits", TRAITS),
        ("tallies", np.float64, DEFAULTS.shape),
        ("blood", np.int64, (MAX_CHEMICALS,)),  # keys, beginning with those that all creatures in the world have
        ("common", np.int64),  # how many those are
        ("chemical_count", np.int64),
        ("tasted", np.int64, (MAX_MONITORS,)),  # the keys of the chemicals that are inputs
        ("tastes", np.int64, (MAX_MONITORS,)),  # and those inputs
        ("tasted_count", np.int64),
        ("slowed", np.float64, (MAX_CHEMICALS,)),
        *((name, np.int64, (MAX_GENES,)) for name in ("needs", "families", "copies")),  # see `room.py`
    ]
)


@kernel
def switch_on(genes: Table, numbers: Doubles, sex: int, stage: int, lesions: Ints) -> None:
    """Put the numbers in their places, and mark the genes that work in a creature of one sex at one stage.

    A lobe that is knocked out keeps its neurons, so it is left for the brain to switch off.
    """
    taken = 0
    for gene in genes:
        for dial in range(gene.dial_count):
            gene.reals[gene.dials[dial]] = numbers[taken + dial]
        taken += int(gene.dial_count)
        whole = gene.sort == LOBE or place_of(lesions, len(lesions), gene.id) == NOWHERE
        gene.lifelong = whole and (gene.sex < 0 or gene.sex == sex)
        gene.acting[gene.sort] = gene.lifelong and gene.stage <= stage


@kernel
def place_of(keys: Ints, count: int, wanted: int) -> int:
    for place in range(count):
        if keys[place] == wanted:
            return place
    return NOWHERE


@kernel
def look_up(genes: Table, womb: Womb, keys: Ints, meanings: Ints, chemicals: Ints) -> bool:
    """Replace each key: a chemical's with its place in the blood, a lobe's with the place of a gene that is that lobe
    and acts, and an input's or a subject's with its meaning. Returns false if one of those is not among the keys.

    Where an input is a chemical in the blood, `chemicals` has that chemical's key, and otherwise 0."""
    womb.chemical_count, womb.tasted_count = womb.common, 0
    for gene in genes:
        for word in range(WORDS):
            pool, wanted = POOL_OF[gene.sort, word], gene.words[word]
            if not (pool and wanted):
                continue
            if pool == CHEMICALS:
                gene.words[word] = _place_in_blood(womb, wanted)
            elif pool == LOBES:
                gene.words[word] = _lobe_called(genes, wanted)
            elif place_of(keys, len(keys), wanted) == NOWHERE:
                return False
            else:
                place = place_of(keys, len(keys), wanted)
                gene.words[word] = meanings[place]
                if chemicals[place] and gene.lifelong:
                    _listen_to(womb, chemicals[place], meanings[place])
    return True


@kernel
def _listen_to(womb: Womb, chemical: int, fires: int) -> None:
    count = womb.tasted_count
    if count < MAX_MONITORS and place_of(womb.tasted, count, chemical) == NOWHERE:
        womb.tasted[count], womb.tastes[count], womb.tasted_count = chemical, fires, count + 1


@kernel
def _place_in_blood(womb: Womb, chemical: int) -> int:
    place = place_of(womb.blood, womb.chemical_count, chemical)
    if place == NOWHERE and womb.chemical_count < MAX_CHEMICALS:
        place, womb.blood[womb.chemical_count] = womb.chemical_count, chemical
        womb.chemical_count += 1
    return place


@kernel
def _lobe_called(genes: Table, wanted: int) -> int:
    for place in range(len(genes)):
        if genes[place].id == wanted:
            return place if genes[place].acts.lobe else NOWHERE
    return NOWHERE


@kernel
def blend(genes: Table, womb: Womb) -> None:
    """Set each trait to the mean of the genes that give it, or else to its default."""
    means, tallies = womb.traits.reals, womb.tallies
    for sort in range(len(BLENDED)):
        for word in range(WORDS):
            means[sort, word] = tallies[sort, word] = 0
    for gene in genes:
        for dial in range(gene.dial_count if gene.acting[gene.sort] and BLENDED[gene.sort] else 0):
            means[gene.sort, gene.dials[dial]] += gene.reals[gene.dials[dial]]
            tallies[gene.sort, gene.dials[dial]] += 1
    for sort in range(len(BLENDED)):
        for word in range(WORDS):
            means[sort, word] = means[sort, word] / tallies[sort, word] if tallies[sort, word] else DEFAULTS[sort, word]
