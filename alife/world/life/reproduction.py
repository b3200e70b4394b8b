"""Conceiving and laying."""

from alife.body import state as blood
from alife.body.physics import EGG_ENERGY
from alife.core.rng import generator
from alife.genetics.breeding import breed
from alife.world.life.development import new_life, note_own, place_egg
from alife.world.life.interventions import feel
from alife.world.state.census import Life
from alife.world.state.population import Population
from alife.world.state.records import CONCEIVED, LAID, NOBODY


def conceive(population: Population, mother: Life, father: Life) -> None:
    creature, body, _ = population.rows(mother)
    creature.mate, body.pregnancy = NOBODY, population.sky.ageing
    rng = generator(population.seed, "conceive", population.census.next_id)
    child = new_life(
        population,
        breed(mother.named_egg(), father.named_egg(), rng, population.spec.settings.mutation),
        mother.tribe,
        invented=True,
    )
    child.mother, child.father, child.learns = mother.id, father.id, mother.learns
    child.depth = (mother.depth + father.depth) / 2 + 1
    population.census.unborn[mother.id] = child
    note_own(population, mother, CONCEIVED, father.id)


def lay(population: Population, mother: Life) -> None:
    creature, body, _ = population.rows(mother)
    body.pregnancy = 0
    body.level[blood.FAT] -= EGG_ENERGY
    feel(population.state, mother.slot, blood.LAID, 1.0)
    child = population.census.unborn.pop(mother.id)
    place_egg(population, child, float(creature.x), float(creature.y))
    for parent in filter(None, (mother, population.census.find(child.father))):
        parent.children += 1
    note_own(population, mother, LAID, child.id)
    population.census.announce(population.tick, "laid", child, f"{mother.name} laid an egg")
