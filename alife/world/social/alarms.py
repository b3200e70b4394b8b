"""Frights: calling the alarm, and learning to dread who and what was there."""

from alife.body.chemistry import stimulate
from alife.body.state import ALARMED
from alife.brain.experience import TERROR, associate
from alife.brain.state import BY_ALARM
from alife.brain.workspace import Workspace
from alife.core.jit.kernels import kernel
from alife.core.limits import TICKS_PER_SECOND
from alife.core.rng import roll
from alife.core.verbs import NO_VERB
from alife.world.perception.senses import gather_audience
from alife.world.perception.targets import look_at
from alife.world.state.diary import note
from alife.world.state.records import DANGER, NOBODY, RALLY, WARNED, handle_of, is_mark
from alife.world.state.tables import State

CARRIES = 12.0  # how far a call is heard
BREATH = 15 * TICKS_PER_SECOND  # between calls
WARY = 180 * TICKS_PER_SECOND  # how long it remembers the place
TAINT = 0.08  # the share of a terror that rubs off on the scents and the place


@kernel
def call_alarm(state: State, slot: int, enemy: int, dread: float) -> None:
    """Wake and frighten its kind nearby. Those who heed others come to dread the enemy as it does."""
    creature, survey, tick = state.creatures[slot], state.surveys[0], state.sky[0].tick
    if (creature.alarmed_at and tick < creature.alarmed_at + BREATH) or state.brains[slot].wiring.chatter == 0:
        return
    creature.alarmed_at = tick
    for index in range(gather_audience(state, survey, slot, CARRIES, True)):
        listener = survey.near[index]
        other = state.creatures[listener]
        if listener != enemy and not other.hidden:
            state.bodies[listener].asleep, state.brains[listener].prompt = False, BY_ALARM
            stimulate(state.bodies[listener], ALARMED, 1.0, False)
            note(state, listener, WARNED, NO_VERB, creature.kind, handle_of(slot), dread)
            if other.attacker == NOBODY and roll(other.dice) < state.brains[listener].wiring.imitation:
                frighten(state, listener, enemy, dread)


@kernel
def frighten(state: State, slot: int, enemy: int, pain: float) -> None:
    """Give a creature a fright to learn from, at the end of this tick."""
    creature = state.creatures[slot]
    creature.attacker, creature.blow, creature.stirred = enemy, pain, True
    look_at(state, slot, handle_of(enemy), state.brains[slot].culprit)


@kernel
def learn_from_fright(state: State, work: Workspace, slot: int) -> None:
    creature, brain, tick = state.creatures[slot], state.brains[slot], state.sky[0].tick
    associate(brain, work, brain.culprit, float(creature.blow), tick)
    if creature.blow > TERROR:
        for index in range(brain.percept.count):
            sight = brain.percept.candidates[index].sight
            if is_mark(sight.target) and sight.target != RALLY:
                associate(brain, work, sight, TAINT * creature.blow, tick)
        enemy = state.creatures[creature.attacker]
        creature.mark_x[DANGER], creature.mark_y[DANGER], creature.wary_until = enemy.x, enemy.y, tick + WARY
    creature.attacker = NOBODY
