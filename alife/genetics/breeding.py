"""Crossover, and the egg that comes of it."""

import hashlib
from collections import Counter
from itertools import compress
from operator import attrgetter
from typing import Annotated

import numpy as np
from numpy.random import Generator
from pydantic import Field

from alife.core.jit.kernels import entry, kernel
from alife.core.limits import MAX_GENES, MAX_NAME, MAX_NOTE
from alife.core.records import Doubles, Ints, Table
from alife.core.rng import new_key, noise
from alife.genetics.genome import Genome
from alife.genetics.strand import Form, Strand
from alife.genetics.values import Model
from alife.genetics.variation.mutation import LOOKS, MORPH, NO_WORLD, Mutation, mutate
from alife.genetics.variation.repertoire import Repertoire

RUN_LENGTH = 8  # genes between crossover points, on average

ALLELE, START = range(2)  # for each gene: one more than the place of its allele, or 0; and where its numbers start

Label = Annotated[str, Field(max_length=MAX_NAME)]
Identity = Annotated[str, Field(pattern="^([0-9a-f]{16})?$")]


class Egg(Model):
    """A genome, and where it came from."""

    genome: Genome
    name: Label = ""
    mother: Label = ""
    father: Label = ""
    id: Identity = ""  # empty for a breed's own egg: see `identity`
    mother_id: Identity = ""
    father_id: Identity = ""
    generation: Annotated[int, Field(ge=0, le=10**9)] = 0
    note: Annotated[str, Field(max_length=MAX_NOTE)] = ""
    paternal: Annotated[tuple[str, ...], Field(max_length=MAX_GENES)] = ()  # ids of the genes that the father gave
    mutations: Annotated[tuple[Mutation, ...], Field(max_length=4 * MAX_GENES)] = ()

    @property
    def identity(self) -> str:
        """The same in every world and file, whatever it is named. All who hatch from one egg share it."""
        return self.id or self.genome.digest()[:16]


def crossover(mother: Genome, father: Genome, rng: Generator) -> tuple[Genome, list[str]]:
    """A child's genome, and the ids of the genes that came from its father.

    The parents are aligned by gene id and copied in alternating runs. A gene that only one parent has
    travels with the shared gene before it. Genes for looks assort independently, and morphs by Mendel's first law.
    """
    first, pool = len(mother.genes), mother.genes.forms + father.genes.forms
    numbers = np.concatenate([mother.genes.numbers, father.genes.numbers])
    links, taken, child = np.zeros((2, len(pool) + 1), np.int64), np.zeros(MAX_GENES, np.int64), np.zeros(len(numbers))
    heads = Strand.of(pool, numbers).heads()
    count, length = cross(heads, first, numbers, new_key(rng), links, taken, child)
    forms = tuple(map(pool.__getitem__, taken[:count].tolist()))
    strand = Strand.of(mother.genes.forms if forms == mother.genes.forms else forms, child[:length].copy())
    if MORPH in heads["sort"].tobytes():
        strand = _segregated(strand, mother.genes, father.genes, rng)
    return mother.with_genes(strand), [*map(attrgetter("id"), compress(forms, (taken[:count] >= first).tolist()))]


def _segregated(child: Strand, mother: Strand, father: Strand, rng: Generator) -> Strand:
    """At each morph's locus, a parent hands on one of its two alleles. One that lacks the gene has no copies."""
    loci: dict[str, Form] = {}
    copies = Counter[str]()
    for parent in (mother, father):
        for form, at in _morphs(parent):
            loci[form.id] = form
            copies[form.id] += rng.random() < parent.numbers[at] / 2
    numbers = child.numbers.copy()
    for form, at in _morphs(child):
        numbers[at] = copies.pop(form.id)
    held = {form.id for form in child.forms}
    unplaced = [loci[gene] for gene in +copies if gene not in held][: MAX_GENES - len(child)]
    return Strand.of((*child.forms, *unplaced), np.append(numbers, [copies[form.id] for form in unplaced]))


def _morphs(strand: Strand) -> list[tuple[Form, int]]:
    """Each with the place of its one number."""
    heads = strand.heads()
    ends = heads["dial_count"].cumsum().tolist()
    return [(strand.forms[place], ends[place] - 1) for place in np.flatnonzero(heads["sort"] == MORPH).tolist()]


@entry
def cross(
    genes: Table, hers: int, numbers: Doubles, key: int, links: Ints, taken: Ints, child: Doubles
) -> tuple[int, int]:
    """`genes` and `numbers` are the mother's and then the father's. List the child's, and count them both."""
    _align(genes, hers, links)
    fathers_turn, count, length = noise(key, -1) < 0.5, 0, 0
    for shared in range(-1, hers):  # a run is a shared gene, or the start, with the unshared ones that follow it
        if shared >= 0 and not links[ALLELE, shared]:
            continue
        fathers_turn ^= noise(key, shared + 1) < 1 / RUN_LENGTH
        his = noise(key, -2 - shared) < 0.5 if shared >= 0 and genes[shared].sort == LOOKS else fathers_turn
        first = max(shared, 0) if not his else hers if shared < 0 else links[ALLELE, shared] - 1
        for place in range(first, len(genes) if his else hers):
            if count == MAX_GENES or (links[ALLELE, place] and (place > first or shared < 0)):
                break
            for at in range(links[START, place], links[START, place + 1]):
                child[length], length = numbers[at], length + 1
            taken[count], count = place, count + 1
    return count, length


@kernel
def _align(genes: Table, hers: int, links: Ints) -> None:
    for place in range(len(genes)):
        links[START, place + 1] = links[START, place] + genes[place].dial_count
    his, last = len(genes) - hers, -1
    for place in range(hers):
        for onward in range(1, his + 1):  # nearly always the next
            other = (last + onward) % his
            if genes[hers + other].id == genes[place].id:
                links[ALLELE, place], links[ALLELE, hers + other], last = hers + other + 1, place + 1, other
                break


def breed(mother: Egg, father: Egg, rng: Generator, mutation_rate: float = 1.0, world: Repertoire = NO_WORLD) -> Egg:
    """The egg of two parents, each given as the egg that it came from."""
    genome, paternal = crossover(mother.genome, father.genome, rng)
    genome, mutations = mutate(genome, rng, mutation_rate, world)
    name, mother_id, father_id = invent_name(rng), mother.identity, father.identity
    heredity = [mother_id, father_id, name, *paternal, *(f"{m.gene} {m.how} {m.detail}" for m in mutations)]
    return Egg(
        genome=genome,
        name=name,
        id=hashlib.sha256("\n".join(heredity).encode()).hexdigest()[:16],
        mother_id=mother_id,
        father_id=father_id,
        mother=mother.name,
        father=father.name,
        generation=min(max(mother.generation, father.generation) + 1, 10**9),
        paternal=tuple(paternal),
        mutations=tuple(mutations),
    )


_ONSETS = ("b", "br", "d", "f", "fl", "h", "j", "k", "l", "m", "n", "p", "qu", "r", "s", "t", "v", "w", "y", "z")
_VOWELS = ("a", "e", "i", "o", "u", "a", "i", "o")
_ENDINGS = ("bble", "mbo", "na", "lo", "ri", "ko", "sha", "ppy", "zzle", "ra", "mi", "vo", "lly", "ndle", "sk", "m")


def invent_name(rng: Generator) -> str:
    picks = zip((_ONSETS, _VOWELS, _ENDINGS), rng.random(3).tolist(), strict=True)
    return "".join([parts[int(pick * len(parts))] for parts, pick in picks]).capitalize()
