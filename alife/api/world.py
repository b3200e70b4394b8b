"""A world."""

import os
from typing import Any, Self

import numpy as np
from pydantic import NonNegativeInt

from alife.api.checks import checked
from alife.api.creature import Creature
from alife.api.files import file_at, is_own, last_seen, note_own
from alife.api.hand import Hand
from alife.api.thing import Thing
from alife.core.errors import AlifeError
from alife.files.binary.creatures import read_creature
from alife.files.binary.eggs import load_egg
from alife.files.binary.saves import read_save, write_save
from alife.files.storage.disk import Source, stamp
from alife.files.world_setup import create_world
from alife.genetics.values import tidy
from alife.world.commands.husbandry import Introduce, Place, checked_name
from alife.world.persistence.snapshot import digest
from alife.world.persistence.travel import Adopt
from alife.world.simulation import Simulation
from alife.world.state.records import HAND


class World:
    """A simulation. The same world, seed and calls give the same history. Its `hand` is a `Hand`."""

    def __init__(self, sim: Simulation) -> None:
        """Use `create` or `load`."""
        self._sim = sim
        self._origin: str | None = None  # the file that it was loaded from
        self.hand = Hand(sim)

    @classmethod
    @checked
    def create(cls, world: Source = "meadow", seed: int = 0, **settings: Any) -> Self:
        """A new world, from a shipped name or a world file. Keywords override its `[settings]`."""
        return cls(create_world(world, seed, **settings))

    @classmethod
    @checked
    def load(cls, path: Source) -> Self:
        """A world from a save. Going on from it is the same as never stopping."""
        file = file_at(path)
        seen = stamp(file)
        world = cls(read_save(file))
        world._origin = os.path.realpath(file)
        note_own(file, seen, world._sim)
        return world

    @checked
    def save(self, path: Source, *, force: bool = False) -> None:
        """Write the world to a file. It will not undo what another copy has saved there since this one loaded it."""
        file, sim = file_at(path), self._sim
        since = last_seen(file, sim) if os.path.realpath(file) == self._origin else None
        write_save(file, sim, force or is_own(file, sim), since)
        note_own(file, stamp(file), sim)

    @checked
    def step(self, ticks: NonNegativeInt = 1) -> None:
        """Let time pass. A tick is 0.1 s of world time."""
        self._sim.step(ticks)

    def digest(self) -> str:
        """A hash of the whole state."""
        return digest(self._sim)

    @property
    def tick(self) -> int:
        """How many ticks have passed."""
        return self._sim.tick

    @property
    def creatures(self) -> list[Creature]:
        """The living, by id."""
        return [Creature(self._sim, life) for _, life in sorted(self._sim.census.living.items())]

    @checked
    def creature(self, id: int) -> Creature:
        """One of the living or the last 500 dead."""
        life = self._sim.census.living.get(id) or self._sim.census.dead.get(id)
        if life is None:
            raise AlifeError(f"no creature has the id {id}")
        return Creature(self._sim, life)

    @checked
    def things(self, kind: str | None = None) -> list[Thing]:
        """The things that can be seen now, or those of one kind."""
        things = self._sim.state.things
        wanted = things["portions"] > 0
        wanted[HAND] = False
        if kind is not None:
            self._sim.spec.kind(tidy(kind))
            wanted &= things["kind"] == list(self._sim.spec.kinds).index(tidy(kind))
        return [Thing(self._sim, int(index)) for index in np.flatnonzero(wanted)]

    @checked
    def hatch(
        self,
        genome: Source = "forager",
        name: str | None = None,
        *,
        at: tuple[float, float] | None = None,
        sex: str | None = None,
    ) -> Creature:
        """Hatch a baby now, from a shipped name, a genome file, an egg, a picture egg or a creature file."""
        egg = load_egg(genome)
        egg = egg if name is None else egg.model_copy(update={"name": checked_name(name)})
        return self.creature(self._sim.do(Introduce(egg=egg, at=at, sex=sex, age=0)))

    @checked
    def adopt(self, path: Source, name: str | None = None, *, at: tuple[float, float] | None = None) -> Creature:
        """Bring in a copy of a creature that `Creature.save` wrote, with its body and what it has learnt."""
        seen = stamp(file := file_at(path))
        creature = self._sim.do(Adopt(traveller=read_creature(file), name=name, at=at))
        note_own(file, seen, self._sim, creature)
        return self.creature(creature)

    @checked
    def place(self, kind: str, at: tuple[float, float], **attributes: Any) -> Thing:
        """Put down a new thing. Attributes that are not given are picked at random.

        Anything that is put off the land, or on water, goes to the nearest open ground.
        """
        return Thing(self._sim, self._sim.do(Place(kind=kind, at=at, attributes=attributes)))
