"""The think phase: each creature that has a fresh percept chooses, and sets out."""

from alife.body.state import THREAT
from alife.brain.choice import choose
from alife.core.jit.kernels import entry
from alife.world.actions.locomotion import set_out
from alife.world.state.records import NOBODY
from alife.world.state.tables import State


@entry
def think(state: State, start: int, stop: int, thread: int) -> None:
    for index in range(start, stop):
        slot = state.thinkers[index]
        if slot == NOBODY:
            break
        following = state.brains[max(state.thinkers[min(index + 1, stop - 1)], 0)]
        if choose(state.brains[slot], state.workspaces[thread], state.sky[0].tick, following):
            set_out(state, slot)
        state.bodies[slot].level[THREAT] = min(state.brains[slot].threat, 1.0)
