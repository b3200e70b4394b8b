"""How germs get from one body to another. What they do there is in `body/physics.py`."""

from numpy.random import Generator

from alife.body.state import GERMS
from alife.core.jit.kernels import kernel
from alife.core.rng import roll
from alife.core.verbs import NO_VERB
from alife.world.perception.senses import gather_audience
from alife.world.state.diary import note
from alife.world.state.records import FELL_ILL, handle_of
from alife.world.state.tables import State

DOSE = 0.02
SNEEZE = 2.0  # how far one carries


@kernel
def pass_germs(state: State, giver: int, taker: int) -> None:
    germs, body = state.bodies[giver].level[GERMS], state.bodies[taker]
    if germs > 0 and body.level[GERMS] == 0 and roll(state.creatures[giver].dice) < state.sky[0].contagion * germs:
        body.level[GERMS] = DOSE
        note(state, taker, FELL_ILL, NO_VERB, state.creatures[giver].kind, handle_of(giver), DOSE)


@kernel
def sneeze(state: State, slot: int) -> None:
    if state.bodies[slot].level[GERMS] > 0:
        survey = state.surveys[0]
        for index in range(gather_audience(state, survey, slot, SNEEZE, True, False)):
            pass_germs(state, slot, survey.near[index])


def break_out(state: State, chance: float, rng: Generator) -> None:
    """Perhaps make one creature ill, with no giver."""
    if len(state.order) and rng.random() < chance:
        level = state.bodies[rng.choice(state.order)].level
        level[GERMS] = max(level[GERMS], DOSE)
