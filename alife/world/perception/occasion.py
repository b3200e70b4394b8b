"""What a creature knows of its occasion besides its feelings and the weather: its place, its load and its cue."""

from alife.brain.asking import afford_asking, wonder
from alife.brain.obedience import recall_cue, tricks_in_mind
from alife.brain.workspace import Workspace
from alife.core.jit.kernels import kernel
from alife.core.limits import MAX_INPUTS
from alife.core.verbs import TRICK_BITS
from alife.core.vocabulary import NONE
from alife.world.perception.targets import distance_to, load_of, position
from alife.world.state.records import FIRST_THING, HAND, Kind
from alife.world.state.tables import State
from alife.world.terrain.grid import cell_columns, cells_around

BESIDE = 4.0  # how near a landmark a deed must be, to be done by it
NOWHERE = (MAX_INPUTS << 20) + NONE
WATCHING = 10.0  # and how near the hand must be, to be an audience


@kernel
def take_in_occasion(state: State, work: Workspace, slot: int) -> None:
    """Finish a percept, and leave in it only the tricks that come to mind."""
    creature, brain, tick = state.creatures[slot], state.brains[slot], state.sky[0].tick
    percept, taught = brain.percept, brain.opinions.node_count != 0
    recall_cue(brain, tick)
    percept.context.load = load_of(state, slot)
    watched = (
        len(state.things) > HAND and state.things[HAND].portions > 0 and distance_to(state, creature, HAND) < WATCHING
    )
    unthought = TRICK_BITS & ~tricks_in_mind(brain, watched, tick)
    for index in range(percept.count):
        candidate = percept.candidates[index]
        candidate.accepts &= ~unthought
        candidate.barred &= ~unthought
        if taught:
            candidate.sight.place = place_of(state, slot, candidate.sight.target)
    if taught:
        if watched and tick >= brain.cue.until and tick >= brain.request.offered_until:
            wonder(brain, work, state.inputs, tick)
        afford_asking(brain, tick)


@kernel
def place_of(state: State, slot: int, target: int) -> int:
    """The input for the landmark that a target is by, or NONE."""
    x, y = position(state, state.creatures[slot], target)
    columns, best = cell_columns(state), NOWHERE
    left, right, far, near = cells_around(state, x, y, BESIDE)
    for cells, spots in ((state.fixed_cells, state.fixed), (state.cells, state.spots)):
        for row in range(far, near + 1):
            for index in range(cells[row * columns + left], cells[row * columns + right + 1]):
                spot = spots[index]
                if spot.target >= FIRST_THING and spot.target != target:
                    best = min(best, _claim(state.kinds[spot.kind], spot.x - x, spot.y - y))
    return best % MAX_INPUTS


def place_between_ticks(state: State, slot: int, target: int) -> int:
    """The same, when the grids may be out of date."""
    things, (x, y) = state.things, position(state, state.creatures[slot], target)
    close = (abs(things["x"] - x) < BESIDE) & (abs(things["y"] - y) < BESIDE) & (things["portions"] > 0)
    near = (things[index] for index in close.nonzero()[0] if FIRST_THING <= index != target)
    return min((_claim(state.kinds[one.kind], one.x - x, one.y - y) for one in near), default=NOWHERE) % MAX_INPUTS


@kernel
def _claim(kind: Kind, across: float, along: float) -> int:
    """A rank and an input in one number. The nearest is least, but a building or a shelter outranks any other."""
    square = float(across * across + along * along)
    if kind.landmark == NONE or square >= BESIDE * BESIDE:
        return NOWHERE
    slight = not (kind.blocks >= 1 or kind.shelters or kind.warms)
    return int(1000 * (square + slight * BESIDE * BESIDE)) * MAX_INPUTS + int(kind.landmark)
