"""Lessons: the strokes and slaps that a creature remembers, and how much each still weighs."""

from alife.brain.experience import copy_context, copy_sight
from alife.brain.opinions.occasions import heed_occasions
from alife.brain.state import CUED, Episode, Opinions
from alife.brain.workspace import Workspace
from alife.core.jit.kernels import kernel
from alife.core.limits import TICKS_PER_SECOND
from alife.core.maths import halved, power
from alife.core.rng import noise

FRESHNESS = 8.0  # a new lesson weighs this much more, so that it holds at once against what came before
FRESH_TICKS = 12 * TICKS_PER_SECOND  # the half-life of that extra weight; each later lesson quarters it too
REPEATED = 0.8  # a lesson's weight is multiplied by this for each later one about the very same case
CONTRADICTED = 0.6  # and by this too if that one said the opposite


@kernel
def remember(
    opinions: Opinions, work: Workspace, deed: Episode, strength: float, weight: float, source: int, tick: int
) -> None:
    """Keep a lesson, in place of the faintest if memory is full. The trees must be regrown to show it."""
    while opinions.lesson_count >= opinions.memory:
        weigh_lessons(opinions, work, tick)
        faintest = 0
        for index in range(opinions.lesson_count):
            if work.mass[index] < work.mass[faintest]:
                faintest = index
        forget(opinions, faintest)
    lesson = opinions.lessons[opinions.lesson_count]
    lesson.strength, lesson.weight, lesson.source, lesson.tick = strength, weight, source, tick
    lesson.verb, lesson.cued = deed.verb, deed.bidding == CUED
    lesson.serial = lesson.bonding = 0
    copy_sight(deed.sight, lesson.sight)
    copy_context(deed.context, lesson.context)
    opinions.lesson_count += 1


@kernel
def forget(opinions: Opinions, index: int) -> None:
    opinions.lesson_count -= 1
    for later in range(index, opinions.lesson_count):
        opinions.lessons[later] = opinions.lessons[later + 1]
    vacated = opinions.lessons[opinions.lesson_count]
    for place in range(len(vacated.sight.attributes)):
        vacated.sight.attributes[place] = 0
    for place in range(len(vacated.context.inputs)):
        vacated.context.inputs[place] = 0


@kernel
def weigh_lessons(opinions: Opinions, work: Workspace, tick: int) -> None:
    """Set `work.mass` for each lesson: it fades with time, and with later lessons about the same case."""
    heed_occasions(opinions, work)
    for index in range(opinions.lesson_count):
        lesson = opinions.lessons[index]
        age = tick - lesson.tick
        work.mass[index] = lesson.weight * halved(age / opinions.fading)
        work.case[index] = 0
        for place in range(lesson.sight.count):
            work.case[index] += int(noise(lesson.verb, lesson.sight.attributes[place]) * 2.0**50)
        for place in range(work.heeded_count[index]):
            work.case[index] += int(noise(lesson.verb, work.heeded[index, place]) * 2.0**50)
        for earlier in range(index):
            if work.case[earlier] == work.case[index]:
                opposed = opinions.lessons[earlier].strength * lesson.strength < 0
                kept = REPEATED * (CONTRADICTED if opposed else 1.0)
                work.mass[earlier] *= power(kept, min(lesson.weight, 2.0))
    for index in range(opinions.lesson_count):
        lesson = opinions.lessons[index]
        staleness = (tick - lesson.tick) / FRESH_TICKS + 2 * (opinions.lesson_count - 1 - index)
        work.settled[index] = work.mass[index] * abs(lesson.strength)
        work.mass[index] *= 1 + FRESHNESS * halved(staleness)
