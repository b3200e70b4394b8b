"""Picks the yes/no question that best sorts some lessons' strokes from their slaps."""

import math

from alife.brain.opinions.lookup import shows
from alife.brain.state import LEAF, Branch, Opinions, Workspace
from alife.core.jit.kernels import kernel
from alife.core.maths import log
from alife.core.records import Ints

FORESIGHT = 64  # with at most this many questions to choose from, it looks one question further
TIE = 1e-9


@kernel
def best_question(opinions: Opinions, work: Workspace, subjects: Ints, branch: Branch) -> int:
    """The input to ask about, or LEAF if the lessons all look alike.

    Looking ahead finds rules such as "red or spotted, but not both", where no single question seems to help.
    """
    count = _list_questions(opinions, work, branch, LEAF, True, 0)
    oldest = opinions.lessons[work.members[branch.start]].sight
    best, least, best_rank = LEAF, math.inf, 0
    for index in range(count):
        test, muddle = work.questions[index], work.muddles[index]
        for side in range(2 if count <= FORESIGHT else 0):
            follow_ups = _list_questions(opinions, work, branch, test, side == 0, count)
            remaining = work.muddles[count + follow_ups]
            for follow_up in range(count, count + follow_ups):
                remaining = min(remaining, work.muddles[follow_up])
            muddle += remaining
        rank = 2 * notice_rank(opinions, subjects[test]) + shows(oldest, test)  # the first lesson stays the rule
        if muddle < least - TIE or (muddle < least + TIE and rank < best_rank):
            best, least, best_rank = test, muddle, rank
    return best


@kernel
def _list_questions(opinions: Opinions, work: Workspace, branch: Branch, given: int, answer: bool, at: int) -> int:
    """List, from place `at`, each question that divides those lessons which give `answer` to `given` (or all, for
    LEAF), with the muddle that it would leave. After them goes the muddle as it stands. Returns how many."""
    praise = censure = 0.0
    lessons, end = 0, at
    for place in range(branch.stop - 1, branch.start - 1, -1):
        lesson = opinions.lessons[work.members[place]]
        if given == LEAF or shows(lesson.sight, given) == answer:
            weight = work.mass[work.members[place]] * lesson.strength
            praise, censure, lessons = praise + max(weight, 0.0), censure - min(weight, 0.0), lessons + 1
            for index in range(1, lesson.sight.count):
                test = lesson.sight.attributes[index]
                work.questions[end] = test
                end += work.present[test] == 0
                work.present[test] += 1
                work.praise[test] += max(weight, 0.0)
                work.censure[test] -= min(weight, 0.0)
    kept = at
    for index in range(at, end):
        test = work.questions[index]
        if work.present[test] < lessons:
            yes_praise, yes_censure = work.praise[test], work.censure[test]
            work.questions[kept] = test
            work.muddles[kept] = _entropy(yes_praise, yes_censure) + _entropy(
                praise - yes_praise, censure - yes_censure
            )
            kept += 1
        work.present[test] = work.praise[test] = work.censure[test] = 0
    work.muddles[kept] = _entropy(praise, censure)
    return kept - at


@kernel
def _entropy(praise: float, censure: float) -> float:
    if praise <= TIE or censure <= TIE:
        return 0.0
    return -praise * log(praise / (praise + censure)) - censure * log(censure / (praise + censure))


@kernel
def shared_attribute(
    opinions: Opinions, work: Workspace, subjects: Ints, branch: Branch, after: int
) -> tuple[int, int]:
    """Of the attributes that all of some lessons have, the next in the order of noticing (or LEAF), and its place."""
    sight, shared, first = opinions.lessons[work.members[branch.start]].sight, LEAF, 0
    for index in range(1, sight.count):
        test, everywhere = sight.attributes[index], True
        for place in range(branch.start, branch.stop):
            everywhere &= shows(opinions.lessons[work.members[place]].sight, test)
        order = notice_rank(opinions, subjects[test]) * sight.count + index
        if everywhere and order > after and (shared == LEAF or order < first):
            shared, first = test, order
    return shared, first


@kernel
def notice_rank(opinions: Opinions, subject: int) -> int:
    """0 for the subject that it notices first, and `noticed_count` for any that its genes do not name."""
    for rank in range(opinions.noticed_count):
        if opinions.noticed[rank] == subject:
            return rank
    return opinions.noticed_count
