"""Which of a creature's lobes and tracts work, read from its genes."""

from alife.core.lobes import LOBE_KINDS, has_path
from alife.genetics.genes import Lobe, Tract
from alife.genetics.genome import Expression
from alife.genetics.room import housed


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
        joined = [tract for tract in genes.of(Tract) if {tract.source, tract.target} <= self.lobes.keys()]
        self._feeding = {tract.source for tract in joined if tract.gain and not self.modulates(tract)}

    def modulates(self, tract: Tract) -> bool:
        return tract.inhibits or not has_path(self.lobes[tract.source].role, self.lobes[tract.target].role)

    def acts(self, tract: Tract) -> bool:
        """Not if a lobe is missing, it has no gain, or it feeds concepts that feed nothing."""
        if not ({tract.source, tract.target} <= self.lobes.keys() and tract.gain):
            return False
        pooled = LOBE_KINDS[self.lobes[tract.target].role].pooled
        return self.modulates(tract) or not pooled or tract.target in self._feeding
