"""A genome's values by name, such as `legs.speed` or `tasty.releases.hunger`, to read and to change."""

from collections.abc import Mapping
from numbers import Real
from typing import Any

from alife.core.errors import AlifeError, unknown
from alife.core.names import ADULT, FEMALE
from alife.core.organs import ORGANS
from alife.genetics.genes import Gene, OrganLocus, Traits
from alife.genetics.genome import Expression, Genome, gene_data
from alife.genetics.values import tidy


def gene_called(genome: Genome, name: str) -> Gene:
    genes = {gene.id: gene for gene in genome.genes}
    if tidy(name) not in genes:
        raise unknown("gene", name, genes, listed=False)
    return genes[tidy(name)]


def value_at(genome: Genome, name: str) -> Any:
    """A value that its gene leaves out is the default."""
    gene, field, item = _located(genome, name)
    value = gene.model_dump(mode="json")[field]
    if item and item not in value:
        raise unknown("value", name, (f"{gene.id}.{field}.{key}" for key in value))
    return value[item] if item else value


def with_values(genome: Genome, changes: Mapping[str, Any]) -> dict[str, Any]:
    """Its data with some values of genes changed, and not yet checked."""
    genes = {gene.id: gene_data(gene) for gene in genome.genes}
    for name, value in changes.items():
        gene, field, item = _located(genome, name)
        if field in ("id", "type"):
            raise AlifeError(f"{name}: a gene's {field} cannot change. Cut the gene, and add another")
        if item and item not in (known := (*getattr(gene, field), *genome.chemicals())):
            raise unknown("chemical", item, dict.fromkeys(known), listed=False)
        genes[gene.id][field] = genes[gene.id].get(field, {}) | {item: value} if item else value
    return genome.to_data() | {"genes": list(genes.values())}


def with_organ(genome: Genome, organ: str, size: Any) -> Genome:
    """With the difference shared among the organ's loci. It is given one if it has none."""
    if isinstance(size, bool) or not (isinstance(size, Real) and 0 <= float(size) <= 1):
        raise AlifeError(f"{organ} should be a number from 0 to 1")
    grown = Expression(genome, FEMALE, ADULT)
    loci = {gene.id: gene for gene in grown.of(OrganLocus) if gene.organ == organ and not gene.sex}
    loci = loci or {f"{organ}-locus": OrganLocus(id=f"{organ}-locus", organ=organ, adds=0)}
    step = (float(size) - grown.organs(clipped=False)[organ]) / len(loci)
    moved = {
        id_: one.model_copy(update={"adds": round(min(max(one.adds + step, -1), 1), 6)}) for id_, one in loci.items()
    }
    return genome.with_genes(({gene.id: gene for gene in genome.genes} | moved).values())


def with_trait(genome: Genome, sort: type[Traits], trait: str, value: float) -> Genome:
    """In each gene that sets it, or else in a new one."""
    setters = [gene for gene in genome.genes if type(gene) is sort and trait in gene.model_fields_set]
    written = [gene_data(gene) for gene in setters] or [
        {"id": f"own-{trait}", "type": sort.model_fields["type"].default}
    ]
    changed = {data["id"]: sort.model_validate(data | {trait: value}) for data in written}
    return genome.with_genes(({gene.id: gene for gene in genome.genes} | changed).values())


def _located(genome: Genome, name: str) -> tuple[Gene, str, str]:
    """The gene, its field and any key within that. An id may itself hold a dot."""
    path, genes = f"{tidy(name)}.", genome.genes
    gene = max((gene for gene in genes if path.startswith(f"{gene.id}.")), key=lambda one: len(one.id), default=None)
    if gene is None:
        known = (f"{gene.id}.{field}" for gene in genes for field in type(gene).model_fields)
        raise unknown("value", name, known if "." in name else ORGANS, listed=False)
    field, _, item = path.removeprefix(f"{gene.id}.").removesuffix(".").partition(".")
    fields = type(gene).model_fields
    if field not in fields or (item and not isinstance(getattr(gene, field), dict)):
        raise unknown("value", name, (f"{gene.id}.{field}" for field in fields if field not in Gene.model_fields))
    return gene, field, item
