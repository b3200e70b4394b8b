"""Whom a creature remembers, where it stands among the others, and whom it would have for a mate."""

from typing import NamedTuple

import numpy as np

from alife.body.physics import attraction
from alife.core.names import ADULT
from alife.probes.specimen import Specimen, remembering
from alife.world.simulation import Simulation
from alife.world.state.census import Life
from alife.world.state.relationships import MARKED, are_kin


class Tie(NamedTuple):
    creature: int
    met: int  # the tick when they last had to do with each other
    liking: float
    standing: float

    @property
    def words(self) -> str:
        """What it notices of the other when it sees it."""
        bond = ("friend" if self.liking > 0 else "rival") * (abs(self.liking) > MARKED)
        rank = ("below it" if self.standing > 0 else "above it") * (abs(self.standing) > MARKED)
        return ", ".join(filter(None, (bond, rank))) or "acquaintance"


class Rung(NamedTuple):
    creature: int
    score: float  # the sum of its standings over the others
    over: int  # how many yield to it
    under: int


class Match(NamedTuple):
    life: Life
    distance: float
    wanted: float  # how well the other meets its tastes, up to 1
    wanting: float  # and it the other's


def ties(specimen: Specimen) -> list[Tie]:
    """Everyone that it remembers, the best liked first."""
    known = specimen.creature.acquaintances[["id", "met", "liking", "standing"]].tolist()
    return sorted((Tie(*row) for row in known if row[0]), key=lambda tie: -tie.liking)


def pecking_order(sim: Simulation, kind: str) -> list[Rung]:
    """The living of a kind that have had a contest with another still alive, from the top.

    Where both of a pair remember, the standing between them is the mean of the two memories.
    """
    lives = [life for life in sim.census.living.values() if life.egg.genome.kind == kind]
    known = sim.state.creatures["acquaintances"][[life.slot for life in lives]]
    memories: dict[tuple[int, int], list[float]] = {}
    for row, place in np.argwhere(known["standing"] != 0).tolist():
        one, other, standing = lives[row].id, int(known["id"][row, place]), float(known["standing"][row, place])
        if other in sim.census.living:
            memories.setdefault((one, other), []).append(standing)
            memories.setdefault((other, one), []).append(-standing)
    standings: dict[int, list[float]] = {}
    for (one, _), both in memories.items():
        standings.setdefault(one, []).append(sum(both) / len(both))
    rungs = [
        Rung(one, sum(each), sum(value > 0 for value in each), sum(value < 0 for value in each))
        for one, each in standings.items()
    ]
    return sorted(rungs, key=lambda rung: (-rung.score, rung.creature))


def matches(sim: Simulation, specimen: Specimen, count: int) -> list[Match]:
    """The nearest adults of its kind and the other sex that are not its kin, the one most to its taste first."""
    state, own = sim.state, specimen.creature
    creatures, bodies, slots = state.creatures, state.bodies, state.order
    eligible = (bodies["sex"][slots] != specimen.life.sex) & (bodies["stage"][slots] >= ADULT)
    slots = slots[eligible & (creatures["kind"][slots] == own.kind)]
    slots = slots[[not are_kin(own, creatures[slot]) for slot in slots]]
    distances = np.hypot(creatures["x"][slots] - own.x, creatures["y"][slots] - own.y)
    found = [
        Match(
            sim.life_in(slots[near]),
            float(distances[near]),
            attraction(specimen.body, body),
            attraction(body, specimen.body),
        )
        for near in np.argsort(distances)[:count]
        for body in [remembering(bodies[slots[near]])]
    ]
    return sorted(found, key=lambda match: -match.wanted)
