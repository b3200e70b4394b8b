"""Mutation: changing a value, rewiring a name, duplicating a gene and cutting one."""

import math
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Annotated, Any, NamedTuple, get_args, get_origin, get_type_hints

from numpy.random import Generator

from alife.core.limits import MAX_GENES
from alife.genetics.genes import Appearance, Gene, Instinct, Lobe, Teachability, Tract, family_of
from alife.genetics.genome import HEADER, Genome
from alife.genetics.values import Model, Span, Wire

# The chance for each gene, at a mutation rate of 1.
CHANGE, REWIRE, DUPLICATE, CUT = 0.02, 0.0003, 0.0004, 0.0003

RELATIVE_STEP = 0.15  # standard deviation of the logarithm of a changed value
RANGE_STEP = 0.08  # standard deviation, as a share of the range
FROM_ZERO = 0.001  # the same, for a relative value that is 0


class Mutation(Model):
    gene: str
    how: str  # changed, rewired, duplicated or cut; or in the inspector, edited or added
    detail: str = ""


class Site(NamedTuple):
    """One place in a gene that can mutate: a field, or one item or key within it."""

    field: str
    rule: Span | Wire
    item: int | str | None = None

    @property
    def label(self) -> str:
        return f"{self.field}.{self.item}" if self.item and not isinstance(self.rule, Wire) else self.field


def mutate(genome: Genome, rng: Generator, rate: float = 1.0) -> tuple[Genome, list[Mutation]]:
    """A copy of a genome with random errors, and the list of them."""
    genes: list[Gene] = []
    mutations: list[Mutation] = []
    copied = 0
    room = MAX_GENES - len(genome.genes)
    chances = rng.random((len(genome.genes), 4)) < [rate * chance for chance in (CHANGE, REWIRE, DUPLICATE, CUT)]
    for place in dict.fromkeys(chances.nonzero()[0].tolist()):
        gene: Gene = genome.genes[place]
        changes, rewires, duplicates, cuts = chances[place].tolist()
        genes += genome.genes[copied:place]
        copied = place + 1
        if cuts and gene.cut:
            mutations.append(Mutation(gene=gene.id, how="cut"))
            continue
        for happens, how, rule_type in ((changes, "changed", Span), (rewires, "rewired", Wire)):
            if happens and gene.mutate and (sites := sites_of(gene, rule_type)):
                gene, detail = _altered(gene, sites[rng.integers(len(sites))], genome, rng)
                if detail:
                    mutations.append(Mutation(gene=gene.id, how=how, detail=detail))
        genes.append(gene)
        if duplicates and gene.duplicate and len(copies := _copies(gene, genome, rng)) <= room:
            room -= len(copies)
            genes += copies
            mutations += [Mutation(gene=copy.id, how="duplicated", detail=f"with {gene.id}") for copy in copies]
    return genome.with_genes((*genes, *genome.genes[copied:])), mutations


def vary(genome: Genome, rng: Generator, variety: float = 1.0) -> Genome:
    """A founder: one member of a breed, with its own looks and some slightly different values.

    Looks vary no further past a variety of 1, or few would find each other attractive enough to breed.
    """
    genes = []
    gene: Gene
    for gene, luck in zip(genome.genes, rng.random(len(genome.genes)).tolist(), strict=True):
        looks = type(gene) is Appearance
        if variety and gene.mutate and (looks or luck < 0.2):
            for site in sites_of(gene, Span):
                gene, _ = _altered(gene, site, genome, rng, 2.5 * min(variety, 1) if looks else 0.4 * variety)
        genes.append(gene)
    return genome.with_genes(genes)


def scatter(genome: Genome, rng: Generator, varied: Mapping[str, Mapping[str, float]]) -> Genome:
    """A founder with chosen values drawn widely, for selection to work on. `varied` is by gene, and then by value."""
    genes: list[Gene] = list(genome.genes)
    for place, gene in enumerate(genes):
        for site in sites_of(gene, Span) if gene.id in varied else ():
            if steps := varied[gene.id].get(site.label):
                genes[place], _ = _altered(genes[place], site, genome, rng, steps)
    return genome.with_genes(genes)


def _copies(gene: Gene, genome: Genome, rng: Generator) -> list[Gene]:
    """A duplicate under a new id. A lobe brings its tracts along, so that the copy works."""

    def copy_of(original: Gene, **changes: str) -> Gene:
        new_id = f"{family_of(original)}~{rng.integers(16**10):010x}"
        return original.model_copy(update={"id": new_id, **changes})

    twin = copy_of(gene)
    tracts = [other for other in genome.genes if isinstance(other, Tract)] if isinstance(gene, Lobe) else []
    ends = [(tract, end) for tract in tracts for end in ("source", "target") if getattr(tract, end) == gene.id]
    return [twin, *(copy_of(tract, **{end: twin.id}) for tract, end in ends)]


def sites_of(gene: Gene, rule_type: type) -> list[Site]:
    """Where a gene can mutate in one way. Values that its file leaves out stay at their defaults."""
    sites = []
    for field, rule in _rules(type(gene)):
        if type(rule) is rule_type and field in gene.model_fields_set:
            value = getattr(gene, field)
            items = range(len(value)) if isinstance(value, tuple) else value if isinstance(value, dict) else [None]
            sites += [Site(field, rule, item) for item in items]
    return sites


def is_whole(gene: Gene, site: Site) -> bool:
    return type(gene).model_fields[site.field].annotation is int


@cache
def _rules(gene_type: type[Gene]) -> list[tuple[str, Span | Wire]]:
    def within(annotation: Any) -> Iterator[Span | Wire]:
        for part in get_args(annotation):
            if get_origin(annotation) is Annotated and isinstance(part, Span | Wire):
                yield part
            else:
                yield from within(part)

    hints = get_type_hints(gene_type, include_extras=True)
    return [(field, rule) for field in gene_type.model_fields if field not in HEADER for rule in within(hints[field])]


def _altered(gene: Gene, site: Site, genome: Genome, rng: Generator, step: float = 1.0) -> tuple[Gene, str]:
    """The gene with one site mutated, and the change in words (empty if nothing came of it)."""
    field, rule, item = site
    value = getattr(gene, field)
    if not isinstance(rule, Wire):  # quicker than asking whether it is a `Span`, which has a protocol
        old = value if item is None else value[item]
        new: Any = _moved(old, rule, rng.normal() * step, is_whole(gene, site))
        changed = new if item is None else value | {item: new}
    else:
        names = rule.names or _pool(rule.pool, genome) or [""]
        old = value if item is None else item if isinstance(value, dict) else value[item]
        new = names[rng.integers(len(names))] or old
        if isinstance(value, dict):
            changed = {new if key == item else key: amount for key, amount in value.items()}
        else:
            changed = new if item is None else tuple(new if at == item else name for at, name in enumerate(value))
    return gene.model_copy(update={field: changed}), "" if new == old else f"{site.label}: {old} to {new}"


def _moved(value: float, span: Span, deviate: float, whole: bool) -> float:
    if span.relative:
        moved = value * math.exp(RELATIVE_STEP * deviate) if value else FROM_ZERO * span.high * deviate
    else:
        moved = value + RANGE_STEP * (span.high - span.low) * deviate
    within = min(max(float(f"{moved:.4g}"), span.low), span.high)
    return round(within) if whole else float(within)


def _pool(name: str, genome: Genome) -> list[str]:
    """The names of one sort that a genome already uses."""
    inputs = [term for gene in genome.genes if isinstance(gene, Instinct) for term in gene.when]
    noticed = [subject for gene in genome.genes if isinstance(gene, Teachability) for subject in gene.notices]
    return {
        "chemicals": genome.chemicals(),
        "lobes": [gene.id for gene in genome.genes if isinstance(gene, Lobe)],
        "inputs": inputs,
        "subjects": noticed + [term.partition("=")[0] for term in inputs],
    }[name]
