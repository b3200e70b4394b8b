"""The control for a trait: gene dropping (MacCluer et al., 1986) down the real genealogy of its gene.

A trait that cannot act has no say in who breeds, nor in which parent's gene a child gets. So a replay keeps both as
they were, deals the founders' values out afresh, and draws new mutations. Whatever the trait owes to successful
families or to its neighbours on the genome (hitchhiking), the replays owe too.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.random import Generator
from scipy.sparse import csr_array

from alife.core.organs import ORGAN_TABLE, ORGANS
from alife.core.records import Ints
from alife.genetics.traits import FATHER, MOTHER, NEURONS, Matrix, Panel, Reading
from alife.genetics.variation.drift import Drift
from alife.lab.analysis.pedigree import Pedigree

ROOM = 2**23  # numbers in one array; more replays go in several batches


class Genealogy:
    """Those through whom one gene came down to the living at some ticks. Where the parent is unknown, it is either."""

    def __init__(self, pedigree: Pedigree, locus: int, living: Sequence[Ints]) -> None:
        letters, (mothers, fathers) = pedigree.inheritance[:, locus], pedigree.parents.T
        givers = np.stack(
            [np.where(letters == ord(FATHER), fathers, mothers), np.where(letters == ord(MOTHER), mothers, fathers)]
        )
        counted = np.concatenate(living)
        kept = np.zeros(len(letters), bool)
        kept[counted] = True
        for start, stop in reversed(_levels(pedigree.level)):
            kept[givers[:, start:stop][:, kept[start:stop]]] = True
        place = np.cumsum(kept) - 1
        self.roots = np.flatnonzero(kept & (pedigree.level == 0))
        self.givers, self.levels = place[givers[:, kept]], _levels(pedigree.level[kept])
        self.rows = place  # by row of the pedigree
        starts = np.cumsum([0, *map(len, living)])
        self.census = csr_array((np.ones(len(counted)), place[counted], starts), (len(living), kept.sum()))


def _levels(level: Ints) -> list[tuple[int, int]]:
    """The rows of each level after the first."""
    return list(pairwise(np.searchsorted(level, range(1, level.max(initial=0) + 2)).tolist()))


class GeneDropping:
    def __init__(self, pedigree: Pedigree, panel: Panel, breeds: Reading, mutation_rate: float) -> None:
        self._pedigree, self._panel, self._mutation_rate = pedigree, panel, mutation_rate
        values = pedigree.roots.values
        self._varied = ~np.isnan(values) & (values[:, None] != breeds.values).all(axis=1)

    def means(self, column: int, living: Sequence[Ints], replays: int, rng: Generator) -> Matrix:
        """[tick, replay]: the mean of one of the panel's `names`, or NaN where nobody has the gene."""
        if (name := self._panel.names[column]) in ORGANS:
            return self._organ(name, living, replays, rng)
        if name == NEURONS:
            sums = (self._replayed(size, living, replays, rng, summed=True) for size in self._panel.sizes)
            return sum(sums, np.zeros((len(living), replays)))
        return self._replayed(column, living, replays, rng, summed=False)

    def _organ(self, name: str, living: Sequence[Ints], replays: int, rng: Generator) -> Matrix:
        """Its loci are dropped one by one, and summed in each creature, since no organ passes 0 or 1."""
        organ, (starts, loci) = ORGAN_TABLE[ORGANS.index(name)], self._panel.parts_of(name)
        counted, places = np.unique(np.concatenate(living), return_inverse=True)
        ends = np.cumsum([0, *map(len, living)])
        census = csr_array((np.ones(len(places)), places, ends), (len(living), len(counted)))
        trees = {at: Genealogy(self._pedigree, self._panel.traits[at].locus, living) for at in (*starts, *loci)}
        batch, means = max(ROOM // len(self._pedigree.ids), 1), []
        for done in range(0, replays, batch):
            start, given, added = np.zeros((3, len(counted), min(batch, replays - done)), np.float32)
            for column, tree in trees.items():
                values, copies = (each[tree.rows[counted]] for each in self._dropped(column, tree, start.shape[1], rng))
                (added if column in loci else start)[:] += values * copies
                given += copies * (column in starts)
            sizes = added + np.where(given > 0, organ.starting(start / np.maximum(given, 1)), organ.rest)
            with np.errstate(invalid="ignore"):
                means.append(census @ sizes.clip(0, 1) / np.diff(ends)[:, None])
        return np.hstack(means)

    def _replayed(self, column: int, living: Sequence[Ints], replays: int, rng: Generator, summed: bool) -> Matrix:
        """With `summed`, a creature's figure is the sum over its copies of the gene."""
        tree = Genealogy(self._pedigree, self._panel.traits[column].locus, living)
        batch, means = max(ROOM // max(tree.census.shape[1], len(self._varied)), 1), []
        for done in range(0, replays, batch):
            values, copies = self._dropped(column, tree, min(batch, replays - done), rng)
            weights = copies if summed else copies > 0
            with np.errstate(invalid="ignore"):
                heads = tree.census.sum(axis=1)[:, None] if summed else tree.census @ weights
                means.append(tree.census @ (values * weights) / heads)
        return np.hstack(means)

    def _dropped(self, column: int, tree: Genealogy, replays: int, rng: Generator) -> tuple[Matrix, Matrix]:
        """Everyone's value and copies of the gene, [creature, replay]."""
        drift, roots = Drift(self._panel, column, self._mutation_rate), self._pedigree.roots
        values, copies = np.zeros((2, tree.census.shape[1], replays), np.float32)
        dealt = self._deal(column, replays, rng)[tree.roots]
        has = roots.copies[:, self._panel.traits[column].locus] * ~np.isnan(roots.values[:, column])
        values[: len(dealt)], copies[: len(dealt)] = np.nan_to_num(roots.values[:, column])[dealt], has[dealt]
        for start, stop in tree.levels:
            one, other = tree.givers[:, start:stop]
            values[start:stop], copies[start:stop] = values[one], copies[one]
            if len(unknown := np.flatnonzero(one != other)):
                swap = rng.random((len(unknown), replays), np.float32) < 0.5
                for table in (values, copies):
                    table[start + unknown] = np.where(swap, table[other[unknown]], table[one[unknown]])
            drift.mutate(values[start:stop], copies[start:stop], rng)
        return values, copies

    def _deal(self, column: int, replays: int, rng: Generator) -> Ints:
        """[founder, replay]: whose value each has.

        A founder's gene varies in all its values or in none, so a swap is between those alike in the other values.
        """
        others = np.flatnonzero(self._panel.locus_of == self._panel.traits[column].locus)
        likeness = np.column_stack([self._pedigree.cohorts, self._varied[:, others[others != column]].sum(axis=1)])
        groups = np.unique(likeness, axis=0, return_inverse=True)[1].ravel()
        dealt = np.tile(np.arange(len(groups)), (replays, 1))
        for group in np.flatnonzero(np.bincount(groups) > 1):
            dealt[:, groups == group] = rng.permuted(dealt[:, groups == group], axis=1)
        return dealt.T
