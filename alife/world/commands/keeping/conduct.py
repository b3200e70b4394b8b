"""How the keeper's conduct marks the land, and each creature's bearing. Both are only for show."""

from alife.body.state import Body
from alife.core.names import ADULT, PAIN
from alife.world.ecosystem import Ecosystem
from alife.world.state.census import Life
from alife.world.state.records import TAUGHT, Diary

FAIR = 0.35  # a slap that is no harsher than this is discipline
RULES = 3  # the sorts of deed that can be forbidden at one time, before it seems that anything may be
ON_THE_LAND = 0.02, 0.06  # how far a kindness and a cruelty move it toward their end of the scale
ON_THE_YOUNG, ON_THE_GROWN = 5, 2  # and a creature's upbringing, as times that


def unfairness(body: Body, diary: Diary, about: tuple[int, int] | None) -> float:
    """Of a slap, from 0 to 1: it is for nothing, or one more for whatever it does, or comes while it still hurts."""
    if about is None:
        return 1.0
    events = diary.events[: int(diary.count)]
    slapped = events[(events["what"] == TAUGHT) & (events["value"] < 0)]
    rules = len({about, *slapped[["verb", "kind"]].tolist()})
    harshness = min(max(rules - RULES, 0) / RULES + float(body.loci[PAIN]), 1)
    return max(harshness - FAIR, 0) / (1 - FAIR)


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
