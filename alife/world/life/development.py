"""From an egg to an elder: naming, hatching, and switching on the genes for each stage of life."""

import math

from alife.body import state as blood
from alife.body.physics import due_stage
from alife.brain.state import SELF
from alife.brain.wiring import clear_brain
from alife.core.errors import AlifeError
from alife.core.names import ADULT, MALE, STAGES
from alife.core.rng import generator, new_key
from alife.core.verbs import NO_VERB
from alife.core.vocabulary import KIND_SELF
from alife.genetics.breeding import Egg, invent_name
from alife.world.life.building import express
from alife.world.life.interventions import feel
from alife.world.state.census import Life
from alife.world.state.population import Population
from alife.world.state.records import DIARY_LENGTH, GREW, HATCHED, NOBODY
from alife.world.terrain.land import nearest_open

NAMES_CHECKED = 200  # in a larger world, names may repeat
INCUBATION = 0.02  # lifespans
STOCK_AGE_FOR_STAGE = (0, 0.06, 0.145, 0.25, 1)  # in lifespans, for founders that start part-grown


def new_life(
    population: Population, egg: Egg, tribe: str = "ours", sex: int | None = None, invented: bool = False
) -> Life:
    population.vocabulary.encode({"kind": egg.genome.kind, "tribe": tribe})
    census = population.census
    number = census.new_id()
    rng = generator(population.seed, "identity", number)
    sex = new_key(rng) % 2 if sex is None else sex
    name, groups = egg.name or invent_name(rng), (census.living, census.eggs, census.unborn)
    if (invented or not egg.name) and sum(map(len, groups)) <= NAMES_CHECKED:  # the keeper calls creatures by name
        taken = {life.name for group in groups for life in group.values()}
        while name in taken:
            name = invent_name(rng)
    return Life(number, egg, name, sex, tribe, learns=population.spec.settings.learning)


def place_egg(population: Population, life: Life, x: float, y: float, incubations: float = 1) -> None:
    life.x, life.y = nearest_open(population.state, x, y)
    life.laid, life.due = population.tick, population.tick + round(incubations * INCUBATION / population.sky.ageing)
    population.incubate(life)


def hatch(population: Population, life: Life, age: float = 0) -> None:
    """Give a life a body and a brain. With an `age` in lifespans it starts part-grown, though knowing nothing."""
    if len(population.census.living) >= population.spec.settings.capacity:
        raise AlifeError(f"this world is full: it holds {population.spec.settings.capacity} creatures")
    rng = generator(population.seed, "hatch", life.id)
    life.born = population.tick - round(age / population.sky.ageing)
    population.census.eggs.pop(life.id, None)
    population.admit(life)
    creature, body, brain = population.rows(life)

    creature.mother, creature.father = life.mother, life.father
    creature.dice.key, creature.tribe = new_key(rng), population.vocabulary.number(f"tribe={life.tribe}")
    creature.kind = population.vocabulary.number(f"kind={life.egg.genome.kind}")
    creature.x = creature.was_x = life.x
    creature.y = creature.was_y = life.y
    creature.heading = math.pi * (2 * rng.random() - 1)
    creature.places[:] = creature.mate = creature.attacker = creature.load = creature.project = NOBODY
    clear_brain(brain, new_key(rng), life.learns)

    body.age, body.sex, body.frailty = age, life.sex, 0.75 + 0.65 * rng.random()
    body.stage = sum(age >= start for start in STOCK_AGE_FOR_STAGE) - 1
    creature.grown, creature.male = body.stage >= ADULT, life.sex == MALE
    population.fit(life)
    express(population, life, population.tick - life.born)
    if age:
        body.level[blood.FAT], body.level[blood.GLUCOSE] = 0.5, 0.08
        life.matured = population.tick if body.stage >= ADULT else None
    else:
        life.laid = population.tick if life.laid is None else life.laid
        population.census.births += 1
        note_own(population, life, HATCHED)
        population.census.announce(population.tick, "hatched", life, f"{life.name} hatched")
    feel(population.state, life.slot, NOBODY, 0.0)


def grow_up(population: Population, life: Life) -> None:
    body = population.state.bodies[life.slot]
    was, body.stage = body.stage, due_stage(body)
    if any(stage in life.egg.genome.genes.stages for stage in range(was + 1, body.stage + 1)):
        express(population, life)
    note_own(population, life, GREW, body.stage)
    if body.stage >= ADULT:
        if life.matured is None:
            life.matured = population.tick
            population.census.matured += life.laid is not None
        population.census.announce(population.tick, "grew", life, f"{life.name} is now an {STAGES[body.stage]}")


def note_own(population: Population, life: Life, what: int, value: float = 0) -> None:
    diary = population.state.diaries[life.slot]
    diary.events[diary.count % DIARY_LENGTH] = population.tick, SELF, value, KIND_SELF, what, NO_VERB
    diary.count += 1
