"""A body's step. Chemistry and wear are slow, so each creature takes one every few ticks, in turn."""

from alife.body.chemistry import run_chemistry
from alife.body.physics import feel_temperature, run_physics
from alife.body.state import DARKNESS, EXERTION, LADEN, THREAT, Body
from alife.brain.state import BY_WAKING, SELF
from alife.core.jit.kernels import kernel
from alife.core.names import ADULT, AFRAID, ANGRY, ASLEEP, CALM, DRIVES, ILL, MALE, NEEDY, YOUTH
from alife.core.verbs import NO_VERB
from alife.core.vocabulary import KIND_SELF
from alife.world.environment.sky import take_the_air
from alife.world.state.diary import note
from alife.world.state.records import NOBODY, SLEPT, WOKE
from alife.world.state.tables import State

HUNGER, THIRST, NAUSEA, FEAR, ANGER = (DRIVES.index(name) for name in ("hunger", "thirst", "nausea", "fear", "anger"))


@kernel
def metabolise(state: State, slot: int) -> None:
    creature, body, sky = state.creatures[slot], state.bodies[slot], state.sky[0]
    take_the_air(state, slot)
    feel_temperature(body, creature.temperature)
    body.level[DARKNESS], body.level[LADEN] = sky.darkness, creature.load != NOBODY
    body.level[EXERTION] = creature.exertion
    run_chemistry(body)
    run_physics(body, sky.ageing)
    if body.asleep != (creature.mood == ASLEEP):
        note(state, slot, SLEPT if body.asleep else WOKE, NO_VERB, KIND_SELF, SELF, 0.0)
        body.level[THREAT] = 0
        state.brains[slot].prompt = BY_WAKING
    creature.mood, creature.grown, creature.male = _mood(body), body.stage >= ADULT, body.sex == MALE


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
