"""Mutation of one trait in many creatures at once, for a control that needs millions of births.

It follows `mutate` in all but this: a gene and its duplicates are one locus, which holds their mean; the rates
stay the founders'; and new names and new genes are left out.
"""

import numpy as np
from numpy.random import Generator

from alife.genetics.genes import Mutability, OrganLocus
from alife.genetics.sites import columns_of, is_whole
from alife.genetics.traits import Matrix, Panel
from alife.genetics.variation.invention import SWITCHES, drawn
from alife.genetics.variation.mutation import FROM_ZERO, RELATIVE_STEP, REVISED, deletion_bias


class Drift:
    def __init__(self, panel: Panel, column: int, mutation_rate: float) -> None:
        locus, site, self._span, _ = panel.traits[column]
        gene, sites = panel.loci[locus], (panel.locus_of == locus).sum()
        rates = next((one for one in panel.loci if isinstance(one, Mutability)), Mutability(id="usual"))
        change, cut = (
            rates.growths if isinstance(gene, OrganLocus) else rates.changes,
            rates.cuts * deletion_bias(len(panel.loci)),
        )
        self._column, keys = columns_of(type(gene))[site.field], len(columns_of(type(gene))) + len(SWITCHES)
        revise = rates.rewirings * REVISED / keys * (site.item is None)
        chances = [
            change * gene.mutate / sites,
            revise * gene.mutate,
            rates.duplications * gene.duplicate,
            cut * gene.cut,
        ]
        self._step, self._change, self._duplicate, self._any = (mutation_rate * np.cumsum(chances)).tolist()
        self._whole = is_whole(gene, site)

    def mutate(self, values: Matrix, copies: Matrix, rng: Generator) -> None:
        """In place, as at one birth."""
        luck = rng.random(values.shape, np.float32)
        hit = np.nonzero(luck < copies * self._any)
        old, count = values[hit], copies[hit]
        draws = luck[hit] / count
        new = self._moved(old, rng)
        for leap in np.flatnonzero((self._step <= draws) & (draws < self._change)):
            new[leap] = drawn(self._column, self._span, rng)
        values[hit] = np.where(draws < self._change, old + (new - old) / count, old)
        copies[hit] += np.where(draws < self._change, 0, np.where(draws < self._duplicate, 1, -1))

    def _moved(self, old: Matrix, rng: Generator) -> Matrix:
        span, deviates = self._span, rng.normal(size=len(old))
        if span.relative:
            new = np.where(old != 0, old * np.exp(RELATIVE_STEP * deviates), FROM_ZERO * span.high * deviates)
        else:
            new = old + span.step * (span.high - span.low) * deviates
        new = np.clip(new, span.low, span.high)
        return new.round() if self._whole else new
