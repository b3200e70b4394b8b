"""One egg as the hatchery shows it, wherever it came from."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from alife.core.names import FEMALE, SEXES
from alife.files.binary.sharing import packet_of
from alife.genetics.breeding import Egg
from alife.lab.breeder import title
from alife.probes.heredity.promise import epithets, levels, organs
from alife.ui.art import Creatures
from alife.ui.hatchery.portraits import adult_of
from alife.world.persistence.travel import Traveller
from alife.world.state.census import Life


@dataclass(eq=False)
class Entry:
    """Its name and note may be edited, and its genes never change."""

    egg: Egg
    traveller: Traveller | None = None  # the whole creature, if there is more to it than the egg
    path: Path | None = None  # its file on the shelf
    life: Life | None = None  # whose egg it is, in the world in play
    parents: tuple["Entry", ...] = ()  # of one just crossed
    edited: bool = False  # since it was last written

    @property
    def title(self) -> str:
        return title(self.egg)

    @cached_property
    def levels(self) -> list[float]:
        return levels(self.egg.genome)

    @cached_property
    def epithets(self) -> list[str]:
        return epithets(self.levels, self.egg.genome)

    @cached_property
    def organs(self) -> dict[str, float]:
        return organs(self.egg.genome)

    @cached_property
    def adult(self) -> Creatures:
        sex = self.traveller.sex if self.traveller else self.life and SEXES[self.life.sex]
        return adult_of(self.egg, female=sex == SEXES[FEMALE])

    def packet(self) -> bytes:
        return packet_of(self.egg, self.traveller)

    def matches(self, search: str) -> bool:
        """Whether each word is somewhere in its name, breed, parents or note."""
        egg = self.egg
        text = f"{egg.name} {egg.genome.breed} {egg.mother} {egg.father} {egg.note}".casefold()
        return all(word in text for word in search.casefold().split())
