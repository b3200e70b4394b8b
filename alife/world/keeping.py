"""The hand as a keeper: the commands that move, place, hatch, name, heal and pair."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from alife.body.growth import chemical_names
from alife.body.state import GERMS, TOXIN
from alife.core.chance import generator
from alife.core.errors import AlifeError, unknown
from alife.core.limits import MAX_NAME, TICKS_PER_SECOND
from alife.core.names import ADULT, FEMALE, OLD_AGE, SENSES, SEXES
from alife.genetics.breeding import Egg
from alife.genetics.values import Model, Name, Subject, one_of
from alife.world.census import Census, Life
from alife.world.land import nearest_open, shapes_land, survey_land, within
from alife.world.lifecycle import conceive, hatch, new_life, place_egg
from alife.world.nudges import feel
from alife.world.state import FIRST_THING, HAND, NOBODY
from alife.world.things import add_thing, remove_thing, thing_attributes
from alife.world.walking import interrupt

if TYPE_CHECKING:
    from alife.world.simulation import Simulation

GIFT_TICKS = 45 * TICKS_PER_SECOND
HELD_TICKS = 5  # a creature that has been moved stays put this long, so that it can be carried

Point = tuple[float, float]


class Hover(Model):
    """Put the hand where creatures can see it, or with no point take it away."""

    at: Point | None = None

    def apply(self, sim: Simulation) -> None:
        hand = sim.state.things[HAND]
        hand.portions = self.at is not None
        if self.at:
            hand.x, hand.y = within(sim.spec.land, *self.at)


class Place(Model):
    """Put down a new thing, and return its index. A gift is one portion that does not regrow, and soon vanishes."""

    kind: Name
    at: Point
    attributes: dict[Subject, Name] = Field(default_factory=dict)
    gift: bool = False

    def apply(self, sim: Simulation) -> int:
        rng = generator(sim.seed + sim.tick, "place", int((sim.state.things["kind"] >= 0).sum()))
        index = add_thing(sim, self.kind, self.attributes, *self.at, rng)
        if self.gift and not shapes_land(sim, index):
            thing = sim.state.things[index]
            thing.portions, thing.expires = 1, sim.tick + GIFT_TICKS
        return index


class Remove(Model):
    thing: Annotated[int, Field(ge=FIRST_THING)]

    def apply(self, sim: Simulation) -> None:
        thing_attributes(sim, self.thing)
        remove_thing(sim, self.thing)


class MoveThing(Model):
    thing: Annotated[int, Field(ge=FIRST_THING)]
    to: Point

    def apply(self, sim: Simulation) -> None:
        thing_attributes(sim, self.thing)
        thing = sim.state.things[self.thing]
        solid = sim.state.kinds[thing.kind].blocks > 0
        x, y = within(sim.spec.land, *self.to) if solid else nearest_open(sim, *self.to)
        thing.x = thing.was_x = thing.home_x = x
        thing.y = thing.was_y = thing.home_y = y
        thing.moving, thing.still_until = False, sim.tick + HELD_TICKS
        loads = sim.state.creatures["load"]
        loads[loads == self.thing] = NOBODY
        if shapes_land(sim, self.thing):
            survey_land(sim)


class Move(Model):
    """Set a creature, or an egg, down somewhere else."""

    creature: int
    to: Point

    def apply(self, sim: Simulation) -> None:
        x, y = nearest_open(sim, *self.to)
        if egg := sim.census.eggs.get(self.creature):
            egg.x, egg.y = x, y
            return
        life = sim.life(self.creature)
        creature = sim.state.creatures[life.slot]
        creature.x, creature.y, creature.was_x, creature.was_y = x, y, x, y
        creature.walk_at = creature.act_at = sim.tick + HELD_TICKS
        interrupt(sim.state, life.slot)


class Introduce(Model):
    """Bring an egg into the world, and return its id. With an `age` in lifespans, it hatches at once at that age."""

    egg: Egg
    at: Point | None = None  # by default, the nest of the first colony of its kind
    age: Annotated[float, Field(ge=0, le=1.2)] | None = None
    sex: Annotated[Name, one_of("sex", SEXES)] | None = None
    learns: bool = True

    def apply(self, sim: Simulation) -> int:
        if self.age is not None and len(sim.census.living) >= sim.spec.settings.capacity:
            raise AlifeError(f"this world is full: it holds {sim.spec.settings.capacity} creatures")
        number = sim.census.colony_of(self.egg.genome.kind)
        home = None if number is None else sim.spec.colony[number]
        x, y = sim.spec.nest(home)
        angle = 2.4 * sim.census.next_id
        x, y = nearest_open(sim, *(self.at or (x + 2 * math.cos(angle), y + 2 * math.sin(angle))))
        life = new_life(sim, self.egg, home.tribe if home else "ours", SEXES.index(self.sex) if self.sex else None)
        life.learns &= self.learns
        if self.age is None:
            place_egg(sim, life, x, y)
        else:
            life.x, life.y = x, y
            hatch(sim, life, self.age)
        return life.id


class TakeEgg(Model):
    """Take an unhatched egg out of the world."""

    creature: int

    def apply(self, sim: Simulation) -> None:
        del sim.census.eggs[self.creature]


class Hatch(Model):
    """Hatch an egg now."""

    creature: int

    def apply(self, sim: Simulation) -> None:
        if self.creature not in sim.census.eggs:
            raise AlifeError(f"no egg has the id {self.creature}")
        hatch(sim, sim.census.eggs[self.creature])


class Rename(Model):
    creature: int
    name: Annotated[str, Field(max_length=1000)]

    def apply(self, sim: Simulation) -> None:
        life = sim.census.eggs.get(self.creature) or sim.life(self.creature)
        name = checked_name(self.name)
        _rename_in_records(sim.census, life, name)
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

    def apply(self, sim: Simulation) -> None:
        life = sim.life(self.creature)
        names = chemical_names(life.egg.genome, sim.chemicals)
        if self.chemical not in names[len(SENSES) :]:
            raise unknown("chemical", self.chemical, names[len(SENSES) :])
        level, place = sim.state.bodies[life.slot].level, names.index(self.chemical)
        level[place] = min(max(level[place] + self.amount, 0), 1)
        feel(sim.state, life.slot, NOBODY, 0.0)


class Medicate(Model):
    """Clear a creature's toxin and germs, and mend half of its harm. Nothing mends old age."""

    creature: int

    def apply(self, sim: Simulation) -> None:
        _, body, _ = sim.rows(sim.life(self.creature))
        body.level[TOXIN] = body.level[GERMS] = 0
        body.gut["amount"][body.gut["chemical"] == TOXIN] = 0
        body.harm[OLD_AGE + 1 :] /= 2


class Pair(Model):
    """Have two adults conceive, whatever their appetites. She lays once she has the fat to spare."""

    one: int
    other: int

    def apply(self, sim: Simulation) -> None:
        mother, father = sorted((sim.life(self.one), sim.life(self.other)), key=lambda life: life.sex != FEMALE)
        if mother.sex == father.sex:
            raise AlifeError("an egg needs a female and a male")
        if mother.egg.genome.kind != father.egg.genome.kind:
            raise AlifeError("only two of one kind can breed")
        for life in (mother, father):
            if sim.state.bodies[life.slot].stage < ADULT:
                raise AlifeError(f"{life.name} is too young")
        if mother.id in sim.census.unborn:
            raise AlifeError(f"{mother.name} is already expecting")
        conceive(sim, mother, father)


class AllowBreeding(Model):
    creature: int
    allowed: bool

    def apply(self, sim: Simulation) -> None:
        sim.state.creatures[sim.life(self.creature).slot].celibate = not self.allowed
