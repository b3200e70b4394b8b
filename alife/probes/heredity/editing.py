"""Editing a copy of a genome, to lay as an egg."""

import math
from functools import cache
from typing import Any

from pydantic import ValidationError

from alife.core.errors import AlifeError
from alife.core.limits import MAX_GENES
from alife.files.validation import explain
from alife.genetics.breeding import Egg
from alife.genetics.genes import Gene
from alife.genetics.genome import Genome, gene_data
from alife.genetics.variation.mutation import Mutation
from alife.probes.heredity.genes import difference, values_of
from alife.world.state.census import Life


@cache
def _schema(gene_type: type[Gene]) -> dict[str, Any]:
    return gene_type.model_json_schema()["properties"]


def range_of(gene: Gene, name: str) -> tuple[float, float] | None:
    """The range of one of `values_of` a gene, if it is a number."""
    schema = _schema(type(gene))[name.partition(".")[0]]
    schema = schema.get("additionalProperties", schema)
    return (schema["minimum"], schema["maximum"]) if "minimum" in schema else None


def edited(gene: Gene, name: str, text: str) -> Gene:
    """A gene with one value as a person typed it."""
    old = values_of(gene)[name]
    value: Any = [part for part in text.split(",") if part.strip()] if isinstance(old, list) else text.strip()
    if span := range_of(gene, name):
        value = _number(text)
        if not span[0] <= value <= span[1]:
            raise AlifeError(f"{name} should be a number from {span[0]:g} to {span[1]:g}")
    data, (field, _, key) = gene_data(gene), name.partition(".")
    try:
        return type(gene).model_validate(data | {field: data[field] | {key: value} if key else value})
    except ValidationError as error:
        raise AlifeError(explain(error)) from error


def _number(text: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return math.nan


class Draft:
    """Changes to a copy of one creature's genome. The creature itself is never touched."""

    def __init__(self, life: Life) -> None:
        self.life = life
        self.original: dict[str, Gene] = {gene.id: gene for gene in life.egg.genome.genes}
        self.changes: dict[str, Gene | None] = {}  # by id; None for a gene that is cut

    def gene(self, gene_id: str) -> Gene | None:
        return self.changes.get(gene_id, self.original.get(gene_id))

    def put(self, gene_id: str, gene: Gene | None) -> None:
        self.changes[gene_id] = gene
        if gene == self.original.get(gene_id):
            del self.changes[gene_id]

    def egg(self) -> Egg:
        genes = [gene for gene in (self.original | self.changes).values() if gene]
        if len(genes) > MAX_GENES:
            raise AlifeError(f"a genome holds at most {MAX_GENES} genes")
        source = self.life.egg
        genome: Genome = source.genome.with_genes(genes)
        mutations = tuple(self._mutation(gene_id, gene) for gene_id, gene in self.changes.items())
        note = f"A copy of {self.life.name}, edited in the inspector."
        return Egg(genome=genome, generation=source.generation, note=note, mutations=mutations)

    def _mutation(self, gene_id: str, gene: Gene | None) -> Mutation:
        if gene is None or gene_id not in self.original:
            return Mutation(gene=gene_id, how="added" if gene else "cut")
        return Mutation(gene=gene_id, how="edited", detail=f"to {difference(self.original[gene_id], gene)}")
