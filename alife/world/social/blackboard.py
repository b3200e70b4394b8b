"""A pack's blackboard (Hayes-Roth 1985): members post where they have seen prey, and each sighting fades."""

import numpy as np

from alife.core.limits import TICKS_PER_SECOND
from alife.core.maths import halved, hypot
from alife.core.records import Doubles, Ints, Table
from alife.world.state.tables import State

HALF_LIFE = 90 * TICKS_PER_SECOND
FAINTEST = 0.1  # a fainter sighting is wiped
SAME_PLACE = 8.0  # sightings this near are one; and a member this near can tell that nothing is there
HALF_WAY = 60.0  # one this far off is worth half as much


def strengths(board: Table, tick: int) -> Doubles:
    """Of each sighting: 1 when it is fresh, and 0 for an empty place."""
    left = np.array([halved((tick - seen) / HALF_LIFE) if seen else 0.0 for seen in board["seen"].tolist()])
    return left * (left >= FAINTEST)


def post(state: State, board: Table, members: Ints, prey: Ints, tick: int) -> None:
    """Wipe the places where some members now stand, and post the prey that they see, over the oldest sightings."""
    x, y = state.creatures["x"], state.creatures["y"]
    apart = hypot(board["x"][:, None] - x[members], board["y"][:, None] - y[members])
    board["seen"][(apart < SAME_PLACE).any(axis=1)] = 0
    for slot in np.unique(prey).tolist():
        same = (hypot(board["x"] - x[slot], board["y"] - y[slot]) < SAME_PLACE) & (board["seen"] > 0)
        board[same.argmax() if same.any() else board["seen"].argmin()] = max(tick, 1), x[slot], y[slot]


def best_lead(state: State, board: Table, members: Ints, tick: int) -> tuple[float, float, float] | None:
    """The strength and the place of the sighting that is most worth a journey to some members."""
    fresh, x, y = strengths(board, tick), state.creatures["x"][members], state.creatures["y"][members]
    if not (fresh.any() and len(members)):
        return None
    apart = hypot(board["x"][:, None] - x, board["y"][:, None] - y).min(axis=1)
    best = int((fresh / (1 + apart / HALF_WAY)).argmax())
    return float(fresh[best]), float(board["x"][best]), float(board["y"][best])
