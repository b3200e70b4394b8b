"""Genomes as rows of numbers. A trait is one value of one gene, such as `things.learning_rate`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alife.genetics.genes import Gene, Lobe, family_of
from alife.genetics.genome import Genome
from alife.genetics.mutation import RANGE_STEP, RELATIVE_STEP, Site, sites_of
from alife.genetics.values import Span, Wire

NEURONS = "neurons"  # one more trait: the sizes of all its lobes, summed
MOTHER, FATHER, NEITHER = "mfx"

Matrix = NDArray[np.floating]
Variant = tuple[str, str]  # a gene's id, and how it differs from the stock: "weight to 1.2", "duplicated" or "cut"


class Trait(NamedTuple):
    locus: int
    site: Site
    span: Span
    stock: float


class Reading(NamedTuple):
    values: Matrix  # [genome, trait], the mean over a gene and its duplicates; NaN if it has none
    copies: Matrix  # [genome, locus]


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
        self.names = [f"{self.loci[trait.locus].id}.{trait.site.label}" for trait in self.traits] + [NEURONS]
        self.sizes = [
            column
            for column, trait in enumerate(self.traits)
            if type(self.loci[trait.locus]) is Lobe and trait.site.field == "size"
        ]
        self.locus_of = np.array([trait.locus for trait in self.traits], int)
        self._places = {gene.id: locus for locus, gene in enumerate(self.loci)}
        self._families = {family_of(gene): locus for locus, gene in reversed(list(enumerate(self.loci)))}
        self._columns = [np.flatnonzero(self.locus_of == locus).tolist() for locus in range(len(self.loci))]
        self._sites = [
            [(site, _value(gene, site)) for rule in (Span, Wire) for site in sites_of(gene, rule)] for gene in self.loci
        ]

    def read(self, genomes: Sequence[Genome]) -> Reading:
        width = len(self.traits)
        sums, counts = np.zeros((2, len(genomes), width + len(self.loci)))
        known: dict[int, tuple[list[int], list[float]]] = {}  # relatives share most of their genes
        for row, genome in enumerate(genomes):
            columns: list[int] = []
            values: list[float] = []
            for gene in genome.genes:
                places, numbers = known.get(id(gene)) or known.setdefault(id(gene), self._entries(gene))
                columns += places
                values += numbers
            at = np.array(columns, int)
            sums[row], counts[row] = np.bincount(at, values, sums.shape[1]), np.bincount(at, None, sums.shape[1])
        with np.errstate(invalid="ignore"):
            return Reading(sums[:, :width] / counts[:, :width], counts[:, width:])

    def with_neurons(self, reading: Reading) -> Matrix:
        """A column for each of `names`."""
        sizes = reading.values[:, self.sizes] * reading.copies[:, self.locus_of[self.sizes]]
        return np.column_stack([reading.values, np.nansum(sizes, axis=1)])

    def in_steps(self, values: Matrix) -> Matrix:
        """Values as typical mutations away from the stock, so that all traits weigh alike in a distance."""
        steps = np.zeros((len(values), len(self.traits)))
        for column, (_, _, span, stock) in enumerate(self.traits):
            if span.relative:  # like a logarithm, but through zero
                small = 0.1 * abs(stock) or 0.01 * span.high
                steps[:, column] = (np.arcsinh(values[:, column] / small) - np.arcsinh(stock / small)) / RELATIVE_STEP
            else:
                steps[:, column] = (values[:, column] - stock) / (RANGE_STEP * (span.high - span.low))
        return np.nan_to_num(steps)

    def variants(self, genomes: Sequence[Genome]) -> Counter[Variant]:
        """How many of the genomes have each difference from the stock."""
        genes = [gene for genome in genomes for gene in genome.genes]
        carriers, found = Counter(map(id, genes)), Counter[Variant]()
        found.update({(gene.id, "cut"): len(genomes) for gene in self.loci})
        for key, gene in dict(zip(map(id, genes), genes, strict=True)).items():
            if (locus := self._places.get(gene.id)) is None:
                found[gene.id, "duplicated"] += carriers[key]
                continue
            found[gene.id, "cut"] -= carriers[key]
            values = ((site.label, _value(gene, site), stock) for site, stock in self._sites[locus])
            for change in {f"{label} to {value}" for label, value, stock in values if value not in (None, stock)}:
                found[gene.id, change] += carriers[key]
        return +found

    def inheritance(self, genome: Genome, paternal: Iterable[str]) -> str:
        """A letter for each locus: whose gene a child has."""
        his = set(paternal)
        sources = {gene.id: FATHER if gene.id in his else MOTHER for gene in genome.genes}
        return "".join(sources.get(gene.id, NEITHER) for gene in self.loci)

    def _entries(self, gene: Gene) -> tuple[list[int], list[float]]:
        """The columns that a gene adds to, and what it adds. After the traits comes a column for each locus."""
        if (locus := self._places.get(gene.id, self._families.get(family_of(gene)))) is None:
            return [], []
        pairs = [(column, _value(gene, self.traits[column].site)) for column in self._columns[locus]]
        present = {column: value for column, value in pairs if value is not None} | {len(self.traits) + locus: 1}
        return list(present), list(present.values())


def _value(gene: Gene, site: Site) -> Any:
    """None where a gene lacks the site. For a name that is a key, it is all the keys."""
    value = getattr(gene, site.field, None)
    if site.item is None or value is None:
        return value
    if isinstance(value, tuple):
        return value[site.item] if isinstance(site.item, int) and site.item < len(value) else None
    return value.get(site.item) if isinstance(site.rule, Span) else ", ".join(value)
