"""Who is what to whom: kin by birth, and friends, rivals and betters by what has happened between them."""

from alife.core.jit.kernels import kernel
from alife.core.limits import TICKS_PER_SECOND
from alife.world.state.records import NOBODY, Creature

MARKED = 0.25  # a liking or a standing that it notices
CONTEST = 0.35  # how far one contest moves a standing
FORGETTING = 600 * TICKS_PER_SECOND  # one that it has not met for this long is half as worth remembering


@kernel
def are_kin(one: Creature, other: Creature) -> bool:
    """Parent and child, or children of one mother."""
    siblings = one.mother == other.mother and one.mother != NOBODY
    return siblings or is_parent(one, other) or is_parent(other, one)


@kernel
def is_parent(elder: Creature, child: Creature) -> bool:
    return elder.id == child.mother or elder.id == child.father


@kernel
def recall(creature: Creature, other: int) -> int:
    """The place among its acquaintances of the one with an id, or NOBODY."""
    for place in range(creature.circle):
        if creature.acquaintances[place].id == other:
            return place
    return NOBODY


@kernel
def feelings_for(creature: Creature, other: int) -> tuple[float, float]:
    """Its liking for the one with an id, and its standing over that one."""
    place = recall(creature, other)
    if place == NOBODY:
        return 0.0, 0.0
    return float(creature.acquaintances[place].liking), float(creature.acquaintances[place].standing)


@kernel
def remember(creature: Creature, other: int, kindness: float, outcome: float, tick: int) -> None:
    """Note a kindness (or the opposite), and a contest won (1), lost (-1) or not had (0)."""
    if creature.circle == 0:
        return
    place = recall(creature, other)
    known = creature.acquaintances[_least_memorable(creature, tick) if place == NOBODY else place]
    if place == NOBODY:
        known.id, known.liking, known.standing = other, 0, 0
    known.met = tick
    known.liking += kindness - abs(kindness) * known.liking
    known.standing += CONTEST * (outcome - abs(outcome) * known.standing)


@kernel
def _least_memorable(creature: Creature, tick: int) -> int:
    least, lowest = 0, 3.0
    for place in range(creature.circle):
        known = creature.acquaintances[place]
        worth = (abs(known.liking) + abs(known.standing)) / (1 + (tick - known.met) / FORGETTING)
        if worth < lowest:
            least, lowest = place, worth
    return least
