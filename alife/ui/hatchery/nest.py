"""Two parents, and the clutch that they have laid."""

from numpy.random import Generator

from alife.lab.breeder import cross
from alife.ui.hatchery.entry import Entry

CLUTCH = 4


class Nest:
    def __init__(self, rng: Generator) -> None:
        self.parents: list[Entry] = []  # the mother, then the father
        self.clutch: list[Entry] = []
        self._rng = rng

    def add(self, parent: Entry) -> None:
        """A second parent brings a clutch, and a third takes the father's place. A refused one changes nothing."""
        parents = [*self.parents[:1], parent]
        self.clutch = self._laid_by(*parents) if len(parents) == 2 else []
        self.parents = parents

    def remove(self, place: int) -> None:
        del self.parents[place]
        self.clutch = []

    def lay_again(self) -> None:
        self.clutch = self._laid_by(*self.parents)

    def _laid_by(self, mother: Entry, father: Entry) -> list[Entry]:
        return [Entry(cross(mother.egg, father.egg, self._rng), parents=(mother, father)) for _ in range(CLUTCH)]
