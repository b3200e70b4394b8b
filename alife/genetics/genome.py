"""A genome, and the part of it that is switched on in one creature."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from functools import cache
from statistics import fmean
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from pydantic import Field, SerializerFunctionWrapHandler, field_serializer, field_validator

from alife.core.errors import nearest
from alife.core.limits import MAX_CHEMICALS, MAX_GENES
from alife.core.names import SENSES, SEXES, STAGES, SUBSTANCES
from alife.core.organs import ORGAN_TABLE
from alife.core.vocabulary import BUILT_IN
from alife.genetics.genes import STARTING_GENES, AnyGene, Gene, Lobe, Morph, OrganLocus, Traits
from alife.genetics.room import FIXED, unhoused
from alife.genetics.sites import HEADER, names_in
from alife.genetics.strand import Strand
from alife.genetics.values import Model, Name

CLOSED_SUBJECTS = ("call", "calling", "feels", "time", "company", "season", "weather")  # no world adds to their values

G = TypeVar("G", bound=Gene)
T = TypeVar("T", bound=Traits)


def gene_data(gene: Gene) -> dict[str, Any]:
    """A gene as plain data, with only the values that were written: only those count, and can mutate."""
    return {"type": gene.type} | gene.model_dump(mode="json", exclude_unset=True, exclude_none=True)


class Genome(Model):
    """Genes in order: crossover tends to keep neighbours together."""

    breed: Name = "unnamed"
    kind: Name = "creature"  # what others see it as; only those of one kind breed together
    if TYPE_CHECKING:
        genes: Strand
    else:
        genes: Annotated[tuple[AnyGene, ...], Field(max_length=MAX_GENES)]

    @field_validator("genes")
    @classmethod
    def _ids_are_unique(cls, genes: tuple[Gene, ...]) -> Strand:
        for gene_id, count in Counter(gene.id for gene in genes).items():
            if count > 1:
                raise ValueError(f"{count} genes have the id {gene_id!r}; each needs its own")
        return Strand(genes)

    @field_serializer("genes", mode="wrap")
    def _as_objects(self, genes: Strand, serialise: SerializerFunctionWrapHandler) -> Any:
        return serialise(tuple(genes))

    @field_validator("kind")
    @classmethod
    def _kind_is_free(cls, kind: str) -> str:
        if kind in ("self", "hand"):
            raise ValueError(f"a kind of creature may not be called {kind!r}")
        return kind

    def with_genes(self, genes: Iterable[Gene]) -> "Genome":
        """The same breed with other genes, which are taken as already checked."""
        return self.model_copy(update={"genes": genes if isinstance(genes, Strand) else Strand(genes)})

    def to_data(self) -> dict[str, Any]:
        return {"breed": self.breed, "kind": self.kind, "genes": [gene_data(gene) for gene in self.genes]}

    def digest(self) -> str:
        """A hash that is the same for the same genes."""
        return hashlib.sha256(json.dumps(self.to_data()["genes"], sort_keys=True).encode()).hexdigest()[:32]

    def chemicals(self) -> list[str]:
        """Every chemical and sense that a gene names, in order of appearance."""
        return list(dict.fromkeys(self._mentions()))

    def warnings(self) -> list[str]:
        """A chemical that only one gene names is likely to be misspelt, and some genes can do nothing."""
        mentions = Counter(self._mentions()) + Counter(2 * (SENSES + SUBSTANCES))
        mentions.update(name[6:] for gene in self.genes for name in names_in(gene, "inputs") if name[:6] == "blood=")
        known = [name for name, count in mentions.items() if count > 1]
        lines = [f"only one gene names {name!r}{nearest(name, known)}" for name in mentions if name not in known]
        for gene in self.genes:
            for name in names_in(gene, "inputs"):
                subject = name.partition("=")[0]
                if subject in CLOSED_SUBJECTS and name not in BUILT_IN:
                    others = [one for one in BUILT_IN if one.startswith(f"{subject}=")]
                    lines.append(f"gene {gene.id!r} waits for {name!r}, which never holds{nearest(name, others)}")
            made = [*getattr(gene, "releases", ()), getattr(gene, "emits", "")]
            lines += [f"gene {gene.id!r} cannot change {name}, which obeys physics" for name in made if name in FIXED]
        blood = list(dict.fromkeys((*SENSES, *SUBSTANCES, *self.chemicals())))[:MAX_CHEMICALS]
        return lines + [f"gene {gene!r} cannot act in full: {why}" for gene, why in self.without_room(blood).items()]

    def without_room(self, chemicals: Collection[str]) -> dict[str, str]:
        """By id, why a gene has no room in a grown creature of one sex or the other, with this blood."""
        female, male = (unhoused([g for g in self.genes if g.sex in (None, sex)], chemicals) for sex in SEXES)
        return female | male

    def _mentions(self) -> list[str]:
        return [name for gene in self.genes.samples() for name in names_in(gene, "chemicals")]


class Expression:
    """For people to read: the genes that work in a creature of one sex at one stage of its life."""

    def __init__(self, genome: Genome, sex: int, stage: int, lesions: Collection[str] = ()) -> None:
        self.genome = genome
        sexes, reached = (None, SEXES[sex]), STAGES[: stage + 1]
        self.lifetime = [
            gene for gene in genome.genes if gene.sex in sexes and (gene.id not in lesions or type(gene) is Lobe)
        ]
        self._active: defaultdict[type, list[Any]] = defaultdict(list)
        for gene in self.lifetime:
            if gene.stage in reached:
                self._active[type(gene)].append(gene)

    def of(self, gene_type: type[G]) -> list[G]:
        return list(self._active.get(gene_type, ()))

    def traits(self, gene_type: type[T]) -> T:
        """All genes of one type, blended: numbers are averaged, and of lists the first counts."""
        values: dict[str, list[Any]] = {}
        for gene in self.of(gene_type):
            for name in gene.model_fields_set - HEADER:
                values.setdefault(name, []).append(getattr(gene, name))
        blend = {name: given[0] if isinstance(given[0], tuple) else fmean(given) for name, given in values.items()}
        return _defaults(gene_type).model_copy(update=blend)

    def morphs(self) -> dict[str, int]:
        """Its copies of each rare coat that it has any of. With two, the coat shows."""
        return {gene.morph: gene.copies for gene in sorted(self.of(Morph), key=lambda one: one.copies) if gene.copies}

    def shown_morphs(self) -> tuple[str, ...]:
        return tuple(name for name, copies in self.morphs().items() if copies == 2)

    def organs(self, clipped: bool = True) -> dict[str, float]:
        sums = {
            organ.name: organ.starting(getattr(self.traits(STARTING_GENES[organ.start]), organ.start))
            if organ.start
            else organ.rest
            for organ in ORGAN_TABLE
        }
        for locus in self.of(OrganLocus):
            sums[locus.organ] += locus.adds
        return {name: min(max(total, 0.0), 1.0) for name, total in sums.items()} if clipped else sums


@cache
def _defaults(gene_type: Any) -> Any:
    return gene_type(id="blend")
