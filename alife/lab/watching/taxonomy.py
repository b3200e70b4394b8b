"""The tree of one kind's species, living and gone."""

from dataclasses import dataclass, field

import numpy as np

from alife.core.records import Ints
from alife.core.rng import generator
from alife.genetics.breeding import Egg, invent_name
from alife.genetics.traits import Matrix, Panel
from alife.lab.analysis.species import Species, classify, nearest_of

PROBATION = 4  # readings for which a new group counts as its parent, since most soon merge again
MOST_GONE = 24
FOSSILS = 6


@dataclass
class Taxon:
    name: str
    kind: str
    number: int  # in order of appearance, among all kinds
    parent: str
    began: float  # generations
    ended: float | None = None
    count: int = 0
    meat: float = 0  # the share of its energy
    place: tuple[float, float] = (0, 0)  # the mean of its members'
    centre: dict[str, float] = field(default_factory=dict)  # as in `Species`
    organs: Matrix = field(default_factory=lambda: np.zeros(0))
    fossils: list[Egg] = field(default_factory=list)  # of its most typical members, from when it last had enough

    @property
    def diet(self) -> str:
        return "plants" if self.meat < 0.2 else "meat" if self.meat > 0.8 else "plants and meat"


@dataclass
class Taxonomy:
    kind: str
    stock: list[Egg]  # that the panel was made from
    panel: Panel
    seed: int
    taxa: dict[str, Taxon] = field(default_factory=dict)  # by name, the oldest first
    known: list[Species] = field(default_factory=list)
    waiting: dict[str, int] = field(default_factory=dict)  # how long each has been on probation
    named: int = 0

    def sort(self, values: Matrix, generation: float, number: int) -> tuple[list[str], list[Taxon], list[Taxon]]:
        """Each creature's species, from its traits; those that are new, numbered from `number`; and those just gone."""
        places = np.zeros(0, int)
        if len(values):
            places = classify(self.panel.in_steps(values), self.panel.names[:-1], self.known, self._name)
        groups = self.known = self.known * bool(len(values))
        self.waiting = {one.name: self.waiting.get(one.name, 0) + 1 for one in groups if one.name not in self.taxa}
        new: list[Taxon] = []
        for one in groups:
            orphan = not any(other.name == one.parent for other in groups)
            if one.name in self.waiting and (orphan or self.waiting[one.name] >= PROBATION):
                parent = one.parent if one.parent in self.taxa else ""
                new.append(Taxon(one.name, self.kind, number + len(new), parent, generation))
                self.taxa[one.name] = new[-1]
        names = {one.name for one in groups}
        for one in (one for one in groups if one.name in self.taxa):
            self.taxa[one.name].centre = one.centre
        gone = [taxon for taxon in self.taxa.values() if taxon.ended is None and taxon.name not in names]
        for taxon in gone:
            taxon.ended, taxon.count = generation, 0
        self._forget()
        return self._shown(places), new, gone

    def revive(self, taxon: Taxon) -> None:
        """Look for its members again at the next reading."""
        if taxon.ended is not None:
            taxon.ended = None
            self.known.append(Species(name=taxon.name, parent=taxon.parent, centre=taxon.centre))

    def species_of(self, values: Matrix) -> list[str]:
        """Between readings, each joins the one that it is nearest to."""
        if not self.known:
            return [""] * len(values)
        return self._shown(nearest_of(self.panel.in_steps(values), self.panel.names[:-1], self.known))

    def _shown(self, places: Ints) -> list[str]:
        shown: dict[str, str] = {}
        for one in self.known:
            shown[one.name] = one.name if one.name in self.taxa else shown.get(one.parent, "")
        names = list(shown.values())
        return [names[place] for place in places.tolist()]

    def _forget(self) -> None:
        """Those that were briefest. Their offshoots pass to their parents."""
        gone = [(taxon.ended - taxon.began, name) for name, taxon in self.taxa.items() if taxon.ended is not None]
        for _, name in sorted(gone)[:-MOST_GONE]:
            lost = self.taxa.pop(name)
            for taxon in self.taxa.values():
                taxon.parent = lost.parent if taxon.parent == name else taxon.parent

    def _name(self) -> str:
        self.named += 1
        name = invent_name(generator(self.seed, f"species of {self.kind}", self.named)) + "id"
        return f"{name} {self.named}" if name in self.taxa or name in self.waiting else name

    def in_tree_order(self, parent: str = "") -> list[Taxon]:
        """Each is followed by its offshoots, the latest first, so that no lines cross."""
        children = [taxon for taxon in self.taxa.values() if taxon.parent == parent]
        return [one for taxon in children[:: -1 if parent else 1] for one in (taxon, *self.in_tree_order(taxon.name))]
