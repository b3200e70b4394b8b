"""Frights: learning to dread who and what was there."""

from alife.brain.experience import associate
from alife.brain.workspace import Workspace
from alife.core.jit.kernels import kernel
from alife.core.limits import TICKS_PER_SECOND
from alife.world.perception.targets import look_at
from alife.world.state.records import DANGER, NOBODY, RALLY, handle_of, is_mark
from alife.world.state.tables import State

WARY = 180 * TICKS_PER_SECOND  # how long it remembers the place
TAINT = 0.08  # the share of a terror that rubs off on the scents and the place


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
    if creature.blow > brain.wiring.terror:
        for index in range(brain.percept.count):
            sight = brain.percept.candidates[index].sight
            if is_mark(sight.target) and sight.target != RALLY:
                associate(brain, work, sight, TAINT * creature.blow, tick)
        enemy = state.creatures[creature.attacker]
        creature.mark_x[DANGER], creature.mark_y[DANGER], creature.wary_until = enemy.x, enemy.y, tick + WARY
    creature.attacker = NOBODY
