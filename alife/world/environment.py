"""The environment phase: the sky turns, plants regrow, critters stroll, and everything takes its place in the grid."""

import math

import numpy as np

from alife.core.chance import roll
from alife.core.kernels import entry, kernel
from alife.core.limits import MAX_KINDS, TICK, TICKS_PER_SECOND
from alife.core.machine import prefetch, unsigned
from alife.core.names import ADULT, NEEDY
from alife.world.paths import is_open
from alife.world.state import CELL, NOBODY, REMOVED, Creature, Kind, Sky, State, Thing, handle_of, upcoming

MORNING = 0.33  # the time of day at tick 0
SNUG = 19.0  # the temperature in a perfect shelter
SOAKING = 5.0  # how many degrees colder it feels in heavy rain


@entry
def tend_things(state: State, start: int, stop: int, thread: int) -> None:
    """Each thing changes only itself, so threads can share them out."""
    tick = state.sky[0].tick
    for index in range(start, stop):
        prefetch(state.things[min(index + 32, stop - 1)], 2)
        thing = state.things[index]
        if thing.kind >= 0:
            kind = state.kinds[thing.kind]
            if 0 < thing.expires <= tick:
                thing.kind, thing.portions = REMOVED, 0
            if 0 < thing.regrown_at <= tick:
                _regrow(thing, kind, tick)
            if kind.roams > 0 or kind.rolls > 0:
                _move(state, thing, kind)
        _list_thing(state, index)


@entry
def run_environment(state: State) -> None:
    turn_sky(state.sky[0])
    for index in range(len(state.order)):
        prefetch(state.creatures[upcoming(state, index, 8)], 5)
        prefetch(state.bodies[upcoming(state, index, 8)], 1)
        creature = state.creatures[state.order[index]]
        creature.was_x, creature.was_y = creature.x, creature.y
        if creature.load != NOBODY:
            _carry(state, creature, state.bodies[state.order[index]].asleep)
        _list_creature(state, index)
    _sort_spots(state)


@kernel
def turn_sky(sky: Sky) -> None:
    sky.time = (MORNING + sky.tick / sky.day_ticks) % 1
    sun = -math.cos(2 * math.pi * sky.time)  # its height, -1..1
    sky.darkness = min(max(-2.5 * sun - 0.25, 0.0), 1.0)
    sky.temperature = sky.night_temperature + (sky.noon_temperature - sky.night_temperature) * (1 + sun) / 2
    sky.temperature += sky.warming


@kernel
def _carry(state: State, creature: Creature, asleep: bool) -> None:
    thing, tick = state.things[creature.load], state.sky[0].tick
    if asleep or thing.portions == 0:
        creature.load = NOBODY
    else:
        thing.x, thing.y, thing.was_x, thing.was_y, thing.moving = creature.x, creature.y, creature.x, creature.y, False
        thing.held_until, thing.still_until = tick + 1, tick + 2
        _list_thing(state, creature.load)


@kernel
def take_the_air(state: State, creature: Creature) -> None:
    """Find how warm, sheltered and hidden a creature is where it stands."""
    sky, haven = state.sky[0], state.havens[int(creature.y), int(creature.x)]
    creature.temperature = sky.temperature - SOAKING * sky.wet
    creature.sheltered = creature.hidden = False
    if haven:
        kind = state.kinds[haven - 1]
        creature.temperature += kind.shelters * (SNUG - creature.temperature) + kind.warms
        creature.sheltered, creature.hidden = True, kind.hides == creature.kind


@kernel
def take_portion(thing: Thing, kind: Kind, tick: int) -> None:
    if kind.portions or thing.expires:
        thing.portions -= 1
        if kind.regrow and not (thing.regrown_at or thing.expires):
            thing.regrown_at = tick + kind.regrow


@kernel
def _regrow(thing: Thing, kind: Kind, tick: int) -> None:
    if thing.portions == 0:
        thing.x, thing.y, thing.moving = thing.home_x, thing.home_y, False
    thing.portions += 1
    thing.regrown_at = tick + kind.regrow if thing.portions < kind.portions else 0


@kernel
def _move(state: State, thing: Thing, kind: Kind) -> None:
    tick = state.sky[0].tick
    thing.was_x, thing.was_y = thing.x, thing.y
    if tick < thing.still_until or thing.portions == 0:
        return
    if not thing.moving and kind.roams > 0:
        thing.goal_x = thing.home_x + kind.roams * (2 * roll(thing.dice) - 1)
        thing.goal_y = thing.home_y + kind.roams * (2 * roll(thing.dice) - 1)
        thing.heading = math.atan2(thing.goal_y - thing.y, thing.goal_x - thing.x)
        thing.moving = True
    if thing.moving:
        across, along = thing.goal_x - thing.x, thing.goal_y - thing.y
        share = min(kind.speed * TICK / (math.sqrt(across * across + along * along) + 1e-6), 1.0)
        x, y = thing.x + across * share, thing.y + along * share
        free = is_open(state.blocked, x, y)
        if free:
            thing.x, thing.y = x, y
        if share == 1 or not free:
            thing.moving = False
            thing.still_until = tick + int((2 + 6 * roll(thing.dice)) * TICKS_PER_SECOND)


@kernel
def cell_columns(state: State) -> int:
    return state.blocked.shape[1] // CELL + 1


@kernel
def _cell(state: State, x: float, y: float) -> int:
    return int(unsigned(y)) // CELL * cell_columns(state) + int(unsigned(x)) // CELL


@kernel
def _list_thing(state: State, index: int) -> None:
    thing, spot = state.things[index], state.listing[index]
    spot.cell = _cell(state, thing.x, thing.y) if thing.portions > 0 else NOBODY
    spot.x, spot.y, spot.target, spot.kind, spot.variety = thing.x, thing.y, index, thing.kind, thing.variety


@kernel
def _list_creature(state: State, index: int) -> None:
    slot, spot = state.order[index], state.listing[len(state.things) + index]
    creature, body = state.creatures[slot], state.bodies[slot]
    spot.cell = _cell(state, creature.x, creature.y)
    spot.x, spot.y, spot.target, spot.kind = creature.x, creature.y, handle_of(slot), MAX_KINDS
    spot.variety = 2 * (body.stage >= ADULT) + body.sex
    spot.species, spot.hidden = creature.kind, creature.hidden
    spot.begging = body.stage < ADULT and creature.mood == NEEDY


@kernel
def _sort_spots(state: State) -> None:
    """Sort what can be seen by cell. Cell c holds `spots[cells[c]:cells[c + 1]]`."""
    listed = len(state.things) + len(state.order)
    for cell in range(len(state.cells)):
        state.cells[cell] = 0
    for index in range(listed):
        if state.listing[index].cell >= 0:
            state.cells[state.listing[index].cell] += 1
    total = 0
    for cell in range(len(state.cells)):
        total += state.cells[cell]
        state.cells[cell] = total
    for index in range(listed):
        spot = state.listing[index]
        prefetch(state.spots, 1, state.cells[max(state.listing[min(index + 16, listed - 1)].cell, 0)] - 1)
        if spot.cell >= 0:
            state.cells[spot.cell] -= 1
            state.spots[np.uint32(state.cells[spot.cell])] = spot
