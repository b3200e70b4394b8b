"""Each pack's projects, who is assigned to them, and the sightings on its blackboard."""

from typing import NamedTuple

from alife.core.names import YOUTH
from alife.world.simulation import Simulation
from alife.world.social.ambush import ANGLES, post_at
from alife.world.social.blackboard import strengths
from alife.world.state.census import Life
from alife.world.state.records import NO_PROJECT, NOBODY, PROJECTS, PROJECTS_A_PACK, SIGHTINGS_A_PACK

_GOALS = {"guard": "guard the den", "scout": "scout for prey"}


class Member(NamedTuple):
    life: Life
    x: float
    y: float
    note: str  # whether it is doing its part, or why it has none
    post: tuple[float, float] | None  # in an ambush


class Goal(NamedTuple):
    what: str  # one of PROJECTS
    words: str
    priority: float
    x: float
    y: float
    members: list[Member]


class Lead(NamedTuple):
    x: float
    y: float
    strength: float  # 1 when it is fresh


class Pack(NamedTuple):
    tribe: str
    goals: list[Goal]  # the highest priority first
    others: list[Member]
    sightings: list[Lead]


def packs(sim: Simulation) -> list[Pack]:
    found = []
    for number, colony in enumerate(sim.spec.packs()):
        members: dict[int, list[Member]] = {}
        for life in sim.census.living.values():
            if life.tribe == colony.tribe:
                members.setdefault(int(sim.state.creatures["project"][life.slot]), []).append(_member(sim, life))
        rows = range(number * PROJECTS_A_PACK, (number + 1) * PROJECTS_A_PACK)
        goals = [_goal(sim, row, members.get(row, [])) for row in rows if sim.state.projects["what"][row] != NO_PROJECT]
        goals.sort(key=lambda goal: -goal.priority)
        board = sim.state.sightings[number * SIGHTINGS_A_PACK :][:SIGHTINGS_A_PACK]
        leads = map(Lead, board["x"].tolist(), board["y"].tolist(), strengths(board, sim.tick).tolist())
        found.append(Pack(colony.tribe, goals, members.get(NOBODY, []), [lead for lead in leads if lead.strength]))
    return found


def _goal(sim: Simulation, row: int, members: list[Member]) -> Goal:
    what, quarry, priority, x, y = sim.state.projects[["what", "quarry", "priority", "x", "y"]][row].tolist()
    prey, deed = sim.census.find(quarry), "ambush" if any(member.post for member in members) else "hunt"
    words = _GOALS.get(PROJECTS[what], f"{deed} {prey.name}" if prey else deed)
    return Goal(PROJECTS[what], words, priority, x, y, members)


def _member(sim: Simulation, life: Life) -> Member:
    creature, body, brain = (table[life.slot] for table in (sim.state.creatures, sim.state.bodies, sim.state.brains))
    duty, intent = brain["duty"], brain["intent"]
    if body["asleep"] or body["stage"] < YOUTH:
        note = "asleep" if body["asleep"] else "too young"
    elif creature["project"] == NOBODY:
        note = "free" if brain["wiring"]["loyalty"] else "has no loyalty"
    elif not duty["urge"]:
        note = "is there"
    else:
        heeding = (intent["verb"], intent["sight"]["target"]) == (duty["verb"], duty["target"])
        note = ("takes its post" if creature["post"] else "on it") if heeding else "busy elsewhere"
    posted = creature["post"] and creature["project"] != NOBODY
    post = post_at(sim.state.projects[creature["project"]], ANGLES[creature["post"] - 1]) if posted else None
    return Member(life, float(creature["x"]), float(creature["y"]), note, post)
