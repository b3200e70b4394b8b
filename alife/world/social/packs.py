"""Pack hunting by projects.

A pack keeps a few goals for the moment, each with a priority. Members are assigned one at a time, each where it adds
most. An assignment is only an input to the brain: a target brought to mind, and one more term in the score.
"""

from typing import Any

import numpy as np

from alife.body.state import PACK
from alife.brain.state import BY_ORDER
from alife.core.limits import TICKS_PER_SECOND
from alife.core.maths import hypot
from alife.core.names import DRIVES, ELDER, SEXES, YOUTH
from alife.core.records import Floats, Ints, Table
from alife.core.rng import generator
from alife.core.verbs import APPROACH, HUNT
from alife.world.social.ambush import lie_in_wait
from alife.world.social.blackboard import best_lead, post
from alife.world.spec.habitat import Colony
from alife.world.state.population import Population
from alife.world.state.records import (
    GUARDING,
    HUNTING,
    NO_PROJECT,
    NOBODY,
    PROJECTS_A_PACK,
    RALLY,
    SCOUTING,
    SIGHTINGS_A_PACK,
    handle_of,
)
from alife.world.terrain.land import nearest_open

PLANNING_TICKS = 2 * TICKS_PER_SECOND
GUARD, SCOUT, FIRST_HUNT = range(3)  # a pack's rows of the table
# The sense `pack` is 1 with this many pairs. It leaves out elders and any surplus of one sex, or a pack full of those
# would stop breeding and die out.
GREAT_PACK = 10
HUNGER = DRIVES.index("hunger")

# What the first, second and later members add to a project, and the fewest that it can go on with.
# The guard has room for many, from afar: a pack whose fed members do not come home is too scattered to find mates.
ADDS = {HUNTING: (1.0, 1.0, 0.6, 0.2), GUARDING: (1.0, 0.8, *[0.7] * 6), SCOUTING: (1.0, 0.8, 0.6, 0.3)}
FEWEST = {HUNTING: 2, GUARDING: 1, SCOUTING: 1}
STAYING = 1.3  # the bonus for the project that it has, so that it does not flip between two
WORTHWHILE = 0.06  # one that would add less is left to itself
HALF_WAY = {HUNTING: 12.0, GUARDING: 200.0, SCOUTING: 60.0}  # from this far off, it adds half as much
LOST_TICKS = 8 * TICKS_PER_SECOND  # a quarry that none has seen for this long is given up
SCOUTING_TICKS = 60 * TICKS_PER_SECOND
SEARCH, LEAD = 0.25, 0.35  # the priority of scouting, and what a fresh sighting adds to it
MUSTER = 4.0  # how much more an ambusher adds to a hunt, since it takes several to surround a quarry
RESTRAINT = 0.5  # the further urge to keep to a post, with the quarry in sight
RANGE = 45.0  # how far from the den it scouts
THERE = 4.0  # one this near the meeting place needs no urging


def plan_projects(population: Population) -> None:
    if not len(population.state.projects) or population.tick % PLANNING_TICKS:
        return
    state = population.state
    for number, pack in enumerate(population.spec.packs()):
        first = number * PROJECTS_A_PACK
        projects = state.projects[first : first + PROJECTS_A_PACK]
        tribe = state.order[
            state.creatures["tribe"][state.order] == population.vocabulary.number(f"tribe={pack.tribe}")
        ]
        sexes = state.bodies["sex"][tribe[state.bodies["stage"][tribe] < ELDER]]
        state.bodies["level"][tribe, PACK] = min(np.bincount(sexes, minlength=len(SEXES)).min() / GREAT_PACK, 1)
        if not population.spec.settings.projects:
            continue
        tribe = tribe[~state.brains["duty"]["binding"][tribe]]
        grown = state.bodies["stage"][tribe] >= YOUTH
        members = tribe[grown & ~state.bodies["asleep"][tribe] & (state.brains["wiring"]["loyalty"][tribe] > 0)]
        had = state.creatures["project"][members] - first
        state.creatures["project"][tribe], state.brains["duty"]["urge"][tribe] = NOBODY, 0
        _revise_den(population, pack, projects, members, has_young=not grown.all())
        _revise_hunts(population, projects[FIRST_HUNT:], members)
        _share_sightings(population, number, projects, members)
        assignment = assign(_gains(population, projects, members, had), projects["what"].tolist())
        busy = assignment != NOBODY
        projects["members"] = np.bincount(assignment[busy], minlength=len(projects))
        _brief(population, members[busy], first + assignment[busy])
        state.creatures["post"][members[assignment != had]] = 0
        _lay_ambushes(population, tribe, range(first + FIRST_HUNT, first + PROJECTS_A_PACK))


def assign(gains: Floats, kinds: list[int]) -> Ints:
    """Each member's project, or NOBODY. `gains[member, project]` is what it would add as the project's first."""
    gains = gains.copy()
    while True:
        assignment, sizes, offers = np.full(len(gains), NOBODY), [0] * len(kinds), gains.copy()
        while offers.size and offers.max() >= WORTHWHILE:
            member, project = divmod(int(offers.argmax()), len(kinds))
            assignment[member] = project
            sizes[project] += 1
            offers[member] = 0
            adds = (*ADDS[kinds[project]], 0.0)[sizes[project]]
            offers[:, project] = gains[:, project] * adds * (assignment == NOBODY)
        short = [project for project, size in enumerate(sizes) if size and size < FEWEST[kinds[project]]]
        if not short:
            return assignment
        gains[:, min(short, key=lambda project: gains[assignment == project, project].sum())] = 0


def _revise_den(population: Population, pack: Colony, projects: Table, members: Ints, has_young: bool) -> None:
    """Guard the den, the more so while there are eggs or young, and always have somewhere to scout."""
    creatures, den = population.state.creatures, population.spec.nest(pack)
    brood = has_young or any(egg.tribe == pack.tribe for egg in population.census.eggs.values())
    _set(projects, GUARD, what=GUARDING, priority=0.3 if brood else 0.15, x=den[0], y=den[1])
    across, along = (creatures[axis][members] - projects[axis][SCOUT] for axis in "xy")
    if population.tick >= projects["until"][SCOUT] or (hypot(across, along) < THERE).any():
        rng, land = generator(population.seed + population.tick, "scout", int(den[0])), population.spec.land
        sides = zip(den, (land.width, land.depth), strict=True)
        x, y = nearest_open(
            population.state, *(rng.uniform(max(at - RANGE, 0), min(at + RANGE, side)) for at, side in sides)
        )
        _set(projects, SCOUT, what=SCOUTING, priority=SEARCH, until=population.tick + SCOUTING_TICKS, x=x, y=y)


def _revise_hunts(population: Population, hunts: Table, members: Ints) -> None:
    """Keep after the quarries that members are on, and fill the other places with the best that they see."""
    creatures, living = population.state.creatures, population.census.living
    places = {quarry: place for place, quarry in enumerate(hunts["quarry"].tolist()) if quarry}
    until = {quarry: int(hunts["until"][place]) for quarry, place in places.items()}
    until |= dict.fromkeys(creatures["id"][_prey_in_sight(population, members)].tolist(), population.tick + LOST_TICKS)
    slots = {
        quarry: living[quarry].slot for quarry in sorted(until) if until[quarry] > population.tick and quarry in living
    }
    priorities = {
        quarry: _priority(population, slot) for quarry, slot in slots.items() if not creatures["hidden"][slot]
    }
    manned = {quarry for quarry, place in places.items() if hunts["members"][place]}
    best = sorted(priorities, key=lambda quarry: (quarry not in manned, -priorities[quarry]))[: len(hunts)]
    free = (place for place in range(len(hunts)) if place not in map(places.get, best))
    for place in set(range(len(hunts))).difference(map(places.get, best)):
        hunts[place] = np.zeros((), hunts.dtype)
    for quarry in best:
        place, x, y = places[quarry] if quarry in places else next(free), *(creatures[a][slots[quarry]] for a in "xy")
        _set(hunts, place, what=HUNTING, quarry=quarry, priority=priorities[quarry], until=until[quarry], x=x, y=y)


def _share_sightings(population: Population, pack: int, projects: Table, members: Ints) -> None:
    """Send the scouts to the best place on the blackboard, and otherwise leave them to their own."""
    state, tick = population.state, population.tick
    board, sharing = state.sightings[pack * SIGHTINGS_A_PACK :][:SIGHTINGS_A_PACK], state.brains["wiring"]["sharing"]
    if sharing[members].any():
        tellers = members[generator(population.seed + tick, "tell", pack).random(len(members)) < sharing[members]]
        post(state, board, tellers, _prey_in_sight(population, tellers), tick)
    if lead := best_lead(state, board, members, tick):
        _set(projects, SCOUT, priority=SEARCH + LEAD * lead[0], x=lead[1], y=lead[2], until=tick)


def _lay_ambushes(population: Population, tribe: Ints, hunts: range) -> None:
    """Those who would surround a quarry first have the duty of going to their posts, and not yet of hunting."""
    state, waiting = population.state, []
    creatures, duties, patience = state.creatures, state.brains["duty"], state.brains["wiring"]["ambush"]
    for row in hunts:
        hunt, members = state.projects[row], tribe[(creatures["project"][tribe] == row) & (patience[tribe] > 0)]
        if len(members) < FEWEST[HUNTING] or hunt.sprung:
            continue
        rng = generator(population.seed + population.tick, "post", row)
        for member, (x, y) in zip(members.tolist(), lie_in_wait(state, hunt, members, rng), strict=False):
            creatures["mark_x"][member, RALLY], creatures["mark_y"][member, RALLY] = x, y
            duties[member] = duties["urge"][member] + RESTRAINT, RALLY, 0, APPROACH, False
            waiting.append(member)
    creatures["post"][np.setdiff1d(tribe, waiting)] = 0


def _prey_in_sight(population: Population, members: Ints) -> Ints:
    state = population.state
    percepts, candidates = state.brains["percept"], state.brains["percept"]["candidates"]
    seen = (candidates["accepts"][members] >> HUNT & 1).astype(bool)
    seen &= candidates["distance"][members] <= state.bodies["sight"][members, None]
    seen &= np.arange(seen.shape[1]) < percepts["count"][members, None]
    slots: Any = handle_of(candidates["sight"]["target"][members][seen])
    slots = slots[slots < len(state.creatures)]  # one may have died since
    return slots[(state.creatures["kind"][slots, None] != state.creatures["kind"][members]).all(axis=1)]


def _priority(population: Population, prey: int) -> float:
    """The hurt, the young and the sleeping are the best to go for."""
    bodies = population.state.bodies
    easy = int(bodies["stage"][prey] < YOUTH) + int(bodies["asleep"][prey])
    return min(0.6 + float(bodies["harm"][prey].sum()) + 0.2 * easy, 1.5)


def _set(projects: Table, row: int, **values: float) -> None:
    for name, value in values.items():
        projects[name][row] = value


def _gains(population: Population, projects: Table, members: Ints, had: Ints) -> Floats:
    """The hungry add most to a hunt or a search, and the fed to the guard."""
    creatures, hunger = population.state.creatures, population.state.bodies["loci"][members, HUNGER, None]
    distances = hypot(creatures["x"][members, None] - projects["x"], creatures["y"][members, None] - projects["y"])
    distances[(had[:, None] == np.arange(len(projects))) & (projects["laid"] > 0)] = 0  # a post is far off on purpose
    nearness = 1 / (1 + (distances / [HALF_WAY.get(what, 1.0) for what in projects["what"].tolist()]) ** 2)
    gains = projects["priority"] * nearness * np.where(projects["what"] == GUARDING, 1 - hunger, hunger)
    gains *= 1 + MUSTER * population.state.brains["wiring"]["ambush"][members, None] * (projects["what"] == HUNTING)
    return gains * np.where(had[:, None] == np.arange(len(projects)), STAYING, 1) * (projects["what"] != NO_PROJECT)


def _brief(population: Population, members: Ints, rows: Ints) -> None:
    """Give each member its duty: to hunt the quarry, or to go to the project's place."""
    creatures, duties, projects = (
        population.state.creatures,
        population.state.brains["duty"],
        population.state.projects[rows],
    )
    hunting, priority, x, y = projects["what"] == HUNTING, projects["priority"], projects["x"], projects["y"]
    away = hypot(creatures["x"][members] - x, creatures["y"][members] - y)
    hunger, living = population.state.bodies["loci"][members, HUNGER], population.census.living
    creatures["project"][members], creatures["mark_x"][members, RALLY], creatures["mark_y"][members, RALLY] = rows, x, y
    duties["verb"][members] = np.where(hunting, HUNT, APPROACH)
    duties["target"][members] = [handle_of(living[one].slot) if one else RALLY for one in projects["quarry"].tolist()]
    duties["whom"][members], population.state.brains["prompt"][members] = projects["quarry"], BY_ORDER
    duties["urge"][members] = np.where(hunting, priority * hunger, (priority + 0.01 * away) * (away > THERE))
