"""Genomes as rows of numbers. A trait is one value of one gene, such as `things.learning_rate`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import repeat
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alife.core.organs import ORGAN_TABLE, ORGANS
from alife.core.records import Ints
from alife.genetics.genes import STARTING_GENES, Gene, Lobe, Morph, OrganLocus, family_of
from alife.genetics.genome import Genome
from alife.genetics.sites import Site, is_whole, sites_of
from alife.genetics.strand import Form
from alife.genetics.values import Span, Wire
from alife.genetics.variation.mutation import RELATIVE_STEP

NEURONS = "neurons"  # the sizes of all its lobes, summed
SUMS = (*ORGANS, NEURONS)  # the traits that several genes make
MOTHER, FATHER, NEITHER = "mfx"

Matrix = NDArray[np.floating]
Variant = tuple[str, str]  # a gene's id, and how it differs from the stock: "weight to 1.2", "invented" or "cut"


class Trait(NamedTuple):
    locus: int
    site: Site
    span: Span
    stock: float


class Reading(NamedTuple):
    values: Matrix  # [genome, trait], the mean over a gene and its duplicates; NaN if it has none
    copies: Matrix  # [genome, locus]
    organs: Matrix  # [genome, organ], in an adult, and half-way between the sexes


class _Pool(NamedTuple):
    """Some genomes, end to end."""

    forms: list[Form]  # each once
    genes: Ints  # [gene], its form
    numbers: Matrix
    owners: Ints  # [number], its genome
    sources: Ints  # [number], its form
    columns: Ints  # [number], its trait; or one past the last
    sites: Ints  # [number], its place among all the forms' sites


class Panel:
    """The genes of some founding breeds, which are its loci, and their traits."""

    def __init__(self, breeds: Iterable[Genome]) -> None:
        stock: dict[str, Gene] = {}
        for genome in breeds:
            stock |= {gene.id: gene for gene in genome.genes if gene.id not in stock}
        self.loci = list(stock.values())
        self.traits = [
            Trait(locus, site, site.rule, _value(gene, site))
            for locus, gene in enumerate(self.loci)
            for site in sites_of(gene, Span)
            if isinstance(site.rule, Span)
        ]
        self.names = [f"{self.loci[trait.locus].id}.{trait.site.label}" for trait in self.traits] + [*SUMS]
        self.organ_of = {gene.id: gene.organ for gene in self.loci if isinstance(gene, OrganLocus)}
        untested = {f"{gene}.adds" for gene in self.organ_of}  # those are tested as sums, and morphs are diploid
        untested |= {f"{gene.id}.copies" for gene in self.loci if isinstance(gene, Morph)}
        self.tested = [name for name in self.names if name not in untested]
        self.sizes = [
            column
            for column, trait in enumerate(self.traits)
            if type(self.loci[trait.locus]) is Lobe and trait.site.field == "size"
        ]
        self.locus_of = np.array([trait.locus for trait in self.traits], int)
        self._places = {gene.id: locus for locus, gene in enumerate(self.loci)}
        self._families = {family_of(gene): locus for locus, gene in reversed(list(enumerate(self.loci)))}
        self._columns = {(trait.locus, trait.site.label): column for column, trait in enumerate(self.traits)}
        self._wires = [[(site, _value(gene, site)) for site in sites_of(gene, Wire)] for gene in self.loci]
        self._stock = np.array([trait.stock for trait in self.traits])

    def read(self, genomes: Sequence[Genome]) -> Reading:
        return self._read(genomes, self._pooled(genomes))

    def survey(self, genomes: Sequence[Genome], least: float = 0) -> tuple[Reading, Counter[Variant]]:
        """With how many have each difference from the stock. Numbers in a share under `least` are left out."""
        sample = self._pooled(genomes)
        return self._read(genomes, sample), self._variants(genomes, sample, least)

    def _read(self, genomes: Sequence[Genome], sample: _Pool) -> Reading:
        width, size = len(self.traits), len(genomes)
        places = sample.owners * (width + 1) + sample.columns
        sums, counts = (
            np.bincount(places, by, size * (width + 1)).reshape(size, width + 1) for by in (sample.numbers, None)
        )
        loci = np.array([self._locus(form.sample) for form in sample.forms], int)[sample.genes]
        places = np.repeat(np.arange(size), [len(genome.genes) for genome in genomes]) * (len(self.loci) + 1) + loci
        copies = np.bincount(places, None, size * (len(self.loci) + 1)).reshape(size, len(self.loci) + 1)
        with np.errstate(invalid="ignore"):
            return Reading(sums[:, :-1] / counts[:, :-1], copies[:, :-1].astype(float), _organs(sample, size))

    def parts_of(self, organ: str) -> tuple[list[int], list[int]]:
        """The columns of the traits that set where an organ starts, and those of its loci."""
        parts = [_part(self.loci[trait.locus], trait.site) for trait in self.traits]
        place = ORGANS.index(organ)
        starts, loci = (
            [at for at, (part, _) in enumerate(parts) if part == one] for one in (len(ORGANS) + place, place)
        )
        return starts, loci

    def with_sums(self, reading: Reading) -> Matrix:
        """A column for each of `names`."""
        sizes = reading.values[:, self.sizes] * reading.copies[:, self.locus_of[self.sizes]]
        return np.column_stack([reading.values, reading.organs, np.nansum(sizes, axis=1)])

    def in_steps(self, values: Matrix) -> Matrix:
        """Values as typical mutations away from the stock, so that all traits weigh alike in a distance.

        The organs follow, in units of the difference at which a mate is mostly refused.
        """
        count = len(self.traits)
        steps, choosy = np.zeros((len(values), count + len(ORGANS))), np.zeros(1)
        for column in (at for at, trait in enumerate(self.traits) if trait.site.field == "assortment"):
            choosy = np.nan_to_num(values[:, column])
        steps[:, count:] = choosy.mean() * values[:, count : count + len(ORGANS)] * (np.array(ORGANS) != "ornament")
        for column, (_, _, span, stock) in enumerate(self.traits):
            if span.relative:  # like a logarithm, but through zero
                small = 0.1 * abs(stock) or 0.01 * span.high
                steps[:, column] = (np.arcsinh(values[:, column] / small) - np.arcsinh(stock / small)) / RELATIVE_STEP
            else:
                steps[:, column] = (values[:, column] - stock) / (span.step * (span.high - span.low))
        return np.nan_to_num(steps)

    def _variants(self, genomes: Sequence[Genome], sample: _Pool, least: float) -> Counter[Variant]:
        found = Counter[Variant]()
        found.update({(gene.id, "cut"): len(genomes) for gene in self.loci})
        for form, carriers in zip(sample.forms, np.bincount(sample.genes).tolist(), strict=True):
            gene = form.sample
            if (locus := self._places.get(gene.id)) is None:
                found[gene.id, "duplicated" if "~" in gene.id else "invented"] += carriers
                continue
            found[gene.id, "cut"] -= carriers
            values = ((site.label, _value(gene, site), stock) for site, stock in self._wires[locus])
            for change in {f"{label} to {value}" for label, value, stock in values if value not in (None, stock)}:
                found[gene.id, change] += carriers
        originals = np.array([form.sample.id in self._places for form in sample.forms], bool)[sample.sources]
        changed = (
            originals
            & (sample.columns < len(self.traits))
            & (sample.numbers != np.append(self._stock, 0)[sample.columns])
        )
        alleles, counts = np.unique(sample.columns[changed] + 1j * sample.numbers[changed], return_counts=True)
        common = counts >= least * len(genomes)
        for allele, carriers in zip(alleles[common].tolist(), counts[common].tolist(), strict=True):
            locus, site, *_ = self.traits[int(allele.real)]
            value = round(allele.imag) if is_whole(self.loci[locus], site) else allele.imag
            found[self.loci[locus].id, f"{site.label} to {value}"] = carriers
        return +found

    def inheritance(self, genome: Genome, paternal: Iterable[str]) -> str:
        """A letter for each locus: whose gene a child has."""
        sources = dict.fromkeys(map(attrgetter("id"), genome.genes.forms), MOTHER)
        sources |= dict.fromkeys(sources.keys() & paternal, FATHER)
        return "".join(map(sources.get, self._places, repeat(NEITHER)))

    def _locus(self, gene: Gene) -> int:
        """Its own or its family's; or one past the last."""
        return self._places.get(gene.id, self._families.get(family_of(gene), len(self.loci)))

    def _pooled(self, genomes: Sequence[Genome]) -> _Pool:
        every = [form for genome in genomes for form in genome.genes.forms]
        places = {form: place for place, form in enumerate(dict.fromkeys(every))}
        genes = np.array([places[form] for form in every], int)
        columns = [
            self._columns.get((locus, site.label), len(self.traits))
            for form in places
            for locus in [self._locus(form.sample)]
            for site in form.sites
        ]
        sizes = np.array([len(form.sites) for form in places], int)
        counts, numbers = sizes[genes], [genome.genes.numbers for genome in genomes]
        shifts = (np.cumsum(sizes) - sizes)[genes] - (np.cumsum(counts) - counts)
        sites = np.arange(counts.sum()) + np.repeat(shifts, counts)
        return _Pool(
            list(places),
            genes,
            np.concatenate([[], *numbers]),
            np.repeat(np.arange(len(genomes)), [len(own) for own in numbers]),
            np.repeat(genes, counts),
            np.array(columns, int)[sites],
            sites,
        )


def _organs(sample: _Pool, size: int) -> Matrix:
    parts = np.array([_part(form.sample, site) for form in sample.forms for site in form.sites]).reshape(-1, 2)
    width, (part, weight) = 2 * len(ORGANS) + 1, parts[sample.sites].T
    places = sample.owners * width + part.astype(int)
    sums, weights = (
        np.bincount(places, by, size * width).reshape(size, width) for by in (weight * sample.numbers, weight)
    )
    organs = sums[:, : len(ORGANS)].astype(float)
    for place, organ in enumerate(ORGAN_TABLE):
        total, given = sums[:, len(ORGANS) + place], weights[:, len(ORGANS) + place]
        organs[:, place] += np.where(given > 0, organ.starting(total / np.maximum(given, 1e-9)), organ.rest)
    return organs.clip(0, 1)


_STARTS = {(STARTING_GENES[one.start], one.start): len(ORGANS) + at for at, one in enumerate(ORGAN_TABLE) if one.start}


def _part(gene: Gene, site: Site) -> tuple[int, float]:
    """What a number is to the organs, and its weight in an adult: the place of the organ that it adds to; or, after
    those, of the one that it starts; or one past all of these."""
    weight = (gene.stage != "elder") * (0.5 if gene.sex else 1.0)
    if isinstance(gene, OrganLocus):
        return ORGANS.index(gene.organ), weight
    return _STARTS.get((type(gene), site.field), 2 * len(ORGANS)), weight  # type: ignore[arg-type]


def _value(gene: Gene, site: Site) -> Any:
    """None where a gene lacks the site. For a name that is a key, it is all the keys."""
    value = getattr(gene, site.field, None)
    if site.item is None or value is None:
        return value
    if isinstance(value, tuple):
        return value[site.item] if isinstance(site.item, int) and site.item < len(value) else None
    return value.get(site.item) if isinstance(site.rule, Span) else ", ".join(value)
