"""Builds a creature's body and brain from its genes, for its present stage of life."""

import numpy as np

from alife.body.growth import build_body, fill_blood
from alife.body.organs import SWIMMER
from alife.brain.room import neuron_room
from alife.brain.upkeep import dream
from alife.brain.wiring import build_brain
from alife.core.jit.kernels import entry
from alife.core.limits import STOCK_LIFESPAN
from alife.core.organs import FINS
from alife.core.records import Doubles, Ints, Table
from alife.core.verbs import SEE
from alife.genetics.expression import blend, look_up, switch_on
from alife.genetics.loci import key
from alife.world.state.census import Life
from alife.world.state.nursery import Nursery
from alife.world.state.population import Population
from alife.world.state.tables import State

BUILT_BEFORE = -1  # in place of the ticks that a new body has lived


def express(population: Population, life: Life, ticks_lived: int = BUILT_BEFORE) -> None:
    """What it has learnt stays in place. So does its blood, unless it is new."""
    genes, settings, lesions = (
        life.egg.genome.genes,
        population.spec.settings,
        np.array([*map(key, life.lesions)], np.int64),
    )
    world = population.state, life.slot, settings.lifespan / STOCK_LIFESPAN, settings.watching + 0.0, ticks_lived
    while not build(*world, population.nursery, genes.table(), genes.numbers, lesions):
        population.nursery = population.nursery.knowing(genes, population.vocabulary)
    concepts = population.state.brains[life.slot].concepts
    population.storage.annexes.resize(concepts, "neurons", neuron_room(concepts))


@entry
def build(
    state: State,
    slot: int,
    stretch: float,
    watching: float,
    ticks_lived: int,
    nursery: Nursery,
    genes: Table,
    numbers: Doubles,
    lesions: Ints,
) -> bool:
    """False, with nothing done, if the nursery does not know all the inputs that the genes name."""
    body, brain, womb = state.bodies[slot], state.brains[slot], nursery.wombs[0]
    switch_on(genes, numbers, body.sex, body.stage, lesions)
    if not look_up(genes, womb, nursery.keys, nursery.meanings, nursery.chemicals):
        return False
    blend(genes, womb)
    build_body(body, genes, womb, build_brain(brain, genes, womb, lesions, nursery.kinds), stretch)
    brain.wiring.imitation *= watching
    creature = state.creatures[slot]
    creature.circle = int(womb.traits.teachability.acquaintances + 0.5)
    creature.swims, creature.watchful = body.organs[FINS] >= SWIMMER, brain.triggers >> SEE & 1
    if ticks_lived != BUILT_BEFORE:
        fill_blood(body, genes, ticks_lived)
    dream(brain)
    return True
