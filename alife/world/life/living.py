"""The phase in which bodies run and brains learn. It touches only each creature's own rows, so threads can share it."""

from alife.body.physics import due_stage, health, in_labour
from alife.brain.experience import conclude, feel_aftermath
from alife.brain.imitation import learn_from_glimpse
from alife.brain.opinions.induction import grow_trees
from alife.brain.room import is_cramped
from alife.brain.upkeep import UPKEEP_TICKS, dream, tend
from alife.brain.workspace import Workspace
from alife.core.jit.kernels import entry, kernel
from alife.core.limits import STEP_TICKS
from alife.world.environment.sky import take_the_air
from alife.world.life.metabolism import metabolise
from alife.world.social.frights import learn_from_fright
from alife.world.state.lookahead import before_creature, before_step
from alife.world.state.records import CONCEIVES, DIES, DONE, GROWS, IDLE, LAYS, LEAVES, NEEDS_ROOM, NOBODY
from alife.world.state.tables import State, interrupt


@entry
def live(state: State, start: int, stop: int, thread: int) -> int:
    """Returns how many creatures it has left something in `state.due` for."""
    work, tick, eventful = state.workspaces[thread], state.sky[0].tick, 0
    for slot in range(start, stop):
        creature, stepping = state.creatures[slot], (tick + slot) % STEP_TICKS == 0
        before_creature(state, slot)
        if not creature.id:
            continue
        if stepping:
            before_step(state, slot)
            metabolise(state, slot)
        elif int(creature.x) != int(creature.was_x) or int(creature.y) != int(creature.was_y):
            take_the_air(state, slot)
        if stepping or creature.stirred:
            creature.stirred = False
            _learn(state, work, slot, stepping)
            state.due[slot] = _what_is_due(state, slot)
            if state.due[slot] & GROWS:
                dream(state.brains[slot])
            eventful += state.due[slot] != 0
    return eventful


@kernel
def _learn(state: State, work: Workspace, slot: int, stepping: bool) -> None:
    creature, body, brain, tick = state.creatures[slot], state.bodies[slot], state.brains[slot], state.sky[0].tick
    if creature.phase == DONE:
        conclude(brain, work, body.push, tick)
        creature.phase, creature.whom = IDLE, 0
    elif body.asleep and creature.phase != IDLE:
        interrupt(state, slot)
    if creature.attacker != NOBODY:
        learn_from_fright(state, work, slot)
    if brain.glimpse.weight:
        learn_from_glimpse(brain, work, state.inputs, tick)
    if stepping and brain.pending:
        feel_aftermath(brain, work, body.aftermath, tick)
    if stepping and (tick + 7 * creature.id) % UPKEEP_TICKS < STEP_TICKS:
        tend(brain, body.asleep)
        grow_trees(brain.opinions, work, state.inputs, tick)


@kernel
def _what_is_due(state: State, slot: int) -> int:
    creature, body = state.creatures[slot], state.bodies[slot]
    return (
        (CONCEIVES if creature.mate != NOBODY else LAYS * in_labour(body))
        | GROWS * (due_stage(body) != body.stage)
        | DIES * (health(body) <= 0)
        | LEAVES * (0 < creature.leaves_at <= state.sky[0].tick)
        | NEEDS_ROOM * is_cramped(state.brains[slot])
    )
