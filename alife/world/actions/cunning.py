"""Sets a chase up for the search, and turns its answer into a way to run."""

from alife.body.organs import RUNNING, top_speed
from alife.core.jit.kernels import kernel
from alife.core.rng import roll
from alife.world.actions.chase import EAST, MOVE, SOUTH, bearing, is_refuge, run_prey, search
from alife.world.state.records import NOBODY, Chase, handle_of, is_creature
from alife.world.state.tables import State

POINT_BLANK = 4.0  # from nearer than this, a hunter just springs


@kernel
def thinks_ahead(state: State, slot: int) -> bool:
    """Whether it does so about its next move in a chase. Its `cunning` is the chance of that."""
    brain = state.brains[slot]
    able = brain.wiring.cunning > 0 and brain.wiring.foresight > 0 and is_creature(brain.intent.sight.target)
    return able and roll(state.creatures[slot].dice) < brain.wiring.cunning


@kernel
def dodge(state: State, chase: Chase, slot: int) -> None:
    """Make its goal the end of its best move. In a refuge, that is to stay."""
    creature, hunter = state.creatures[slot], handle_of(state.brains[slot].intent.sight.target)
    _set_up(state, chase, slot, hunter, True)
    start = chase.line[0]
    if not is_refuge(state, start.prey_x, start.prey_y, chase.prey_kind):
        start.heading = _look_ahead(state, chase, slot)
        run_prey(state, chase, start)
    onward = 1.0 if start.safe else 0.0  # or it would stop short, on the threshold
    creature.goal_x = start.prey_x + onward * EAST[start.heading]
    creature.goal_y = start.prey_y + onward * SOUTH[start.heading]


@kernel
def cut_off(state: State, chase: Chase, slot: int) -> None:
    """Turn aside from the straight way to its prey, if that is the better move."""
    creature, prey = state.creatures[slot], handle_of(state.brains[slot].intent.sight.target)
    across, along = creature.goal_x - creature.x, creature.goal_y - creature.y
    if across * across + along * along > POINT_BLANK * POINT_BLANK:
        _set_up(state, chase, prey, slot, False)
        course = _look_ahead(state, chase, slot)
        if course != bearing(across, along):
            creature.way_x = creature.x + MOVE * chase.hunter_pace * EAST[course]
            creature.way_y = creature.y + MOVE * chase.hunter_pace * SOUTH[course]


@kernel
def _set_up(state: State, chase: Chase, prey: int, hunter: int, preys_turn: bool) -> None:
    """Each takes the other to be at its best, since it cannot see how tired that one is."""
    start, runner, chaser = chase.line[0], state.creatures[prey], state.creatures[hunter]
    start.prey_x, start.prey_y, start.hunter_x, start.hunter_y = runner.was_x, runner.was_y, chaser.was_x, chaser.was_y
    start.heading = bearing(runner.was_x - chaser.was_x, runner.was_y - chaser.was_y)
    start.preys_turn, start.safe = preys_turn, False
    chase.prey_pace, chase.prey_swims = RUNNING * top_speed(state.bodies[prey], False), runner.swims
    chase.hunter_pace, chase.hunter_swims = RUNNING * top_speed(state.bodies[hunter], False), chaser.swims
    chase.prey_kind = runner.kind if runner.kind != chaser.kind else NOBODY  # nothing hides it from its own kind


@kernel
def _look_ahead(state: State, chase: Chase, slot: int) -> int:
    thought = state.creatures[slot].stratagem
    point = search(state, chase, state.brains[slot].wiring.foresight, True)
    thought.tick, thought.point, thought.weighed = state.sky[0].tick, point, chase.weighed
    thought.fleeing, thought.safe = chase.line[0].preys_turn, chase.line[0].ends_safe
    thought.bites = chase.line[0].ends_bitten
    return point
