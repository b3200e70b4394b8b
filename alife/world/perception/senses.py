"""The sense phase: what each creature that is about to think has in mind."""

import math

from alife.body.state import BEGGING, COMPANY
from alife.brain.choice import begin_percept, notice
from alife.brain.obedience import is_verb
from alife.brain.state import MAX_CANDIDATES, REMEMBERED_PLACES, SELF, Request
from alife.brain.words import echo_words
from alife.core.jit.intrinsics import prefetch
from alife.core.jit.kernels import entry, kernel
from alife.core.limits import MAX_KINDS
from alife.core.names import DRIVE_COUNT, NO_SEASON, RAIN
from alife.core.rng import noise
from alife.core.verbs import NO_VERB
from alife.core.vocabulary import ALONE, DAY, FIRST_SEASON, FIRST_WEATHER, IN_COMPANY, NIGHT, SHELTERED
from alife.world.perception.targets import distance_to, is_there, look_at, verbs_for
from alife.world.state.records import CELL, DANGER, FIRST_SCENT, NOBODY, Survey, Thing, handle_of
from alife.world.state.relationships import is_parent
from alife.world.state.tables import State, upcoming
from alife.world.terrain.grid import cell_columns, cells_around
from alife.world.terrain.paths import is_open

THINK_TICKS = 5  # it reconsiders twice a second
NEAR = 5.0  # others within this distance are company
CROWD = 5  # this many of them is a company of 1
YEARNING = 0.2  # a stronger drive brings to mind where it was last relieved
FARTHEST_MEMORY = 70.0
FAINTEST = 0.02  # the least scent that the best nose notices
TRAIL = 8.0  # how far up the slope of a scent it aims
STRIKING = 0.01  # in place of a glance of about 1, for what it cannot miss
FAR = 1e9
OWN_KIND, OTHER_KINDS = MAX_KINDS, MAX_KINDS + 1  # where creatures are ranked


@entry
def sense(state: State, start: int, stop: int, thread: int) -> None:
    """List those that think this tick in `state.thinkers`, and fill their percepts."""
    end = start
    for index in range(start, stop):
        prefetch(state.brains[upcoming(state, index, 12)], 1)
        state.thinkers[end] = state.order[index]
        end += _is_thinking(state, state.order[index])
    if end < stop:
        state.thinkers[end] = NOBODY
    for index in range(start, end):
        slot, following = state.thinkers[index], state.thinkers[min(index + 1, end - 1)]
        prefetch(state.creatures[following], 9)
        prefetch(state.bodies[following], 6)
        perceive(state, state.surveys[thread], slot, following)


@kernel
def _is_thinking(state: State, slot: int) -> bool:
    due = (state.sky[0].tick + state.creatures[slot].id) % THINK_TICKS == 0
    return (due | state.brains[slot].startled) & (not state.bodies[slot].asleep)


@kernel
def _prefetch_spots(state: State, slot: int) -> None:
    creature = state.creatures[slot]
    left, _, far, near = cells_around(state, creature.x, creature.y, state.bodies[slot].sight)
    for row in range(far, near + 1):
        prefetch(state.spots[min(state.cells[row * cell_columns(state) + left], len(state.spots) - 1)], 4)


@kernel
def perceive(state: State, survey: Survey, slot: int, following: int) -> None:
    """Fill a creature's percept: itself, what it is about, what it remembers and smells, and a few things in sight.

    Between its steps it sends for the creature in the `following` slot.
    """
    creature, body, brain, sky = state.creatures[slot], state.bodies[slot], state.brains[slot], state.sky[0]
    sight = body.sight * (1 - 0.3 * state.sky[0].darkness)
    neighbours = _look_around(state, survey, slot, sight)
    body.level[COMPANY] = min(neighbours / CROWD, 1.0)

    prefetch(state.brains[following], 20)
    begin_percept(brain, body.loci)
    if brain.wiring.situations > 0:
        notice(brain.percept, NIGHT if state.sky[0].darkness > 0.5 else DAY)
    if brain.wiring.situations > 2:
        notice(brain.percept, IN_COMPANY if neighbours else ALONE)
    if brain.wiring.situations > 4:
        if sky.season != NO_SEASON:
            notice(brain.percept, FIRST_SEASON + sky.season)
        if sky.weather >= RAIN:
            notice(brain.percept, FIRST_WEATHER + sky.weather)
        if creature.sheltered:
            notice(brain.percept, SHELTERED)
    echo_words(brain, state.sky[0].tick)

    _consider(state, slot, SELF, FAR)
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
    prefetch(state.brains[following].lexicon, 1)
    _prefetch_spots(state, following)
    _attend(state, survey, slot)
    prefetch(state.brains[following].percept, 20)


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
    slope = math.hypot(across, along)
    if slope > 0 and levels[scent, row, column] * state.bodies[slot].nose > FAINTEST:
        x, y = creature.x + TRAIL * across / slope, creature.y + TRAIL * along / slope
        y = min(max(y, 0.5), state.blocked.shape[0] - 0.5)
        if is_open(state.blocked, x, y):
            creature.mark_x[mark], creature.mark_y[mark] = x, y
            _consider(state, slot, mark, FAR)


@kernel
def _look_around(state: State, survey: Survey, slot: int, sight: float) -> int:
    """Pick out two things of each kind that differ, favouring the near but giving all a turn. Returns its company."""
    creature = state.creatures[slot]
    x, y, tick = creature.x, creature.y, state.sky[0].tick
    request = state.brains[slot].request
    shunned = creature.shunned if tick < creature.shunned_until else SELF
    for place in range(2 * len(state.kinds)):
        survey.cost[place] = FAR
    for place in range(2 * OWN_KIND, len(survey.cost)):
        survey.cost[place] = FAR
    state.bodies[slot].level[BEGGING] = 0

    columns, neighbours = cell_columns(state), 0
    left, right, far, near = cells_around(state, x, y, sight)
    for row in range(far, near + 1):
        for index in range(state.cells[row * columns + left], state.cells[row * columns + right + 1]):
            spot = state.spots[index]
            square = (spot.x - x) ** 2 + (spot.y - y) ** 2
            if square > sight * sight or spot.target == handle_of(slot):
                continue
            group, glance = int(spot.kind), 0.3 + noise(creature.dice.key + tick, spot.target)
            if spot.target >= 0:
                if tick < request.until and _is_named(request, state.things[spot.target]):
                    glance = STRIKING
            elif spot.species != creature.kind:
                if spot.hidden:
                    continue
                group, glance = OTHER_KINDS, STRIKING
            else:
                neighbours += square < NEAR * NEAR
                if spot.begging and is_parent(creature, state.creatures[handle_of(spot.target)]):
                    state.bodies[slot].level[BEGGING], glance = 1, STRIKING
            if spot.target != shunned:
                _rank(state, survey, index, group, (1 + math.sqrt(square)) * glance)
    return neighbours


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
def _rank(state: State, survey: Survey, index: int, group: int, cost: float) -> None:
    spot = state.spots[index]
    first, second = 2 * group, 2 * group + 1
    differs = survey.cost[first] < FAR and state.spots[survey.spot[first]].variety != spot.variety
    if cost < survey.cost[first]:
        if differs:
            survey.cost[second], survey.spot[second] = 2 * survey.cost[first], survey.spot[first]
        survey.cost[first], survey.spot[first] = cost, index
    elif differs and 2 * cost < survey.cost[second]:
        survey.cost[second], survey.spot[second] = 2 * cost, index


@kernel
def _attend(state: State, survey: Survey, slot: int) -> None:
    """Take in as many of the things picked out as the attention lobe holds."""
    count = 0
    for index in range(2 * len(state.kinds) + 4):  # gather them at the front; creatures were ranked after every kind
        place = index if index < 2 * len(state.kinds) else index + 2 * (OWN_KIND - len(state.kinds))
        survey.cost[count], survey.spot[count] = survey.cost[place], survey.spot[place]
        count += survey.cost[place] < FAR
    for place in range(count):
        target = state.spots[survey.spot[place]].target
        if target >= 0:
            prefetch(state.things[target], 3)
        else:
            prefetch(state.creatures[handle_of(target)], 2)
            prefetch(state.bodies[handle_of(target)], 1)
    for _ in range(min(state.brains[slot].wiring.things, count)):
        best, least = 0, survey.cost[0]
        for place in range(1, count):
            if survey.cost[place] < least:
                best, least = place, survey.cost[place]
        survey.cost[best] = FAR
        _consider(state, slot, state.spots[survey.spot[best]].target, FAR)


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
    candidate.accepts = verbs_for(state, slot, target)
    look_at(state, slot, target, candidate.sight)


@kernel
def gather_audience(state: State, survey: Survey, slot: int, radius: float, sleepers: bool) -> int:
    """List in `survey.near` the others of a creature's kind within a radius of it, and count them."""
    x, y = state.creatures[slot].x, state.creatures[slot].y
    columns, count = cell_columns(state), 0
    left, right, far, near = cells_around(state, x, y, radius)
    for row in range(far, near + 1):
        for index in range(state.cells[row * columns + left], state.cells[row * columns + right + 1]):
            spot = state.spots[index]
            if spot.kind == MAX_KINDS and (spot.x - x) ** 2 + (spot.y - y) ** 2 < radius * radius:
                other = handle_of(spot.target)
                alike = spot.species == state.creatures[slot].kind and other != slot
                if alike and count < len(survey.near) and (sleepers or not state.bodies[other].asleep):
                    survey.near[count] = other
                    count += 1
    return count
