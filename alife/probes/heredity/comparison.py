"""How two genomes differ, gene by gene. Genes are paired by id, as crossover pairs them."""

from typing import Any

from alife.genetics.genes import Gene
from alife.genetics.genome import Genome, gene_data
from alife.genetics.sites import HEADER
from alife.probes.heredity.genes import gene_words, value_words, values_of
from alife.probes.wording import spaced


def compare(a: Genome, b: Genome) -> dict[str, Any]:
    """A value that a gene leaves out is None, which is not the same as its default: only written values mutate."""
    in_a, in_b = ({gene.id: gene for gene in genome.genes} for genome in (a, b))
    shared = [gene_id for gene_id in in_a if gene_id in in_b]
    changed = [
        {"id": gene_id, "type": in_a[gene_id].type, "values": values}
        for gene_id in shared
        if (values := _differences(_values(in_a[gene_id]), _values(in_b[gene_id])))
    ]
    only_a = [_lone(gene) for gene in a.genes if gene.id not in in_b]
    only_b = [_lone(gene) for gene in b.genes if gene.id not in in_a]
    reordered = shared != [gene_id for gene_id in in_b if gene_id in in_a]
    return {
        "identical": not (changed or only_a or only_b or reordered or a.kind != b.kind),
        "heading": _differences(*(genome.model_dump(exclude={"genes"}) for genome in (a, b))),
        "same": len(shared) - len(changed),
        "changed": changed,
        "only_in_a": only_a,
        "only_in_b": only_b,
        "reordered": reordered,
    }


def comparison_text(result: dict[str, Any], a: str, b: str) -> str:
    """The result of `compare` for people, given what to call the two genomes."""
    lines = [f"From {a} to {b}", *(f"  {change_words(*pair)}" for pair in result["heading"].items())]
    sections = {
        "Changed": [
            (one, "; ".join(change_words(*pair) for pair in one["values"].items())) for one in result["changed"]
        ],
        f"Only in {a}": [(one, one["does"]) for one in result["only_in_a"]],
        f"Only in {b}": [(one, one["does"]) for one in result["only_in_b"]],
    }
    width = max((len(one["id"]) for rows in sections.values() for one, _ in rows), default=0)
    for title, rows in sections.items():
        if rows:
            lines += ["", f"{title} ({len(rows)})"]
            lines += [f"  {one['id']:{width}}  {spaced(one['type']):12}  {words}" for one, words in rows]
    if result["reordered"]:
        lines += ["", "The genes are in a different order, which changes what is inherited together."]
    same = result["same"]
    lines += ["", f"All {same} genes are the same." if result["identical"] else f"The same in both: {same}."]
    return "\n".join(" ".join(line.splitlines()) for line in lines)


def _values(gene: Gene) -> dict[str, Any]:
    return gene.model_dump(include=set(HEADER - {"id"})) | values_of(gene)


def _differences(a: dict[str, Any], b: dict[str, Any]) -> dict[str, dict[str, Any]]:
    return {name: {"a": a.get(name), "b": b.get(name)} for name in a | b if a.get(name) != b.get(name)}


def _lone(gene: Gene) -> dict[str, Any]:
    return gene_data(gene) | {"does": gene_words(gene)}


def change_words(name: str, pair: dict[str, Any]) -> str:
    a, b = pair["a"], pair["b"]
    was, now = ("not set" if value is None else value_words(value) or "none" for value in (a, b))
    if was == now:  # they differ past the digits shown
        was, now = repr(a), repr(b)
    numbers = all(type(value) in (int, float) for value in (a, b)) and a * b > 0
    return f"{name} {was} -> {now}" + (f" ({b / a - 1:+.0%})" if numbers and 0.005 < abs(b / a - 1) < 100 else "")
