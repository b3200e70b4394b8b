"""Mutation of one trait in many creatures at once, for a control that needs millions of births.

It follows `mutate` in all but this: a gene and its duplicates are one locus, which holds their mean, and rewiring is
left out, as it changes no number.
"""

import numpy as np
from numpy.random import Generator

from alife.genetics.mutation import CHANGE, CUT, DUPLICATE, FROM_ZERO, RANGE_STEP, RELATIVE_STEP
from alife.genetics.sites import is_whole
from alife.genetics.traits import Matrix, Panel


class Drift:
    def __init__(self, panel: Panel, column: int, mutation_rate: float) -> None:
        locus, site, self._span, _ = panel.traits[column]
        gene, sites = panel.loci[locus], (panel.locus_of == locus).sum()
        chances = [CHANGE * gene.mutate / sites, DUPLICATE * gene.duplicate, CUT * gene.cut]
        self._change, self._duplicate, self._any = (mutation_rate * np.cumsum(chances)).tolist()
        self._whole = is_whole(gene, site)

    def mutate(self, values: Matrix, copies: Matrix, rng: Generator) -> None:
        """In place, as at one birth."""
        luck = rng.random(values.shape, np.float32)
        hit = np.nonzero(luck < copies * self._any)
        old, count = values[hit], copies[hit]
        draws = luck[hit] / count
        values[hit] = np.where(draws < self._change, old + (self._moved(old, rng) - old) / count, old)
        copies[hit] += np.where(draws < self._change, 0, np.where(draws < self._duplicate, 1, -1))

    def _moved(self, old: Matrix, rng: Generator) -> Matrix:
        span, deviates = self._span, rng.normal(size=len(old))
        if span.relative:
            new = np.where(old != 0, old * np.exp(RELATIVE_STEP * deviates), FROM_ZERO * span.high * deviates)
        else:
            new = old + RANGE_STEP * (span.high - span.low) * deviates
        new = np.clip(new, span.low, span.high)
        return new.round() if self._whole else new
