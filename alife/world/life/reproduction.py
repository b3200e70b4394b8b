"""Conceiving and laying."""

from alife.body import state as blood
from alife.body.physics import EGG_ENERGY
from alife.core.rng import generator
from alife.genetics.breeding import Egg, breed
from alife.world.life.development import new_life, note_own, place_egg
from alife.world.life.interventions import feel
from alife.world.state.census import Life
from alife.world.state.population import Population
from alife.world.state.records import CONCEIVED, LAID, NOBODY


def breed_all(population: Population, eggs: dict[int, Egg]) -> None:
    """Add the egg of each couple who have just mated, by the mother's id. Other threads may be running bodies."""
    state = population.state
    for slot in state.mated[1 : state.mated[0] + 1].tolist():
        mother = population.life_in(slot)
        eggs[mother.id] = egg_of(population, mother, population.life_in(state.creatures[slot].mate))


def egg_of(population: Population, mother: Life, father: Life) -> Egg:
    rng = generator(population.seed, f"conceive {mother.id}", population.tick)
    sky, rate = population.sky, population.spec.settings.mutation
    rate *= float(sky.radiation) if population.tick < sky.radiation_until else 1
    return breed(mother.named_egg(), father.named_egg(), rng, rate, population.repertoire)


def conceive(population: Population, mother: Life, father: Life, egg: Egg) -> None:
    creature, body, _ = population.rows(mother)
    creature.mate, body.pregnancy = NOBODY, population.sky.ageing
    child = new_life(population, egg, mother.tribe, invented=True)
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
    place_egg(population, child, *(_dispersed(population, mother) or (float(creature.x), float(creature.y))))
    for parent in filter(None, (mother, population.census.find(child.father))):
        parent.children += 1
    note_own(population, mother, LAID, child.id)
    population.census.announce(population.tick, "laid", child, f"{mother.name} laid an egg")


def _dispersed(population: Population, mother: Life) -> tuple[float, float] | None:
    """Where all her eggs are carried off to, if they are."""
    if chance := population.spec.settings.dispersal:
        rng, land = generator(population.seed, "dispersal", mother.id), population.spec.land
        if rng.random() < chance:
            return rng.uniform(0, land.width), rng.uniform(0, land.depth)
    return None
