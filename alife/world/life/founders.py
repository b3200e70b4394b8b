"""The creatures and eggs that a new world starts with."""

import hashlib
import math
from collections.abc import Sequence

from numpy.random import Generator

from alife.core.maths import cos, sin
from alife.genetics.breeding import Egg, invent_name
from alife.genetics.variation.mutation import scatter, vary
from alife.world.life.development import hatch, new_life, place_egg
from alife.world.spec.habitat import Colony
from alife.world.state.population import Population
from alife.world.terrain.land import open_ground

STRIP = 24  # units deep


def found_colony(population: Population, colony: Colony, breeds: Sequence[Egg], rng: Generator) -> None:
    """Settle a colony of mixed ages, and its clutch of eggs, taking the breeds in turn for each pair."""
    nest_x, nest_y = population.spec.nest(colony)
    digests = [stock.genome.digest() for stock in breeds]
    # Neighbours get rows near each other, which in a large world saves much waiting for memory.
    places = [open_ground(population.state, colony.area, rng) for _ in range(colony.count)]
    places.sort(key=lambda place: (place[1] // STRIP, place[0]))
    for index in range(colony.count + colony.eggs):
        breed_number = index // 2 % len(breeds)
        # All that its genome is made from, which is far quicker to hash than the genome is at every mating.
        origin = repr((digests[breed_number], float(colony.variety), *colony.varied.items(), rng.bit_generator.state))
        genome = scatter(vary(breeds[breed_number].genome, rng, colony.variety), rng, colony.varied)
        egg = Egg(genome=genome, name=invent_name(rng), id=hashlib.sha256(origin.encode()).hexdigest()[:16])
        life = new_life(population, egg, colony.tribe, sex=index % 2, invented=True)
        if index < colony.count:
            life.x, life.y = places[index]
            hatch(population, life, age=colony.ages[0] + (colony.ages[1] - colony.ages[0]) * rng.random())
        else:
            place = index - colony.count
            angle, radius = 2.4 * place, 0.9 * math.sqrt(place + 0.5)
            place_egg(population, life, nest_x + 1.3 * radius * cos(angle), nest_y + radius * sin(angle), place + 1)
