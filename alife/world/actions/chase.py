"""Minimax with alpha-beta pruning (Knuth and Moore 1975), for a chase. The brain has chosen to hunt or to flee; this
only finds the way.

The two take turns to run for a few seconds. The prey gains by reaching a refuge and by distance, and loses by each
bite. Kernels cannot call themselves, so the search keeps its own stack of positions.
"""

import math

import numpy as np

from alife.core.jit.kernels import kernel
from alife.core.maths import cos, sin
from alife.world.state.records import POINTS, Chase, Position
from alife.world.state.tables import State
from alife.world.terrain.paths import can_pass

MOVE = 2.0  # seconds
EAST = np.array([cos(2 * math.pi * point / POINTS) for point in range(POINTS)])
SOUTH = np.array([sin(2 * math.pi * point / POINTS) for point in range(POINTS)])
TURNS = np.array([(n + 1) // 2 * (-1) ** n for n in range(POINTS)])  # in points, the straightest first
LATER_MOVES, SWERVE, HUNTERS_MOVES = 3, 2, 5  # after the first move, each runs on or swerves by two points
SNAP = 1.5  # a prey that comes this near is bitten
REFUGE, BITE, DELAY = 40.0, 12.0, 2.0  # to the prey, in units of distance; the last is for each move before a refuge
PACES = 4  # the points of a move at which the ground is tried
NEVER = 1e9


@kernel
def search(state: State, chase: Chase, moves: int, prunes: bool) -> int:
    """The best first move from `chase.line[0]`, as a point of the compass, looking so many moves ahead for each side.

    That first position is left with its value, and with how the best play ends.
    """
    line, depth, choice = chase.line, 0, 0
    line[0].bites, line[0].safe, chase.weighed = 0, False, 0
    _open(line[0], -NEVER, NEVER)
    while True:
        here = line[depth]
        if here.tried < _choices(here, depth) and not (prunes and here.alpha >= here.beta):
            after = line[depth + 1]
            _move(state, chase, here, after, depth)
            here.tried, chase.weighed = here.tried + 1, chase.weighed + 1
            _open(after, here.alpha, here.beta)
            depth += 1
            if depth < 2 * moves and not after.safe:
                continue
            after.value, after.ends_safe, after.ends_bitten = _worth(after, depth), after.safe, after.bites
        if depth == 0:
            return choice
        depth -= 1
        if _back_up(line[depth], line[depth + 1]) and depth == 0:
            choice = line[1].heading if line[0].preys_turn else line[1].course


@kernel
def _open(position: Position, alpha: float, beta: float) -> None:
    position.tried, position.alpha, position.beta = 0, alpha, beta
    position.value = -NEVER if position.preys_turn else NEVER


@kernel
def _back_up(position: Position, after: Position) -> bool:
    """Whether a move is the best yet for the side that makes it."""
    if not (after.value > position.value if position.preys_turn else after.value < position.value):
        return False
    position.value, position.ends_safe, position.ends_bitten = after.value, after.ends_safe, after.ends_bitten
    if position.preys_turn:
        position.alpha = max(position.alpha, after.value)
    else:
        position.beta = min(position.beta, after.value)
    return True


@kernel
def _choices(position: Position, depth: int) -> int:
    if position.preys_turn:
        return POINTS if depth < 2 else LATER_MOVES
    return HUNTERS_MOVES if depth == 0 else LATER_MOVES


@kernel
def _worth(position: Position, depth: int) -> float:
    """To the prey."""
    gain = REFUGE - DELAY * depth if position.safe else _gap(position)
    return gain - BITE * position.bites


@kernel
def _gap(position: Position) -> float:
    return math.sqrt((position.prey_x - position.hunter_x) ** 2 + (position.prey_y - position.hunter_y) ** 2)


@kernel
def bearing(across: float, along: float) -> int:
    """The nearest point of the compass."""
    best = 0
    for point in range(1, POINTS):
        if EAST[point] * across + SOUTH[point] * along > EAST[best] * across + SOUTH[best] * along:
            best = point
    return best


@kernel
def _move(state: State, chase: Chase, before: Position, after: Position, depth: int) -> None:
    """Play the next move that has not been tried. A run stops at a wall, at a refuge, and at the prey."""
    after.prey_x, after.prey_y = before.prey_x, before.prey_y
    after.hunter_x, after.hunter_y = before.hunter_x, before.hunter_y
    after.heading, after.bites, after.safe, after.preys_turn = (
        before.heading,
        before.bites,
        False,
        not before.preys_turn,
    )
    turn = TURNS[before.tried] * (SWERVE if _choices(before, depth) == LATER_MOVES else 1)
    if before.preys_turn:
        after.heading = (before.heading + turn) % POINTS
        run_prey(state, chase, after)
    else:
        after.course = (bearing(before.prey_x - before.hunter_x, before.prey_y - before.hunter_y) + turn) % POINTS
        _run_hunter(state, chase, after)


@kernel
def run_prey(state: State, chase: Chase, position: Position) -> None:
    pace, bitten = chase.prey_pace * MOVE / PACES, False
    for _ in range(PACES):
        x, y = position.prey_x + pace * EAST[position.heading], position.prey_y + pace * SOUTH[position.heading]
        if not can_pass(state.blocked, x, y, chase.prey_swims):
            break
        gap, position.prey_x, position.prey_y = _gap(position), x, y
        bitten |= _gap(position) < min(gap, SNAP)
        if is_refuge(state, x, y, chase.prey_kind):
            position.safe = True
            break
    position.bites += bitten


@kernel
def _run_hunter(state: State, chase: Chase, position: Position) -> None:
    pace = chase.hunter_pace * MOVE / PACES
    for _ in range(PACES):
        x, y = position.hunter_x + pace * EAST[position.course], position.hunter_y + pace * SOUTH[position.course]
        if _gap(position) < SNAP or not can_pass(state.blocked, x, y, chase.hunter_swims):
            break
        position.hunter_x, position.hunter_y = x, y
    position.bites += _gap(position) < SNAP


@kernel
def is_refuge(state: State, x: float, y: float, kind: int) -> bool:
    haven = state.havens[int(y), int(x)]
    return haven != 0 and state.kinds[haven - 1].hides == kind
