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
from alife.genetics.values import Model
from alife.world.archive.columns import PAST, PERSONAL
from alife.world.archive.loading import creature_columns, overlay
from alife.world.archive.meanings import Arrays, Names, names_now
from alife.world.archive.soundness import check_columns, check_trees, require
from alife.world.archive.translation import Translation
from alife.world.census import Life
from alife.world.keeping import Introduce, Point, checked_name
from alife.world.lifecycle import new_life
from alife.world.nudges import regrow
from alife.world.simulation import Simulation
from alife.world.spec import Land, WorldSpec

TIMES = [name for name, rule in PERSONAL.items() if rule == PAST]
INPUTS = [name for name, rule in PERSONAL.items() if rule.values == "inputs"]
GENES_INPUTS = 200  # room for those that its genes may name


@dataclass(frozen=True, eq=False)
class Traveller:
    """Its columns have one row, and count ticks from the moment when it left."""

    egg: Egg
    unborn: Egg | None
    names: Names  # `chemicals` lists all of its blood
    arrays: Arrays

    @property
    def sex(self) -> str:
        return self.names["sexes"][self.arrays["bodies.sex"].item()]


def depart(sim: Simulation, life: Life) -> Traveller:
    """A copy of a living creature. The world is not changed."""
    arrays = {name: column.copy() for name, column in creature_columns(sim, life).items() if name in PERSONAL}
    for name in TIMES:
        arrays[name][...] = np.maximum(arrays[name] - np.int64(sim.tick), np.iinfo(arrays[name].dtype).min)
    numbers = np.unique(np.concatenate([arrays[name].ravel() for name in INPUTS]))
    inputs = sorted(sim.vocabulary.names[number] for number in numbers if number >= 0)
    places = np.zeros(len(sim.vocabulary.names), np.int64)
    places[[sim.vocabulary.number(name) for name in inputs]] = range(len(inputs))
    for name in INPUTS:
        arrays[name][...] = np.where(arrays[name] < 0, arrays[name], places[arrays[name]])
    names = names_now(inputs, []) | {"chemicals": chemical_names(life.egg.genome, sim.chemicals)}
    unborn = sim.census.unborn.get(life.id)
    return Traveller(life.named_egg(), unborn.named_egg() if unborn else None, names, arrays)


def lodge(traveller: Traveller) -> tuple[Simulation, Life]:
    """Settle it in a bare world of its own. One from a file must pass this before it enters any other."""
    require([len(array) == 1 for array in traveller.arrays.values()], "it is not one creature")
    sim = Simulation(WorldSpec(land=Land(width=8, depth=8)), 0)
    return sim, sim.life(Adopt(traveller=traveller).apply(sim))


class Adopt(Model):
    """Bring a copy of a creature into the world, and return its id. It is nobody's kin or acquaintance here."""

    traveller: InstanceOf[Traveller]
    at: Point | None = None  # by default, the first colony's nest
    name: str | None = None

    def apply(self, sim: Simulation) -> int:
        traveller = self.traveller
        egg = traveller.egg if self.name is None else traveller.egg.model_copy(update={"name": checked_name(self.name)})
        strange = [name for name in traveller.names["inputs"] if name not in sim.vocabulary]
        if len(sim.vocabulary.names) + len(strange) + GENES_INPUTS > MAX_INPUTS:
            raise AlifeError(f"this world has no room for the {len(strange)} names that {egg.name} would bring")
        life = sim.life(Introduce(egg=egg, at=self.at, age=1e-9, sex=traveller.sex).apply(sim))
        for name in strange:
            sim.vocabulary.number(name)
        _settle(sim, life, traveller)
        return life.id


def _settle(sim: Simulation, life: Life, traveller: Traveller) -> None:
    now = names_now(sim.vocabulary.names, [])
    translation = Translation(traveller.names, now)
    translation.for_blood(traveller.names["chemicals"], chemical_names(life.egg.genome, sim.chemicals))
    times = {name: traveller.arrays[name] + np.int64(sim.tick) for name in TIMES if name in traveller.arrays}
    personal = {name: array for name, array in traveller.arrays.items() if name in PERSONAL}
    overlay(sim, life, translation, personal | times)

    _, body, brain = sim.rows(life)
    rooted = traveller.names["verbs"] == list(VERBS)  # each tree has its root at its verb's number
    brain.opinions.node_count *= rooted
    columns = {name: column for name, column in creature_columns(sim, life).items() if name in PERSONAL}
    check_columns(columns, now, {"now": sim.tick})
    check_trees(columns)
    require((body.pregnancy > 0) == (traveller.unborn is not None), "its pregnancy has no egg")
    require(traveller.unborn is None or SEXES[FEMALE] == traveller.sex, "a male is expecting")
    if not rooted:
        regrow(sim.state, life.slot)

    life.born = sim.tick - round(body.age / sim.sky.ageing)
    life.matured = sim.tick if body.stage >= ADULT else None
    if traveller.unborn:
        child = sim.census.unborn[life.id] = new_life(sim, traveller.unborn, life.tribe)
        child.mother = life.id
