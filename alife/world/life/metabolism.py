"""The metabolise phase. It touches only each creature's own rows, so threads can share it out."""

from alife.body.chemistry import run_chemistry
from alife.body.physics import due_stage, feel_temperature, health, in_labour, run_physics
from alife.body.state import DARKNESS, LADEN, THREAT, Body
from alife.brain.state import SELF
from alife.core.jit.intrinsics import prefetch
from alife.core.jit.kernels import entry, kernel
from alife.core.names import AFRAID, ANGRY, ASLEEP, CALM, DRIVES, ILL, NEEDY, YOUTH
from alife.core.verbs import NO_VERB
from alife.core.vocabulary import KIND_SELF
from alife.world.environment.sky import take_the_air
from alife.world.state.diary import note
from alife.world.state.records import NOBODY, SLEPT, WOKE
from alife.world.state.tables import State, prefetch_square, upcoming

HUNGER, THIRST, NAUSEA, FEAR, ANGER = (DRIVES.index(name) for name in ("hunger", "thirst", "nausea", "fear", "anger"))


@entry
def metabolise(state: State, start: int, stop: int, thread: int) -> int:
    """Returns how many creatures are about to be born, grow up, lay or die."""
    sky, eventful = state.sky[0], 0
    for index in range(start, stop):
        slot, following = state.order[index], upcoming(state, index, 2)
        creature, body = state.creatures[slot], state.bodies[slot]
        take_the_air(state, creature)
        feel_temperature(body, creature.temperature)
        body.level[DARKNESS], body.level[LADEN] = sky.darkness, creature.load != NOBODY
        prefetch(state.creatures[following], 5)
        run_chemistry(body, state.bodies[following])
        prefetch(state.bodies[following], 9)
        run_physics(body, sky.ageing)
        prefetch_square(state.havens, state.creatures[following])
        if body.asleep != (creature.mood == ASLEEP):
            note(state, slot, SLEPT if body.asleep else WOKE, NO_VERB, KIND_SELF, SELF, 0.0)
            body.level[THREAT] = 0
        creature.mood = _mood(body)
        eventful += is_eventful(state, slot)
    return eventful


@kernel
def _mood(body: Body) -> int:
    """What others can see of how it feels."""
    if body.asleep:
        return ASLEEP
    if body.loci[NAUSEA] > 0.3:
        return ILL
    if body.loci[FEAR] > 0.3:
        return AFRAID
    if body.loci[ANGER] > 0.4:
        return ANGRY
    return NEEDY if max(body.loci[HUNGER], body.loci[THIRST]) > (0.7 if body.stage >= YOUTH else 0.55) else CALM


@kernel
def is_eventful(state: State, slot: int) -> bool:
    creature, body = state.creatures[slot], state.bodies[slot]
    going = health(body) <= 0 or 0 < creature.leaves_at <= state.sky[0].tick
    return going or creature.mate != NOBODY or in_labour(body) or due_stage(body) != body.stage


@entry
def eventful_slot(state: State, after: int) -> int:
    """The first place in `order` from `after` whose creature has a life event due, or -1."""
    for index in range(after, len(state.order)):
        prefetch(state.creatures[upcoming(state, index, 8)], 5)
        prefetch(state.bodies[upcoming(state, index, 8)], 3)
        if is_eventful(state, state.order[index]):
            return index
    return -1
