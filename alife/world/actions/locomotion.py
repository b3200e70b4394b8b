"""Carrying a choice out with the legs. Nothing here chooses anything."""

import math

import numpy as np

from alife.body.chemistry import stimulate
from alife.body.organs import RUNNING
from alife.body.physics import pace_of
from alife.body.state import THWARTED
from alife.brain.obedience import dismiss
from alife.brain.state import UNBIDDEN
from alife.core.jit.kernels import kernel
from alife.core.limits import TICK, TICKS_PER_SECOND
from alife.core.maths import atan2, cos, hypot, sin
from alife.core.rng import roll
from alife.core.verbs import AWAY, FETCH, HUNT, IS_TRICK, MOTION, ROAM, RUNS, TO_HAND, TOWARD
from alife.world.actions.cunning import cut_off, dodge, thinks_ahead
from alife.world.perception.targets import position
from alife.world.state.diary import note
from alife.world.state.records import ARRIVED, FIRST_THING, GAVE_UP, HAND, WALKING, Creature, Survey, is_creature
from alife.world.state.tables import State, identity, interrupt
from alife.world.terrain.paths import can_pass, find_way, is_clear

REACH = 0.95  # how near it must be to act on a thing
ASIDE = 0.9 * REACH  # it stands to one side of a thing, to be seen at it
FORETHOUGHT = 8  # ticks between choosing and acting, so that the keeper sees the intention first
READINESS = 3  # and before a trick that it was bidden to do
HEEL = 1.4  # how near the hand it comes
REPLAN = 15  # ticks
SHUN = 30 * TICKS_PER_SECOND
POUNCE = 7.0  # a hunter walks until it is this near


@kernel
def set_out(state: State, survey: Survey, slot: int) -> None:
    """Begin the action that the brain has just chosen."""
    creature, intent, tick = state.creatures[slot], state.brains[slot].intent, state.sky[0].tick
    creature.phase, creature.replan, creature.whom = WALKING, tick, identity(state, intent.sight.target)
    prompt = IS_TRICK[intent.verb] and intent.bidding != UNBIDDEN
    creature.act_at = tick + READINESS if prompt else max(creature.act_at, tick + FORETHOUGHT)
    creature.goal_x, creature.goal_y = position(state, creature, intent.sight.target)
    motion = MOTION[intent.verb]
    if is_homing(state, slot):
        _aim_at_hand(state, creature)
    terrified = intent.dread > state.brains[slot].wiring.terror
    creature.fright = motion == AWAY and terrified and is_creature(intent.sight.target)
    if motion == AWAY and thinks_ahead(state, slot):
        dodge(state, survey.chase, slot)
    elif motion == AWAY or motion == ROAM:
        away = atan2(creature.y - creature.goal_y, creature.x - creature.goal_x)
        _pick_open_ground(state, slot, away if motion == AWAY else creature.heading)
    distance = hypot(creature.goal_x - creature.x, creature.goal_y - creature.y)
    creature.deadline = tick + int((15 + 2 * distance / pace_of(state.bodies[slot], False)) * TICKS_PER_SECOND)


@kernel
def is_homing(state: State, slot: int) -> bool:
    """Whether it is on its way to the keeper: to come, or with what it has fetched."""
    intent = state.brains[slot].intent
    return MOTION[intent.verb] == TO_HAND or (
        intent.verb == FETCH and state.creatures[slot].load == intent.sight.target
    )


@kernel
def _aim_at_hand(state: State, creature: Creature) -> None:
    """Or at where the hand last was. If it has never been anywhere, the creature is there already."""
    hand = state.things[HAND]
    creature.goal_x, creature.goal_y = (hand.x, hand.y) if hand.x or hand.y else (creature.x, creature.y)


@kernel
def _pick_open_ground(state: State, slot: int, bearing: float) -> None:
    """Set a goal some way off, about along a bearing if that is open."""
    creature = state.creatures[slot]
    creature.goal_x, creature.goal_y = creature.x, creature.y
    for attempt in range(8):
        angle = bearing + (roll(creature.dice) - 0.5) * (1.2 + attempt)
        distance = (5 + 4 * roll(creature.dice)) * (1 - attempt / 10)
        x, y = creature.x + distance * cos(angle), creature.y + distance * sin(angle)
        if can_pass(state.blocked, x, y, creature.swims):
            creature.goal_x, creature.goal_y = x, y
            break


@kernel
def take_bearings(state: State, slot: int) -> None:
    """Note its pace, and where its goal is. Between glances it does so again only for a goal that can move."""
    creature, intent = state.creatures[slot], state.brains[slot].intent
    target = intent.sight.target
    creature.pace, creature.reach, creature.chasing = pace_of(state.bodies[slot], creature.swimming), 0.75, False
    if is_homing(state, slot):
        _aim_at_hand(state, creature)
        creature.reach = HEEL
    elif MOTION[intent.verb] == TOWARD:
        creature.goal_x, creature.goal_y = position(state, creature, target)
        creature.reach, creature.chasing = REACH, True
        if target >= FIRST_THING:
            kind = state.kinds[state.things[target].kind]
            creature.reach, creature.chasing = REACH + kind.blocks, kind.roams > 0 or kind.rolls > 0


@kernel
def walk(state: State, survey: Survey, slot: int) -> None:
    creature, tick = state.creatures[slot], state.sky[0].tick
    verb, target, reach = state.brains[slot].intent.verb, state.brains[slot].intent.sight.target, creature.reach
    if creature.chasing:
        creature.goal_x, creature.goal_y = position(state, creature, target)
    square = (creature.goal_x - creature.x) ** 2 + (creature.goal_y - creature.y) ** 2
    if square <= reach * reach:
        if tick >= creature.act_at:
            creature.phase = ARRIVED
        return

    running = RUNS[verb] and (MOTION[verb] == AWAY or IS_TRICK[verb] or square < POUNCE * POUNCE)
    stride = creature.pace * TICK * (RUNNING if running else 1.0)
    if tick >= creature.replan or (running and MOTION[verb] == TOWARD and tick % 3 == 0):
        creature.replan = tick + REPLAN
        beside = math.copysign(ASIDE, creature.x - creature.goal_x) if MOTION[verb] == TOWARD else 0.0
        creature.way_x, creature.way_y = creature.goal_x + beside, creature.goal_y
        if verb == HUNT and thinks_ahead(state, slot):
            cut_off(state, survey.chase, slot)
        if not is_clear(state.blocked, creature.x, creature.y, creature.way_x, creature.way_y, creature.swims):
            creature.deadline *= find_way(state.blocked, survey, creature, reach)
    if tick > creature.deadline:
        creature.shunned, creature.shunned_until = target, tick + SHUN
        creature.heading += math.pi
        give_up(state, slot)
    else:
        creature.exertion = 1.0 if running else 0.4
        _step(state, slot, stride)


@kernel
def _step(state: State, slot: int, stride: float) -> None:
    """One stride toward the next turn, sliding along any corner that it clips."""
    creature = state.creatures[slot]
    across, along = creature.way_x - creature.x, creature.way_y - creature.y
    share = min(stride / (math.sqrt(across * across + along * along) + 1e-6), 1.0)
    if share == 1:
        creature.replan = 0
    if state.sky[0].tick + REPLAN == creature.replan:
        creature.heading = atan2(along, across)
    x, y = creature.x, creature.y
    if int(np.float32(x + across * share)) == int(x) and int(np.float32(y + along * share)) == int(
        y
    ):  # in the same square
        creature.x, creature.y = _inland(state, x + across * share, y + along * share)
        return
    stuck = not can_pass(state.blocked, x, y, creature.swims)  # something was put down on it
    creature.x += across * share
    if not (stuck or can_pass(state.blocked, creature.x, y, creature.swims)):
        creature.x = x
    creature.y += along * share
    if not (stuck or can_pass(state.blocked, creature.x, creature.y, creature.swims)):
        creature.y = y
    creature.x, creature.y = _inland(state, creature.x, creature.y)


@kernel
def _inland(state: State, x: float, y: float) -> tuple[float, float]:
    return min(max(x, 0.0), state.blocked.shape[1] - 0.01), min(max(y, 0.0), state.blocked.shape[0] - 0.01)


@kernel
def give_up(state: State, slot: int) -> None:
    """Abandon an action that cannot be done. It is vexing, but says nothing about the thing."""
    intent = state.brains[slot].intent
    note(state, slot, GAVE_UP, intent.verb, intent.sight.attributes[0], intent.sight.target, 0.0)
    stimulate(state.bodies[slot], THWARTED, 1.0, False)
    if IS_TRICK[intent.verb]:
        dismiss(state.brains[slot])
    interrupt(state, slot)
