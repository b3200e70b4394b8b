"""Each creature's ring of recent events."""

from alife.core.jit.kernels import kernel
from alife.world.state.records import DIARY_LENGTH, handle_of, is_creature
from alife.world.state.tables import State


@kernel
def note(state: State, slot: int, what: int, verb: int, kind: int, target: int, value: float) -> None:
    """Write in a creature's diary."""
    diary = state.diaries[slot]
    event = diary.events[diary.count % DIARY_LENGTH]
    event.tick, event.what, event.verb, event.kind, event.value = state.sky[0].tick, what, verb, kind, value
    event.target = handle_of(state.creatures[handle_of(target)].id) if is_creature(target) else target
    diary.count += 1
