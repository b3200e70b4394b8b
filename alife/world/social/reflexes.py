"""What a creature does with no choice: it secretes, drops its load, or gives a call that its kind hear."""

from alife.body.chemistry import inject, stimulate
from alife.body.state import ALARMED, GLUCOSE
from alife.brain.circuits.reflexes import SECRETES, is_set_off
from alife.brain.state import BY_ALARM, BY_WORD, Reflex, Sight
from alife.core.jit.kernels import kernel
from alife.core.limits import TICKS_PER_SECOND
from alife.core.names import ALARM, CALLS, IN_TERROR
from alife.core.rng import roll
from alife.core.verbs import NO_VERB, SEE
from alife.world.perception.senses import gather_audience
from alife.world.social.frights import frighten
from alife.world.state.diary import note
from alife.world.state.records import CALLED, NOBODY, WARNED, handle_of
from alife.world.state.tables import State

CARRIES = 12.0  # how far a call is heard, by the stock breed's ears
BREATH = 15 * TICKS_PER_SECOND  # between calls
EFFORT = 0.001  # the energy that one takes


@kernel
def react(state: State, slot: int, on: int, sight: Sight, dread: float) -> None:
    """To a deed on a thing, or to being in terror of a creature."""
    brain = state.brains[slot]
    for index in range(brain.reflex_count if brain.triggers >> on & 1 else 0):
        reflex = brain.reflexes[index]
        if reflex.on == on and is_set_off(reflex, brain, sight):
            _carry_out(state, slot, reflex, sight, handle_of(sight.target) if on == IN_TERROR else NOBODY, dread)


@kernel
def react_to_view(state: State, slot: int) -> None:
    """To what it had in mind when it last thought."""
    brain = state.brains[slot]
    for index in range(0 if state.bodies[slot].asleep else brain.reflex_count):
        reflex = brain.reflexes[index]
        for place in range(brain.percept.count if reflex.on == SEE else 0):
            if is_set_off(reflex, brain, brain.percept.candidates[place].sight):
                _carry_out(state, slot, reflex, brain.percept.candidates[place].sight, NOBODY, 0.0)
                break


@kernel
def _carry_out(state: State, slot: int, reflex: Reflex, sight: Sight, enemy: int, dread: float) -> None:
    if reflex.does == SECRETES:
        inject(state.bodies[slot], reflex.chemical, reflex.amount, reflex.on < SEE)
    elif reflex.amount < 1 and roll(state.creatures[slot].dice) >= reflex.amount:
        return
    elif reflex.does < len(CALLS):
        _call(state, slot, reflex.does, sight, enemy, dread)
    else:
        state.creatures[slot].load = NOBODY


@kernel
def _call(state: State, slot: int, call: int, sight: Sight, enemy: int, dread: float) -> None:
    """One that is given in terror wakes its hearers, and those who heed others come to dread the enemy too."""
    creature, body, survey, tick = state.creatures[slot], state.bodies[slot], state.surveys[0], state.sky[0].tick
    if (creature.called_at and tick < creature.called_at + BREATH) or state.brains[slot].wiring.chatter == 0:
        return
    creature.called_at, creature.call = tick, call
    note(state, slot, CALLED, NO_VERB, sight.attributes[0], sight.target, call + 0.0)
    body.level[GLUCOSE] = max(body.level[GLUCOSE] - EFFORT, 0.0)
    for index in range(gather_audience(state, survey, slot, CARRIES, enemy != NOBODY, True)):
        listener = survey.near[index]
        other, brain = state.creatures[listener], state.brains[listener]
        if listener != enemy and not other.hidden:
            other.heard_at, other.heard, other.caller, other.caller_id = tick, call, handle_of(slot), creature.id
            state.bodies[listener].asleep, brain.prompt = False, BY_ALARM if call == ALARM else BY_WORD
            if call == ALARM:
                stimulate(state.bodies[listener], ALARMED, 1.0, False)
                note(state, listener, WARNED, NO_VERB, creature.kind, handle_of(slot), dread)
            if enemy != NOBODY and other.attacker == NOBODY and roll(other.dice) < brain.wiring.imitation:
                frighten(state, listener, enemy, dread)
