"""What a stroke or slap does to the bond. Trust comes from feedback that the creature can make sense of."""

import numpy as np

from alife.body.state import Body
from alife.brain.state import SELF, Brain, Lesson
from alife.brain.upkeep import BOND_KEPT, UPKEEP_TICKS
from alife.core.maths import power
from alife.core.names import PAIN
from alife.world.state.records import DIARY_LENGTH, DID, TAUGHT, Diary

ANY_STROKE = 0.02  # the trust that a stroke earns, as a share of what a well-timed one does
FAIR_SLAP = 0.05  # the trust that a slap costs, as a share of what a senseless one does
PACE = 0.6  # how far one gesture can move the bond, at a `trust` gene of 1


def bond_change(brain: Brain, body: Body, diary: Diary, strength: float, about: tuple[int, int] | None) -> float:
    """How far a gesture moves the bond. `about` is the verb and the kind of thing that it is credited to."""
    if strength > 0:
        for_this, for_others = _feedback_rates(diary, strength, *about) if about else (0.0, 1.0)
        effect = (ANY_STROKE + max(for_this - 3 * for_others, 0)) * (1 - brain.bond)
    else:
        for_others = _feedback_rates(diary, strength, *about)[1] if about else 1.0
        senselessness = min(2 * for_others + float(body.loci[PAIN]), 1)  # for anything, or while it still hurts
        effect = (FAIR_SLAP + senselessness / 2) * (1 + brain.bond)
    return float(PACE * brain.wiring.trust * strength * min(effect, 1))


def bond_without(bond: float, lesson: Lesson, tick: int) -> float:
    """The bond, less what is left of a gesture's part in it. Both have faded since, by steps."""
    part = float(lesson.bonding) * power(BOND_KEPT, (tick - int(lesson.tick)) / UPKEEP_TICKS)
    rest = bond - part
    return 0.0 if abs(rest) <= (1 - BOND_KEPT) * PACE else min(max(rest, -1), 1)  # less than a step is nothing


def _feedback_rates(diary: Diary, strength: float, verb: int, kind: int) -> tuple[float, float]:
    """How often it has lately had such feedback for this sort of deed, and for its other deeds."""
    events = diary.events[: min(int(diary.count), DIARY_LENGTH)]
    deeds = (events["what"] == DID) & (events["target"] != SELF)
    feedback = (events["what"] == TAUGHT) & (events["value"] * strength > 0)
    alike = (events["verb"] == verb) & (events["kind"] == kind)
    for_this = np.sum(feedback & alike) / (np.sum(deeds & alike) + 1)  # one coincidence proves little
    for_others = np.sum(feedback & ~alike) / max(np.sum(deeds & ~alike), 1)
    return min(float(for_this), 1), min(float(for_others), 1)
