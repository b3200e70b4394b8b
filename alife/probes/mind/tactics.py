"""What came of a creature's last look ahead in a chase."""

from alife.core.limits import TICKS_PER_SECOND
from alife.probes.wording import count_of
from alife.world.state.records import POINTS, Stratagem

RECENT = 5 * TICKS_PER_SECOND
WAYS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")


def stratagem_words(thought: Stratagem, moves: int, tick: int) -> str:
    """Nothing, unless it was just now."""
    if not thought.tick or tick - thought.tick > RECENT:
        return ""
    way = WAYS[int(thought.point) * len(WAYS) // POINTS]
    bites = count_of(int(thought.bites), "bite") if thought.bites else "no bite"
    if thought.fleeing:
        plan = f"dodges {way}, and expects to {'reach a refuge' if thought.safe else 'stay in the open'} with {bites}"
    else:
        plan = f"heads {way} to cut its prey off, and expects {bites}{' before it hides' * bool(thought.safe)}"
    return f"It looked {count_of(moves, 'move')} ahead, through {thought.weighed:,} positions. It {plan}."
