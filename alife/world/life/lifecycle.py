"""The births and deaths phase: conceiving, laying, hatching, growing up and dying. Rare, so run in Python."""

import numpy as np

from alife.body.physics import bulk, due_stage, health, in_labour
from alife.core.names import CAUSES
from alife.world.life.development import grow_up, hatch
from alife.world.life.metabolism import eventful_slot
from alife.world.life.reproduction import conceive, lay
from alife.world.state.census import LEFT, Life
from alife.world.state.population import Population
from alife.world.state.records import NOBODY


def run_lifecycle(population: Population, eventful: int) -> list[tuple[Life, float]]:
    """See to the `eventful` creatures. Returns those that died, each with its bulk."""
    slots: list[int] = []
    index = -1
    while len(slots) < eventful and (index := eventful_slot(population.state, index + 1)) >= 0:
        slots.append(int(population.state.order[index]))
    lives = [population.life_in(slot) for slot in slots]
    for life in lives:
        creature, body = population.state.creatures[life.slot], population.state.bodies[life.slot]
        if creature.mate != NOBODY:
            conceive(population, life, population.life_in(creature.mate))
        elif in_labour(body):
            lay(population, life)
        if due_stage(body) != body.stage:
            grow_up(population, life)
    dead = []
    for life in lives:
        if health(population.state.bodies[life.slot]) <= 0:
            dead.append((life, float(bulk(population.state.bodies[life.slot]))))
            _die(population, life)
        elif 0 < population.state.creatures[life.slot].leaves_at <= population.tick:
            _depart(population, life, LEFT)
            population.census.announce(population.tick, "left", life, f"{life.name} has gone back to the hills")
    return dead


def hatch_due(population: Population) -> None:
    tick = population.tick
    for life in [life for life in population.census.eggs.values() if (life.due or 0) <= tick]:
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
    population.release(life)
