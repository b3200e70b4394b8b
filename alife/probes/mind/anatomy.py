"""Which of a creature's lobes and tracts work, read from its genes."""

from itertools import product

from alife.core.lobes import LOBE_KINDS, tract_acts
from alife.genetics.genes import Lobe, Tract
from alife.genetics.genome import Expression
from alife.genetics.room import housed

End = str | tuple[str]  # of a tract: all the lobes of a role, or one lobe's id


class Anatomy:
    """The lobes that work now, and the tracts between them."""

    def __init__(self, genes: Expression, lesions: tuple[str, ...] = ()) -> None:
        # A concept lobe has its place in the pool from hatching, even if it switches on later.
        self.pool = housed([gene for gene in genes.lifetime if type(gene) is Lobe])
        self.lobes = {
            lobe.id: lobe
            for lobe in genes.of(Lobe)
            if lobe.id not in lesions and (not LOBE_KINDS[lobe.role].pooled or any(lobe is kept for kept in self.pool))
        }
        self._gains: dict[tuple[End, ...], float] = {}
        for tract in genes.of(Tract):
            if {tract.source, tract.target} <= self.lobes.keys():
                sides = ((self.lobes[end].role, self._end(self.lobes[end])) for end in (tract.source, tract.target))
                for ends in product(*sides):
                    self._gains[ends] = max(self._gains.get(ends, 0.0), tract.gain)

    def acts(self, tract: Tract) -> bool:
        """Not if no kind reads it, a stronger one runs beside it, or it feeds concepts that feed nothing."""
        source, target = self.lobes.get(tract.source), self.lobes.get(tract.target)
        if not (source and target and tract_acts(source.role, target.role)):
            return False
        kind = LOBE_KINDS[target.role]
        if kind.pooled and not any(self._gains.get((self._end(target), role)) for role in kind.feeds):
            return False
        return 0 < tract.gain == self._gains[self._end(source), self._end(target)]

    @staticmethod
    def _end(lobe: Lobe) -> End:
        return (lobe.id,) if LOBE_KINDS[lobe.role].pooled else lobe.role
