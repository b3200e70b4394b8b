"""The environment phase: the sky turns, plants regrow, critters stroll, and everything takes its place in the grid."""

import math

from alife.core.chance import roll
from alife.core.kernels import entry, kernel
from alife.core.limits import MAX_KINDS, TICK, TICKS_PER_SECOND
from alife.core.names import ADULT, NEEDY
from alife.world.paths import is_open
from alife.world.state import CELL, NOBODY, REMOVED, Creature, Kind, Sky, State, Thing, handle_of

MORNING = 0.33  # the time of day at tick 0
SNUG = 19.0  # the temperature in a perfect shelter
SOAKING = 5.0  # how many degrees colder it feels in heavy rain


@entry
def run_environment(state: State) -> None:
    sky = state.sky[0]
    turn_sky(sky)
    for index in range(len(state.things)):
        thing = state.things[index]
        if thing.kind >= 0:
            kind = state.kinds[thing.kind]
            if 0 < thing.expires <= sky.tick:
                thing.kind, thing.portions = REMOVED, 0
            if 0 < thing.regrown_at <= sky.tick:
                _regrow(thing, kind, sky.tick)
            if kind.roams > 0 or kind.rolls > 0:
                _move(state, thing, kind)
    for slot in state.order:
        creature = state.creatures[slot]
        creature.was_x, creature.was_y = creature.x, creature.y
        if creature.load != NOBODY:
            _carry(state, creature, state.bodies[slot].asleep)
    _index(state)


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
def _index(state: State) -> None:
    """Sort what can be seen by cell. Cell c holds `spots[cells[c]:cells[c + 1]]`."""
    cells, columns = state.cells, cell_columns(state)
    for cell in range(len(cells)):
        cells[cell] = 0
    for index in range(len(state.things)):
        thing = state.things[index]
        cells[int(thing.y) // CELL * columns + int(thing.x) // CELL] += thing.portions > 0
    for slot in state.order:
        creature = state.creatures[slot]
        cells[int(creature.y) // CELL * columns + int(creature.x) // CELL] += 1
    for cell in range(1, len(cells)):
        cells[cell] += cells[cell - 1]

    for index in range(len(state.things)):
        thing = state.things[index]
        if thing.portions > 0:
            cell = int(thing.y) // CELL * columns + int(thing.x) // CELL
            cells[cell] -= 1
            spot = state.spots[cells[cell]]
            spot.x, spot.y, spot.target, spot.kind, spot.variety = thing.x, thing.y, index, thing.kind, thing.variety
    for slot in state.order:
        creature, body = state.creatures[slot], state.bodies[slot]
        cell = int(creature.y) // CELL * columns + int(creature.x) // CELL
        cells[cell] -= 1
        spot = state.spots[cells[cell]]
        spot.x, spot.y, spot.target, spot.kind = creature.x, creature.y, handle_of(slot), MAX_KINDS
        spot.variety = 2 * (body.stage >= ADULT) + body.sex
        spot.species, spot.hidden = creature.kind, creature.hidden
        spot.begging = body.stage < ADULT and creature.mood == NEEDY
