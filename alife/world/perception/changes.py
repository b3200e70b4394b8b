"""Puts what a creature sees change, and what it sees put away, into its working memory."""

from alife.brain.foresight.memory import remember_hidden, remember_signal
from alife.core.jit.intrinsics import lowest_bit
from alife.core.jit.kernels import kernel
from alife.core.limits import TICKS_PER_SECOND
from alife.world.state.records import NO_PICK, TARGETS, Survey
from alife.world.state.tables import State

JUST_NOW = TICKS_PER_SECOND


@kernel
def note_changes(state: State, survey: Survey, slot: int) -> None:
    """For the things that it has picked out. Of two of a kind, the more striking gives the signal."""
    memory, tick = state.brains[slot].memory, state.sky[0].tick
    for number in range(len(state.kinds)):
        kind = state.kinds[number]
        for rank in range(2 if kind.signals or kind.opens else 0):
            if survey.picks[2 * number + rank] == NO_PICK:
                break
            thing = state.things[survey.picks[2 * number + rank] % TARGETS - TARGETS // 2]
            signals = int(kind.signals) if rank == 0 else 0
            while signals:
                place, signals = lowest_bit(signals), signals & (signals - 1)
                remember_signal(memory, state.inputs, thing.attributes[0], thing.attributes[place], tick)
            if thing.content and thing.shown and tick <= thing.appeared + JUST_NOW:
                if state.things[thing.content].portions > 0:
                    remember_hidden(memory, state.things[thing.content].attributes[0], thing.content, tick)
