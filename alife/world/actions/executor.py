"""The act phase: carrying out verbs. It runs in the order of the rows, which settles two mouths after one berry."""

from alife.body.chemistry import stimulate
from alife.body.physics import doze
from alife.brain.foresight.links import take_facts, witness
from alife.brain.state import EXPERIENCE, SELF
from alife.core.jit.kernels import entry, kernel
from alife.core.limits import STEP_TICKS, TICKS_PER_SECOND
from alife.core.names import DRIVE_COUNT, IN_TERROR
from alife.core.verbs import (
    ASK,
    AWAY,
    DOZES,
    EAT,
    EXERTION,
    FETCH,
    FLEE,
    HIT,
    INTENSITY,
    IS_TRICK,
    MOTION,
    PLAY,
    PUSH,
    SECONDS,
    SWALLOWS,
    TOWARD,
)
from alife.world.actions.locomotion import give_up, set_out, take_bearings
from alife.world.actions.on_creatures import do_to_creature
from alife.world.actions.on_things import do_to_thing, has_triggered, time_to_swallow
from alife.world.perception.targets import distance_to, is_there, load_of
from alife.world.social.contagion import sneeze
from alife.world.social.imitation import SPEECH_TICKS, be_seen, speak_of_need
from alife.world.social.reflexes import react, react_to_view
from alife.world.state.diary import note
from alife.world.state.records import (
    ACTING,
    ARRIVED,
    DID,
    DONE,
    FIRST_THING,
    HAND,
    HURT,
    NOBODY,
    Creature,
    Thing,
    handle_of,
    is_creature,
)
from alife.world.state.tables import State, loosen

PAUSE = 8  # ticks that it stands after an act
GAP = 35  # ticks between acts, so that a late stroke still finds the right one
COMMITMENT = 2.0  # its resolve once an act has begun
SLIP = 3.0  # a creature that has got this far away has escaped
FUN = 0.2  # the intensity of the game that a trick feels like
RELIEF = 0.05  # a place is remembered for a push on a drive greater than this


@kernel
def is_ready(creature: Creature, tick: int) -> bool:
    """Whether `act` has anything to do for it."""
    acts = creature.phase == ARRIVED or (creature.phase == ACTING and tick >= creature.deadline)
    due = (tick + creature.id) % SPEECH_TICKS == 0 or _is_on_watch(creature, tick)
    return acts or due or creature.fright or creature.load != NOBODY


@kernel
def _is_on_watch(creature: Creature, tick: int) -> bool:
    return creature.watchful and (tick + creature.id) % STEP_TICKS == 0


@entry
def act(state: State) -> int:
    """Returns how many couples have mated, which are listed in `state.mated`."""
    tick, state.mated[0], state.trigger_count[0] = state.sky[0].tick, 0, 0
    for slot in range(len(state.creatures)):
        if not state.ready[slot]:
            continue
        creature, state.ready[slot] = state.creatures[slot], False
        if creature.phase == ARRIVED:
            _begin(state, slot)
        elif creature.phase == ACTING and tick >= creature.deadline:
            _finish(state, slot)
        if creature.fright:
            intent = state.brains[slot].intent
            creature.fright = False
            react(state, slot, IN_TERROR, intent.sight, float(intent.dread))
        if _is_on_watch(creature, tick):
            react_to_view(state, slot)
        if (tick + creature.id) % SPEECH_TICKS == 0:
            speak_of_need(state, slot)
            sneeze(state, slot)
        if creature.load != NOBODY:
            _carry(state, slot)
    return state.mated[0]


@kernel
def _carry(state: State, slot: int) -> None:
    creature, tick = state.creatures[slot], state.sky[0].tick
    thing = state.things[creature.load]
    if state.bodies[slot].asleep or thing.portions == 0:
        creature.load = NOBODY
    else:
        loosen(state, creature.load)
        thing.x, thing.y, thing.was_x, thing.was_y, thing.moving = creature.x, creature.y, creature.x, creature.y, False
        thing.held_until, thing.still_until = tick + 2, tick + 3


@kernel
def _begin(state: State, slot: int) -> None:
    creature, brain = state.creatures[slot], state.brains[slot]
    verb, target = brain.intent.verb, brain.intent.sight.target
    creature.phase = ACTING
    seconds = SECONDS[verb] * (time_to_swallow(state, slot, target) if SWALLOWS[verb] else 1.0)
    creature.deadline = state.sky[0].tick + int(seconds * TICKS_PER_SECOND)
    brain.resolve = COMMITMENT
    creature.exertion = EXERTION[verb]
    if MOTION[verb] == TOWARD and target >= 0:
        state.things[target].still_until, state.things[target].moving = creature.deadline, False
        if verb == PUSH or verb == HIT:
            state.things[target].worked = creature.deadline
    elif MOTION[verb] == TOWARD and state.brains[handle_of(target)].intent.verb != FLEE:
        other = state.creatures[handle_of(target)]
        other.walk_at = max(other.walk_at, creature.deadline)


@kernel
def _finish(state: State, slot: int) -> None:
    creature, body, intent = state.creatures[slot], state.bodies[slot], state.brains[slot].intent
    verb, target, tick = intent.verb, intent.sight.target, state.sky[0].tick
    if MOTION[verb] == TOWARD:
        if not is_there(state, creature, target) or (target < 0 and distance_to(state, creature, target) > SLIP):
            give_up(state, slot)
            return
        if verb == FETCH and creature.load != target:
            _pick_up(state, slot)
            return
    if MOTION[verb] == TOWARD or IS_TRICK[verb]:
        creature.walk_at, creature.act_at = tick + PAUSE, tick + GAP
    for drive in range(DRIVE_COUNT):
        body.push[drive] = 0
    state.outcomes[slot], intent.hollow = 0, False
    creature.meals += verb == EAT
    state.sky[0].meals += verb == EAT

    if MOTION[verb] == AWAY:
        intensity = min(state.brains[slot].wiring.relief * intent.dread, 1.0)
    elif target == SELF:
        intensity = INTENSITY[verb]
    elif is_creature(target):
        intensity = do_to_creature(state, slot, verb, handle_of(target))
    elif target == HAND:
        intensity = max(state.brains[slot].bond, 0.0)
    else:
        intensity = do_to_thing(state, slot, verb, target)
        intent.hollow = SWALLOWS[verb] and state.outcomes[slot] & ~HURT == 0
        if state.brains[slot].foresight.link_count and not has_triggered(state, slot):
            take_facts(state.brains[slot], state.workspaces[0], load_of(state, slot), tick)
            witness(state.brains[slot], state.workspaces[0], verb, intent.sight, 0, EXPERIENCE, tick)
    stimulate(body, verb, intensity, True)
    react(state, slot, verb, intent.sight, 0.0)
    if IS_TRICK[verb]:
        stimulate(body, PLAY, FUN, True)
    if DOZES[verb]:
        doze(body)

    if target >= FIRST_THING and _stays_put(state, state.things[target]):
        for drive in range(DRIVE_COUNT):
            if body.push[drive] < -RELIEF:
                creature.places[drive] = target
    note(state, slot, DID, verb, intent.sight.attributes[0], target, intensity)
    if (MOTION[verb] == TOWARD and verb != ASK) or (IS_TRICK[verb] and intent.approved):
        be_seen(state, slot, has_triggered(state, slot))
    creature.phase, creature.stirred = DONE, True


@kernel
def _pick_up(state: State, slot: int) -> None:
    """The first half of fetching."""
    target, tick = state.brains[slot].intent.sight.target, state.sky[0].tick
    if tick < state.things[target].held_until:
        give_up(state, slot)
        return
    state.creatures[slot].load = state.creatures[slot].toy = target
    state.things[target].held_until = tick + 1
    set_out(state, state.surveys[0], slot)
    take_bearings(state, slot)


@kernel
def _stays_put(state: State, thing: Thing) -> bool:
    return thing.portions > 0 and not (thing.expires or state.kinds[thing.kind].roams)
