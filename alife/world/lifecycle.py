"""The births and deaths phase: conceiving, laying, hatching, growing up and dying. Rare, so run in Python."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Sequence
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np
from numpy.random import Generator

from alife.body import state as blood
from alife.body.growth import build_body, chemical_names, fill_blood
from alife.body.physics import EGG_ENERGY, bulk, due_stage, health, in_labour
from alife.brain.state import SELF
from alife.brain.upkeep import rehearse
from alife.brain.wiring import Anatomy, build_brain, clear_brain
from alife.core.chance import generator, new_key
from alife.core.errors import AlifeError
from alife.core.limits import STOCK_LIFESPAN
from alife.core.names import ADULT, CAUSES, STAGES
from alife.core.verbs import NO_VERB
from alife.core.vocabulary import KIND_SELF
from alife.genetics.breeding import Egg, breed, invent_name
from alife.genetics.genes import Teachability
from alife.genetics.genome import Expression
from alife.genetics.mutation import scatter, vary
from alife.world.census import LEFT, Life
from alife.world.growing import leave_remains
from alife.world.land import nearest_open, open_ground
from alife.world.living import eventful_slot
from alife.world.nudges import feel
from alife.world.spec import Colony
from alife.world.state import CONCEIVED, GREW, HATCHED, LAID, NOBODY, note

if TYPE_CHECKING:
    from alife.world.simulation import Simulation

NAMES_CHECKED = 150  # in each group; few enough that an unused name is always soon found
INCUBATION = 0.02  # lifespans
STOCK_AGE_FOR_STAGE = (0, 0.06, 0.145, 0.25, 1)  # in lifespans, for founders that start part-grown


def run_lifecycle(sim: Simulation, eventful: int) -> None:
    """Hatch the eggs that are due, and see to the `eventful` creatures."""
    slots: list[int] = []
    index = -1
    while len(slots) < eventful and (index := eventful_slot(sim.state, index + 1)) >= 0:
        slots.append(int(sim.state.order[index]))
    lives = [sim.life_in(slot) for slot in slots]
    for life in lives:
        creature, body = sim.state.creatures[life.slot], sim.state.bodies[life.slot]
        if creature.mate != NOBODY:
            conceive(sim, life, sim.life_in(creature.mate))
        elif in_labour(body):
            _lay(sim, life)
        if due_stage(body) != body.stage:
            _grow_up(sim, life)
    for life in lives:
        if health(sim.state.bodies[life.slot]) <= 0:
            _die(sim, life)
        elif 0 < sim.state.creatures[life.slot].leaves_at <= sim.tick:
            _depart(sim, life, LEFT)
            sim.census.announce(sim.tick, "left", life, f"{life.name} has gone back to the hills")
    tick = sim.tick
    for life in [life for life in sim.census.eggs.values() if (life.due or 0) <= tick]:
        if len(sim.census.living) < sim.spec.settings.capacity:
            hatch(sim, life)
        else:
            del sim.census.eggs[life.id]
            sim.census.turned_away += 1
            sim.census.announce(sim.tick, "lost", life, f"{life.name}'s egg did not hatch: the world is full")


def found_colony(sim: Simulation, colony: Colony, breeds: Sequence[Egg], rng: Generator) -> None:
    """Settle a colony of mixed ages, and its clutch of eggs, taking the breeds in turn for each pair."""
    nest_x, nest_y = sim.spec.nest(colony)
    digests = [stock.genome.digest() for stock in breeds]
    for index in range(colony.count + colony.eggs):
        breed_number = index // 2 % len(breeds)
        # All that its genome is made from, which is far quicker to hash than the genome is at every mating.
        origin = repr((digests[breed_number], colony.variety, *colony.varied.items(), rng.bit_generator.state))
        genome = scatter(vary(breeds[breed_number].genome, rng, colony.variety), rng, colony.varied)
        egg = Egg(genome=genome, name=invent_name(rng), id=hashlib.sha256(origin.encode()).hexdigest()[:16])
        life = new_life(sim, egg, colony.tribe, sex=index % 2, invented=True)
        if index < colony.count:
            life.x, life.y = open_ground(sim, colony.area, rng)
            hatch(sim, life, age=colony.ages[0] + (colony.ages[1] - colony.ages[0]) * rng.random())
        else:
            place = index - colony.count
            angle, radius = 2.4 * place, 0.9 * math.sqrt(place + 0.5)
            place_egg(sim, life, nest_x + 1.3 * radius * math.cos(angle), nest_y + radius * math.sin(angle), place + 1)


def new_life(sim: Simulation, egg: Egg, tribe: str = "ours", sex: int | None = None, invented: bool = False) -> Life:
    sim.vocabulary.encode({"kind": egg.genome.kind, "tribe": tribe})
    number = sim.census.new_id()
    rng = generator(sim.seed, "identity", number)
    sex = int(rng.integers(2)) if sex is None else sex
    name = egg.name or invent_name(rng)
    if invented or not egg.name:  # the keeper calls creatures by name, so a made-up one should be free
        taken = {
            life.name
            for group in (sim.census.living, sim.census.eggs, sim.census.unborn)
            for life in islice(group.values(), NAMES_CHECKED)
        }
        while name in taken:
            name = invent_name(rng)
    return Life(number, egg, name, sex, tribe, learns=sim.spec.settings.learning)


def place_egg(sim: Simulation, life: Life, x: float, y: float, incubations: float = 1) -> None:
    life.x, life.y = nearest_open(sim, x, y)
    life.laid, life.due = sim.tick, sim.tick + round(incubations * INCUBATION / sim.sky.ageing)
    sim.census.eggs[life.id] = life


def hatch(sim: Simulation, life: Life, age: float = 0) -> None:
    """Give a life a body and a brain. With an `age` in lifespans it starts part-grown, though knowing nothing."""
    if len(sim.census.living) >= sim.spec.settings.capacity:
        raise AlifeError(f"this world is full: it holds {sim.spec.settings.capacity} creatures")
    rng = generator(sim.seed, "hatch", life.id)
    life.born = sim.tick - round(age / sim.sky.ageing)
    sim.census.eggs.pop(life.id, None)
    sim.admit(life)
    creature, body, brain = sim.rows(life)

    creature.id, creature.mother, creature.father = life.id, life.mother, life.father
    creature.dice.key, creature.tribe = new_key(rng), sim.vocabulary.number(f"tribe={life.tribe}")
    creature.kind = sim.vocabulary.number(f"kind={life.egg.genome.kind}")
    creature.x = creature.was_x = life.x
    creature.y = creature.was_y = life.y
    creature.heading = rng.uniform(-math.pi, math.pi)
    creature.places[:] = creature.mate = creature.attacker = creature.load = creature.project = NOBODY
    clear_brain(brain, new_key(rng), life.learns)

    body.age, body.sex, body.frailty = age, life.sex, rng.uniform(0.75, 1.4)
    body.stage = sum(age >= start for start in STOCK_AGE_FOR_STAGE) - 1
    genes, chemicals = express(sim, life)
    fill_blood(body, genes, chemicals, sim.tick - life.born)
    if age:
        body.level[blood.FAT], body.level[blood.GLUCOSE] = 0.5, 0.08
        life.matured = sim.tick if body.stage >= ADULT else None
    else:
        life.laid = sim.tick if life.laid is None else life.laid
        sim.census.births += 1
        _note(sim, life, HATCHED)
        sim.census.announce(sim.tick, "hatched", life, f"{life.name} hatched")
    feel(sim.state, life.slot, NOBODY, 0.0)


def express(sim: Simulation, life: Life) -> tuple[Expression, list[str]]:
    """Switch on the genes for a creature's present stage of life."""
    creature, body, brain = sim.rows(life)
    genes = Expression(life.egg.genome, life.sex, body.stage)
    chemicals, anatomy = chemical_names(life.egg.genome, sim.chemicals), Anatomy(genes, life.lesions)
    build_body(body, genes, chemicals, anatomy.neurons, sim.spec.settings.lifespan / STOCK_LIFESPAN)
    build_brain(brain, genes, anatomy, sim.vocabulary)
    brain.wiring.imitation *= sim.spec.settings.watching
    creature.circle = round(genes.traits(Teachability).acquaintances)
    rehearse(sim.state.brains, life.slot)
    return genes, chemicals


def conceive(sim: Simulation, mother: Life, father: Life) -> None:
    creature, body, _ = sim.rows(mother)
    creature.mate, body.pregnancy = NOBODY, sim.sky.ageing
    rng = generator(sim.seed, "conceive", sim.census.next_id)
    child = new_life(
        sim, breed(mother.named_egg(), father.named_egg(), rng, sim.spec.settings.mutation), mother.tribe, invented=True
    )
    child.mother, child.father, child.learns = mother.id, father.id, mother.learns
    child.depth = (mother.depth + father.depth) / 2 + 1
    sim.census.unborn[mother.id] = child
    _note(sim, mother, CONCEIVED, father.id)


def _lay(sim: Simulation, mother: Life) -> None:
    creature, body, _ = sim.rows(mother)
    body.pregnancy = 0
    body.level[blood.FAT] -= EGG_ENERGY
    feel(sim.state, mother.slot, blood.LAID, 1.0)
    child = sim.census.unborn.pop(mother.id)
    place_egg(sim, child, float(creature.x), float(creature.y))
    for parent in filter(None, (mother, sim.census.find(child.father))):
        parent.children += 1
    _note(sim, mother, LAID, child.id)
    sim.census.announce(sim.tick, "laid", child, f"{mother.name} laid an egg")


def _grow_up(sim: Simulation, life: Life) -> None:
    body = sim.state.bodies[life.slot]
    was, body.stage = body.stage, due_stage(body)
    reached = STAGES[was + 1 : body.stage + 1]
    if any(gene.stage in reached for gene in life.egg.genome.genes):
        express(sim, life)
    else:
        rehearse(sim.state.brains, life.slot)
    _note(sim, life, GREW, body.stage)
    if body.stage >= ADULT:
        if life.matured is None:
            life.matured = sim.tick
            sim.census.matured += life.laid is not None
        sim.census.announce(sim.tick, "grew", life, f"{life.name} is now an {STAGES[body.stage]}")


def _die(sim: Simulation, life: Life) -> None:
    body = sim.state.bodies[life.slot]
    size = float(bulk(body))
    _depart(sim, life, CAUSES[np.argmax(body.harm)])
    leave_remains(sim, life, size)
    fate = "was caught by a hunter" if life.cause == "predation" else f"died of {life.cause}"
    sim.census.announce(sim.tick, "died", life, f"{life.name} {fate}")


def _depart(sim: Simulation, life: Life, cause: str) -> None:
    creature = sim.state.creatures[life.slot]
    life.died, life.cause, life.x, life.y = sim.tick, cause, float(creature.x), float(creature.y)
    sim.release(life)


def _note(sim: Simulation, life: Life, what: int, value: float = 0) -> None:
    note(sim.state, life.slot, what, NO_VERB, KIND_SELF, SELF, value)
