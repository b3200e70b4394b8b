"""A world."""

import os
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Self

import numpy as np
from PIL.Image import Image
from pydantic import Field, FiniteFloat, NonNegativeInt

from alife.api.checks import checked
from alife.api.creature import Creature
from alife.api.display import address_of, html
from alife.api.files import file_at, is_own, last_seen, note_own
from alife.api.frames import frame
from alife.api.genome import egg_of, eggs_of
from alife.api.hand import Hand
from alife.api.log import Log
from alife.api.thing import Thing
from alife.core.errors import AlifeError, unknown
from alife.files.binary.creatures import read_creature
from alife.files.binary.saves import read_save, write_save
from alife.files.storage.disk import Source, naming, stamp
from alife.files.world_setup import create_world
from alife.genetics.values import tidy
from alife.pets.biographer import Biographer
from alife.probes.events.names import chosen_events
from alife.probes.tables import TABLES
from alife.world.commands.husbandry import Introduce, Place, checked_name
from alife.world.persistence.snapshot import digest, take_snapshot
from alife.world.persistence.travel import Adopt
from alife.world.scenario.executor import Obey
from alife.world.simulation import Simulation
from alife.world.state.records import HAND

Pixels = Annotated[int, Field(ge=16, le=8192)]


class World:
    """A simulation. The same world, seed and calls give the same history. Its `hand` is a `Hand`."""

    def __init__(self, sim: Simulation) -> None:
        """Use `create` or `load`."""
        self._sim = sim
        self._origin: str | None = None  # the file that it was loaded from
        self._biographer: Biographer | None = None
        self.hand = Hand(sim)

    def __repr__(self) -> str:
        return f"<World {self._sim.spec.name!r} at tick {self.tick}, {len(self._sim.census.living)} alive>"

    def _repr_html_(self) -> str:
        sim, census = self._sim, self._sim.census
        facts = [f"tick {sim.tick:,}", f"{len(census.living):,} alive", f"{len(census.eggs):,} eggs"]
        facts += [f"{census.births:,} born", f"generation {census.generation():.1f}"]
        news = [news.text for news in census.news][-3:]
        return html("world", name=sim.spec.name, facts=facts, picture=address_of(self.render), news=news)

    @classmethod
    @checked
    def create(cls, world: Source = "meadow", seed: int = 0, *, genome: object = (), **settings: Any) -> Self:
        """A new world, from a shipped name or a world file. Keywords override its `[settings]`, or its dotted keys.

        Its colony is founded from any `genome`, or from each of a list of them in turn.
        """
        return cls(create_world(world, seed, eggs_of(genome), **settings))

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

    def keep_stories(self) -> None:
        """From now on, measure each creature's `character` and write its `story`, as the window does."""
        self._biographer = self._biographer or Biographer(self._sim)

    @property
    def grace(self) -> float:
        """How the land stands with its keeper, from -1 after cruelty to 1 after kindness. It is only for show."""
        return self._sim.album.grace

    def copy(self) -> "World":
        """A twin, which has the same future until one of the two is treated differently. Its ids are the same."""
        return World(Simulation.restore(take_snapshot(self._sim)))

    @checked
    def do(self, commands: Mapping[str, Any] | Sequence[Mapping[str, Any]]) -> None:
        """Carry out a command, or a list of them, written as in a [scenario's `do`](scenarios.md#commands)."""
        with naming("the command"):
            self._sim.do(Obey.model_validate({"do": commands}))

    @checked
    def record(self, events: str | Sequence[str] = "all", *, to: Source | None = None, force: bool = False) -> Log:
        """Log every event from now on, or those that are named. With `to`, they stream to a `.parquet` file."""
        wanted = chosen_events([events] if isinstance(events, str) else events)
        return Log(self._sim, wanted, None if to is None else file_at(to), force)

    @checked
    def table(self, name: str = "creatures", columns: Sequence[str] | None = None) -> Any:
        """The living `creatures`, their `traits`, or the `things`, as a pandas frame with a row for each."""
        if tidy(name) not in TABLES:
            raise unknown("table", name, TABLES)
        return frame(TABLES[tidy(name)](self._sim), columns)

    @checked
    def render(
        self,
        size: tuple[Pixels, Pixels] | None = None,
        *,
        at: Creature | Thing | tuple[FiniteFloat, FiniteFloat] | None = None,
        span: Annotated[float, Field(ge=1, le=10_000)] | None = None,
    ) -> Image:
        """A Pillow image of the whole land; or of `span` units across, about a creature, a thing or a point."""
        from alife.ui.offscreen import paint_world

        return paint_world(self._sim, size, at.position if isinstance(at, Creature | Thing) else at, span)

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
        wanted = (things["portions"] > 0) & (things["inside"] == 0)
        wanted[HAND] = False
        if kind is not None:
            self._sim.spec.kind(tidy(kind))
            wanted &= things["kind"] == list(self._sim.spec.kinds).index(tidy(kind))
        return [Thing(self._sim, int(index)) for index in np.flatnonzero(wanted)]

    @checked
    def hatch(
        self,
        genome: object = "forager",
        name: str | None = None,
        *,
        at: tuple[float, float] | None = None,
        sex: str | None = None,
    ) -> Creature:
        """Hatch a baby now, from a `Genome`, or from whatever `Genome.load` takes."""
        egg = egg_of(genome)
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
