"""How the keeper's conduct marks the land, and each creature's bearing. Both are only for show."""

from alife.core.names import ADULT
from alife.world.ecosystem import Ecosystem
from alife.world.state.census import Life

FAIR = 0.35  # a slap that is no more senseless than this is discipline
ON_THE_LAND = 0.02, 0.06  # how far a kindness and a cruelty move it toward their end of the scale
ON_THE_YOUNG, ON_THE_GROWN = 5, 2  # and a creature's upbringing, as times that


def unfairness(senselessness: float) -> float:
    return max(senselessness - FAIR, 0) / (1 - FAIR)


def mark(world: Ecosystem, life: Life, kindness: float) -> None:
    """With a kindness up to 1, or a cruelty down to -1."""
    if kindness:
        album, step = world.album, kindness * ON_THE_LAND[kindness < 0]
        album.clear_out(world.census)
        album.grace = _moved(album.grace, step)
        weight = ON_THE_YOUNG if world.rows(life)[1].stage < ADULT else ON_THE_GROWN
        album.revise(life, upbringing=_moved(album.of(life).upbringing, weight * step))


def _moved(value: float, step: float) -> float:
    return float(value + step - abs(step) * value)
