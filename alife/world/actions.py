"""The act phase: what verbs do to the world. It runs in id order, which settles two mouths after one berry."""

import math

from alife.body.chemistry import stimulate, swallow
from alife.body.physics import doze, fertility, growth, haste, wound
from alife.body.state import EXERTION, FAT, NOURISHED, RECEIVED, STARCH
from alife.brain.state import SELF
from alife.core import verbs
from alife.core.chance import roll
from alife.core.kernels import entry, kernel
from alife.core.limits import TICKS_PER_SECOND
from alife.core.names import ADULT, DRIVE_COUNT, FEMALE, PAIN
from alife.core.verbs import AWAY, COURT, FLEE, HIT, INTENSITY, MOTION, PLAY, REST, SECONDS, SWALLOWS, TOWARD
from alife.core.vocabulary import ALWAYS, KIND_CREATURE
from alife.world.environment import take_portion
from alife.world.senses import distance_to
from alife.world.society import SPEECH_TICKS, be_seen, speak_of_need
from alife.world.state import (
    ACTING,
    ARRIVED,
    DID,
    DONE,
    HAND,
    UNDERWENT,
    Effect,
    State,
    Thing,
    handle_of,
    is_creature,
    note,
)
from alife.world.walking import give_up

PAUSE = 8  # ticks that it stands after an act
GAP = 35  # ticks between acts, so that a late stroke still finds the right one
COMMITMENT = 2.0  # its resolve once an act has begun
SLIP = 3.0  # a creature that has got this far away has escaped
BLOW = 0.015  # the harm done by a typical adult's hit
MEAL = 0.1  # the energy that is a `nourished` of intensity 1
RELIEF = 0.05  # a place is remembered for a push on a drive greater than this


@entry
def act(state: State) -> None:
    tick = state.sky[0].tick
    for slot in state.order:
        creature = state.creatures[slot]
        if creature.phase == ARRIVED:
            _begin(state, slot)
        elif creature.phase == ACTING and tick >= creature.deadline:
            _finish(state, slot)
        if (tick + creature.id) % SPEECH_TICKS == 0:
            speak_of_need(state, slot)


@kernel
def _begin(state: State, slot: int) -> None:
    creature, brain = state.creatures[slot], state.brains[slot]
    verb, target = brain.intent.verb, brain.intent.sight.target
    creature.phase = ACTING
    creature.deadline = state.sky[0].tick + int(SECONDS[verb] * TICKS_PER_SECOND)
    brain.resolve = COMMITMENT
    state.bodies[slot].level[EXERTION] = verbs.EXERTION[verb]
    if MOTION[verb] == TOWARD and target >= 0:
        state.things[target].still_until, state.things[target].moving = creature.deadline, False
    elif MOTION[verb] == TOWARD and state.brains[handle_of(target)].intent.verb != FLEE:
        other = state.creatures[handle_of(target)]
        other.walk_at = max(other.walk_at, creature.deadline)


@kernel
def _finish(state: State, slot: int) -> None:
    creature, body, intent = state.creatures[slot], state.bodies[slot], state.brains[slot].intent
    verb, target, tick = intent.verb, intent.sight.target, state.sky[0].tick
    if MOTION[verb] == TOWARD:
        gone = state.things[target].portions == 0 if target >= 0 else distance_to(state, creature, target) > SLIP
        if gone:
            give_up(state, slot)
            return
        creature.walk_at, creature.act_at = tick + PAUSE, tick + GAP
    for drive in range(DRIVE_COUNT):
        body.push[drive] = 0

    if MOTION[verb] == AWAY:
        intensity = min(5 * intent.dread, 1.0)
    elif target == SELF:
        intensity = INTENSITY[verb]
    elif is_creature(target):
        intensity = _do_to_creature(state, slot, verb, handle_of(target))
    elif target == HAND:
        intensity = max(state.brains[slot].bond, 0.0)
    else:
        intensity = _do_to_thing(state, slot, verb, target)
    stimulate(body, verb, intensity, True)
    if verb == REST:
        doze(body)

    if target > HAND and _stays_put(state, state.things[target]):
        for drive in range(DRIVE_COUNT):
            if body.push[drive] < -RELIEF:
                creature.places[drive] = target
    note(state, slot, DID, verb, intent.sight.attributes[0], target, intensity)
    if MOTION[verb] == TOWARD:
        be_seen(state, slot)
    creature.phase = DONE


@kernel
def _stays_put(state: State, thing: Thing) -> bool:
    return thing.portions > 0 and not (thing.expires or state.kinds[thing.kind].roams)


@kernel
def _do_to_thing(state: State, slot: int, verb: int, target: int) -> float:
    """Apply a thing's hidden effects. Returns the intensity of the verb's stimulus."""
    creature, body, thing = state.creatures[slot], state.bodies[slot], state.things[target]
    kind, intensity = state.kinds[thing.kind], INTENSITY[verb]
    for index in range(kind.first_effect, kind.last_effect):
        effect = state.effects[index]
        if effect.verb == verb and _applies(effect, thing):
            intensity += effect.intensity
            if effect.hurts:
                wound(body, effect.hurts, True)
            if STARCH <= effect.chemical <= FAT:
                swallow(body, effect.chemical, effect.amount * haste(state.sky[0].ageing), effect.delay)
                stimulate(body, NOURISHED, effect.amount / MEAL, True)
            elif effect.amount:
                swallow(body, effect.chemical, effect.amount, effect.delay)
    if SWALLOWS[verb]:
        take_portion(thing, kind, state.sky[0].tick)
    elif kind.rolls and (verb == PLAY or verb == HIT):
        thing.heading = math.atan2(thing.y - creature.y, thing.x - creature.x) + roll(thing.dice) - 0.5
        thing.goal_x = thing.x + kind.rolls * math.cos(thing.heading)
        thing.goal_y = thing.y + kind.rolls * math.sin(thing.heading)
        thing.moving = True
    return max(intensity, 0.0)


@kernel
def _applies(effect: Effect, thing: Thing) -> bool:
    met = 0
    for condition in effect.when:
        met += condition == ALWAYS
        for index in range(thing.count):
            met += thing.attributes[index] == condition
    return met == len(effect.when)


@kernel
def _do_to_creature(state: State, slot: int, verb: int, other: int) -> float:
    """Let another creature feel a verb. Returns the intensity of the doer's stimulus."""
    body, other_body = state.bodies[slot], state.bodies[other]
    if verb == HIT:
        before = other_body.push[PAIN]
        wound(other_body, BLOW * body.stature * growth(body), True)  # measured as a push, to learn who caused it
        state.creatures[other].attacker, state.creatures[other].blow = slot, other_body.push[PAIN] - before
        other_body.push[PAIN] = before
    elif verb == COURT:
        if other_body.asleep or other_body.sex == body.sex or min(body.stage, other_body.stage) < ADULT:
            return 0.0
        mother, father = (slot, other) if body.sex == FEMALE else (other, slot)
        allowed = not (state.creatures[slot].celibate or state.creatures[other].celibate)
        if allowed and roll(state.creatures[slot].dice) < fertility(body) * fertility(other_body):
            state.creatures[mother].mate = father
    stimulate(other_body, RECEIVED + verb, 1.0, False)
    note(state, other, UNDERWENT, verb, KIND_CREATURE, handle_of(slot), 1.0)
    return 1.0
