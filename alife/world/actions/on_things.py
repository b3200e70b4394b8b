"""What verbs do to things."""

from alife.body.chemistry import stimulate, swallow
from alife.body.organs import CRUMB, absorption, grasp, handling, note_meal
from alife.body.physics import haste, wound
from alife.body.state import FAT, GORGED, MEAT, NOURISHED, RECEIVED, Body
from alife.core.jit.kernels import kernel
from alife.core.limits import TICKS_PER_SECOND
from alife.core.maths import atan2, cos, hypot, sin
from alife.core.names import INJURY
from alife.core.records import Ints
from alife.core.rng import roll
from alife.core.verbs import CARRY, DROP, FETCH, HIT, INTENSITY, KINDNESS, PLAY, SWALLOWS, TRACK
from alife.core.vocabulary import ALWAYS, NONE
from alife.world.environment.update import take_portion
from alife.world.perception.senses import gather_audience
from alife.world.perception.targets import load_of
from alife.world.state.diary import note
from alife.world.state.records import HURT, MACHINE_REACH, NOBODY, UNDERWENT, Effect, Kind, Thing, handle_of
from alife.world.state.relationships import remember
from alife.world.state.tables import State, loosen
from alife.world.terrain.grid import cell_columns, cells_around

MEAL = 0.1  # the energy that is a `nourished` or `gorged` of intensity 1
RALLY_TICKS = 25 * TICKS_PER_SECOND  # how long a game waits for another to join it
PITCH = 9.0  # how near two must be to play together


@kernel
def do_to_thing(state: State, slot: int, verb: int, target: int) -> float:
    """Apply a thing's hidden effects. Returns the intensity of the verb's stimulus."""
    creature, body, thing, tick = state.creatures[slot], state.bodies[slot], state.things[target], state.sky[0].tick
    kind, intensity, happens = state.kinds[thing.kind], INTENSITY[verb], False
    share = grasp(body, _height(state, thing), kind.hardness) if SWALLOWS[verb] else 1.0
    if share == 0 or (SWALLOWS[verb] and _is_indigestible(state, body, kind, verb)):
        return 0.0
    for index in range(kind.first_effect, kind.last_effect):
        effect = state.effects[index]
        if not effect.follows:
            happens = effect.verb == verb and _applies(effect.when, thing) and _is_equipped(state, slot, effect, thing)
            happens = happens and (effect.chance == 1 or roll(creature.dice) < effect.chance)
        if happens:
            intensity, amount = intensity + effect.intensity, effect.amount * share * absorption(body, effect.chemical)
            if effect.machine != NOBODY:
                _trigger(state, slot, target, effect.machine)
            state.outcomes[slot] |= (amount > 0) << int(effect.chemical) | HURT * (effect.hurts > 0)
            if effect.hurts:
                wound(body, effect.hurts, INJURY, True)
            if MEAT <= effect.chemical <= FAT:
                swallow(body, effect.chemical, amount * haste(state.sky[0].ageing), effect.delay)
                note_meal(body, effect.chemical, amount * haste(state.sky[0].ageing))
                stimulate(body, GORGED if effect.chemical == MEAT else NOURISHED, amount / MEAL, True)
            elif amount:
                swallow(body, effect.chemical, amount, effect.delay)
    if SWALLOWS[verb] or kind.rolls:
        loosen(state, target)
    if SWALLOWS[verb]:
        take_portion(thing, kind, tick)
    elif verb == CARRY and tick >= thing.held_until:
        creature.load, thing.held_until = target, tick + 1
    elif verb == TRACK:
        stimulate(body, kind.promise, 1.0, True)
    elif verb == PLAY or verb == HIT:
        playmate = _share_toy(state, slot, target) if verb == PLAY else NOBODY
        if kind.rolls:
            _kick(state, slot, thing, playmate)
    if target == creature.load and (verb == DROP or verb == FETCH or thing.moving):
        creature.load = NOBODY
    return max(intensity, 0.0)


@kernel
def _is_indigestible(state: State, body: Body, kind: Kind, verb: int) -> bool:
    """Whether it is food, but none that this gut can use. A grazer leaves meat for those who can."""
    best = -1.0
    for index in range(kind.first_effect, kind.last_effect):
        effect = state.effects[index]
        if effect.verb == verb and effect.amount > 0 and MEAT <= effect.chemical <= FAT:
            best = max(best, absorption(body, effect.chemical))
    return 0 <= best < CRUMB


@kernel
def time_to_swallow(state: State, slot: int, target: int) -> float:
    """How many times as long as usual it takes this creature."""
    thing = state.things[target]
    return handling(state.bodies[slot], _height(state, thing), state.kinds[thing.kind].hardness)


@kernel
def _height(state: State, thing: Thing) -> float:
    """A gift from the hand is held within reach."""
    return 0.0 if thing.expires else state.kinds[thing.kind].height


@kernel
def _applies(conditions: Ints, thing: Thing) -> bool:
    met = 0
    for condition in conditions:
        met += condition == ALWAYS
        for index in range(thing.count):
            met += thing.attributes[index] == condition
    return met == len(conditions)


@kernel
def _is_equipped(state: State, slot: int, effect: Effect, thing: Thing) -> bool:
    """Whether it has the tool that an effect takes, and some thing nearby is as the effect needs."""
    if effect.holding != NONE and effect.holding != load_of(state, slot):
        return False
    if effect.needs[0] == NONE:
        return True
    columns = cell_columns(state)
    left, right, far, near = cells_around(state, thing.x, thing.y, MACHINE_REACH)
    for cells, spots in ((state.fixed_cells, state.fixed), (state.cells, state.spots)):
        for row in range(far, near + 1):
            for index in range(cells[row * columns + left], cells[row * columns + right + 1]):
                spot = spots[index]
                if spot.target >= 0 and hypot(spot.x - thing.x, spot.y - thing.y) <= MACHINE_REACH:
                    if _applies(effect.needs, state.things[spot.target]):
                        return True
    return False


@kernel
def has_triggered(state: State, slot: int) -> bool:
    return state.trigger_count[0] > 0 and state.triggers[state.trigger_count[0] - 1].slot == slot


@kernel
def _trigger(state: State, slot: int, target: int, effect: int) -> None:
    if not has_triggered(state, slot):
        if state.trigger_count[0] == len(state.triggers):
            return
        trigger = state.triggers[state.trigger_count[0]]
        trigger.slot, trigger.thing, trigger.effects, trigger.watcher_count = slot, target, 0, 0
        state.trigger_count[0] += 1
    state.triggers[state.trigger_count[0] - 1].effects |= 1 << effect


@kernel
def _share_toy(state: State, slot: int, toy: int) -> int:
    """Make a game of it with anyone near who has just played with the same thing. Returns one of them, or NOBODY."""
    creature, survey, tick, playmate = state.creatures[slot], state.surveys[0], state.sky[0].tick, NOBODY
    creature.toy, creature.toy_until = toy, tick + RALLY_TICKS
    for index in range(gather_audience(state, survey, slot, PITCH, False, False)):
        other = state.creatures[survey.near[index]]
        if other.toy == toy and tick < other.toy_until:
            playmate = survey.near[index]
            remember(other, creature.id, KINDNESS[PLAY], 0.0, tick)
            remember(creature, other.id, KINDNESS[PLAY], 0.0, tick)
            note(state, playmate, UNDERWENT, PLAY, creature.kind, handle_of(slot), 1.0)
    if playmate != NOBODY:
        stimulate(state.bodies[slot], RECEIVED + PLAY, 1.0, True)
    return playmate


@kernel
def _kick(state: State, slot: int, thing: Thing, playmate: int) -> None:
    """Send a thing rolling: to a playmate, or else away."""
    creature, rolls = state.creatures[slot], state.kinds[thing.kind].rolls
    thing.heading = atan2(thing.y - creature.y, thing.x - creature.x) + roll(thing.dice) - 0.5
    if playmate != NOBODY:
        thing.heading = atan2(state.creatures[playmate].y - thing.y, state.creatures[playmate].x - thing.x)
    thing.goal_x = thing.x + rolls * cos(thing.heading)
    thing.goal_y = thing.y + rolls * sin(thing.heading)
    thing.moving = True
