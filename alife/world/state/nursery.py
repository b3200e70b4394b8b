"""What a world keeps for building creatures from their genes. None of it is part of its state."""

from collections.abc import Sequence

import numpy as np

from alife.body.state import FIXED_CHEMICALS
from alife.brain.wiring import LOBES, ROLES
from alife.core.jit.bundles import Bundle
from alife.core.records import Ints, Table
from alife.core.vocabulary import NEVER, Vocabulary
from alife.genetics.expression import NOWHERE, WOMB
from alife.genetics.loci import key
from alife.genetics.sites import names_in
from alife.genetics.strand import Strand


class Nursery(Bundle):
    wombs: Table  # one row
    kinds: Table  # [role of lobe]
    keys: Ints  # of the inputs and subjects that genes have named
    meanings: Ints  # their numbers in this world
    chemicals: Ints  # for an input such as `blood=joy`, the key of that chemical; or 0

    @classmethod
    def for_blood(cls, chemicals: Sequence[str]) -> "Nursery":
        """`chemicals` are the world's own."""
        wombs, common = np.zeros(1, WOMB), [*map(key, dict.fromkeys((*FIXED_CHEMICALS, *chemicals)))]
        wombs["blood"][0, : len(common)], wombs["common"] = common, len(common)
        none = np.zeros(0, np.int64)
        return cls(wombs=wombs, kinds=np.zeros(len(ROLES), LOBES), keys=none, meanings=none, chemicals=none)

    def knowing(self, genes: Strand, vocabulary: Vocabulary) -> "Nursery":
        """One that also knows the names in some genes, which the vocabulary learns if it has room."""
        known = dict(zip(self.keys.tolist(), zip(self.meanings, self.chemicals, strict=True), strict=True))
        for gene in genes.samples():
            known |= {key(name): (_input(vocabulary, name), _chemical(name)) for name in names_in(gene, "inputs")}
            known |= {key(name): (_subject(vocabulary, name), 0) for name in names_in(gene, "subjects")}
        meanings, chemicals = np.array([*known.values()], np.int64).reshape(-1, 2).T.copy()
        return self.replaced(keys=np.array([*known], np.int64), meanings=meanings, chemicals=chemicals)


def _chemical(name: str) -> int:
    subject, _, value = name.partition("=")
    return key(value) if subject == "blood" else 0


def _input(vocabulary: Vocabulary, name: str) -> int:
    return NEVER if vocabulary.full and name not in vocabulary else vocabulary.number(name)


def _subject(vocabulary: Vocabulary, name: str) -> int:
    return vocabulary.subject(name) if vocabulary.has_room_for(name) else NOWHERE
