"""A small, bare world in endless daylight, and ways to watch what happens in any world."""

from collections.abc import Mapping
from typing import Any

from alife.api import Creature, Thing, World
from alife.assays.protocol import Subject
from alife.core.limits import TICKS_PER_SECOND
from alife.files.text.toml import locate, read_world
from alife.probes.diary import Observer, Seen
from alife.world.commands.husbandry import Inject, Introduce, Remove
from alife.world.simulation import Simulation
from alife.world.spec.habitat import Colony, Kind, Placement, Settings
from alife.world.spec.land import Land
from alife.world.spec.world import WorldSpec

SECOND = TICKS_PER_SECOND
WIDTH, DEPTH = 16, 10
GROWN = 0.3  # an age, in lifespans


def meadow_spec() -> WorldSpec:
    return read_world(locate("meadow", "world"))


def settled_meadow(subject: Subject, seed: int, spec: WorldSpec | None = None, **settings: Any) -> Simulation:
    """The meadow, with a colony of the subject's breed."""
    spec = (spec or meadow_spec()).with_settings(learning=subject.learns, **settings)
    return Simulation.create(spec, seed, [[subject.egg]] * len(spec.colony))


def empty_meadow(seed: int) -> Simulation:
    return Simulation.create(meadow_spec().model_copy(update={"colony": tuple[Colony, ...]()}), seed, [])


class Arena(World):
    """It knows the meadow's kinds of thing and any others given, and starts with what `things` asks for."""

    def __init__(
        self,
        subject: Subject,
        seed: int,
        *things: Placement,
        kinds: Mapping[str, Kind] | None = None,
        day: float = 10_000,
    ) -> None:
        spec = WorldSpec(
            land=Land(width=WIDTH, depth=DEPTH),
            settings=Settings(lifespan=400, day=day, noon_temperature=20, night_temperature=20),
            kinds=meadow_spec().kinds | dict(kinds or {}),
            place=things,
        )
        super().__init__(Simulation.create(spec, seed, []))
        self.sim, self.subject = self._sim, subject

    def enter(self, name: str = "Pip", age: float = GROWN) -> Creature:
        egg = self.subject.egg.model_copy(update={"name": name})
        creature = self.creature(self.sim.do(Introduce(egg=egg, age=age, sex="male", learns=self.subject.learns)))
        self.step()
        return creature

    def set_level(self, creature: Creature, **levels: float) -> None:
        """Set chemicals in the blood, where the breed has them."""
        for chemical, now in creature.chemicals.items():
            if chemical in levels:
                self.sim.do(Inject(creature=creature.id, chemical=chemical, amount=levels[chemical] - now))

    def nurse(self, creature: Creature) -> None:
        """Keep a creature fed, watered and awake, so that no need gets in the way of what is being tested."""
        self.set_level(creature, fat=0.7, water=0.9, melatonin=0)

    def takes(self, creature: Creature, thing: Thing, verb: str = "eat", seconds: int = 12) -> bool:
        """Wait to see whether a creature does a verb to a thing; stop as soon as it has."""
        observer = Observer(self.sim, creature.id)
        for _ in range(seconds * SECOND):
            self.step()
            if any(deed.verb == verb and deed.target == thing.id for deed in observer.news()):
                return True
        return False

    def remove(self, thing: Thing) -> None:
        self.sim.do(Remove(thing=thing.id))

    def watch(self, creature: Creature, minutes: float, nursed: bool = False) -> list["Seen"]:
        """Let time pass, and list all that a creature did."""
        observer = Observer(self.sim, creature.id)
        deeds: list[Seen] = []
        for _ in range(round(minutes * 6)):
            if nursed and creature.alive:
                self.nurse(creature)
            self.step(10 * SECOND)
            deeds += observer.news()
        return deeds


def count(deeds: list[Seen], verb: str, **attributes: str) -> int:
    return sum(deed.verb == verb and attributes.items() <= deed.thing.items() for deed in deeds)
