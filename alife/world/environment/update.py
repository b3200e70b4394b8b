"""The environment phase: the sky turns, plants regrow, critters stroll, and everything takes its place in the grid."""

import math

from alife.core.jit.kernels import entry, kernel
from alife.core.limits import TICK, TICKS_PER_SECOND
from alife.core.maths import atan2
from alife.core.rng import roll
from alife.world.environment.sky import turn_sky
from alife.world.state.lookahead import before_creature, before_thing
from alife.world.state.records import NOBODY, REMOVED, Kind, Thing
from alife.world.state.tables import State
from alife.world.terrain.grid import clear_tallies, list_creature, list_thing, share_out_spots
from alife.world.terrain.paths import is_open


@entry
def tend_things(state: State, start: int, stop: int, thread: int) -> None:
    """Tend and list a stretch of the loose things, and of the creatures after them. Each changes only itself."""
    tick, loose = state.sky[0].tick, state.loose_count[0]
    clear_tallies(state, thread)
    for place in range(start, min(stop, loose)):
        before_thing(state, place)
        thing = state.things[state.loose[place]]
        state.listed_in[place] = NOBODY
        if thing.kind >= 0:
            kind = state.kinds[thing.kind]
            if 0 < thing.expires <= tick:
                thing.kind, thing.portions = REMOVED, 0
            if 0 < thing.regrown_at <= tick:
                _regrow(thing, kind, tick)
            if kind.roams > 0 or kind.rolls > 0:
                _move(state, thing, kind)
            # A gift that can feed or harm is kept out of the grid, so that only those invited to it notice it.
            if thing.portions > 0 and not (thing.inside or (thing.expires and _enters_the_body(state, kind))):
                list_thing(state, place, thread)
    for place in range(max(start, loose), stop):
        before_creature(state, place - loose)
        creature = state.creatures[place - loose]
        state.listed_in[place] = NOBODY
        if creature.id:
            creature.was_x, creature.was_y = creature.x, creature.y
            list_creature(state, place, place - loose, thread)


@kernel
def _enters_the_body(state: State, kind: Kind) -> bool:
    """Whether a kind of thing can feed, poison or hurt."""
    for index in range(kind.first_effect, kind.last_effect):
        if state.effects[index].amount or state.effects[index].hurts:
            return True
    return False


@entry
def run_environment(state: State, threads: int) -> None:
    """The part that threads cannot share, between listing the spots and sorting them."""
    turn_sky(state.sky[0])
    share_out_spots(state, threads)


@kernel
def take_portion(thing: Thing, kind: Kind, tick: int) -> None:
    if kind.portions or (thing.expires and not kind.rolls):
        thing.portions -= 1
        if kind.regrow and not (thing.regrown_at or thing.expires):
            thing.regrown_at = tick + kind.regrow


@kernel
def _regrow(thing: Thing, kind: Kind, tick: int) -> None:
    if thing.portions == 0:
        thing.x, thing.y, thing.moving, thing.appeared = thing.home_x, thing.home_y, False, tick
    thing.portions += 1
    thing.regrown_at = tick + kind.regrow if thing.portions < kind.portions else 0


@kernel
def _move(state: State, thing: Thing, kind: Kind) -> None:
    tick = state.sky[0].tick
    thing.was_x, thing.was_y = thing.x, thing.y
    if tick < thing.still_until or thing.portions == 0 or thing.inside:
        return
    if not thing.moving and kind.roams > 0:
        thing.goal_x = thing.home_x + kind.roams * (2 * roll(thing.dice) - 1)
        thing.goal_y = thing.home_y + kind.roams * (2 * roll(thing.dice) - 1)
        thing.heading = atan2(thing.goal_y - thing.y, thing.goal_x - thing.x)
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
