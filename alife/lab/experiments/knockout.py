"""What each of a genome's genes is worth: contests between it and copies of it that each lack one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from alife.core.errors import AlifeError, unknown
from alife.core.rng import generator
from alife.files.world_setup import Plan
from alife.genetics.breeding import Egg
from alife.genetics.genes import Gene
from alife.genetics.genome import Genome
from alife.genetics.values import tidy
from alife.lab.experiments.contest import Entry, Heat, places, ratio_of
from alife.probes.heredity.comparison import change_words, compare
from alife.probes.heredity.genes import gene_words

LEAST_TEAM, MOST_ENTRIES = 30, 10  # in one world
SUSPECTS = 4  # by each measure, that are tried again

Fixture = tuple[int, list[Entry]]  # a seed, and the entries: the whole genome first


def mutants(genome: Genome, ancestor: Genome | None, chosen: Sequence[str]) -> dict[str, tuple[Entry, str]]:
    """By gene: the genome without it, or with the ancestor's version of it; and what that gene is, in words."""
    own, earlier = ({gene.id: gene for gene in one.genes} for one in (genome, ancestor or genome.with_genes([])))
    for name in set(map(tidy, chosen)) - own.keys() - earlier.keys():
        raise unknown("gene", name, own | earlier, listed=False)
    words = {name: gene_words(gene) for name, gene in own.items()}
    if ancestor:
        changes = compare(ancestor, genome)
        words = {
            one["id"]: "; ".join(change_words(*pair) for pair in one["values"].items()) for one in changes["changed"]
        }
        words |= {one["id"]: "lost" for one in changes["only_in_a"]} | {
            one["id"]: "new" for one in changes["only_in_b"]
        }
    found = {}
    for name in (name for name in words if not chosen or name in map(tidy, chosen)):
        genes: Iterable[Gene | None] = (own | {name: earlier.get(name)}).values()
        found[name] = Entry(name, [Egg(genome=genome.with_genes(filter(None, genes)))]), words[name]
    if not found:
        raise AlifeError("it has the same genes as its ancestor" if ancestor else "this genome has no genes")
    return found


def fixtures(plan: Plan, whole: Entry, others: Sequence[Entry], seeds: range) -> list[Fixture]:
    """Each mutant meets the whole genome once on each seed. A large colony holds several, drawn afresh each time."""
    room = sum(plan.spec.colony[place].count + plan.spec.colony[place].eggs for place in places(plan, [whole]))
    worlds = -(-len(others) // (min(max(room // LEAST_TEAM, 2), MOST_ENTRIES) - 1))
    return [
        (int(rng.integers(2**63)), [whole, *(others[place] for place in group)])
        for seed in seeds
        for rng in [generator(seed, "knockout")]
        for group in np.array_split(rng.permutation(len(others)), worlds)
    ]


def ranking(played: Sequence[Fixture], heats: Sequence[Sequence[Heat]], words: dict[str, str]) -> list[dict[str, Any]]:
    """The costliest to lose first. A ratio is the mutant's, to the whole genome's in the same worlds."""
    pairs: dict[str, list[tuple[Heat, Heat]]] = defaultdict(list)
    for (_, entries), (whole, *others) in zip(played, heats, strict=True):
        for entry, heat in zip(entries[1:], others, strict=True):
            pairs[entry.name].append((heat, whole))
    genes = []
    for name, results in pairs.items():
        (lifespans, usual_lifespans), (offspring, usual_offspring) = np.transpose(results, (2, 1, 0))
        figures = ratio_of("ratio", offspring, usual_offspring) | ratio_of("lifespan_ratio", lifespans, usual_lifespans)
        genes.append({"id": name, **figures, "gene": words[name]})
    return sorted(genes, key=lambda gene: (gene["ratio"] or 0, gene["lifespan_ratio"], gene["id"]))


def suspects(genes: Sequence[dict[str, Any]]) -> list[str]:
    """Among many genes, some look costly by luck. These are worth trying again, in fresh worlds."""
    by_life = sorted(genes, key=lambda gene: gene["lifespan_ratio"])
    return list(dict.fromkeys(gene["id"] for gene in (*genes[:SUSPECTS], *by_life[:SUSPECTS])))


def is_costly(gene: dict[str, Any]) -> bool:
    return any((gene[f"{name}_interval"] or (1, 1))[1] < 1 for name in ("ratio", "lifespan_ratio"))
