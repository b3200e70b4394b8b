"""A whole creature on its way between worlds: its egg, its body's condition, and what it has learnt, all by name."""

from dataclasses import dataclass

import numpy as np
from pydantic import InstanceOf

from alife.body.growth import chemical_names
from alife.core.errors import AlifeError
from alife.core.limits import MAX_INPUTS
from alife.core.names import ADULT, FEMALE, SEXES
from alife.core.verbs import VERBS
from alife.genetics.breeding import Egg
from alife.genetics.values import Model, Name
from alife.world.commands.husbandry import Introduce, Point, checked_name
from alife.world.ecosystem import Ecosystem
from alife.world.life.development import new_life
from alife.world.life.interventions import regrow
from alife.world.persistence.bounds import check_columns, check_trees, require
from alife.world.persistence.columns import PAST, PERSONAL
from alife.world.persistence.loading import check_lengths, creature_columns, overlay
from alife.world.persistence.schema import Arrays, Names, names_now
from alife.world.persistence.translation import Translation
from alife.world.spec.land import Land
from alife.world.spec.world import WorldSpec
from alife.world.state.album import Biography
from alife.world.state.census import Life
from alife.world.state.storage import CREATURE_TABLES

TIMES = [name for name, rule in PERSONAL.items() if rule == PAST]
INPUTS = [name for name, rule in PERSONAL.items() if rule.values == "inputs"]
GENES_INPUTS = 200  # room for those that its genes may name


@dataclass(frozen=True, eq=False)
class Traveller:
    """Its columns have one creature's rows, and count ticks from the moment when it left."""

    egg: Egg
    unborn: Egg | None
    names: Names  # `chemicals` lists all of its blood
    arrays: Arrays
    story: Biography | None = None

    @property
    def sex(self) -> str:
        return self.names["sexes"][self.arrays["bodies.sex"].item()]


def depart(world: Ecosystem, life: Life) -> Traveller:
    """A copy of a living creature. The world is not changed."""
    arrays = {name: column.copy() for name, column in creature_columns(world, life).items() if name in PERSONAL}
    for name in TIMES:
        arrays[name][...] = np.maximum(arrays[name] - np.int64(world.tick), np.iinfo(arrays[name].dtype).min)
    numbers = np.unique(np.concatenate([arrays[name].ravel() for name in INPUTS]))
    inputs = sorted(world.vocabulary.names[number] for number in numbers if number >= 0)
    places = np.zeros(len(world.vocabulary.names), np.int64)
    places[[world.vocabulary.number(name) for name in inputs]] = range(len(inputs))
    for name in INPUTS:
        arrays[name][...] = np.where(arrays[name] < 0, arrays[name], places[arrays[name]])
    names = names_now(inputs, []) | {"chemicals": chemical_names(life.egg.genome, world.chemicals)}
    unborn = world.census.unborn.get(life.id)
    story = world.album.of(life).but(passport="", home="") if life.id in world.album.stories else None
    return Traveller(life.named_egg(), unborn.named_egg() if unborn else None, names, arrays, story)


def lodge(traveller: Traveller) -> tuple[Ecosystem, Life]:
    """Settle it in a bare world of its own. One from a file must pass this before it enters any other."""
    check_lengths(traveller.arrays, dict.fromkeys(CREATURE_TABLES, 1))
    world = Ecosystem(WorldSpec(land=Land(width=8, depth=8)), 0)
    return world, world.life(Adopt(traveller=traveller).apply(world))


class Adopt(Model):
    """Bring a copy of a creature into the world, and return its id. It is nobody's kin or acquaintance here."""

    traveller: InstanceOf[Traveller]
    at: Point | None = None  # by default, the first colony's nest
    name: str | None = None
    tribe: Name | None = None

    def apply(self, world: Ecosystem) -> int:
        traveller = self.traveller
        egg = traveller.egg if self.name is None else traveller.egg.model_copy(update={"name": checked_name(self.name)})
        strange = [name for name in traveller.names["inputs"] if name not in world.vocabulary]
        if len(world.vocabulary.names) + len(strange) + GENES_INPUTS > MAX_INPUTS:
            raise AlifeError(f"this world has no room for the {len(strange)} names that {egg.name} would bring")
        life = world.life(Introduce(egg=egg, at=self.at, age=1e-9, sex=traveller.sex, tribe=self.tribe).apply(world))
        for name in strange:
            world.vocabulary.number(name)
        _settle(world, life, traveller)
        if traveller.story:
            world.album.stories[life.id] = traveller.story
        return life.id


def _settle(world: Ecosystem, life: Life, traveller: Traveller) -> None:
    now = names_now(world.vocabulary.names, [])
    translation = Translation(traveller.names, now)
    translation.for_blood(traveller.names["chemicals"], chemical_names(life.egg.genome, world.chemicals))
    times = {name: traveller.arrays[name] + np.int64(world.tick) for name in TIMES if name in traveller.arrays}
    personal = {name: array for name, array in traveller.arrays.items() if name in PERSONAL}
    overlay(world, life, translation, personal | times)

    _, body, brain = world.rows(life)
    rooted = traveller.names["verbs"] == list(VERBS)  # each tree has its root at its verb's number
    brain.opinions.node_count *= rooted
    columns = {name: column for name, column in creature_columns(world, life).items() if name in PERSONAL}
    check_columns(columns, now, {"now": world.tick})
    check_trees(columns)
    require((body.pregnancy > 0) == (traveller.unborn is not None), "its pregnancy has no egg")
    require(traveller.unborn is None or SEXES[FEMALE] == traveller.sex, "a male is expecting")
    if not rooted:
        regrow(world.state, life.slot)

    life.born = world.tick - round(body.age / world.sky.ageing)
    life.matured = world.tick if body.stage >= ADULT else None
    if traveller.unborn:
        child = world.census.unborn[life.id] = new_life(world.population, traveller.unborn, life.tribe)
        child.mother = life.id
