"""The phase in which each creature glances about, thinks if it has cause to, and walks.

It writes only to the creature's own rows, and finds others where they were when the tick began.
"""

from alife.body.chemistry import read_receptors
from alife.body.state import THREAT
from alife.brain.choice import choose
from alife.core.jit.kernels import entry, kernel
from alife.core.limits import GLANCE_TICKS
from alife.core.verbs import MOTION, ROAM
from alife.world.actions.executor import is_ready
from alife.world.actions.locomotion import set_out, take_bearings, walk
from alife.world.perception.occasion import place_of, take_in_occasion
from alife.world.perception.senses import glance, perceive
from alife.world.perception.vigilance import what_has_changed
from alife.world.state.lookahead import before_behaving, before_firing, before_glance, before_perceiving
from alife.world.state.records import ACTING, WALKING
from alife.world.state.tables import State, identity, interrupt


@entry
def behave(state: State, start: int, stop: int, thread: int) -> None:
    tick, survey = state.sky[0].tick, state.surveys[thread]
    for slot in range(start, stop):
        creature, brain, glancing = state.creatures[slot], state.brains[slot], (tick + slot) % GLANCE_TICKS == 0
        before_behaving(state, slot)
        if not creature.id:
            continue
        if glancing:
            before_glance(state, slot)
        if creature.whom and creature.whom != identity(state, brain.intent.sight.target):
            interrupt(state, slot)
        if (brain.prompt or glancing) and not state.bodies[slot].asleep:
            glance(state, survey, slot)
            brain.prompt = brain.prompt or what_has_changed(state, survey, slot)
            if brain.prompt:
                _think(state, slot, thread)
            if creature.phase == WALKING:
                take_bearings(state, slot)
        if creature.phase != ACTING:
            creature.exertion = 0
        if creature.phase == WALKING and tick >= creature.walk_at:
            walk(state, survey, slot)
        state.ready[slot] = is_ready(creature, tick)


@kernel
def _think(state: State, slot: int, thread: int) -> None:
    body, brain = state.bodies[slot], state.brains[slot]
    before_perceiving(state, slot)
    if brain.duty.urge > 0 and brain.duty.whom != identity(state, brain.duty.target):
        brain.duty.urge = 0
    read_receptors(body)
    before_firing(state, slot)
    perceive(state, state.surveys[thread], slot)
    take_in_occasion(state, state.workspaces[thread], slot)
    if choose(brain, state.workspaces[thread], state.inputs, state.sky[0].tick):
        set_out(state, state.surveys[thread], slot)
    if not brain.opinions.node_count and MOTION[brain.intent.verb] != ROAM:  # in case this is its first lesson
        brain.intent.sight.place = place_of(state, slot, brain.intent.sight.target)
    body.level[THREAT] = min(brain.threat, 1.0)
