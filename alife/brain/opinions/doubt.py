"""How much the keeper's answer about a deed would teach.

A tree cannot say how unsure it is. So the lessons on one verb and kind are also fitted by Bayesian linear regression,
in its kernel form. It doubts most where the fit is both near 0 and loose (the straddle rule of active learning).
"""

import math

from alife.brain.opinions.lookup import opinion_of, shows
from alife.brain.state import MAX_FITTED, Context, Opinions, Sight
from alife.brain.workspace import Workspace
from alife.core.jit.kernels import kernel
from alife.core.records import Table

SLIPS = 0.3  # the variance of a verdict
DISSENT = 0.1  # more doubt, if the tree and the fit disagree
STRADDLE = 0.3  # what a standard deviation counts for, beside the size of the fit


@kernel
def fit_lessons(opinions: Opinions, work: Workspace, inputs: Table, verb: int, kind: int) -> int:
    """Put the newest in `work.members`, with the Cholesky factor of their likenesses. Returns how many there are."""
    count = 0
    for index in range(opinions.lesson_count - 1, -1, -1):
        lesson = opinions.lessons[index]
        if lesson.verb == verb and lesson.sight.count and lesson.sight.attributes[0] == kind and count < MAX_FITTED:
            fit, variance = _project(opinions, work, inputs, lesson.sight, count)
            work.members[count], work.factor[count, count] = index, math.sqrt(variance + SLIPS)
            work.surprises[count] = ((1.0 if lesson.strength > 0 else -1.0) - fit) / work.factor[count, count]
            count += 1
    return count


@kernel
def doubt_about(
    opinions: Opinions, work: Workspace, inputs: Table, verb: int, sight: Sight, context: Context, fitted: int
) -> tuple[float, float]:
    """Its doubt, which is about 0 or more if the verdict could go either way; and how unlike the lessons a thing is."""
    fit, variance = _project(opinions, work, inputs, sight, fitted)
    dissent = (opinion_of(opinions, inputs, verb, sight, context) > 0) != (fit > 0)
    return STRADDLE * math.sqrt(variance) - abs(fit) + DISSENT * dissent, variance


@kernel
def _project(opinions: Opinions, work: Workspace, inputs: Table, sight: Sight, count: int) -> tuple[float, float]:
    """The fit for a thing and its variance, by so many lessons. It fills the next row of the factor."""
    fit, variance = 0.0, float(sight.count)
    for place in range(count):
        share = _likeness(inputs, sight, opinions.lessons[work.members[place]].sight)
        for earlier in range(place):
            share -= work.factor[place, earlier] * work.factor[count, earlier]
        share /= work.factor[place, place]
        work.factor[count, place] = share
        fit, variance = fit + share * work.surprises[place], variance - share * share
    return fit, max(variance, 0.0)


@kernel
def _likeness(inputs: Table, one: Sight, other: Sight) -> float:
    """How many attributes two things share. Two numbers count for more, the nearer they are."""
    shared = 0.0
    for index in range(one.count):
        mine = inputs[one.attributes[index]]
        if one.attributes[index] == other.attributes[index] and index < other.count:
            shared += 1
        elif mine.numeric:
            for place in range(other.count):
                theirs = inputs[other.attributes[place]]
                if theirs.numeric and theirs.subject == mine.subject:
                    shared += max(1 - abs(mine.amount - theirs.amount) / max(inputs[mine.subject].span, 1e-30), 0.0)
        elif one.count != other.count or inputs[other.attributes[index]].subject != mine.subject:
            shared += shows(other, one.attributes[index])
    return shared
