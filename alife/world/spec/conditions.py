"""What a `when` can say. Each condition is a number, and the bounds that it must be in."""

import math
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, SerializeAsAny, model_validator

from alife.core.errors import AlifeError, unknown
from alife.core.names import CAUSES, DRIVES, SEASONS, WEATHERS
from alife.core.verbs import VERBS
from alife.genetics.values import Input, Name, one_of, tidy
from alife.world.spec.habitat import Habitat
from alife.world.spec.terms import (
    Pattern,
    Seconds,
    Term,
    check_area,
    check_creature,
    check_deed,
    check_thing,
    named_by_key,
)
from alife.world.spec.values import Area, DeedVerb, ThingVerb

MAX_VARIETIES = 64  # of a thing that an opinion is asked about

Count = Annotated[int, Field(ge=0, le=10**9)]
Time = Annotated[Name, one_of("time", ("day", "night"))] | None


class Condition(Term):
    @property
    def bounds(self) -> tuple[float, float]:
        return 1, math.inf

    def holds(self, reading: float) -> bool:
        return self.bounds[0] <= reading <= self.bounds[1]


class After(Condition):
    after: Seconds

    @property
    def bounds(self) -> tuple[float, float]:
        return self.after, math.inf


class Generations(Condition):
    generations: Annotated[float, Field(gt=0, le=1e6)]

    @property
    def bounds(self) -> tuple[float, float]:
        return self.generations, math.inf


class Lessons(Condition):
    lessons: Count

    @property
    def bounds(self) -> tuple[float, float]:
        return self.lessons, math.inf


class Births(Condition):
    births: Count
    kind: Name | None = None

    def check(self, world: Habitat) -> None:
        check_creature(world, {"kind": self.kind} if self.kind else {})

    @property
    def bounds(self) -> tuple[float, float]:
        return self.births, math.inf


class GoalsMet(Condition):
    goals: Annotated[Literal["met"], BeforeValidator(tidy)]


class InSeason(Condition):
    season: Annotated[Name, one_of("season", SEASONS)]

    def check(self, world: Habitat) -> None:
        if not world.climate.year:
            raise AlifeError("this world has no seasons: give its [climate] a year")


class InWeather(Condition):
    weather: Annotated[Name, one_of("weather", WEATHERS)]


class Counted(Condition):
    """With neither bound, at least one."""

    at_least: Count | None = None
    at_most: Count | None = None

    @model_validator(mode="after")
    def _can_hold(self) -> Self:
        if self.bounds[0] > self.bounds[1]:
            raise ValueError("at_least is more than at_most")
        return self

    @property
    def bounds(self) -> tuple[float, float]:
        if self.at_most is None:
            return 1 if self.at_least is None else self.at_least, math.inf
        return self.at_least or 0, self.at_most


class Creatures(Counted):
    creatures: Pattern
    area: Area | None = None
    feeling: Annotated[Name, one_of("drive", DRIVES)] | None = None
    bond: Annotated[float, Field(ge=-1, le=1)] = -1

    def check(self, world: Habitat) -> None:
        check_creature(world, self.creatures)
        check_area(world, self.area)


class Things(Counted):
    things: Pattern
    area: Area | None = None

    def check(self, world: Habitat) -> None:
        check_thing(world, self.things)
        check_area(world, self.area)


class Died(Counted):
    died: Annotated[Name, one_of("cause", ("any", *CAUSES))]
    kind: Name | None = None

    def check(self, world: Habitat) -> None:
        check_creature(world, {"kind": self.kind} if self.kind else {})


class ByCreatures(Counted):
    who: Pattern = Field(default_factory=dict)

    def check(self, world: Habitat) -> None:
        check_creature(world, self.who)


class Did(ByCreatures):
    did: DeedVerb
    thing: Pattern = Field(default_factory=dict)
    gives: Name | None = None
    cued: bool | None = None  # on a word that it was taught, with no showing
    planned: bool | None = None  # of its own accord, for what it leads to
    beside: Name | None = None  # a kind of thing that lies at the deed's target, as in a box just opened
    follows: DeedVerb | None = None  # as the next step of a routine
    time: Time = None

    def check(self, world: Habitat) -> None:
        super().check(world)
        check_deed(world, self.did, self.thing, self.gives)
        if self.beside:
            world.kind(self.beside)


class Approve(ByCreatures):
    approve: ThingVerb
    thing: Pattern
    time: Time = None

    def check(self, world: Habitat) -> None:
        super().check(world)
        _check_opinion(world, self.approve, self.thing)


class Disapprove(ByCreatures):
    disapprove: ThingVerb
    thing: Pattern
    time: Time = None

    def check(self, world: Habitat) -> None:
        super().check(world)
        _check_opinion(world, self.disapprove, self.thing)


class WordFor(ByCreatures):
    word_for: Input

    def check(self, world: Habitat) -> None:
        super().check(world)
        subject, _, value = self.word_for.partition("=")
        known = {
            "kind": [*world.kinds, *world.creature_kinds(value), "hand"],
            "verb": list(VERBS),
            "feels": list(DRIVES),
        }
        for kind in world.kinds.values():
            for attribute, values in kind.attributes.items():
                known[attribute] = list(dict.fromkeys([*known.get(attribute, ()), *values]))
        if subject not in known:
            raise unknown("attribute", subject, known)
        if value not in known[subject]:
            raise unknown(subject, value, known[subject])


def varieties(world: Habitat, thing: dict[str, str]) -> dict[str, list[str]]:
    """The values that each attribute can take, in things that fit a pattern."""
    free = {subject: list(dict.fromkeys(values)) for subject, values in world.kind(thing["kind"]).attributes.items()}
    return free | {subject: [value] for subject, value in thing.items()}


def _check_opinion(world: Habitat, verb: str, thing: dict[str, str]) -> None:
    check_thing(world, thing)
    check_deed(world, verb, thing)
    if math.prod(map(len, varieties(world, thing).values())) > MAX_VARIETIES:
        raise AlifeError(f"more than {MAX_VARIETIES} sorts of {thing['kind']} fit this: name more of its attributes")


AnyCondition = Annotated[SerializeAsAny[Condition], BeforeValidator(named_by_key("condition", Condition))]
