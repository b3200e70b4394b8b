"""Working memory: a few facts that it has just seen, and things that went out of sight."""

from alife.brain.state import Memory, Recollection
from alife.core.jit.kernels import kernel
from alife.core.records import Table
from alife.core.vocabulary import NONE

PERMANENCE = 5  # a hidden thing is remembered for so many times as long as a signal


@kernel
def is_fresh(memory: Memory, item: Recollection, tick: int) -> bool:
    return item.kind != NONE and tick - item.seen < memory.span * (PERMANENCE if item.thing else 1)


@kernel
def recalls_before(memory: Memory, item: Recollection, tick: int) -> bool:
    return item.before != NONE and tick - item.changed < memory.span


@kernel
def remember_signal(memory: Memory, inputs: Table, kind: int, attribute: int, tick: int) -> None:
    for place in range(memory.room):
        item = memory.items[place]
        if item.kind == kind and not item.thing and inputs[item.now].subject == inputs[attribute].subject:
            if item.now != attribute:
                item.before, item.changed = item.now if is_fresh(memory, item, tick) else NONE, tick
            item.now, item.seen = attribute, tick
            return
    _take_stalest(memory, kind, tick).now = attribute


@kernel
def remember_hidden(memory: Memory, kind: int, thing: int, tick: int) -> None:
    for place in range(memory.room):
        if memory.items[place].thing == thing:
            memory.items[place].seen = tick
            return
    _take_stalest(memory, kind, tick).thing = thing


@kernel
def _take_stalest(memory: Memory, kind: int, tick: int) -> Recollection:
    stalest, soonest = 0, 1 << 62
    for place in range(memory.room):
        item = memory.items[place]
        fades = 0 if item.kind == NONE else item.seen + memory.span * (PERMANENCE if item.thing else 1)
        if fades < soonest:
            stalest, soonest = place, fades
    item = memory.items[stalest]
    item.kind, item.seen, item.changed, item.thing, item.now, item.before = kind, tick, tick, 0, NONE, NONE
    return item
