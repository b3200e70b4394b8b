"""The genomes in a save. Relatives differ mostly in their numbers, so each gene's form is stored once, in a pool."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any

import numpy as np
from pydantic import Field, TypeAdapter

from alife.core.limits import MAX_GENES
from alife.core.records import Doubles
from alife.files.versions import newest, upgrade_text
from alife.genetics.genes import AnyGene
from alife.genetics.genome import Genome, gene_data
from alife.genetics.loci import HIGH, LOW, WHOLE, WORDS
from alife.genetics.strand import Form, Strand
from alife.world.persistence.bounds import require

Data = dict[str, Any]


class GenePool:
    def __init__(self) -> None:
        self._genes: list[Data] = []
        self._numbers: list[Doubles] = []
        self._places: dict[Form, int] = {}

    def add(self, genome: Genome) -> Data:
        """A genome, with its genes as places in the pool."""
        strand, places = genome.genes, self._places
        self._numbers.append(strand.numbers)
        if not places.keys() >= set(strand.forms):
            starts = strand.starts()
            for form, start, stop in zip(strand.forms, starts, starts[1:], strict=False):
                if form not in places:
                    places[form] = len(self._genes)
                    self._genes.append(gene_data(form.gene(strand.numbers[start:stop].tolist())))
        return {"breed": genome.breed, "kind": genome.kind, "genes": [places[form] for form in strand.forms]}

    def data(self) -> Data:
        return {"format": newest("genome"), "genes": self._genes, "numbers": np.concatenate([[], *self._numbers])}


def read_genomes(pool: Data, genomes: list[Data]) -> tuple[list[Genome], int]:
    """In the order in which they were added, with the version of genome that they were."""
    numbers = pool.pop("numbers", None)  # before version 4 of a save, each gene in the pool had its own
    if numbers is not None and pool["format"] != newest("genome"):
        pool["genes"], numbers = _written_out(pool["genes"], genomes, iter(numbers.tolist())), None
    pool, version = upgrade_text("genome", pool)
    forms, read, start = [*map(Form, _genes().validate_python(pool["genes"]))], [], 0

    @cache
    def layout(places: tuple[int, ...]) -> tuple[tuple[Form, ...], Any]:
        strand = Strand.of([forms[at] for at in places], np.zeros(0))
        genes = strand.table()
        require(len(set(genes["id"].tolist())) == len(genes), "a genome repeats a gene")
        dials = genes["dials"][np.arange(WORDS) < genes["dial_count"][:, None]]
        return strand.forms, (np.repeat(genes["sort"], genes["dial_count"]), dials)

    for data in genomes:
        require(len(data["genes"]) <= MAX_GENES, "a genome is too long")
        own, words = layout(tuple(data["genes"]))
        if numbers is None:
            values = np.array([number for form in own for number in form.numbers], np.float64)
        else:
            values = numbers[start : (start := start + len(words[0]))].astype(np.float64)
            sound = (LOW[words] <= values) & (values <= HIGH[words])
            require(sound & (~WHOLE[words] | (values == np.round(values))), "a gene's number is out of range")
        read.append(Genome.model_validate(data | {"genes": ()}).with_genes(Strand.of(own, values)))
    return read, version


def _written_out(pool: list[Data], genomes: list[Data], numbers: Iterator[float]) -> list[Data]:
    """A pool of whole genes, for the steps between versions. The genomes are pointed to it."""

    def filled(value: Any) -> Any:
        if isinstance(value, dict):
            return {name: filled(part) for name, part in value.items()}
        return type(value)(next(numbers, np.nan)) if type(value) in (int, float) else value

    places: dict[str, tuple[int, Data]] = {}
    for genome in genomes:
        genes = [filled(pool[at]) for at in genome["genes"]]
        genome["genes"] = [places.setdefault(repr(gene), (len(places), gene))[0] for gene in genes]
    return [gene for _, gene in places.values()]


@cache
def _genes() -> TypeAdapter[Any]:
    return TypeAdapter(Annotated[list[AnyGene], Field(fail_fast=True)])
