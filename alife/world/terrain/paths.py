"""Finding a way round ponds, trees and fences.

A goal is never far, so a search within a fixed square costs the same in any size of world, and needs no
tables that a moved fence would spoil.
"""

from alife.core.jit.kernels import kernel
from alife.core.maths import hypot
from alife.core.records import Ints
from alife.world.state.records import SEARCH, WATER, Creature, Survey

STRIDE = 0.3  # between the points checked along a line
UNSEEN = -1


@kernel
def is_open(blocked: Ints, x: float, y: float) -> bool:
    return 0 <= x < blocked.shape[1] and 0 <= y < blocked.shape[0] and not blocked[int(y), int(x)]


@kernel
def can_pass(blocked: Ints, x: float, y: float, swims: bool) -> bool:
    inland = 0 <= x < blocked.shape[1] and 0 <= y < blocked.shape[0]
    return inland and (not blocked[int(y), int(x)] or (swims and blocked[int(y), int(x)] == WATER))


@kernel
def is_clear(blocked: Ints, x: float, y: float, to_x: float, to_y: float, swims: bool) -> bool:
    """Whether a straight way is open."""
    length = hypot(to_x - x, to_y - y)
    for step in range(1, int(length / STRIDE) + 1):
        share = step * STRIDE / length
        if not can_pass(blocked, x + (to_x - x) * share, y + (to_y - y) * share, swims):
            return False
    return True


@kernel
def find_way(blocked: Ints, survey: Survey, creature: Creature, reach: float) -> bool:
    """Set where a creature should head next to come within `reach` of its goal. False if it cannot get there."""
    x, y, goal_x, goal_y = creature.x, creature.y, creature.goal_x, creature.goal_y
    left, far = int((x + goal_x) / 2) - SEARCH // 2, int((y + goal_y) / 2) - SEARCH // 2
    if max(abs(goal_x - x), abs(goal_y - y)) > SEARCH - 4:
        return False
    start = (int(y) - far) * SEARCH + int(x) - left
    survey.came_from[start], survey.queue[0] = start + 1, start  # one more than the cell, so that 0 is unseen
    head, tail, end = 0, 1, UNSEEN
    while head < tail and end == UNSEEN:
        cell = survey.queue[head]
        head += 1
        for side in range(4):
            column = cell % SEARCH + (side == 0) - (side == 1)
            row = cell // SEARCH + (side == 2) - (side == 3)
            beside = row * SEARCH + column
            if 0 <= column < SEARCH and 0 <= row < SEARCH and not survey.came_from[beside]:
                centre_x, centre_y = left + column + 0.5, far + row + 0.5
                if can_pass(blocked, centre_x, centre_y, creature.swims):
                    survey.came_from[beside], survey.queue[tail] = cell + 1, beside
                    tail += 1
                    if (centre_x - goal_x) ** 2 + (centre_y - goal_y) ** 2 <= reach * reach:
                        end = beside

    cell = end
    while cell != UNSEEN and cell != start:  # back along the path, to the farthest point in plain view
        creature.way_x, creature.way_y = left + cell % SEARCH + 0.5, far + cell // SEARCH + 0.5
        if is_clear(blocked, x, y, creature.way_x, creature.way_y, creature.swims):
            break
        cell = survey.came_from[cell] - 1
    for index in range(tail):
        survey.came_from[survey.queue[index]] = 0
    return end != UNSEEN
