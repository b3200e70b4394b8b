"""Pack hunting by projects.

A pack keeps a few goals for the moment, each with a priority. Members are assigned one at a time, each where it adds
most. An assignment is only an input to the brain: a target brought to mind, and one more term in the score.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from alife.core.chance import generator
from alife.core.limits import TICKS_PER_SECOND
from alife.core.names import DRIVES, YOUTH
from alife.core.records import Floats, Ints, Table
from alife.core.verbs import APPROACH, HUNT
from alife.world.spec import Colony
from alife.world.state import GUARDING, HUNTING, NO_PROJECT, NOBODY, PROJECTS_A_PACK, RALLY, SCOUTING, handle_of
from alife.world.things import nearest_open

if TYPE_CHECKING:
    from alife.world.simulation import Simulation

PLANNING_TICKS = 2 * TICKS_PER_SECOND
GUARD, SCOUT, FIRST_HUNT = range(3)  # a pack's rows of the table
HUNGER = DRIVES.index("hunger")

# What the first, second and later members add to a project, and the fewest that it can go on with.
ADDS = {HUNTING: (1.0, 1.0, 0.6, 0.2), GUARDING: (1.0, 0.3), SCOUTING: (1.0, 0.8, 0.6, 0.3)}
FEWEST = {HUNTING: 2, GUARDING: 1, SCOUTING: 1}
STAYING = 1.3  # the bonus for the project that it has, so that it does not flip between two
WORTHWHILE = 0.06  # one that would add less is left to itself
HALF_WAY = {HUNTING: 12.0, GUARDING: 60.0, SCOUTING: 60.0}  # from this far off, it adds half as much
LOST_TICKS = 8 * TICKS_PER_SECOND  # a quarry that none has seen for this long is given up
SCOUTING_TICKS = 60 * TICKS_PER_SECOND
RANGE = 45.0  # how far from the den it scouts
THERE = 4.0  # one this near the meeting place needs no urging


def plan_projects(sim: Simulation) -> None:
    if not len(sim.state.projects) or sim.tick % PLANNING_TICKS or not sim.spec.settings.projects:
        return
    state = sim.state
    for number, pack in enumerate(sim.spec.packs()):
        first = number * PROJECTS_A_PACK
        projects = state.projects[first : first + PROJECTS_A_PACK]
        tribe = state.order[state.creatures["tribe"][state.order] == sim.vocabulary.number(f"tribe={pack.tribe}")]
        grown = state.bodies["stage"][tribe] >= YOUTH
        members = tribe[grown & ~state.bodies["asleep"][tribe] & (state.brains["wiring"]["loyalty"][tribe] > 0)]
        had = state.creatures["project"][members] - first
        state.creatures["project"][tribe], state.brains["duty"]["urge"][tribe] = NOBODY, 0
        _revise_den(sim, pack, projects, members, young=int((~grown).sum()))
        _revise_hunts(sim, projects[FIRST_HUNT:], members)
        gains = _gains(sim, projects, members, had)
        assignment = assign(gains, projects["what"].tolist())
        projects["members"] = np.bincount(assignment[assignment != NOBODY], minlength=len(projects))
        for member in np.flatnonzero(assignment != NOBODY):
            _brief(sim, int(members[member]), first + int(assignment[member]))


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


def _revise_den(sim: Simulation, pack: Colony, projects: Table, members: Ints, young: int) -> None:
    """Guard the den while there are eggs or young, and always have somewhere to scout."""
    guard, scout, creatures = projects[GUARD], projects[SCOUT], sim.state.creatures
    den = sim.spec.nest(pack)
    brood = young + sum(egg.tribe == pack.tribe for egg in sim.census.eggs.values())
    guard.what, guard.priority = GUARDING, 0.3 if brood else 0.15
    guard.x, guard.y = den
    reached = np.hypot(creatures["x"][members] - scout.x, creatures["y"][members] - scout.y) < THERE
    if sim.tick >= scout.until or reached.any():
        rng = generator(sim.seed + sim.tick, "scout", int(den[0]))
        place = (
            rng.uniform(max(den[0] - RANGE, 0), den[0] + RANGE),
            rng.uniform(max(den[1] - RANGE, 0), min(den[1] + RANGE, sim.spec.land.depth)),
        )
        scout.what, scout.priority, scout.until = SCOUTING, 0.25, sim.tick + SCOUTING_TICKS
        scout.x, scout.y = nearest_open(sim, *place)


def _revise_hunts(sim: Simulation, hunts: Table, members: Ints) -> None:
    """Keep after the quarries that are still worth it, and fill the other places with the best that members see."""
    state = sim.state
    creatures, bodies = state.creatures, state.bodies
    percepts = state.brains["percept"]
    targets = percepts["candidates"]["sight"]["target"][members]
    huntable = (percepts["candidates"]["accepts"][members] >> HUNT & 1).astype(bool)
    in_sight = percepts["candidates"]["distance"][members] <= bodies["sight"][members, None]
    seen = handle_of(targets[huntable & in_sight & (np.arange(targets.shape[1]) < percepts["count"][members, None])])
    slots = np.intersect1d(seen, state.order)
    slots = slots[~np.isin(creatures["kind"][slots], creatures["kind"][members])]
    until = dict.fromkeys(creatures["id"][slots].tolist(), sim.tick + LOST_TICKS)
    places = {int(hunt.quarry): place for place, hunt in enumerate(hunts) if hunt.what == HUNTING}
    until = {quarry: int(hunts[place].until) for quarry, place in places.items()} | until
    priorities = {
        quarry: _priority(sim, life.slot)
        for quarry, tick in sorted(until.items())
        if tick > sim.tick and (life := sim.census.living.get(quarry)) and not creatures["hidden"][life.slot]
    }
    manned = {quarry for quarry, place in places.items() if hunts[place].members}
    best = sorted(priorities, key=lambda quarry: (quarry not in manned, -priorities[quarry]))[: len(hunts)]
    free = (place for place in range(len(hunts)) if place not in [places.get(quarry) for quarry in best])
    hunts[...] = np.zeros((), hunts.dtype)
    for quarry in best:
        hunt, prey = (
            hunts[places[quarry] if quarry in places else next(free)],
            creatures[sim.census.living[quarry].slot],
        )
        hunt.what, hunt.quarry, hunt.priority, hunt.until = HUNTING, quarry, priorities[quarry], until[quarry]
        hunt.x, hunt.y = prey.x, prey.y


def _priority(sim: Simulation, prey: int) -> float:
    """The hurt, the young and the sleeping are the best to go for."""
    body = sim.state.bodies[prey]
    return min(0.6 + float(body.harm.sum()) + 0.2 * (body.stage < YOUTH) + 0.2 * body.asleep, 1.5)


def _gains(sim: Simulation, projects: Table, members: Ints, had: Ints) -> Floats:
    """The hungry add most to a hunt or a search, and the fed to the guard."""
    creatures, hunger = sim.state.creatures, sim.state.bodies["loci"][members, HUNGER, None]
    distances = np.hypot(creatures["x"][members, None] - projects["x"], creatures["y"][members, None] - projects["y"])
    nearness = 1 / (1 + (distances / [HALF_WAY.get(what, 1.0) for what in projects["what"].tolist()]) ** 2)
    gains = projects["priority"] * nearness * np.where(projects["what"] == GUARDING, 1 - hunger, hunger)
    return gains * np.where(had[:, None] == np.arange(len(projects)), STAYING, 1) * (projects["what"] != NO_PROJECT)


def _brief(sim: Simulation, slot: int, row: int) -> None:
    creature, duty, project = sim.state.creatures[slot], sim.state.brains[slot].duty, sim.state.projects[row]
    hunger = float(sim.state.bodies[slot].loci[HUNGER])
    creature.project = row
    if project.what == HUNTING:
        duty.verb, duty.target = HUNT, handle_of(sim.census.living[int(project.quarry)].slot)
        duty.urge = project.priority * hunger
    else:
        creature.mark_x[RALLY], creature.mark_y[RALLY] = project.x, project.y
        away = np.hypot(creature.x - project.x, creature.y - project.y)
        duty.verb, duty.target = APPROACH, RALLY
        duty.urge = (project.priority + 0.01 * away) * (away > THERE)
