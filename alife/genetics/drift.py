"""Crossover and mutation on a panel's numbers, for many children at once.

A control needs millions of births, for which `breed` is too slow. This follows it in all but this: a gene and
its duplicates are one locus, which holds their mean, and rewiring is left out, as it changes no number.
"""

import numpy as np
from numpy.random import Generator

from alife.genetics.breeding import RUN_LENGTH
from alife.genetics.mutation import CHANGE, CUT, DUPLICATE, FROM_ZERO, RANGE_STEP, RELATIVE_STEP, is_whole
from alife.genetics.traits import Matrix, Panel, Reading


class Drift:
    def __init__(self, panel: Panel, mutation_rate: float) -> None:
        self._locus_of = panel.locus_of
        self._widths = np.bincount(panel.locus_of, minlength=len(panel.loci))
        self._firsts = np.cumsum(self._widths) - self._widths
        allowed = np.array([(gene.mutate, gene.duplicate, gene.cut) for gene in panel.loci]).reshape(-1, 3)
        self._changes, self._duplicates, self._cuts = (mutation_rate * allowed * [CHANGE, DUPLICATE, CUT]).T
        self._changes = self._changes * (self._widths > 0)
        self._low, self._high, self._relative = (
            np.array([getattr(trait.span, part) for trait in panel.traits]) for part in ("low", "high", "relative")
        )
        self._whole = np.array([is_whole(panel.loci[trait.locus], trait.site) for trait in panel.traits], bool)

    def children(self, mothers: Reading, fathers: Reading, rng: Generator) -> Reading:
        """One for each pair of rows."""
        crossings, luck = rng.random((2, *mothers.copies.shape), np.float32)
        crossings[:, :1] /= RUN_LENGTH / 2  # either parent is as likely to go first
        his = np.logical_xor.accumulate(crossings < 1 / RUN_LENGTH, axis=1)
        values = np.where(his[:, self._locus_of], fathers.values, mothers.values)
        copies = np.where(his, fathers.copies, mothers.copies)

        rows, loci = np.nonzero(luck < copies * (self._changes + self._duplicates + self._cuts))
        draws = luck[rows, loci] / copies[rows, loci]
        changed = draws < self._changes[loci]
        self._move(values, copies, rows[changed], loci[changed], rng)
        rows, loci, draws = rows[~changed], loci[~changed], draws[~changed]
        copies[rows, loci] += np.where(draws < self._changes[loci] + self._duplicates[loci], 1, -1)
        for row, locus in zip(rows.tolist(), loci.tolist(), strict=True):
            if not copies[row, locus]:
                values[row, self._locus_of == locus] = np.nan
        return Reading(values, copies)

    def _move(self, values: Matrix, copies: Matrix, rows: np.ndarray, loci: np.ndarray, rng: Generator) -> None:
        at = self._firsts[loci] + rng.integers(self._widths[loci])
        old, deviates, low, high = values[rows, at], rng.normal(size=len(at)), self._low[at], self._high[at]
        scaled = np.where(old != 0, old * np.exp(RELATIVE_STEP * deviates), FROM_ZERO * high * deviates)
        new = np.clip(np.where(self._relative[at], scaled, old + RANGE_STEP * (high - low) * deviates), low, high)
        values[rows, at] += (np.where(self._whole[at], new.round(), new) - old) / copies[rows, loci]
