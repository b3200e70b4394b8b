"""An ambush. A hunt's members share out the posts on a ring round their quarry by settling as a stochastic Hopfield
net does (a Boltzmann machine, with one unit for each member and post): each in turn takes the post that is best given
the others', with falling noise, until none wants to move.
"""

import math

import numpy as np
from numpy.random import Generator

from alife.core.limits import TICKS_PER_SECOND
from alife.core.maths import atan2, cos, exp, hypot, sin
from alife.core.records import Doubles, Ints
from alife.world.state.records import POSTS, Project
from alife.world.state.tables import State
from alife.world.terrain.land import nearest_open
from alife.world.terrain.paths import can_pass

ANGLES = 2 * math.pi * np.arange(POSTS) / POSTS
# The weights between posts: two members cover least from the same side, and most from opposite sides.
OVERLAP = np.array([[cos(one - other) for other in ANGLES.tolist()] for one in ANGLES.tolist()])
WALK, BLOCKED = 0.2, 5.0  # the energy of each radian to go round, and of a post that cannot be stood on
FIRST_NOISE, COOLING, LAST_NOISE = 1.0, 0.6, 0.02
PATIENCE = 40 * TICKS_PER_SECOND  # that the most patient will wait for the others
RING = 8.0  # its radius, which is just beyond a pounce
STRIDE = math.pi / 4  # the most of the ring that a member goes round at once, so as not to cut across it
IN_PLACE, POUNCE = 3.0, 4.0  # it is at its post from the first; and springs if the quarry comes within the second


def settle(costs: Doubles, rng: Generator) -> Ints:
    """Each member's post, such that none would do better at another. `costs` is [member, post]."""
    posts, noise = costs.argmin(axis=1), FIRST_NOISE
    while True:
        before = posts.copy()
        for member in range(len(costs)):
            energies = costs[member] + OVERLAP[np.delete(posts, member)].sum(axis=0)
            if noise:
                odds = np.cumsum([exp(gap / noise) for gap in np.maximum(energies.min() - energies, -9).tolist()])
                posts[member] = np.searchsorted(odds, rng.random() * odds[-1])
            elif energies.min() < energies[posts[member]] - 1e-9:
                posts[member] = energies.argmin()
        if not noise and (posts == before).all():
            return posts
        noise *= COOLING * (noise > LAST_NOISE)


def lie_in_wait(state: State, hunt: Project, members: Ints, rng: Generator) -> list[tuple[float, float]]:
    """Where each of a hunt's ambushers should go next; or nothing, once the ambush is sprung."""
    creatures, tick = state.creatures, int(state.sky[0].tick)
    across, along = creatures["x"][members] - hunt.x, creatures["y"][members] - hunt.y
    sides = np.array([atan2(y, x) for x, y in zip(across.tolist(), along.tolist(), strict=True)])
    if not creatures["post"][members].all():
        unfit = [not can_pass(state.blocked, *post_at(hunt, angle), False) for angle in ANGLES.tolist()]
        creatures["post"][members] = 1 + settle(
            WALK * abs(_turn(sides[:, None], ANGLES)) + BLOCKED * np.array(unfit), rng
        )
        hunt.laid = hunt.laid or tick
    turns = _turn(sides, ANGLES[creatures["post"][members] - 1])
    waited = tick - hunt.laid > PATIENCE * state.brains["wiring"]["ambush"][members].min()
    if waited or (abs(turns) * RING < IN_PLACE).all() or hypot(across, along).min() < POUNCE:
        hunt.sprung = True
        return []
    angles = sides + np.clip(turns, -STRIDE, STRIDE)
    return [nearest_open(state, *post_at(hunt, angle)) for angle in angles.tolist()]


def post_at(hunt: Project, angle: float) -> tuple[float, float]:
    return float(hunt.x) + RING * cos(angle), float(hunt.y) + RING * sin(angle)


def _turn(start: Doubles, end: Doubles) -> Doubles:
    """The shorter way round, in radians."""
    return (end - start + math.pi) % (2 * math.pi) - math.pi
