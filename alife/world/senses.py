"""The sense phase: what each creature that is about to think has in mind."""

import math

from alife.body.state import COMPANY
from alife.brain.choice import begin_percept, notice
from alife.brain.keeper import is_verb
from alife.brain.state import REMEMBERED_PLACES, SELF, Request, Sight
from alife.brain.words import echo_words
from alife.core.chance import noise
from alife.core.kernels import entry, kernel
from alife.core.limits import MAX_KINDS
from alife.core.names import DRIVE_COUNT
from alife.core.verbs import NO_VERB, ON_CREATURES, ON_SELF
from alife.core.vocabulary import (
    ALONE,
    DAY,
    FIRST_AGE,
    FIRST_KIN,
    FIRST_MOOD,
    FIRST_SEX,
    IN_COMPANY,
    KIND_CREATURE,
    KIND_SELF,
    NIGHT,
)
from alife.world.environment import cell_columns
from alife.world.state import CELL, NOBODY, Creature, State, Survey, Thing, handle_of, is_creature

THINK_TICKS = 5  # it reconsiders twice a second
NEAR = 5.0  # others within this distance are company
CROWD = 5  # this many of them is a company of 1
YEARNING = 0.2  # a stronger drive brings to mind where it was last relieved
FARTHEST_MEMORY = 70.0
FAR = 1e9


@entry
def sense(state: State, start: int, stop: int, thread: int) -> None:
    for index in range(start, stop):
        if is_thinking(state, state.order[index]):
            perceive(state, state.surveys[thread], state.order[index])


@kernel
def is_thinking(state: State, slot: int) -> bool:
    due = (state.sky[0].tick + state.creatures[slot].id) % THINK_TICKS == 0
    return (due or state.brains[slot].startled) and not state.bodies[slot].asleep


@kernel
def perceive(state: State, survey: Survey, slot: int) -> None:
    """Fill a creature's percept: itself, its target, the places that it yearns for, and a few things in sight."""
    body, brain = state.bodies[slot], state.brains[slot]
    sight = body.sight * (1 - 0.3 * state.sky[0].darkness)
    neighbours = _look_around(state, survey, slot, sight)
    body.level[COMPANY] = min(neighbours / CROWD, 1.0)

    begin_percept(brain, body.loci)
    if brain.wiring.situations > 0:
        notice(brain.percept, NIGHT if state.sky[0].darkness > 0.5 else DAY)
    if brain.wiring.situations > 2:
        notice(brain.percept, IN_COMPANY if neighbours else ALONE)
    echo_words(brain, state.sky[0].tick)

    _consider(state, slot, SELF, FAR)
    _recall_places(state, slot, sight)
    if state.sky[0].tick < brain.request.offered_until:
        _consider(state, slot, brain.request.offered, 2 * sight)
    if brain.intent.verb != NO_VERB:
        _consider(state, slot, brain.intent.sight.target, 2 * sight)
    _attend(state, survey, slot)


@kernel
def _look_around(state: State, survey: Survey, slot: int, sight: float) -> int:
    """Pick out two things of each kind that differ, favouring the near but giving all a turn. Returns its company."""
    creature = state.creatures[slot]
    x, y, tick = creature.x, creature.y, state.sky[0].tick
    request = state.brains[slot].request
    shunned = creature.shunned if tick < creature.shunned_until else SELF
    for place in range(2 * len(state.kinds)):
        survey.cost[place] = FAR
    survey.cost[2 * MAX_KINDS] = survey.cost[2 * MAX_KINDS + 1] = FAR

    columns, neighbours = cell_columns(state), 0
    left, right, far, near = _cells_around(state, x, y, sight)
    for row in range(far, near + 1):
        for index in range(state.cells[row * columns + left], state.cells[row * columns + right + 1]):
            spot = state.spots[index]
            square = (spot.x - x) ** 2 + (spot.y - y) ** 2
            if square > sight * sight or spot.target == handle_of(slot):
                continue
            neighbours += spot.kind == MAX_KINDS and square < NEAR * NEAR
            if spot.target != shunned:
                glance = noise(creature.dice.key + tick, spot.target)
                if tick < request.until and spot.target >= 0 and _is_named(request, state.things[spot.target]):
                    glance = -0.29
                _rank(state, survey, index, (1 + math.sqrt(square)) * (0.3 + glance))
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
def _rank(state: State, survey: Survey, index: int, cost: float) -> None:
    spot = state.spots[index]
    first, second = 2 * spot.kind, 2 * spot.kind + 1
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
    places = 2 * len(state.kinds) + 2
    for second in range(2):  # creatures were ranked apart, and now go after the last kind
        survey.cost[places - 2 + second] = survey.cost[2 * MAX_KINDS + second]
        survey.spot[places - 2 + second] = survey.spot[2 * MAX_KINDS + second]
    for _ in range(state.brains[slot].wiring.things):
        best = 0
        for place in range(1, places):
            if survey.cost[place] < survey.cost[best]:
                best = place
        if survey.cost[best] >= FAR:
            break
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
    if distance <= within and (target < 0 or state.things[target].portions > 0):
        _add_candidate(state, slot, target, distance)


@kernel
def _add_candidate(state: State, slot: int, target: int, distance: float) -> None:
    percept = state.brains[slot].percept
    for index in range(percept.count):
        if percept.candidates[index].sight.target == target:
            return
    candidate = percept.candidates[percept.count]
    percept.count += 1
    candidate.distance = distance
    candidate.accepts = (
        state.kinds[state.things[target].kind].accepts if target >= 0 else ON_SELF if target == SELF else ON_CREATURES
    )
    look_at(state, slot, target, candidate.sight)


@kernel
def look_at(state: State, slot: int, target: int, sight: Sight) -> None:
    """A target's attributes, as many of them as this creature's attribute lobe takes in."""
    attributes = sight.attributes
    if target >= 0:
        count = state.things[target].count
        for index in range(count):
            attributes[index] = state.things[target].attributes[index]
    elif target == SELF:
        count, attributes[0] = 1, KIND_SELF
    else:
        other, body = state.creatures[handle_of(target)], state.bodies[handle_of(target)]
        count, attributes[0] = 6, KIND_CREATURE
        attributes[1], attributes[2], attributes[3] = FIRST_SEX + body.sex, FIRST_AGE + body.stage, other.tribe
        attributes[4], attributes[5] = FIRST_KIN + are_kin(state.creatures[slot], other), FIRST_MOOD + other.mood
    sight.target, sight.count = target, min(count, state.brains[slot].wiring.attributes)


@kernel
def gather_audience(state: State, survey: Survey, slot: int, radius: float) -> int:
    """List in `survey.near` the others that are awake within a radius of a creature, and count them."""
    x, y = state.creatures[slot].x, state.creatures[slot].y
    columns, count = cell_columns(state), 0
    left, right, far, near = _cells_around(state, x, y, radius)
    for row in range(far, near + 1):
        for index in range(state.cells[row * columns + left], state.cells[row * columns + right + 1]):
            spot = state.spots[index]
            if spot.kind == MAX_KINDS and (spot.x - x) ** 2 + (spot.y - y) ** 2 < radius * radius:
                other = handle_of(spot.target)
                if other != slot and count < len(survey.near) and not state.bodies[other].asleep:
                    survey.near[count] = other
                    count += 1
    return count


@kernel
def _cells_around(state: State, x: float, y: float, radius: float) -> tuple[int, int, int, int]:
    """The first and last column, then row, of the grid that a circle touches."""
    depth, width = state.blocked.shape
    left, right = int(max(x - radius, 0.0)) // CELL, min(int(x + radius), width) // CELL
    return left, right, int(max(y - radius, 0.0)) // CELL, min(int(y + radius), depth) // CELL


@kernel
def are_kin(one: Creature, other: Creature) -> bool:
    """Parent and child, or children of one mother."""
    siblings = one.mother == other.mother and one.mother != NOBODY
    return siblings or is_parent(one, other) or is_parent(other, one)


@kernel
def is_parent(elder: Creature, child: Creature) -> bool:
    return elder.id == child.mother or elder.id == child.father


@kernel
def position(state: State, creature: Creature, target: int) -> tuple[float, float]:
    if target >= 0:
        return state.things[target].x, state.things[target].y
    other = state.creatures[handle_of(target)] if is_creature(target) else creature
    return other.was_x, other.was_y


@kernel
def distance_to(state: State, creature: Creature, target: int) -> float:
    x, y = position(state, creature, target)
    return math.sqrt((x - creature.x) ** 2 + (y - creature.y) ** 2)
