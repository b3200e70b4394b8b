"""Mutation: changing a value, rewiring or revising a gene, duplicating one, cutting one and inventing one."""

import math
from collections.abc import Mapping

import numpy as np
from numpy.random import Generator

from alife.core.jit.kernels import entry, kernel
from alife.core.limits import MAX_GENES, USUAL_GENES
from alife.core.maths import exp
from alife.core.records import Doubles, Ints, Table
from alife.core.rng import new_key, noise, normal
from alife.genetics.expression import DEFAULTS
from alife.genetics.genes import GENE_TYPES, Appearance, Gene, Lobe, Morph, Mutability, OrganLocus, Tract, family_of
from alife.genetics.genome import Genome
from alife.genetics.loci import HIGH, LOW, RELATIVE, STEP, WHOLE, Locus, word_of
from alife.genetics.strand import Strand
from alife.genetics.values import Model
from alife.genetics.variation.invention import Scribe, fresh_id, spelt_out
from alife.genetics.variation.repertoire import Names, Repertoire

RELATIVE_STEP = 0.15  # standard deviation of the logarithm of a changed value
FROM_ZERO = 0.001  # standard deviation as a share of the range, for a relative value that is 0
REVISED = 0.4  # the share of rewirings that are revisions
MOST_INVENTIONS = 8  # in one egg

IS_REWIRED, IS_DOUBLED, IS_CUT = 1, 2, 4
LOOKS, MORPH, ORGAN, RATES = map(GENE_TYPES.index, (Appearance, Morph, OrganLocus, Mutability))
CHANGES, GROWTHS, REWIRINGS, DUPLICATIONS, CUTS, INVENTIONS = (
    word_of(RATES, name) for name in ("changes", "growths", "rewirings", "duplications", "cuts", "inventions")
)
NO_WORLD = Repertoire()


class Mutation(Model):
    gene: str
    how: str  # changed, rewired, revised, duplicated, cut or invented; or in the inspector, edited or added
    detail: str = ""


def mutate(
    genome: Genome, rng: Generator, rate: float = 1.0, world: Repertoire = NO_WORLD
) -> tuple[Genome, list[Mutation]]:
    """A copy of a genome with random errors, and the list of them."""
    old = genome.genes
    numbers, errors = old.numbers.copy(), np.zeros((len(old), 4), np.int64)
    count, inventions = miscopy(old.heads(), numbers, new_key(rng), float(rate), errors)
    strand, mutations, changes = Strand.of(old.forms, numbers), [], errors[:count].tolist()
    for place, start, site, mishaps in changes:
        if site >= 0 and not mishaps & IS_CUT and (was := old.numbers.item(start + site)) != numbers.item(start + site):
            form = old.forms[place]
            written = round if form.whole[site] else float
            detail = f"{form.sites[site].label}: {written(was)} to {written(numbers.item(start + site))}"
            mutations.append(Mutation(gene=form.id, how="changed", detail=detail))
    scribe = Scribe(Names(genome, world), rng)
    for place, start, _, mishaps in reversed(changes):  # from the end, so that those before keep their places
        if mishaps:
            strand = _misbuilt(strand, place, start, mishaps, genome, scribe, rng, mutations)
    for _ in range(inventions):
        if len(strand) + len(genes := scribe.new_genes()) <= MAX_GENES:
            place = int(rng.integers(len(strand) + 1))
            strand = _spliced(strand, place, strand.starts()[place], 0, genes)
            mutations += [Mutation(gene=gene.id, how="invented", detail=spelt_out(gene)) for gene in genes]
    return genome.with_genes(strand), mutations


def _misbuilt(
    strand: Strand,
    place: int,
    start: int,
    mishaps: int,
    genome: Genome,
    scribe: Scribe,
    rng: Generator,
    mutations: list[Mutation],
) -> Strand:
    """With one gene cut, rewired, revised or duplicated, which is added to `mutations`."""
    form = strand.forms[place]
    genes = [] if mishaps & IS_CUT else [form.gene(strand.numbers[start : start + len(form.sites)].tolist())]
    if not genes:
        mutations.append(Mutation(gene=form.id, how="cut"))
    if genes and mishaps & IS_REWIRED:
        how, rewrite = ("rewired", scribe.rewired) if rng.random() < 1 - REVISED else ("revised", scribe.revised)
        if rewritten := rewrite(genes[0]):
            genes[0] = rewritten[0]
            mutations.append(Mutation(gene=form.id, how=how, detail=rewritten[1]))
    if genes and mishaps & IS_DOUBLED and len(strand) + len(copies := _copies(genes[0], genome, rng)) <= MAX_GENES:
        genes += copies
        mutations += [Mutation(gene=copy.id, how="duplicated", detail=f"with {form.id}") for copy in copies]
    return _spliced(strand, place, start, 1, genes)


def _spliced(strand: Strand, place: int, start: int, lost: int, genes: list[Gene]) -> Strand:
    """With some genes in place of `lost` others, whose numbers begin at `start`."""
    new, stop = Strand(genes), start + sum(len(form.sites) for form in strand.forms[place : place + lost])
    numbers = np.concatenate([strand.numbers[:start], new.numbers, strand.numbers[stop:]])
    return Strand.of(strand.forms[:place] + new.forms + strand.forms[place + lost :], numbers)


@entry
def miscopy(genes: Table, numbers: Doubles, key: int, rate: float, errors: Ints) -> tuple[int, int]:
    """Change some numbers. For each gene that anything befalls, list its place, where its numbers start, which of
    them changed or else -1, and its other mishaps. Returns the length of that list, and how many genes to invent."""
    changes, growths = rate * _chance(genes, numbers, CHANGES), rate * _chance(genes, numbers, GROWTHS)
    rewirings, duplications = rate * _chance(genes, numbers, REWIRINGS), rate * _chance(genes, numbers, DUPLICATIONS)
    cuts, inventions = rate * _chance(genes, numbers, CUTS), rate * _chance(genes, numbers, INVENTIONS)
    cuts *= deletion_bias(len(genes))
    count = start = mutable = 0
    for place in range(len(genes)):
        gene, draw, site = genes[place], 8 * place, -1
        mutable += gene.mutate
        if gene.mutate and gene.dial_count and noise(key, draw) < (growths if gene.sort == ORGAN else changes):
            site = int(noise(key, draw + 1) * gene.dial_count)
            numbers[start + site] = _moved(numbers[start + site], gene, site, normal(key, draw + 2))
        mishaps = IS_REWIRED * (gene.mutate and noise(key, draw + 4) < rewirings)
        mishaps |= IS_DOUBLED * (gene.duplicate and noise(key, draw + 5) < duplications)
        mishaps |= IS_CUT * (gene.cut and noise(key, draw + 6) < cuts)
        errors[count, 0], errors[count, 1], errors[count, 2], errors[count, 3] = place, start, site, mishaps
        count, start = count + (site >= 0 or mishaps != 0), start + gene.dial_count
    return count, int(min(inventions * (mutable > 0) + noise(key, -1), MOST_INVENTIONS))


@kernel
def deletion_bias(genes: int) -> float:
    """How many times as likely each gene is to be cut. It is what keeps a genome from growing for ever."""
    excess = max(genes / USUAL_GENES, 1.0)
    return excess * excess * excess * excess


@kernel
def _chance(genes: Table, numbers: Doubles, word: int) -> float:
    """The mean of the `mutability` genes that give one."""
    total, count, start = 0.0, 0, 0
    for gene in genes:
        for dial in range(gene.dial_count if gene.sort == RATES else 0):
            if gene.dials[dial] == word:
                total, count = total + numbers[start + dial], count + 1
        start += int(gene.dial_count)
    return total / count if count else DEFAULTS[RATES, word]


def vary(genome: Genome, rng: Generator, variety: float = 1.0) -> Genome:
    """A founder: one member of a breed, with its own looks and some slightly different values.

    Looks vary no further past a variety of 1, or few would find each other attractive enough to breed.
    """
    genes = genome.genes.heads()
    looks = (genes["sort"] == LOOKS) | (genes["sort"] == MORPH)
    steps = np.where(looks, 2.5 * min(variety, 1), 0.4 * variety * (rng.random(len(genes)) < 0.2))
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
    return _shifted(genome, genome.genes.heads(), steps, rng)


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
        moved = value + STEP[sort, word] * (high - low) * deviate
    scale = 1.0
    while abs(moved) * scale < 1000 and scale < 1e20:  # four figures, so that it reads well in a file
        scale *= 10
    within = min(max(math.floor(min(moved, high) * scale + 0.5) / scale, low), high)
    return math.floor(within + 0.5) + 0.0 if WHOLE[sort, word] else within


def _copies(gene: Gene, genome: Genome, rng: Generator) -> list[Gene]:
    """A duplicate under a new id. A lobe brings its tracts along, so that the copy works."""

    def copy_of(original: Gene, **changes: str) -> Gene:
        return original.model_copy(update={"id": fresh_id(family_of(original), rng), **changes})

    twin = copy_of(gene)
    tracts = [other for other in genome.genes if isinstance(other, Tract)] if isinstance(gene, Lobe) else []
    ends = [(tract, end) for tract in tracts for end in ("source", "target") if getattr(tract, end) == gene.id]
    return [twin, *(copy_of(tract, **{end: twin.id}) for tract, end in ends)]
