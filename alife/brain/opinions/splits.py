"""Picks the yes/no question that best sorts some lessons' strokes from their slaps."""

import math

from alife.brain.opinions.lookup import exceeds, holds, shows
from alife.brain.state import HAS, LEAF, OVER, WHEN, Lesson, Opinions
from alife.brain.workspace import Branch, Workspace
from alife.core.jit.kernels import kernel
from alife.core.limits import MAX_INPUTS
from alife.core.maths import log
from alife.core.records import Table
from alife.core.vocabulary import NONE

FORESIGHT = 64  # with at most this many questions to choose from, it looks one question further
TIE = 1e-9
CODES = 12  # a subject with no more different numbers may use them as mere names
FEW_CODES = 4  # and with no more than this, it probably does


@kernel
def says_yes(lesson: Lesson, inputs: Table, question: int) -> bool:
    """A question is an input, plus MAX_INPUTS times what it asks."""
    asks, test = question // MAX_INPUTS, question % MAX_INPUTS
    if asks == HAS:
        return shows(lesson.sight, test)
    if asks == WHEN:
        return holds(lesson.sight, lesson.context, test)
    return exceeds(inputs, lesson.sight, test, inputs[test].amount)


@kernel
def best_question(opinions: Opinions, work: Workspace, inputs: Table, branch: Branch) -> int:
    """The question to ask, or LEAF if the lessons all look alike.

    Looking ahead finds rules such as "red or spotted, but not both", where no single question seems to help.
    """
    count = _list_questions(opinions, work, inputs, branch, LEAF, True, 0)
    oldest = opinions.lessons[work.members[branch.start]]
    best, least, best_rank = LEAF, math.inf, 0
    for index in range(count):
        question, muddle = int(work.questions[index]), work.muddles[index]
        for side in range(2 if count <= FORESIGHT else 0):
            follow_ups = _list_questions(opinions, work, inputs, branch, question, side == 0, count)
            remaining = work.muddles[count + follow_ups]
            for follow_up in range(count, count + follow_ups):
                remaining = min(remaining, work.muddles[follow_up])
            muddle += remaining
        rank = 2 * _rank(opinions, inputs, question) + says_yes(
            oldest, inputs, question
        )  # the first lesson stays the rule
        if muddle < least - TIE or (muddle < least + TIE and rank < best_rank):
            best, least, best_rank = question, muddle, rank
    return best


@kernel
def _rank(opinions: Opinions, inputs: Table, question: int) -> int:
    """Of two questions that do equally well, it asks the lower."""
    asks, subject = question // MAX_INPUTS, inputs[question % MAX_INPUTS].subject
    if asks == WHEN:
        return -1
    unlikely = inputs[question % MAX_INPUTS].numeric and (asks == OVER) == (inputs[subject].numbers <= FEW_CODES)
    return 2 * notice_rank(opinions, subject) + unlikely


@kernel
def _list_questions(
    opinions: Opinions, work: Workspace, inputs: Table, branch: Branch, given: int, answer: bool, at: int
) -> int:
    """List, from place `at`, each question that divides those lessons which give `answer` to `given` (or all, for
    LEAF), with the muddle that it would leave. After them goes the muddle as it stands. Returns how many."""
    praise = censure = 0.0
    lessons = met = 0
    for place in range(branch.stop - 1, branch.start - 1, -1):
        member = work.members[place]
        lesson = opinions.lessons[member]
        if given == LEAF or says_yes(lesson, inputs, given) == answer:
            weight = work.mass[member] * lesson.strength
            praise, censure, lessons = praise + max(weight, 0.0), censure - min(weight, 0.0), lessons + 1
            for index in range(1, lesson.sight.count + work.heeded_count[member]):
                occasional = index >= lesson.sight.count
                test = work.heeded[member, index - lesson.sight.count] if occasional else lesson.sight.attributes[index]
                if work.present[test] == 0:
                    work.met[met], met = test + MAX_INPUTS * WHEN * occasional, met + 1
                work.present[test] += 1
                work.praise[test] += max(weight, 0.0)
                work.censure[test] -= min(weight, 0.0)
    kept = at
    for index in range(met):
        test = work.met[index] % MAX_INPUTS
        subject = inputs[inputs[test].subject]
        if work.present[test] < lessons and not (inputs[test].numeric and subject.numbers > CODES):
            work.questions[kept] = work.met[index]
            work.muddles[kept] = _muddle(praise, censure, work.praise[test], work.censure[test])
            kept += 1
        if inputs[test].numeric and test == _lowest(work, inputs, subject.least):
            kept += _list_cut(work, inputs, test, praise, censure, kept)
    for index in range(met):
        test = work.met[index] % MAX_INPUTS
        work.present[test] = work.praise[test] = work.censure[test] = 0
    work.muddles[kept] = _entropy(praise, censure)
    return kept - at


@kernel
def _lowest(work: Workspace, inputs: Table, number: int) -> int:
    """The first input, from one number up, that any of the lessons has; or NONE."""
    while number != NONE and not work.present[number]:
        number = inputs[number].above
    return number


@kernel
def _list_cut(work: Workspace, inputs: Table, lowest: int, praise: float, censure: float, at: int) -> int:
    """List the best place to cut one subject's numbers, if it has two. Returns how many questions that is."""
    praise_over = censure_over = 0.0
    number, least = int(lowest), math.inf
    while number != NONE:
        praise_over, censure_over = praise_over + work.praise[number], censure_over + work.censure[number]
        number = int(inputs[number].above)
    number = int(lowest)
    higher = int(_lowest(work, inputs, inputs[number].above))
    while higher != NONE:
        praise_over, censure_over = praise_over - work.praise[number], censure_over - work.censure[number]
        muddle = _muddle(praise, censure, praise_over, censure_over)
        if muddle < least - TIE and inputs[higher].amount > inputs[number].amount:
            work.questions[at], work.muddles[at], least = number + MAX_INPUTS * OVER, muddle, muddle
        number, higher = higher, int(_lowest(work, inputs, inputs[higher].above))
    return int(least < math.inf)


@kernel
def _muddle(praise: float, censure: float, yes_praise: float, yes_censure: float) -> float:
    return _entropy(yes_praise, yes_censure) + _entropy(praise - yes_praise, censure - yes_censure)


@kernel
def _entropy(praise: float, censure: float) -> float:
    if praise <= TIE or censure <= TIE:
        return 0.0
    return -praise * log(praise / (praise + censure)) - censure * log(censure / (praise + censure))


@kernel
def shared_attribute(opinions: Opinions, work: Workspace, inputs: Table, branch: Branch, after: int) -> tuple[int, int]:
    """Of the attributes that all of some lessons have, the next in the order of noticing (or LEAF), and its place."""
    sight, shared, first = opinions.lessons[work.members[branch.start]].sight, LEAF, 0
    for index in range(1, sight.count):
        test, everywhere = sight.attributes[index], True
        for place in range(branch.start, branch.stop):
            everywhere &= shows(opinions.lessons[work.members[place]].sight, test)
        order = notice_rank(opinions, inputs[test].subject) * sight.count + index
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
