"""What a `do` can say. `scenario/executor.py` carries each out."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, SerializeAsAny

from alife.core.errors import AlifeError, unknown
from alife.core.limits import MAX_THING_ATTRIBUTES
from alife.core.names import WEATHERS
from alife.genetics.values import Name, Subject, one_of, tidy
from alife.world.spec.habitat import Habitat
from alife.world.spec.terms import (
    Pattern,
    Term,
    Text,
    check_area,
    check_chemical,
    check_creature,
    check_deed,
    check_thing,
    named_by_key,
    shapes_land,
)
from alife.world.spec.values import Area, ThingVerb

MAX_WORK = 100  # for one list of commands: about that of placing so many things
HEAVY = 10  # the work of a command that changes the lie of the land
MAX_PUPILS = 50  # of one showing
HATCHING = 5  # and that of making one creature


class Order(Term):
    def work(self, world: Habitat) -> int:
        return 1


class Tell(Order):
    tell: Text


class Win(Order):
    win: Text


class Lose(Order):
    lose: Text


class Scatter(Order):
    place: Pattern
    count: Annotated[int, Field(ge=1, le=MAX_WORK)] = 1
    area: Area | None = None

    def check(self, world: Habitat) -> None:
        check_thing(world, self.place)
        check_area(world, self.area)

    def work(self, world: Habitat) -> int:
        return self.count * (HEAVY if shapes_land(world, self.place) else 1)


class Clear(Order):
    remove: Pattern
    area: Area | None = None

    def check(self, world: Habitat) -> None:
        check_thing(world, self.remove)
        check_area(world, self.area)

    def work(self, world: Habitat) -> int:
        return HEAVY if shapes_land(world, self.remove) else 1


class Alter(Order):
    set: Pattern
    to: Annotated[dict[Subject, Name], Field(min_length=1, max_length=MAX_THING_ATTRIBUTES)]
    area: Area | None = None

    def check(self, world: Habitat) -> None:
        check_thing(world, self.set)
        world.kind(self.set["kind"]).check(self.to)
        check_area(world, self.area)

    def work(self, world: Habitat) -> int:
        return HEAVY


class Dose(Order):
    inject: Name
    amount: Annotated[float, Field(ge=-1, le=1)]
    who: Pattern = Field(default_factory=dict)

    def check(self, world: Habitat) -> None:
        check_chemical(world, self.inject)
        check_creature(world, self.who)


class Shift(Order):
    """Move a kind's effects along the values of an attribute, so that another colour, say, holds the poison."""

    shift: Name
    attribute: Subject
    by: Annotated[Literal["next", "random"], BeforeValidator(tidy)] = "next"

    def check(self, world: Habitat) -> None:
        kind = world.kind(self.shift)
        if self.attribute not in kind.attributes:
            raise unknown("attribute", self.attribute, kind.attributes)
        if len(set(kind.attributes[self.attribute])) < 2:
            raise AlifeError(f"a {self.shift} has only one {self.attribute}, so there is none to shift to")
        if not any(self.attribute in effect.when for effect in kind.effects):
            raise AlifeError(f"no effect of a {self.shift} depends on its {self.attribute}")

    def work(self, world: Habitat) -> int:
        return HEAVY


class Demonstrate(Order):
    """The hand does a verb to the nearest thing of a sort, for each of some creatures."""

    show: ThingVerb
    thing: Pattern
    who: Pattern = Field(default_factory=dict)

    def check(self, world: Habitat) -> None:
        check_thing(world, self.thing)
        check_deed(world, self.show, self.thing)
        check_creature(world, self.who)

    def work(self, world: Habitat) -> int:
        return MAX_PUPILS


class CallKeeper(Order):
    keeper: bool


class Spell(Order):
    """One of the events in `world/commands/events.py` that last a while."""

    minutes: Annotated[float, Field(gt=0, le=10_000)] = 3


class Raiders(Spell):
    raid: Annotated[int, Field(ge=1, le=MAX_WORK // HATCHING)]
    kind: Name = "prowler"

    def check(self, world: Habitat) -> None:
        check_creature(world, {"kind": self.kind})

    def work(self, world: Habitat) -> int:
        return self.raid * HATCHING


class Chill(Spell):
    cold_snap: Annotated[float, Field(gt=0, le=60)]  # degrees


class Plenty(Spell):
    glut: Annotated[float, Field(ge=0, le=20)]


class Weather(Spell):
    weather: Annotated[Name, one_of("weather", WEATHERS)]


class Sickness(Order):
    outbreak: Annotated[int, Field(ge=1, le=1000)]


AnyOrder = Annotated[SerializeAsAny[Order], BeforeValidator(named_by_key("command", Order))]
