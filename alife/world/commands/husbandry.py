"""The hand as a keeper: the commands that move, place, hatch, name and heal."""

from typing import Annotated

import numpy as np
from pydantic import Field

from alife.body.growth import chemical_names
from alife.body.state import GERMS, TOXIN
from alife.core.errors import AlifeError, unknown
from alife.core.limits import MAX_NAME, TICKS_PER_SECOND
from alife.core.maths import cos, sin
from alife.core.names import OLD_AGE, SENSES, SEXES
from alife.core.rng import generator
from alife.genetics.breeding import Egg
from alife.genetics.values import Model, Name, Subject, one_of
from alife.world.commands.keeping.conduct import mark
from alife.world.ecosystem import Ecosystem
from alife.world.environment.mechanisms import put_inside
from alife.world.environment.things import add_thing, remove_things, shapes_land, take_out, thing_attributes
from alife.world.life.development import hatch, new_life, place_egg
from alife.world.life.interventions import feel
from alife.world.life.lifecycle import leave
from alife.world.state.census import Census, Life
from alife.world.state.records import FIRST_THING, HAND, NOBODY
from alife.world.state.tables import interrupt, loosen
from alife.world.terrain.land import nearest_open, survey_land, within

GIFT_TICKS = 45 * TICKS_PER_SECOND
AILING = 0.05  # medicine for less toxin, germs and harm than this is no kindness
HELD_TICKS = 5  # a creature that has been moved stays put this long, so that it can be carried

Point = tuple[float, float]


class Hover(Model):
    """Put the hand where creatures can see it, or with no point take it away."""

    at: Point | None = None

    def apply(self, world: Ecosystem) -> None:
        hand = world.state.things[HAND]
        hand.portions = self.at is not None
        if self.at:
            hand.x, hand.y = within(world.state, *self.at)


class Place(Model):
    """Put down a new thing, and return its index. A gift is one portion that does not regrow, and soon vanishes."""

    kind: Name
    at: Point
    attributes: dict[Subject, Name] = Field(default_factory=dict)
    gift: bool = False

    def apply(self, world: Ecosystem) -> int:
        rng = generator(world.seed + world.tick, "place", int((world.state.things["kind"] >= 0).sum()))
        index = add_thing(world.storage, self.kind, self.attributes, *self.at, rng)
        if self.gift and not shapes_land(world.storage, index):
            thing = world.state.things[index]
            thing.portions, thing.expires = 1, world.tick + GIFT_TICKS
        else:
            put_inside(world.storage, index, seen=True)
        return index


class Remove(Model):
    thing: Annotated[int, Field(ge=FIRST_THING)]

    def apply(self, world: Ecosystem) -> None:
        thing_attributes(world.storage, self.thing)
        remove_things(world.storage, np.array([self.thing]))


class MoveThing(Model):
    thing: Annotated[int, Field(ge=FIRST_THING)]
    to: Point

    def apply(self, world: Ecosystem) -> None:
        thing_attributes(world.storage, self.thing)
        thing = world.state.things[self.thing]
        solid = world.state.kinds[thing.kind].blocks > 0
        x, y = within(world.state, *self.to) if solid else nearest_open(world.state, *self.to)
        thing.x = thing.was_x = thing.home_x = x
        thing.y = thing.was_y = thing.home_y = y
        thing.moving, thing.still_until, thing.appeared = False, world.tick + HELD_TICKS, world.tick
        loosen(world.state, self.thing)
        loads = world.state.creatures["load"]
        loads[loads == self.thing] = NOBODY
        if content := int(thing.content):
            inner = world.state.things[content]
            inner.x = inner.was_x = inner.home_x = x
            inner.y = inner.was_y = inner.home_y = y
        else:
            take_out(world.storage, self.thing)
            thing.held_until = 0
            put_inside(world.storage, self.thing, seen=True)
        if shapes_land(world.storage, self.thing):
            survey_land(world.state, world.spec)


class Move(Model):
    """Set a creature, or an egg, down somewhere else."""

    creature: int
    to: Point

    def apply(self, world: Ecosystem) -> None:
        x, y = nearest_open(world.state, *self.to)
        if egg := world.census.eggs.get(self.creature):
            egg.x, egg.y = x, y
            return
        life = world.life(self.creature)
        creature = world.state.creatures[life.slot]
        creature.x, creature.y, creature.was_x, creature.was_y = x, y, x, y
        creature.walk_at = creature.act_at = world.tick + HELD_TICKS
        interrupt(world.state, life.slot)


class Introduce(Model):
    """Bring an egg into the world, and return its id. With an `age` in lifespans, it hatches at once at that age."""

    egg: Egg
    at: Point | None = None  # by default, the nest of the first colony of its kind
    age: Annotated[float, Field(ge=0, le=1.2)] | None = None
    sex: Annotated[Name, one_of("sex", SEXES)] | None = None
    learns: bool = True
    tribe: Name | None = None  # by default, that of the same colony

    def apply(self, world: Ecosystem) -> int:
        if self.age is not None and len(world.census.living) >= world.spec.settings.capacity:
            raise AlifeError(f"this world is full: it holds {world.spec.settings.capacity} creatures")
        number = world.census.colony_of(self.egg.genome.kind)
        home = None if number is None else world.spec.colony[number]
        x, y = world.spec.nest(home)
        angle = 2.4 * world.census.next_id
        x, y = nearest_open(world.state, *(self.at or (x + 2 * cos(angle), y + 2 * sin(angle))))
        tribe, sex = self.tribe or (home.tribe if home else "ours"), SEXES.index(self.sex) if self.sex else None
        life = new_life(world.population, self.egg, tribe, sex)
        life.learns &= self.learns
        if self.age is None:
            place_egg(world.population, life, x, y)
        else:
            life.x, life.y = x, y
            hatch(world.population, life, self.age)
        return life.id


class TakeEgg(Model):
    """Take an unhatched egg out of the world."""

    creature: int

    def apply(self, world: Ecosystem) -> None:
        del world.census.eggs[self.creature]


class SendAway(Model):
    """Take a living creature out of the world."""

    creature: int

    def apply(self, world: Ecosystem) -> None:
        leave(world.population, world.life(self.creature), "has gone through the portal")


class Hatch(Model):
    """Hatch an egg now."""

    creature: int

    def apply(self, world: Ecosystem) -> None:
        if self.creature not in world.census.eggs:
            raise AlifeError(f"no egg has the id {self.creature}")
        hatch(world.population, world.census.eggs[self.creature])


class Rename(Model):
    creature: int
    name: Annotated[str, Field(max_length=1000)]

    def apply(self, world: Ecosystem) -> None:
        life = world.census.eggs.get(self.creature) or world.life(self.creature)
        name = checked_name(self.name)
        _rename_in_records(world.census, life, name)
        life.name = name


def _rename_in_records(census: Census, life: Life, name: str) -> None:
    """Change a name in the news, and on the eggs of its children."""
    for child in census.everyone():
        if life.id in (child.mother, child.father):
            child.egg = child.egg.model_copy(update={"mother" if child.mother == life.id else "father": name})
    for index, news in enumerate(list(census.news)):
        egg = census.find(news.creature) if news.what == "laid" else None
        if (egg.mother if egg else news.creature) == life.id and news.text.startswith(life.name):
            census.news[index] = news._replace(text=name + news.text.removeprefix(life.name))


def checked_name(text: str) -> str:
    name = " ".join(text.split())
    if not 0 < len(name) <= MAX_NAME or not name.replace("\u200d", "").isprintable():
        raise AlifeError(f"a name has 1 to {MAX_NAME} printable characters")
    return name


class Inject(Model):
    """Add to a chemical in a creature's blood, or take from it."""

    creature: int
    chemical: Name
    amount: Annotated[float, Field(ge=-1, le=1)]

    def apply(self, world: Ecosystem) -> None:
        life = world.life(self.creature)
        names = chemical_names(life.egg.genome, world.chemicals)
        if self.chemical not in names[len(SENSES) :]:
            raise unknown("chemical", self.chemical, names[len(SENSES) :])
        level, place = world.state.bodies[life.slot].level, names.index(self.chemical)
        level[place] = min(max(level[place] + self.amount, 0), 1)
        feel(world.state, life.slot, NOBODY, 0.0)


class Medicate(Model):
    """Clear a creature's toxin and germs, and mend half of its harm. Nothing mends old age."""

    creature: int

    def apply(self, world: Ecosystem) -> None:
        _, body, _ = world.rows(life := world.life(self.creature))
        mark(world, life, float(body.level[TOXIN] + body.level[GERMS] + body.harm[OLD_AGE + 1 :].sum() > AILING))
        body.level[TOXIN] = body.level[GERMS] = 0
        body.gut["amount"][body.gut["chemical"] == TOXIN] = 0
        body.harm[OLD_AGE + 1 :] /= 2


class AllowBreeding(Model):
    creature: int
    allowed: bool

    def apply(self, world: Ecosystem) -> None:
        world.state.creatures[world.life(self.creature).slot].celibate = not self.allowed


class Steady(Model):
    """Keep a creature from walking off for a moment, so that it can be rubbed. It keeps its intention."""

    creature: int

    def apply(self, world: Ecosystem) -> None:
        creature = world.rows(world.life(self.creature))[0]
        creature.walk_at = max(creature.walk_at, world.tick + HELD_TICKS)
