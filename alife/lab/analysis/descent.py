"""The descent of alleles. Crossover mixes genomes, but each copy of one gene has one parent, and so one line."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from alife.core.records import Ints
from alife.genetics.traits import FATHER, NEITHER, Matrix
from alife.lab.analysis.pedigree import pedigree_of
from alife.lab.runs.history import History

REST = 0  # stands for no allele, and is the parent of the founders'
LEAST_SHARE = 0.05  # that an allele and its descendants must reach, to be drawn


class Allele(NamedTuple):
    parent: int
    first: int  # the row of the first to have it
    change: str  # the mutation that made it; empty for a founder's


class Tree(NamedTuple):
    """Of one gene. An allele comes after its parent."""

    alleles: list[Allele]
    held: Ints  # [creature], its allele

    def line(self, allele: int) -> list[int]:
        """From a founder's allele down to this one."""
        line: list[int] = []
        while allele != REST:
            line, allele = [allele, *line], self.alleles[allele].parent
        return line

    def carriers(self, allele: int) -> np.ndarray:
        """[creature], whether its allele is this one or descends from it."""
        within = np.arange(len(self.alleles)) == allele
        for later in range(allele + 1, len(within)):
            within[later] = within[self.alleles[later].parent]
        return within[self.held]


class Band(NamedTuple):
    """One stripe of a Muller plot. An allele with descendants has one on each side of them."""

    label: str
    shares: Matrix  # [tick]


class Descent:
    def __init__(self, history: History, kind: str) -> None:
        self._panel, self._pedigree = history.panels[kind], pedigree_of(history, kind)
        self._rows = {creature: row for row, creature in enumerate(self._pedigree.ids.tolist())}
        self._fates, self._tick = {fate.id: fate for fate in history.fates}, history.tick
        self._mutations: dict[str, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))  # by gene and row
        for one in history.rows("mutations"):
            if (row := self._rows.get(int(one["id"]))) is not None and self._pedigree.level[row]:
                self._mutations[one["gene"]][row].append(one["detail"] or one["how"])
        bred = self._pedigree.level > 0
        self.traceable = bool((self._pedigree.inheritance[bred] != ord(NEITHER)).any())  # the first release's are not
        self._offspring = np.bincount(self._pedigree.parents[bred].ravel(), minlength=len(bred))

    def knows(self, creature: int) -> bool:
        return creature in self._rows

    def tree(self, locus: int) -> Tree:
        pedigree, mutants = self._pedigree, self._mutations[self._panel.loci[locus].id]
        letters, held = pedigree.inheritance[:, locus], np.zeros(len(pedigree.ids), int)
        values = np.nan_to_num(pedigree.roots.values[:, self._panel.locus_of == locus], nan=-np.inf)
        keys = np.column_stack([pedigree.roots.copies[:, locus], values])
        _, firsts, sorts = np.unique(keys, axis=0, return_index=True, return_inverse=True)
        alleles = [Allele(REST, 0, ""), *(Allele(REST, first, "") for first in firsts.tolist())]
        held[: len(keys)], lacking = sorts.ravel() + 1, letters == ord(NEITHER)
        lacking[: len(keys)] = keys[:, 0] == 0
        fathers = (letters == ord(FATHER)) | lacking & lacking[pedigree.parents[:, 1]]
        fathers[[row for row in mutants if lacking[row]]] = False  # who gave a gene that was then cut is not recorded
        givers, mutated = np.where(fathers, *pedigree.parents.T[::-1]), np.array(sorted(mutants), int)
        for start, stop in pairwise(np.searchsorted(pedigree.level, range(1, pedigree.level.max() + 2)).tolist()):
            held[start:stop] = held[givers[start:stop]]
            for row in mutated[(start <= mutated) & (mutated < stop)].tolist():
                alleles.append(Allele(int(held[row]), row, "; ".join(mutants[row])))
                held[row] = len(alleles) - 1
        return Tree(alleles, held)

    def mutations_of(self, creature: int) -> list[dict[str, Any]]:
        """Each mutation that came down to one creature, earliest first, with how its carriers fared."""
        found, living = [], self._pedigree.living(self._tick)
        for locus, gene in enumerate(self._panel.loci):
            tree = self.tree(locus)
            for allele in tree.line(int(tree.held[self._rows[creature]]))[1:]:
                first, carriers = self._fates[self._pedigree.ids[tree.alleles[allele].first]], tree.carriers(allele)
                where = {"tick": first.born, "id": first.id, "name": first.name, "gene": gene.id}
                share = float(carriers[living].mean()) if len(living) else 0.0
                found.append(where | {"change": tree.alleles[allele].change, "share": share} | self._effect(carriers))
        return sorted(found, key=lambda one: (one["tick"], one["gene"]))

    def _effect(self, carriers: np.ndarray) -> dict[str, Any]:
        """Their offspring, as times those of their own mothers' other children, over finished lives.

        It is the Mantel-Haenszel rate ratio, with Greenland and Robins's variance widened by the spread of offspring.
        """
        pedigree = self._pedigree
        counted = (pedigree.level > 0) & (pedigree.counted[:, 1] <= self._tick)
        families, young, has = pedigree.parents[counted, 0], self._offspring[counted], carriers[counted]
        heads, theirs, others, others_young = (
            np.bincount(families, by) for by in (has, young * has, ~has, young * ~has)
        )
        size = np.maximum(heads + others, 1)
        above, below = (theirs * others / size).sum(), (others_young * heads / size).sum()
        compared = int(heads[others > 0].sum())
        if not (above and below):
            return {"carriers": compared, "ratio": None, "ratio_interval": None}
        variance = (heads * others * (theirs + others_young) / size**2).sum() / (above * below)
        ratio, reach = float(above / below), math.exp(1.96 * math.sqrt(variance * max(young.var() / young.mean(), 1)))
        return {"carriers": compared, "ratio": ratio, "ratio_interval": [ratio / reach, ratio * reach]}

    def muller(self, column: int, ticks: Sequence[int], most: int) -> list[Band]:
        """From the bottom up, for the gene of one trait. All but the `most` commonest go with their ancestors."""
        tree = self.tree(self._panel.traits[column].locus)
        counts = np.array([np.bincount(tree.held[self._pedigree.living(t)], None, len(tree.alleles)) for t in ticks]).T
        clades = counts / np.maximum(counts.sum(axis=0), 1)
        for allele in range(len(clades) - 1, REST, -1):
            clades[tree.alleles[allele].parent] += clades[allele]
        peaks = clades.max(axis=1)
        shown = sorted(
            one for one in np.argsort(-peaks, kind="stable")[1 : most + 1].tolist() if peaks[one] >= LEAST_SHARE
        )

        def bands(allele: int) -> list[Band]:
            young = [one for one in shown if tree.alleles[one].parent == allele]
            if allele == REST:
                young.sort(key=lambda one: self._pedigree.roots.values[tree.alleles[one].first, column])
            own = clades[allele] - clades[young].sum(axis=0)
            gap = Band(self._label(tree.alleles[allele], column) if allele != REST else "", own / (len(young) + 1))
            return [*(band for one in young for band in (gap, *bands(one))), gap]

        return bands(REST)

    def _label(self, allele: Allele, column: int) -> str:
        fate = self._fates[self._pedigree.ids[allele.first]]
        value = "" if allele.change else self._pedigree.roots.values[allele.first, column]
        return (
            f"{allele.change}, in {fate.name} ({fate.id})" if allele.change else f"{value:.4g}, from founder {fate.id}"
        )
