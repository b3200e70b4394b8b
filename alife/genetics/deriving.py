"""A genome written as its differences from another."""

from typing import Annotated, Any

from pydantic import ConfigDict, Field

from alife.core.errors import AlifeError, unknown
from alife.core.limits import MAX_GENES
from alife.genetics.genome import Genome, gene_data
from alife.genetics.values import Model, Name, tidy


class _Change(Model):
    model_config = ConfigDict(extra="allow")

    id: Name


class _Differences(Model):
    model_config = ConfigDict(extra="ignore")

    without: Annotated[tuple[Name, ...], Field(max_length=MAX_GENES)] = ()
    mutable: Annotated[tuple[Name, ...], Field(max_length=MAX_GENES)] | None = None
    genes: Annotated[tuple[_Change, ...], Field(max_length=MAX_GENES)] = ()


def derive(base: Genome, data: dict[str, Any]) -> dict[str, Any]:
    """The kind and genes that a file's data come to, taking `without` and `mutable` out of the data.

    A gene with the id of one in the base changes only the values that it gives. Any other is added at the end.
    One of another type replaces it, so a file still opens if a later base gains a gene of the same id.
    """
    differences = _Differences.model_validate(data)
    for key in ("without", "mutable"):
        data.pop(key, None)
    genes = {gene.id: gene_data(gene) for gene in base.genes}
    for gene_id in dict.fromkeys(differences.without):
        if genes.pop(gene_id, None) is None:
            raise unknown("gene", gene_id, genes, listed=False)
    changed: set[str] = set()
    repeats = []  # which the genome then refuses
    for change in differences.genes:
        values = change.model_dump()
        if change.id not in genes and "type" not in values:
            raise unknown("gene", change.id, genes, listed=False)
        if change.id in changed:
            repeats.append(genes[change.id])
        changed.add(change.id)
        old = genes.get(change.id, {})
        genes[change.id] = old | values if tidy(values.get("type", old.get("type"))) == old.get("type") else values
    if differences.mutable is not None:
        genes = _all_protected_but(genes, differences.mutable)
    return {"kind": data.get("kind", base.kind), "genes": [*genes.values(), *repeats]}


def _all_protected_but(genes: dict[str, Any], patterns: tuple[str, ...]) -> dict[str, Any]:
    """A pattern is an id, in which a `*` at the end stands for anything."""
    free = set()
    for pattern in patterns:
        named = [name for name in genes if name == pattern or (pattern[-1] == "*" and name.startswith(pattern[:-1]))]
        if not named:
            if owner := next((name for name, gene in genes.items() if pattern in gene), None):
                raise AlifeError(f"mutable: {pattern!r} is a value of the gene {owner!r}, so name that")
            families = {f"{name.rpartition('-')[0]}-*" for name in genes if "-" in name}
            raise AlifeError(
                f"mutable: {unknown('gene', pattern, families if pattern[-1] == '*' else genes, listed=False)}"
            )
        free.update(named)
    protection = dict.fromkeys(("mutate", "duplicate", "cut"), False)
    return {name: gene if name in free else gene | protection for name, gene in genes.items()}
