"""The learn phase. It touches only each creature's own rows, so threads can share it out."""

from alife.brain.experience import conclude, feel_aftermath, prefetch_suspects
from alife.brain.imitation import learn_from_glimpse
from alife.brain.opinions.induction import grow_trees
from alife.brain.upkeep import UPKEEP_TICKS, tend
from alife.core.jit.intrinsics import prefetch
from alife.core.jit.kernels import entry
from alife.world.social.alarms import learn_from_fright
from alife.world.state.records import DONE, IDLE, NOBODY
from alife.world.state.tables import State, interrupt, upcoming


@entry
def learn(state: State, start: int, stop: int, thread: int) -> None:
    work, tick = state.workspaces[thread], state.sky[0].tick
    for index in range(start, stop):
        slot, soon, sooner = state.order[index], upcoming(state, index, 6), upcoming(state, index, 2)
        prefetch(state.creatures[soon], 4)
        prefetch(state.bodies[soon], 1)
        prefetch(state.bodies[soon].aftermath, 2)
        prefetch(state.brains[soon], 1)
        prefetch(state.brains[soon].wiring.hindsight, 2)
        prefetch(state.brains[soon].glimpse, 1)
        prefetch_suspects(state.brains[sooner], state.bodies[sooner].aftermath, tick)
        creature, body, brain = state.creatures[slot], state.bodies[slot], state.brains[slot]
        if creature.phase == DONE:
            conclude(brain, work, body.push, tick)
            creature.phase = IDLE
        elif body.asleep and creature.phase != IDLE:
            interrupt(state, slot)
        if creature.attacker != NOBODY:
            learn_from_fright(state, work, slot)
        if brain.glimpse.weight:
            learn_from_glimpse(brain, work, state.subjects, tick)
        if brain.pending:
            feel_aftermath(brain, work, body.aftermath, tick)
        if (tick + 7 * creature.id) % UPKEEP_TICKS == 0:
            tend(brain, body.asleep)
            grow_trees(brain.opinions, work, state.subjects, tick)
