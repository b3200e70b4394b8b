"""The part of a world file that scripts refer to: its land, climate, things and colonies."""

from collections.abc import Iterable
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from alife.core.errors import AlifeError, unknown
from alife.core.limits import (
    MAX_CONDITIONS,
    MAX_CREATURES,
    MAX_KINDS,
    MAX_PACKS,
    MAX_SCENTS,
    MAX_THING_ATTRIBUTES,
    MAX_THINGS,
    MAX_WORLD_CHEMICALS,
    STOCK_LIFESPAN,
)
from alife.core.names import SEASONS, SENSES, SUBSTANCES, a
from alife.core.verbs import VERB_TABLE
from alife.core.vocabulary import RESERVED_SUBJECTS, amount_of
from alife.genetics.breeding import Label
from alife.genetics.values import Model, Name, Subject, one_of
from alife.world.spec.land import Land
from alife.world.spec.values import Area, Point, ThingVerb, under

MAX_OWN_KINDS = MAX_KINDS - MAX_SCENTS - 4
CREATURE_KINDS = ("creature", "prowler")  # the shipped ones
RESERVED_KINDS = ("self", "creature", "hand", "danger", "meeting place")

Choices = Annotated[
    tuple[Name, ...],
    Field(min_length=1, max_length=64),
    BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value]),
]
Attributes = Annotated[dict[Subject, Name], Field(max_length=MAX_THING_ATTRIBUTES)]


def _one_thing(value: object) -> object:
    if isinstance(value, list | tuple):
        raise ValueError("name one thing, not a list: for several, give each an effect of its own")
    return value if isinstance(value, dict) else {"kind": value}


def _by_kind(value: object) -> object:
    if isinstance(value, dict) and not all(isinstance(one, dict) for one in value.values()):
        raise ValueError('name the kind of thing, as in { gate = { state = "open" } }')
    return value


Product = Annotated[Attributes, BeforeValidator(_one_thing)]
ByKind = Annotated[dict[Name, Attributes], BeforeValidator(_by_kind)]


class Settings(Model):
    lifespan: Annotated[float, Field(ge=1, le=10_000)] = STOCK_LIFESPAN  # minutes until old age
    day: Annotated[float, Field(ge=0.5, le=10_000)] = 8  # minutes
    noon_temperature: Annotated[float, Field(ge=-50, le=60)] = 25  # Celsius
    night_temperature: Annotated[float, Field(ge=-50, le=60)] = 12
    mutation: Annotated[float, Field(ge=0, le=100)] = 1
    learning: bool = True  # from experience
    watching: bool = True  # learning deeds and words from each other
    capacity: Annotated[int, Field(ge=1, le=MAX_CREATURES)] = MAX_CREATURES
    dispersal: Annotated[float, Field(ge=0, le=1)] = 0  # the share of mothers whose eggs hatch somewhere else
    outbreaks: Annotated[float, Field(ge=0, le=60)] = 0  # creatures that fall ill of themselves, each hour
    contagion: Annotated[float, Field(ge=0, le=1)] = 0.5
    projects: bool = True  # packs have them


class Climate(Model):
    year: Annotated[float, Field(ge=0, le=100_000)] = 0  # minutes; 0 for no seasons
    start: Annotated[Name, one_of("season", SEASONS)] = "spring"
    swing: Annotated[float, Field(ge=0, le=50)] = 10  # degrees warmer at midsummer, and colder at midwinter
    winter_growth: Annotated[float, Field(ge=0, le=1)] = 0.3  # at midwinter; midsummer makes up for it
    rain: Annotated[float, Field(ge=0, le=1)] = 0  # the share of the time with rain or snow


class Scent(Model):
    promises: Annotated[Name, one_of("promise", ("food", "meat"))] | None = None
    strength: Annotated[float, Field(gt=0, le=100)] = 1
    lingers: Annotated[float, Field(ge=1, le=600)] = 20  # seconds until half is gone


class Spread(Model):
    """How a kind of thing seeds or breeds."""

    every: Annotated[float, Field(ge=10, le=1e6)]  # seconds between one's offspring, while they are few
    most: Annotated[int, Field(ge=1, le=MAX_THINGS)]
    within: Annotated[float, Field(ge=1, le=100)] = 8
    spacing: Annotated[float, Field(ge=0, le=20)] = 2  # from any other of its kind
    mates: bool = False  # it takes a second parent within reach


class Effect(Model):
    """What a verb does to whoever does it, if the thing has the attributes in `when`. Creatures never see this."""

    verb: ThingVerb
    when: Annotated[dict[Subject, Name], Field(max_length=MAX_CONDITIONS)] = Field(default_factory=dict)
    gives: dict[Name, Annotated[float, Field(ge=-1, le=1)]] = Field(default_factory=dict)  # chemicals
    delay: Annotated[float, Field(ge=0, le=3600)] = 0  # seconds until they reach the blood
    hurts: Annotated[float, Field(ge=0, le=1)] = 0
    intensity: Annotated[float, Field(ge=-1, le=4)] = 0  # added to that of the verb's own stimulus
    chance: Annotated[float, Field(ge=0, le=1)] = 1  # that all of this happens
    holding: Name | None = None  # a kind that the creature must be carrying
    needs: Annotated[ByKind, Field(max_length=1)] = Field(default_factory=dict)  # of another thing
    makes: Product | None = None
    becomes: Product | None = None
    sets: Annotated[ByKind, Field(max_length=4)] = Field(default_factory=dict)

    def is_mechanical(self) -> bool:
        """Whether it changes the world, and not only the creature."""
        return bool(self.makes or self.becomes or self.sets)


class Timer(Model):
    """A thing that has had the attributes in `when` for so many seconds gets those in `sets`."""

    when: Annotated[Attributes, Field(min_length=1)]
    after: Annotated[float, Field(ge=1, le=1e6)]
    sets: Annotated[Attributes, Field(min_length=1)]


class Kind(Model):
    look: Name | None = None  # the shape to draw; by default, the kind's name
    attributes: Annotated[dict[Subject, Choices], Field(max_length=MAX_THING_ATTRIBUTES - 1)] = Field(
        default_factory=dict
    )
    verbs: tuple[ThingVerb, ...] = ()
    effects: Annotated[tuple[Effect, ...], Field(max_length=64)] = ()
    portions: Annotated[int, Field(ge=0, le=100)] = 0  # 0: never used up
    height: Annotated[float, Field(ge=0, le=1)] = 0  # the neck that it takes to get a whole portion
    hardness: Annotated[float, Field(ge=0, le=1)] | None = None  # and the jaw; with none, any jaw is as good
    regrow: Annotated[float, Field(ge=0, le=1e6)] = 0  # seconds for each portion; 0: never
    blocks: Annotated[float, Field(ge=0, le=8)] = 0  # the radius that nothing can walk through
    roams: Annotated[float, Field(ge=0, le=100)] = 0  # how far it strolls from its home
    rolls: Annotated[float, Field(ge=0, le=20)] = 0  # how far play or a hit sends it
    speed: Annotated[float, Field(ge=0, le=8)] = 0.5
    shelters: Annotated[float, Field(ge=0, le=1)] = 0  # the share of the cold and heat that it keeps out
    warms: Annotated[float, Field(ge=-40, le=40)] = 0  # degrees
    radius: Annotated[float, Field(ge=1.5, le=12)] = 2.2  # of those two
    hides: Name | None = None  # a kind of creature that other kinds cannot find within it
    lives: Annotated[float, Field(ge=0, le=1e7)] = 0  # seconds, on average; 0: for ever
    spreads: Spread | None = None
    remains_of: Annotated[tuple[Name, ...], Field(max_length=16)] = ()  # kinds of creature that leave one at death
    enriches: Annotated[float, Field(ge=0, le=2)] = 0  # added to the rate of growth nearby, when it is gone
    timers: Annotated[tuple[Timer, ...], Field(max_length=16)] = ()
    container: bool = False  # while it is not open, it hides a thing that lies in it
    contains: Product | None = None  # what each starts with

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        for subject in self.attributes.keys() & {"kind", *RESERVED_SUBJECTS}:
            raise ValueError(f"an attribute may not be called {subject!r}")
        for verb in {"feed", "hunt", "track"}.intersection(self.verbs):
            raise ValueError(f"nothing can {verb} a thing: that verb is for creatures or scents")
        if "fetch" in self.verbs and "carry" not in self.verbs:
            raise ValueError("only a thing that can be carried can be fetched: add carry to its verbs")
        if "carry" in self.verbs and (self.blocks or self.is_haven()):
            raise ValueError("a thing that blocks, shelters, warms or hides cannot be carried")
        if "carry" in self.verbs and self.height:
            raise ValueError("a thing with a height cannot be carried")
        if self.spreads and (self.blocks or self.is_haven()):
            raise ValueError("a thing that blocks, shelters, warms or hides cannot spread")
        for effect in self.effects:
            if effect.verb not in self.accepted():
                raise ValueError(f"an effect is for {effect.verb!r}, which is not in this kind's verbs")
            for sense in effect.gives.keys() & SENSES:
                raise ValueError(f"{sense!r} is a sense, not a chemical that a thing can give")
            self.check(effect.when)
        for timer in self.timers:
            self.check(timer.when)
            self.check(timer.sets)
        if self.is_container() and not self.opens():
            raise ValueError('a container needs a state that can be "open": attributes = { state = ["shut", "open"] }')
        if self.is_container() and (self.blocks or not self.is_landmark()):
            raise ValueError("a container may not block, move or be used up")
        return self

    def opens(self) -> bool:
        """Whether it is a gate or a container, which lets things by while its `state` is `open`."""
        return "open" in self.attributes.get("state", ()) and (self.blocks > 0 or self.is_container())

    def is_container(self) -> bool:
        return bool(self.container or self.contains)

    def accepted(self) -> list[str]:
        """Its own verbs, and then those that every thing accepts."""
        implied = ["drop", "fetch"] * ("carry" in self.verbs) + [verb.name for verb in VERB_TABLE if verb.any_thing]
        return list(dict.fromkeys((*self.verbs, *implied)))

    def is_landmark(self) -> bool:
        """Whether it makes a place: it stays where it is, and is never used up."""
        return not (self.portions or self.roams or self.rolls or self.lives or "carry" in self.verbs)

    def is_haven(self) -> bool:
        return bool(self.shelters or self.warms or self.hides)

    def check(self, attributes: dict[str, str]) -> None:
        """Refuse attributes that this kind cannot have. One whose values are all numbers can be any number."""
        for subject, value in attributes.items():
            if subject not in self.attributes:
                raise unknown("attribute", subject, self.attributes)
            numeric = all(amount_of(one) is not None for one in (value, *self.attributes[subject]))
            if value not in self.attributes[subject] and not numeric:
                raise unknown(subject, value, dict.fromkeys(self.attributes[subject]))


class Placement(Model):
    """Where things start: `at` a point, along a `line`, on each pond's `shore`, or scattered: over an `area`, `on`
    some patches, or `afloat`."""

    kind: Name
    count: Annotated[int, Field(ge=0, le=MAX_THINGS)] = 1
    attributes: dict[Subject, Name] = Field(default_factory=dict)
    at: Point | None = None
    line: Annotated[tuple[Point, ...], Field(max_length=64)] = ()
    shore: bool = False
    area: Area | None = None  # by default, everywhere
    on: Name | None = None
    afloat: bool = False

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if sum(map(bool, (self.at, self.line, self.shore, self.area, self.on, self.afloat))) > 1:
            raise ValueError("give only one of at, line, shore, area, on and afloat")
        return self


Variety = Annotated[float, Field(ge=0, le=10)]
MAX_BREEDS = 32  # in one colony


def _breeds(given: Any) -> str | tuple[str, ...]:
    sources = given if isinstance(given, list | tuple) else [given]
    if not (0 < len(sources) <= MAX_BREEDS and all(isinstance(one, str) and len(one) <= 1000 for one in sources)):
        raise ValueError(f"should be a genome's name or path in quotes, or a list of 1 to {MAX_BREEDS} of them")
    return sources[0] if len(sources) == 1 else tuple(sources)


class Colony(Model):
    genome: Annotated[Any, AfterValidator(_breeds)] = "forager"  # one, or several that pairs of founders take in turn
    count: Annotated[int, Field(ge=0, le=MAX_CREATURES)] = 0  # of mixed ages
    eggs: Annotated[int, Field(ge=0, le=1000)] = 0
    ages: tuple[Annotated[float, Field(ge=0, le=1.2)], Annotated[float, Field(ge=0, le=1.2)]] = (0.05, 0.7)  # lifespans
    variety: Variety = 1
    varied: dict[Name, dict[Name, Variety]] = Field(default_factory=dict)  # by gene and value, in typical mutations
    tribe: Name = "ours"
    area: Area | None = None
    nest: Point | None = None  # where the eggs lie; by default, the middle of the world
    pack: bool = False  # its tribe shares projects, and the nest is its den

    @property
    def genomes(self) -> tuple[str, ...]:
        return (self.genome,) if isinstance(self.genome, str) else self.genome

    def with_genomes(self, sources: Iterable[str]) -> Self:
        return self.model_copy(update={"genome": _breeds(list(sources))})


class Habitat(Model):
    name: Label = "World"
    about: Annotated[str, Field(max_length=300)] = ""
    land: Land
    settings: Settings = Settings()
    climate: Climate = Climate()
    scents: Annotated[dict[Name, Scent], Field(max_length=MAX_SCENTS)] = Field(default_factory=dict)  # by source
    kinds: Annotated[dict[Name, Kind], Field(max_length=MAX_OWN_KINDS)] = Field(default_factory=dict)
    place: Annotated[tuple[Placement, ...], Field(max_length=20_000)] = ()
    colony: Annotated[tuple[Colony, ...], Field(max_length=1000)] = ()
    _creature_kinds: tuple[str, ...] | None = None  # only genomes tell, so until they are read any name may be one

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        for name in self.kinds.keys() & {*RESERVED_KINDS, *(f"{source} scent" for source in self.scents)}:
            raise ValueError(f"a kind of thing may not be called {name!r}")
        tribes = [pack.tribe for pack in self.packs()]
        if len(tribes) > MAX_PACKS or len(set(tribes)) < len(tribes):
            raise ValueError(f"a world holds at most {MAX_PACKS} packs, each with a tribe of its own")
        for number, placement in enumerate(self.place, 1):
            with under(f"place[{number}]"):
                self.kind(placement.kind).check(placement.attributes)
                if placement.on:
                    self.land.patches_called(placement.on)
                if placement.afloat and not self.land.ponds:
                    raise AlifeError("nothing can be afloat in a world with no ponds")
        arising = self.arising()
        for name, kind in self.kinds.items():
            for number, effect in enumerate(kind.effects, 1):
                with under(f"kinds.{name}.effects[{number}]"):
                    self._check_machine(effect, name in arising)
            with under(f"kinds.{name}.contains"):
                self._check_product(kind.contains)
        if len(self.chemicals()) > MAX_WORLD_CHEMICALS:
            raise ValueError(
                f"effects may name at most {MAX_WORLD_CHEMICALS} chemicals besides {', '.join(SUBSTANCES)}"
            )
        if sum(colony.count for colony in self.colony) > self.settings.capacity:
            raise ValueError(f"the colonies hold more than the capacity of {self.settings.capacity} creatures")
        if sum(p.count * (len(self.land.ponds) if p.shore else 1) for p in self.place) > MAX_THINGS:
            raise ValueError(f"a world holds at most {MAX_THINGS} things")
        for part in (*self.place, *self.colony):
            data = part.model_dump(include={"at", "line", "area", "nest"}, exclude_none=True)
            area = data.pop("area", ())
            for x, y in (*data.pop("line", ()), *data.values(), *zip(area[::2], area[1::2], strict=True)):
                if x > self.land.width or y > self.land.depth:
                    raise ValueError(f"({x:g}, {y:g}) is outside the land, {self.land.width} by {self.land.depth}")
        return self

    def arising(self, *others: str) -> list[str]:
        """The kinds that are placed, any others, and all that can come of them."""
        found = list(dict.fromkeys([*(placement.kind for placement in self.place), *others]))
        for name in found:
            kind = self.kinds.get(name, Kind())
            products = kind.contains, *(one for effect in kind.effects for one in (effect.makes, effect.becomes))
            found += [new for new in dict.fromkeys(one.get("kind", "") for one in products if one) if new not in found]
        return found

    def _check_machine(self, effect: Effect, in_use: bool) -> None:
        """One that is not in use may be borrowed, and its tool replaced by a thing that cannot be carried."""
        if effect.holding and "carry" not in self.kind(effect.holding).verbs and in_use:
            raise AlifeError(f"nothing can be holding {a(effect.holding)}: add carry to its verbs")
        for name, attributes in (*effect.needs.items(), *effect.sets.items()):
            self.kind(name).check(attributes)
            if not attributes or (name in effect.needs and len(effect.needs[name]) > MAX_CONDITIONS):
                raise AlifeError(f'name 1 to {MAX_CONDITIONS} attributes of the {name}, as in {{ state = "open" }}')
        self._check_product(effect.makes)
        self._check_product(effect.becomes)

    def _check_product(self, product: dict[str, str] | None) -> None:
        if product is None:
            return
        if "kind" not in product:
            raise AlifeError('say which kind of thing, as in { kind = "berry", colour = "red" }')
        kind = self.kind(product["kind"])
        kind.check({subject: value for subject, value in product.items() if subject != "kind"})
        for key in ("blocks", "shelters", "warms", "hides", "container", "contains"):
            if getattr(kind, key):
                raise AlifeError(f"{a(product['kind'])} has the key {key}, so it cannot be made or put in a container")

    def machines(self) -> list[tuple[str, Effect]]:
        """The effects that change the world, each with the kind that has it."""
        return [(name, one) for name, kind in self.kinds.items() for one in kind.effects if one.is_mechanical()]

    def signals(self, name: str) -> set[str]:
        """A kind's attributes that can change, or that a machine depends on; or all, if it is only to be looked at."""
        if not (self.kinds[name].verbs or self.kinds[name].blocks):
            return {subject for subject, values in self.kinds[name].attributes.items() if len(values) > 1}
        tables = [table for kind in self.kinds.values() for one in kind.effects for table in (one.sets, one.needs)]
        named = (*(table.get(name, ()) for table in tables), *(timer.sets for timer in self.kinds[name].timers))
        return {subject for attributes in named for subject in attributes}

    def kind(self, name: str) -> Kind:
        if name not in self.kinds:
            raise unknown("kind", name, self.kinds)
        return self.kinds[name]

    def creature_kinds(self, named: str | None = None) -> tuple[str, ...]:
        """Those that a script may name."""
        if self._creature_kinds is None and named and named not in (*self.kinds, "hand"):
            return (*CREATURE_KINDS, named)
        return tuple(dict.fromkeys((*CREATURE_KINDS, *(self._creature_kinds or ()))))

    def with_creatures(self, kinds: Iterable[str]) -> Self:
        """A copy to check scripts against, once it is known what lives here."""
        known = self.model_copy()
        known._creature_kinds = tuple(kinds)
        return known

    def organs_asked_for(self) -> list[str]:
        """Those that its ground and its food set a value for."""
        kinds = [self.kinds[name] for name in self.arising() if name in self.kinds]
        asked = {
            "coat": {self.land.lightness, *(patch.lightness for patch in self.land.patches)} != {None},
            "jaw": any(kind.hardness is not None for kind in kinds),
            "neck": any(kind.height > 0 for kind in kinds),
            "fins": any(placement.afloat for placement in self.place),
        }
        return [organ for organ, is_asked in asked.items() if is_asked]

    def packs(self) -> list[Colony]:
        return [colony for colony in self.colony if colony.pack]

    def nest(self, colony: Colony | None) -> tuple[float, float]:
        return (colony and colony.nest) or (self.land.width / 2, self.land.depth / 2)

    def chemicals(self) -> list[str]:
        """Those that things give, apart from the substances that every body has."""
        given = (name for kind in self.kinds.values() for effect in kind.effects for name in effect.gives)
        return [name for name in dict.fromkeys(given) if name not in SUBSTANCES]
