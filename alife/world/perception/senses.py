"""The senses: a quick glance twice a second, and a proper look whenever a creature is about to think."""

import math

import numpy as np

from alife.body.organs import hearing
from alife.body.state import BEGGING, COMPANY
from alife.brain.choice import begin_percept, notice
from alife.brain.circuits.reflexes import monitors_firing
from alife.brain.foresight.memory import is_fresh
from alife.brain.obedience import is_verb
from alife.brain.state import A_GATE, BY_NOVELTY, MAX_CANDIDATES, REMEMBERED_PLACES, SELF, Request
from alife.brain.words import echo_words
from alife.core.jit.intrinsics import unsigned
from alife.core.jit.kernels import ONE, disjoint, kernel
from alife.core.limits import MAX_KINDS
from alife.core.maths import hypot
from alife.core.names import DRIVE_COUNT, NO_SEASON, RAIN
from alife.core.organs import NOSE
from alife.core.rng import noise
from alife.core.verbs import FLEE, NO_VERB
from alife.core.vocabulary import (
    ALONE,
    DAY,
    FIRST_HEARD,
    FIRST_SEASON,
    FIRST_WEATHER,
    IN_COMPANY,
    NIGHT,
    NONE,
    SHELTERED,
)
from alife.world.perception.changes import note_changes
from alife.world.perception.targets import distance_to, is_behind_a_gate, is_there, look_at, verbs_for
from alife.world.state.lookahead import before_looking_at
from alife.world.state.records import (
    CELL,
    DANGER,
    FIRST_SCENT,
    FIRST_THING,
    HAND,
    HIDING,
    MOVING,
    NEW,
    NO_PICK,
    NOBODY,
    PLEADING,
    RINGING,
    TARGETS,
    WALKING,
    Creature,
    Spot,
    Survey,
    Thing,
    handle_of,
)
from alife.world.state.relationships import is_parent
from alife.world.state.tables import State, identity
from alife.world.terrain.grid import bit_of, cell_columns, cells_around, kind_at
from alife.world.terrain.paths import is_open

NEAR = 5.0  # others within this distance are company
CROWD = 5  # this many of them is a company of 1
YEARNING = 0.2  # a stronger drive brings to mind where it was last relieved
FARTHEST_MEMORY = 70.0
WORTH_A_JOURNEY = 0.06  # the least promise of a machine that is out of sight
MOST_RECALLED = 2  # hidden things
FAINTEST = 0.02  # the least scent that the best nose notices
TRAIL = 8.0  # how far up the slope of a scent it aims
STRIKING = 0.01  # in place of a luck of about 1, for what it cannot miss
FAR = 1e9
OWN_KIND, OTHER_KINDS = MAX_KINDS, MAX_KINDS + 1  # where creatures are ranked
STRANGE = 16  # with the signs in sight: the hand, or a creature of another kind


@kernel
def range_of_sight(state: State, slot: int) -> float:
    return state.bodies[slot].sight * (1 - 0.3 * state.sky[0].darkness)


@kernel
def glance(state: State, survey: Survey, slot: int) -> None:
    """Sum up what is in sight in the survey, and let the body feel its company."""
    creature, body, sight = state.creatures[slot], state.bodies[slot], range_of_sight(state, slot)
    x, y, square_of_sight = creature.x, creature.y, np.float32(sight * sight)
    columns, unseen, walking = cell_columns(state), ~state.brains[slot].in_view, creature.phase == WALKING
    sighted, signs, neighbours, itself = 0, 0, 0, handle_of(slot)
    left, right, far, near = cells_around(state, x, y, sight)
    for row in range(far, near + 1):
        first, stop = row * columns + left, row * columns + right + 1
        for cell in range(first, stop if walking else first):  # nothing that lies still comes into a standing view
            if state.fixed_kinds[np.uint32(cell)] & unseen:
                for index in range(state.fixed_cells[cell], state.fixed_cells[cell + 1]):
                    spot = state.fixed[np.uint32(index)]
                    sighted |= int(_square(spot, x, y) <= square_of_sight) << bit_of(spot)
        for index in range(state.cells[first], state.cells[stop]):
            spot = state.spots[np.uint32(index)]
            square, thing = _square(spot, x, y), spot.target >= 0
            seen = (square <= square_of_sight) & (spot.target != itself)
            fellow = seen & ~thing & (kind_at(spot) == creature.kind)
            strange = seen & ~fellow & (spot.target <= HAND) & (spot.signs & HIDING == 0)
            sighted |= (fellow | seen & thing & (walking | (spot.signs & MOVING != 0))) << bit_of(spot)
            signs |= seen * (spot.signs & NEW) | strange * STRANGE
            neighbours += fellow & (square < NEAR * NEAR)
            if spot.signs & PLEADING and fellow:
                signs |= PLEADING * _begs_of(state, spot, creature)
    survey.novelty, survey.signs, survey.neighbours = sighted & unseen != 0, signs, neighbours
    body.level[COMPANY], body.level[BEGGING] = min(neighbours / CROWD, 1.0), signs & PLEADING != 0


@kernel
def _square(spot: Spot, x: float, y: float) -> float:
    return (spot.x - x) * (spot.x - x) + (spot.y - y) * (spot.y - y)


@kernel
def _begs_of(state: State, spot: Spot, creature: Creature) -> bool:
    return spot.signs & PLEADING != 0 and is_parent(creature, state.creatures[handle_of(spot.target)])


@kernel
def perceive(state: State, survey: Survey, slot: int) -> None:
    """After a glance, fill a percept: itself, what it is about, what it remembers and smells, and some of its view."""
    creature, body, brain, sky = state.creatures[slot], state.bodies[slot], state.brains[slot], state.sky[0]
    sight = range_of_sight(state, slot)
    _look_around(state, survey, slot, sight)
    for drive in range(DRIVE_COUNT):
        brain.felt[drive] = body.loci[drive]

    begin_percept(brain, body.loci)
    if brain.wiring.situations > 0:
        notice(brain.percept, NIGHT if state.sky[0].darkness > 0.5 else DAY)
    if brain.wiring.situations > 2:
        notice(brain.percept, IN_COMPANY if survey.neighbours else ALONE)
    if brain.wiring.situations > 4:
        if sky.season != NO_SEASON:
            notice(brain.percept, FIRST_SEASON + sky.season)
        if sky.weather >= RAIN:
            notice(brain.percept, FIRST_WEATHER + sky.weather)
        if creature.sheltered:
            notice(brain.percept, SHELTERED)
    brain.tasted = monitors_firing(brain, body.level)
    for index in range(brain.wiring.monitor_count if brain.wiring.situations else 0):
        if brain.tasted >> index & 1:
            notice(brain.percept, brain.wiring.monitors[index].fires)
    echo_words(brain, state.sky[0].tick)

    _consider(state, slot, SELF, FAR)
    if creature.heard_at and sky.tick < creature.heard_at + RINGING and brain.lexicon.room:
        notice(brain.percept, FIRST_HEARD + creature.heard)
        if identity(state, creature.caller) == creature.caller_id:
            _consider(state, slot, creature.caller, FAR)
    _recall_places(state, slot, sight)
    if state.sky[0].tick < brain.request.offered_until:
        _consider(state, slot, brain.request.offered, 2 * sight)
    if brain.intent.verb != NO_VERB:
        _consider(state, slot, brain.intent.sight.target, 2 * sight)
    if brain.duty.urge > 0:
        _consider(state, slot, brain.duty.target, FAR)
    if creature.load != NOBODY:
        _consider(state, slot, creature.load, FAR)
    if sky.tick < creature.wary_until:
        _consider(state, slot, DANGER, sight)
    for scent in range(len(state.scents)):
        _sniff(state, slot, scent)
    if (
        sky.tick < brain.cue.until
        and creature.toy != NOBODY
        and state.things[creature.toy].attributes[0] == brain.cue.sought
    ):
        _consider(state, slot, creature.toy, 3 * sight)
    if sky.tick < brain.question.until:
        _consider(state, slot, brain.question.target, sight)
    if brain.memory.room:
        note_changes(state, survey, slot)
        _recall_hidden(state, slot)
    _recall_machines(state, slot)
    _attend(state, survey, slot)


@kernel
def _sniff(state: State, slot: int, scent: int) -> None:
    """Notice a scent other than its own kind's, as a trail that leads up the slope."""
    creature, mark, intent = state.creatures[slot], FIRST_SCENT + scent, state.brains[slot].intent
    following = intent.verb != NO_VERB and intent.sight.target == mark
    if following or state.kinds[state.things[mark].kind].source == creature.kind:
        return
    levels, row, column = state.scents, int(creature.y) // CELL, int(creature.x) // CELL
    across = levels[scent, row, min(column + 1, levels.shape[2] - 1)] - levels[scent, row, max(column - 1, 0)]
    along = levels[scent, min(row + 1, levels.shape[1] - 1), column] - levels[scent, max(row - 1, 0), column]
    slope = hypot(across, along)
    if slope > 0 and levels[scent, row, column] * state.bodies[slot].organs[NOSE] > FAINTEST:
        x, y = creature.x + TRAIL * across / slope, creature.y + TRAIL * along / slope
        y = min(max(y, 0.5), state.blocked.shape[0] - 0.5)
        if is_open(state.blocked, x, y):
            creature.mark_x[mark], creature.mark_y[mark] = x, y
            _consider(state, slot, mark, FAR)


@disjoint
def _look_around(state: State, survey: Survey, slot: int, sight: float) -> None:
    """Pick out two things of each kind that differ, favouring the near and the new but giving all a turn."""
    creature, brain, tick = state.creatures[slot], state.brains[slot], state.sky[0].tick
    x, y, square_of_sight = creature.x, creature.y, np.float32(sight * sight)
    shunned, asked = creature.shunned if tick < creature.shunned_until else SELF, tick < brain.request.until
    sought = brain.cue.sought if tick < brain.cue.until else NONE
    unseen = ~brain.in_view if brain.prompt == BY_NOVELTY else 0
    for place in range(2 * len(state.kinds)):
        survey.picks[place] = NO_PICK
    for place in range(2 * OWN_KIND, len(survey.picks)):
        survey.picks[place] = NO_PICK

    columns, in_view = cell_columns(state), 0 if brain.intent.verb == NO_VERB else brain.in_view
    left, right, far, near = cells_around(state, x, y, sight)
    for cells, spots in ((state.fixed_cells, state.fixed), (state.cells, state.spots)):
        for row in range(far, near + 1):
            for index in range(cells[row * columns + left], cells[row * columns + right + 1]):
                spot = spots[np.uint32(index)]
                square = _square(spot, x, y)
                if square > square_of_sight or spot.target == handle_of(slot):
                    continue
                group = int(spot.kind)
                in_view |= (spot.target >= 0 or kind_at(spot) == creature.kind) << bit_of(spot)
                if spot.target == shunned:
                    continue
                if spot.target >= 0:
                    striking = spot.signs & NEW != 0 or unseen >> bit_of(spot) & 1 != 0
                    striking |= asked and _is_named(brain.request, state.things[spot.target])
                    striking |= sought != NONE and state.things[spot.target].attributes[0] == sought
                elif kind_at(spot) == creature.kind:
                    striking = _begs_of(state, spot, creature)
                elif spot.signs & HIDING:
                    continue
                else:  # one that is well hidden seems further off
                    group, striking = OTHER_KINDS, True
                    square /= (ONE - state.creatures[handle_of(spot.target)].concealment) ** 2
                    if square > square_of_sight:
                        continue
                luck = STRIKING if striking else 0.3 + noise(creature.dice.key + tick, spot.target)
                _rank(survey, spot, group, int((1 + math.sqrt(square)) * luck * 2.0**24))
    brain.in_view = in_view


@kernel
def _is_named(request: Request, thing: Thing) -> bool:
    """Whether a thing has every attribute that a request names, and it names at least one."""
    named = shown = 0
    for place in range(request.count):
        named += not is_verb(request.meanings[place])
        for index in range(thing.count):
            shown += thing.attributes[index] == request.meanings[place]
    return 0 < named == shown


@kernel
def _rank(survey: Survey, spot: Spot, group: int, cost: int) -> None:
    """Keep the best of a group, and the best that differs from it."""
    pick, first = cost * TARGETS + int(spot.target) + TARGETS // 2, 2 * unsigned(group)
    best, differs = survey.picks[first], survey.varieties[unsigned(group)] != spot.variety
    survey.picks[first + 1] = min(survey.picks[first + 1], max(pick, best) if differs else NO_PICK)
    survey.picks[first] = min(pick, best)
    survey.varieties[unsigned(group)] = spot.variety if pick < best else survey.varieties[unsigned(group)]


@kernel
def _attend(state: State, survey: Survey, slot: int) -> None:
    """Take in as many of the things picked out as the attention lobe holds. A group's second costs double."""
    count = 0
    for index in range(2 * len(state.kinds) + 4):  # gather them at the front; creatures were ranked after every kind
        pick = survey.picks[index if index < 2 * len(state.kinds) else index + 2 * (OWN_KIND - len(state.kinds))]
        survey.picks[count] = pick + index % 2 * (pick & -TARGETS)
        count += pick < NO_PICK
        before_looking_at(state, pick % TARGETS - TARGETS // 2)
    taken = -1
    for _ in range(min(state.brains[slot].wiring.things, count)):
        least = NO_PICK
        for place in range(count):
            least = min(least, survey.picks[place] if survey.picks[place] > taken else NO_PICK)
        taken = least
        _consider(state, slot, taken % TARGETS - TARGETS // 2, FAR)


@kernel
def _recall_places(state: State, slot: int, sight: float) -> None:
    """Bring to mind where its strong drives were last relieved, unless it can see that nothing is left there."""
    creature, percept = state.creatures[slot], state.brains[slot].percept
    for drive in range(DRIVE_COUNT):
        place = creature.places[drive]
        if place != NOBODY and percept.drives[drive] > YEARNING and percept.count <= REMEMBERED_PLACES:
            distance = distance_to(state, creature, place)
            bare = distance < sight and state.things[place].portions == 0
            if (
                bare
                or distance > FARTHEST_MEMORY
                or (place == creature.shunned and state.sky[0].tick < creature.shunned_until)
            ):
                creature.places[drive] = NOBODY
            else:
                _add_candidate(state, slot, place, distance)


@kernel
def _recall_hidden(state: State, slot: int) -> None:
    """Bring to mind what it saw put away, with the container."""
    memory, recalled = state.brains[slot].memory, 0
    for place in range(memory.room):
        item = memory.items[place]
        if item.thing and is_fresh(memory, item, state.sky[0].tick) and recalled < MOST_RECALLED:
            thing = state.things[item.thing]
            if thing.inside and thing.portions > 0:
                _consider(state, slot, thing.inside, FAR)
                _add_candidate(state, slot, item.thing, distance_to(state, state.creatures[slot], item.thing))
                recalled += 1
            else:
                item.kind = item.thing = 0


@kernel
def _recall_machines(state: State, slot: int) -> None:
    """Bring to mind where it last saw the machine that it has most use for, and the tool for that."""
    foresight, best, most = state.brains[slot].foresight, -1, WORTH_A_JOURNEY
    for link in range(foresight.link_count):
        if foresight.promise[link] > most and foresight.places[link, 0]:
            best, most = link, foresight.promise[link]
    for which in range(2 if best >= 0 else 0):
        if foresight.places[best, which]:
            _consider(state, slot, foresight.places[best, which], FARTHEST_MEMORY)


@kernel
def _consider(state: State, slot: int, target: int, within: float) -> None:
    distance = distance_to(state, state.creatures[slot], target)
    if distance <= within and is_there(state, state.creatures[slot], target):
        _add_candidate(state, slot, target, distance)


@kernel
def _add_candidate(state: State, slot: int, target: int, distance: float) -> None:
    percept = state.brains[slot].percept
    for index in range(percept.count):
        if percept.candidates[index].sight.target == target:
            return
    if percept.count == MAX_CANDIDATES:
        return
    candidate = percept.candidates[percept.count]
    percept.count += 1
    candidate.distance = distance
    candidate.accepts, candidate.barred, candidate.barrier = verbs_for(state, slot, target), 0, 0
    candidate.tool = state.kinds[state.things[target].kind].holding if target >= FIRST_THING else NONE
    if target >= FIRST_THING and state.things[target].inside:
        candidate.barrier = state.things[target].inside
    elif target != SELF and is_behind_a_gate(state, state.creatures[slot], target):
        candidate.barrier = A_GATE
    if candidate.barrier:
        candidate.accepts, candidate.barred = candidate.accepts & 1 << FLEE, candidate.accepts & ~(1 << FLEE)
    look_at(state, slot, target, candidate.sight)


@kernel
def gather_audience(state: State, survey: Survey, slot: int, radius: float, sleepers: bool, by_ear: bool) -> int:
    """List in `survey.near` the others of a creature's kind within a radius of it, and count them.

    With `by_ear`, that is the radius for the stock breed's ears.
    """
    x, y = state.creatures[slot].x, state.creatures[slot].y
    columns, count, widest = cell_columns(state), 0, radius * (1 + by_ear)
    left, right, far, near = cells_around(state, x, y, widest)
    for row in range(far, near + 1):
        for index in range(state.cells[row * columns + left], state.cells[row * columns + right + 1]):
            spot = state.spots[index]
            if spot.kind == MAX_KINDS and _square(spot, x, y) < widest * widest:
                other = handle_of(spot.target)
                alike = kind_at(spot) == state.creatures[slot].kind and other != slot
                if alike and by_ear:
                    alike = _square(spot, x, y) < (radius * hearing(state.bodies[other])) ** 2
                if alike and count < len(survey.near) and (sleepers or not state.bodies[other].asleep):
                    survey.near[count] = other
                    count += 1
    return count
