"""Mutation: changing a value, rewiring a name, duplicating a gene and cutting one."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.random import Generator

from alife.core.jit.kernels import entry, kernel
from alife.core.limits import MAX_GENES
from alife.core.maths import exp
from alife.core.records import Doubles, Ints, Table
from alife.core.rng import new_key, noise, normal
from alife.genetics.genes import GENE_TYPES, Appearance, Gene, Lobe, Tract, family_of
from alife.genetics.genome import Genome
from alife.genetics.loci import HIGH, LOW, RELATIVE, WHOLE, Locus
from alife.genetics.sites import names_in, sites_of
from alife.genetics.strand import Strand
from alife.genetics.values import Model, Wire

# The chance for each gene, at a mutation rate of 1.
CHANGE, REWIRE, DUPLICATE, CUT = 0.02, 0.0003, 0.0004, 0.0003

RELATIVE_STEP = 0.15  # standard deviation of the logarithm of a changed value
RANGE_STEP = 0.08  # standard deviation, as a share of the range
FROM_ZERO = 0.001  # the same, for a relative value that is 0

IS_REWIRED, IS_DOUBLED, IS_CUT = 1, 2, 4
LOOKS = GENE_TYPES.index(Appearance)


class Mutation(Model):
    gene: str
    how: str  # changed, rewired, duplicated or cut; or in the inspector, edited or added
    detail: str = ""


def mutate(genome: Genome, rng: Generator, rate: float = 1.0) -> tuple[Genome, list[Mutation]]:
    """A copy of a genome with random errors, and the list of them."""
    old = genome.genes
    numbers, errors = old.numbers.copy(), np.zeros((len(old), 4), np.int64)
    count = miscopy(old.table(), numbers, new_key(rng), float(rate), errors)
    strand, mutations, changes = Strand.of(old.forms, numbers), [], errors[:count].tolist()
    for place, start, site, mishaps in changes:
        if site >= 0 and not mishaps & IS_CUT and (was := old.numbers.item(start + site)) != numbers.item(start + site):
            form = old.forms[place]
            written = round if form.whole[site] else float
            detail = f"{form.sites[site].label}: {written(was)} to {written(numbers.item(start + site))}"
            mutations.append(Mutation(gene=form.id, how="changed", detail=detail))
    for place, start, _, mishaps in reversed(changes):  # from the end, so that those before keep their places
        if mishaps:
            strand = _misbuilt(strand, place, start, mishaps, genome, rng, mutations)
    return genome.with_genes(strand), mutations


def _misbuilt(
    strand: Strand, place: int, start: int, mishaps: int, genome: Genome, rng: Generator, mutations: list[Mutation]
) -> Strand:
    """With one gene cut, rewired or duplicated, which is added to `mutations`."""
    form = strand.forms[place]
    stop = start + len(form.sites)
    genes = [] if mishaps & IS_CUT else [form.gene(strand.numbers[start:stop].tolist())]
    if not genes:
        mutations.append(Mutation(gene=form.id, how="cut"))
    if genes and mishaps & IS_REWIRED and (rewired := _rewired(genes[0], genome, rng)):
        genes[0] = rewired[0]
        mutations.append(Mutation(gene=form.id, how="rewired", detail=rewired[1]))
    if genes and mishaps & IS_DOUBLED and len(strand) + len(copies := _copies(genes[0], genome, rng)) <= MAX_GENES:
        genes += copies
        mutations += [Mutation(gene=copy.id, how="duplicated", detail=f"with {form.id}") for copy in copies]
    new = Strand(genes)
    numbers = np.concatenate([strand.numbers[:start], new.numbers, strand.numbers[stop:]])
    return Strand.of(strand.forms[:place] + new.forms + strand.forms[place + 1 :], numbers)


@entry
def miscopy(genes: Table, numbers: Doubles, key: int, rate: float, errors: Ints) -> int:
    """Change some numbers. For each gene that anything befalls, list its place, where its numbers start, which of
    them changed or else -1, and its other mishaps. Returns the length of that list."""
    count = start = 0
    for place in range(len(genes)):
        gene, draw, site = genes[place], 8 * place, -1
        if gene.mutate and gene.dial_count and noise(key, draw) < rate * CHANGE:
            site = int(noise(key, draw + 1) * gene.dial_count)
            numbers[start + site] = _moved(numbers[start + site], gene, site, normal(key, draw + 2))
        mishaps = IS_REWIRED * (gene.mutate and noise(key, draw + 4) < rate * REWIRE)
        mishaps |= IS_DOUBLED * (gene.duplicate and noise(key, draw + 5) < rate * DUPLICATE)
        mishaps |= IS_CUT * (gene.cut and noise(key, draw + 6) < rate * CUT)
        errors[count, 0], errors[count, 1], errors[count, 2], errors[count, 3] = place, start, site, mishaps
        count, start = count + (site >= 0 or mishaps != 0), start + gene.dial_count
    return count


def vary(genome: Genome, rng: Generator, variety: float = 1.0) -> Genome:
    """A founder: one member of a breed, with its own looks and some slightly different values.

    Looks vary no further past a variety of 1, or few would find each other attractive enough to breed.
    """
    genes = genome.genes.table()
    steps = np.where(genes["sort"] == LOOKS, 2.5 * min(variety, 1), 0.4 * variety * (rng.random(len(genes)) < 0.2))
    return _shifted(genome, genes, np.repeat(steps * genes["mutate"], genes["dial_count"]), rng)


def scatter(genome: Genome, rng: Generator, varied: Mapping[str, Mapping[str, float]]) -> Genome:
    """A founder with chosen values drawn widely, for selection to work on. `varied` is by gene, and then by value."""
    if not varied:
        return genome
    steps, start = np.zeros(len(genome.genes.numbers)), 0
    for form in genome.genes.forms:
        if wanted := varied.get(form.id):
            steps[start : start + len(form.sites)] = [wanted.get(site.label, 0) for site in form.sites]
        start += len(form.sites)
    return _shifted(genome, genome.genes.table(), steps, rng)


def _shifted(genome: Genome, genes: Table, steps: Doubles, rng: Generator) -> Genome:
    numbers = genome.genes.numbers.copy()
    shift(genes, numbers, steps, new_key(rng))
    return genome.with_genes(Strand.of(genome.genes.forms, numbers))


@entry
def shift(genes: Table, numbers: Doubles, steps: Doubles, key: int) -> None:
    """Move each number by a mutation that is so many times the usual size."""
    at = 0
    for gene in genes:
        for site in range(gene.dial_count):
            if steps[at]:
                numbers[at] = _moved(numbers[at], gene, site, steps[at] * normal(key, 2 * at))
            at += 1


@kernel
def _moved(value: float, gene: Locus, site: int, deviate: float) -> float:
    sort, word = gene.sort, gene.dials[site]
    low, high = LOW[sort, word], HIGH[sort, word]
    if RELATIVE[sort, word]:
        moved = value * exp(RELATIVE_STEP * deviate) if value else FROM_ZERO * high * deviate
    else:
        moved = value + RANGE_STEP * (high - low) * deviate
    scale = 1.0
    while abs(moved) * scale < 1000 and scale < 1e20:  # four figures, so that it reads well in a file
        scale *= 10
    within = min(max(math.floor(min(moved, high) * scale + 0.5) / scale, low), high)
    return math.floor(within + 0.5) + 0.0 if WHOLE[sort, word] else within


def _copies(gene: Gene, genome: Genome, rng: Generator) -> list[Gene]:
    """A duplicate under a new id. A lobe brings its tracts along, so that the copy works."""

    def copy_of(original: Gene, **changes: str) -> Gene:
        new_id = f"{family_of(original)}~{rng.integers(16**10):010x}"
        return original.model_copy(update={"id": new_id, **changes})

    twin = copy_of(gene)
    tracts = [other for other in genome.genes if isinstance(other, Tract)] if isinstance(gene, Lobe) else []
    ends = [(tract, end) for tract in tracts for end in ("source", "target") if getattr(tract, end) == gene.id]
    return [twin, *(copy_of(tract, **{end: twin.id}) for tract, end in ends)]


def _rewired(gene: Gene, genome: Genome, rng: Generator) -> tuple[Gene, str] | None:
    """The gene with one name swapped for another, and the change in words; or None if nothing came of it."""
    if not (sites := sites_of(gene, Wire)):
        return None
    field, rule, item = sites[rng.integers(len(sites))]
    assert isinstance(rule, Wire)
    value, names = getattr(gene, field), rule.names or _pool(rule.pool, genome) or [""]
    old = value if item is None else item if isinstance(value, dict) else value[item]
    changed: Any = (new := names[rng.integers(len(names))] or old)
    if isinstance(value, dict):
        changed = {new if key == item else key: amount for key, amount in value.items()}
    elif item is not None:
        changed = tuple(new if at == item else name for at, name in enumerate(value))
    return None if new == old else (gene.model_copy(update={field: changed}), f"{field}: {old} to {new}")


def _pool(name: str, genome: Genome) -> list[str]:
    """The names of one sort that a genome already uses."""
    genes = genome.genes.samples()
    if name == "lobes":
        return [gene.id for gene in genes if isinstance(gene, Lobe)]
    names = [used for gene in genes for used in names_in(gene, name)]
    if name == "subjects":
        names += [term.partition("=")[0] for term in _pool("inputs", genome)]
    return list(dict.fromkeys(names))
