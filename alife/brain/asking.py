"""Asking the keeper: which thing in mind to hold up, and how soon another may follow."""

from alife.brain.opinions.doubt import doubt_about, fit_lessons
from alife.brain.opinions.lookup import is_taught
from alife.brain.state import Brain
from alife.brain.workspace import Workspace
from alife.core.jit.intrinsics import lowest_bit
from alife.core.jit.kernels import kernel
from alife.core.limits import TICKS_PER_SECOND
from alife.core.records import Table
from alife.core.verbs import ASK, TRICK_BITS

WORTH_ASKING = -0.15  # the least doubt
UNFAMILIAR = 0.35  # the least variance for which it asks, which is more than that of a thing it was taught about
URGE = 0.3  # the score of asking, when it has no need
NEAR = 6.0  # it asks about nothing farther off
PAUSE = 45 * TICKS_PER_SECOND  # between questions, at an `asking` of 1. It doubles for each that is ignored
MOST_IGNORED = 3  # then it asks no more until it has had a lesson
LASTS = 25 * TICKS_PER_SECOND
LOOK_AGAIN = 3 * TICKS_PER_SECOND


@kernel
def wonder(brain: Brain, work: Workspace, inputs: Table, tick: int) -> None:
    """With the hand in sight, perhaps think of a question about one of the things in its percept."""
    question, percept = brain.question, brain.percept
    if not 0 < question.next_at <= tick or question.ignored >= MOST_IGNORED or brain.wiring.asking <= 0:
        return
    question.next_at, most = tick + LOOK_AGAIN, WORTH_ASKING
    for index in range(percept.count):
        candidate = percept.candidates[index]
        verbs = candidate.accepts & ~TRICK_BITS if candidate.sight.target >= 0 and candidate.distance < NEAR else 0
        while verbs:
            verb, verbs = lowest_bit(verbs), verbs & (verbs - 1)
            if is_taught(brain.opinions, verb):
                fitted = fit_lessons(brain.opinions, work, inputs, verb, candidate.sight.attributes[0])
                doubt, variance = doubt_about(
                    brain.opinions, work, inputs, verb, candidate.sight, percept.context, fitted
                )
                if fitted and variance > UNFAMILIAR and doubt > most:
                    most, question.target, question.verb = doubt, candidate.sight.target, verb
    if most > WORTH_ASKING:
        question.until = question.next_at = tick + LASTS


@kernel
def afford_asking(brain: Brain, tick: int) -> None:
    for index in range(brain.percept.count if tick < brain.question.until else 0):
        candidate = brain.percept.candidates[index]
        candidate.accepts |= (candidate.sight.target == brain.question.target) << ASK


@kernel
def have_asked(brain: Brain, tick: int) -> None:
    """It has waited for an answer, and had none."""
    question = brain.question
    question.until, question.ignored = 0, min(question.ignored + 1, MOST_IGNORED)
    question.next_at = tick + pause_for(brain)


@kernel
def pause_for(brain: Brain) -> int:
    return int(PAUSE / max(brain.wiring.asking, 0.01)) << brain.question.ignored
