"""The births and deaths phase: conceiving, laying, hatching, growing up and dying. Rare, so run in Python."""

import numpy as np

from alife.body.physics import bulk
from alife.core.names import CAUSES
from alife.genetics.breeding import Egg
from alife.world.life.development import grow_up, hatch
from alife.world.life.reproduction import conceive, lay
from alife.world.state.census import LEFT, Life
from alife.world.state.population import Population
from alife.world.state.records import CONCEIVES, DIES, GROWS, LAYS, LEAVES, NEEDS_ROOM


def run_lifecycle(population: Population, eggs: dict[int, Egg]) -> list[tuple[Life, float]]:
    """See to all that is due, given each new mother's egg. Returns those that died, each with its bulk."""
    state, events = population.state, []
    for slot in state.due.nonzero()[0].tolist():
        events.append((population.life_in(slot), state.due.item(slot)))
        state.due[slot] = 0
    for life, due in events:
        if due & NEEDS_ROOM:
            population.fit(life)
        if due & CONCEIVES:
            conceive(population, life, population.life_in(state.creatures[life.slot].mate), eggs[life.id])
        if due & LAYS:
            lay(population, life)
        if due & GROWS:
            grow_up(population, life)
    dead = []
    for life, due in events:
        if due & DIES:
            dead.append((life, float(bulk(state.bodies[life.slot]))))
            _die(population, life)
        elif due & LEAVES:
            leave(population, life, "has gone back to the hills")
    return dead


def leave(population: Population, life: Life, how: str) -> None:
    _depart(population, life, LEFT)
    population.census.announce(population.tick, "left", life, f"{life.name} {how}")


def hatch_due(population: Population, tick: int) -> None:
    while life := population.next_due(tick):
        if len(population.census.living) < population.spec.settings.capacity:
            hatch(population, life)
        else:
            del population.census.eggs[life.id]
            population.census.turned_away += 1
            population.census.announce(
                population.tick, "lost", life, f"{life.name}'s egg did not hatch: the world is full"
            )


def _die(population: Population, life: Life) -> None:
    body = population.state.bodies[life.slot]
    _depart(population, life, CAUSES[np.argmax(body.harm)])
    fate = "was caught by a hunter" if life.cause == "predation" else f"died of {life.cause}"
    population.census.announce(population.tick, "died", life, f"{life.name} {fate}")


def _depart(population: Population, life: Life, cause: str) -> None:
    creature = population.state.creatures[life.slot]
    life.died, life.cause, life.x, life.y = population.tick, cause, float(creature.x), float(creature.y)
    life.meals = int(creature.meals)
    population.release(life)
