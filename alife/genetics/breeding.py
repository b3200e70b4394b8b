"""Crossover, and the egg that comes of it."""

import hashlib
from functools import lru_cache
from operator import attrgetter
from typing import Annotated

import numpy as np
from numpy.random import Generator
from pydantic import Field

from alife.core.limits import MAX_GENES, MAX_NAME, MAX_NOTE
from alife.core.records import Ints
from alife.genetics.genome import Genome
from alife.genetics.mutation import Mutation, mutate
from alife.genetics.values import Model

RUN_LENGTH = 8  # genes between crossover points, on average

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
    travels with the shared gene before it.
    """
    pool = mother.genes + father.genes
    ids = list(map(attrgetter("id"), pool))
    places, blocks, from_father = _aligned(tuple(ids[: len(mother.genes)]), tuple(ids[len(mother.genes) :]))
    first = rng.random() < 0.5
    fathers_turn = np.logical_xor.accumulate(rng.random(blocks.max(initial=0) + 1) < 1 / RUN_LENGTH) ^ first
    taken = places[fathers_turn[blocks] == from_father][:MAX_GENES].tolist()
    return mother.with_genes([pool[at] for at in taken]), [ids[at] for at in taken if at >= len(mother.genes)]


@lru_cache(maxsize=256)  # most pairs in a colony have the same ids
def _aligned(maternal: tuple[str, ...], paternal: tuple[str, ...]) -> tuple[Ints, Ints, Ints]:
    """Both parents' genes in the mother's order of blocks: each one's place, its block, and whether it is his.

    A block is a shared gene with the unshared ones that follow it. Those at the very start are block 0.
    """
    his = set(paternal)
    numbers = {name: number for number, name in enumerate((name for name in maternal if name in his), 1)}
    blocks: list[int] = []
    for names in (maternal, paternal):
        block = 0
        blocks += [block := numbers.get(name, block) for name in names]
    places = np.argsort(blocks, kind="stable")
    return places, np.array(blocks, int)[places], places >= len(maternal)


def breed(mother: Egg, father: Egg, rng: Generator, mutation_rate: float = 1.0) -> Egg:
    """The egg of two parents, each given as the egg that it came from."""
    genome, paternal = crossover(mother.genome, father.genome, rng)
    genome, mutations = mutate(genome, rng, mutation_rate)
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
    return "".join(parts[rng.integers(len(parts))] for parts in (_ONSETS, _VOWELS, _ENDINGS)).capitalize()
