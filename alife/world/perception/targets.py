"""A target as one creature finds it: where it is, how it looks, and what can be done to it."""

import math

from alife.body.organs import preys_on
from alife.body.physics import attraction, health
from alife.brain.state import SELF, Sight
from alife.core.jit.kernels import kernel
from alife.core.names import ADULT, YOUTH
from alife.core.verbs import CARRY, DROP, FEED, FETCH, FLEE, HUNT, ON_CREATURES, ON_OTHER_KINDS, ON_SELF
from alife.core.vocabulary import (
    ABOVE,
    BELOW,
    FIRST_AGE,
    FIRST_CALLING,
    FIRST_KIN,
    FIRST_MOOD,
    FIRST_SEX,
    FRIEND,
    KIND_SELF,
    LOVELY,
    NONE,
    OWN_CHILD,
    PLAIN,
    RIVAL,
    SEEMS_ASLEEP,
    SEEMS_FIT,
    SEEMS_WEAK,
)
from alife.world.state.records import NOBODY, RINGING, WATER, Creature, handle_of, is_creature, is_mark
from alife.world.state.relationships import MARKED, are_kin, is_parent, recall
from alife.world.state.tables import State

HANDSOME = 0.7  # a greater attraction is lovely


@kernel
def look_at(state: State, slot: int, target: int, sight: Sight) -> None:
    """A target's attributes, as many of them as this creature's attribute lobe takes in."""
    sight.target, sight.count, sight.place = target, 0, NONE
    if target >= 0:
        for index in range(state.things[target].count):
            _show(sight, state.things[target].attributes[index])
    elif target == SELF:
        _show(sight, KIND_SELF)
    else:
        other, body = state.creatures[handle_of(target)], state.bodies[handle_of(target)]
        _show(sight, other.kind)
        alike, own = other.kind == state.creatures[slot].kind, state.bodies[slot]
        if alike:
            _look_at_fellow(state, slot, handle_of(target), sight)
        if not alike or preys_on(own, body) or preys_on(body, own):
            weak = body.stage < YOUTH or health(body) < 0.7
            _show(sight, SEEMS_ASLEEP if body.asleep else SEEMS_WEAK if weak else SEEMS_FIT)
    sight.count = min(sight.count, state.brains[slot].wiring.attributes)


@kernel
def _look_at_fellow(state: State, slot: int, fellow: int, sight: Sight) -> None:
    creature, other, own, body = (
        state.creatures[slot],
        state.creatures[fellow],
        state.bodies[slot],
        state.bodies[fellow],
    )
    _show(sight, FIRST_SEX + body.sex)
    _show(sight, FIRST_AGE + body.stage)
    _show(sight, other.tribe)
    _show(
        sight, OWN_CHILD if body.stage < ADULT and is_parent(creature, other) else FIRST_KIN + are_kin(creature, other)
    )
    _show(sight, FIRST_MOOD + other.mood)
    if other.called_at and state.sky[0].tick < other.called_at + RINGING and creature.caller_id == other.id:
        _show(sight, FIRST_CALLING + other.call)
    place = recall(creature, other.id)
    if place != NOBODY:
        known = creature.acquaintances[place]
        if abs(known.liking) > MARKED:
            _show(sight, FRIEND if known.liking > 0 else RIVAL)
        if abs(known.standing) > MARKED:
            _show(sight, BELOW if known.standing > 0 else ABOVE)
    if own.choosiness > 0 and body.sex != own.sex and min(body.stage, own.stage) >= ADULT:
        _show(sight, LOVELY if attraction(own, body) > HANDSOME else PLAIN)


@kernel
def _show(sight: Sight, attribute: int) -> None:
    sight.attributes[sight.count] = attribute
    sight.count += 1


@kernel
def verbs_for(state: State, slot: int, target: int) -> int:
    """The verbs that this creature can do to a target, a bit each."""
    creature, body = state.creatures[slot], state.bodies[slot]
    if target == SELF:
        return ON_SELF
    if is_creature(target):
        if state.creatures[handle_of(target)].kind != creature.kind:
            return ON_OTHER_KINDS | (body.bite > 0) << HUNT
        fellow = state.bodies[handle_of(target)]
        return ON_CREATURES | (fellow.stage < ADULT <= body.stage) << FEED | preys_on(body, fellow) << HUNT
    thing = state.things[target]
    if state.kinds[thing.kind].afloat and not creature.swims and state.blocked[int(thing.y), int(thing.x)] == WATER:
        return 1 << FLEE
    held, own = state.sky[0].tick < thing.held_until, target == creature.load
    barred = (held or own) << CARRY | (not own) << DROP | (held and not own) << FETCH
    return state.kinds[thing.kind].accepts & ~barred


@kernel
def is_there(state: State, creature: Creature, target: int) -> bool:
    """False for a thing that is used up, a creature that has died, or one of another kind that has hidden."""
    if is_creature(target):
        other = state.creatures[handle_of(target)]
        return other.id != 0 and (other.kind == creature.kind or not other.hidden)
    return target == SELF or is_mark(target) or (state.things[target].portions > 0 and not state.things[target].inside)


@kernel
def position(state: State, creature: Creature, target: int) -> tuple[float, float]:
    if is_mark(target):
        return creature.mark_x[target], creature.mark_y[target]
    if target >= 0:
        return state.things[target].x, state.things[target].y
    other = state.creatures[handle_of(target)] if is_creature(target) else creature
    return other.was_x, other.was_y


@kernel
def distance_to(state: State, creature: Creature, target: int) -> float:
    x, y = position(state, creature, target)
    return math.sqrt((x - creature.x) ** 2 + (y - creature.y) ** 2)


@kernel
def load_of(state: State, slot: int) -> int:
    """The input for what it carries, or NONE."""
    load = state.creatures[slot].load
    return NONE if load == NOBODY else state.kinds[state.things[load].kind].holding


@kernel
def is_behind_a_gate(state: State, creature: Creature, target: int) -> bool:
    if len(state.regions) == 0:
        return False
    x, y = position(state, creature, target)
    if not (0 <= x < state.regions.shape[2] and 0 <= y < state.regions.shape[1]):
        return False
    here, there = state.regions[0, int(creature.y), int(creature.x)], state.regions[0, int(y), int(x)]
    joined = state.regions[1, int(creature.y), int(creature.x)] == state.regions[1, int(y), int(x)]
    return here != there and here != 0 and there != 0 and joined
