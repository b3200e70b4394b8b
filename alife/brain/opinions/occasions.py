"""Picks the facts of the occasion that an opinion tree may ask about.

Any lesson has a dozen, nearly all beside the point, so each has a price in bits. One is heeded if it shortens the
description of a verb's verdicts by more than its price, where the things' own attributes and a change of the keeper's
mind compete to explain them. This is forward selection of a decision table, by minimum description length.
"""

from alife.brain.opinions.lookup import holds, shows
from alife.brain.state import HAS, MAX_HEEDED, WHEN, Lesson, Opinions
from alife.brain.workspace import Workspace
from alife.core.jit.kernels import kernel
from alife.core.maths import halved
from alife.core.verbs import VERB_COUNT
from alife.core.vocabulary import ALONE, DAY, KIND_SELF, NEVER, NIGHT, NONE, SHELTERED

# Prices, in bits.
ATTRIBUTE, TIME, TALK, CHANGE_OF_MIND, PLACE, LOAD, OTHER = 0.5, 2.0, 2.0, 2.9, 3.0, 3.5, 4.5

SINCE = 2  # besides HAS and WHEN: whether a lesson is one of those from some place on
SINGLE_FACTS = 4
ROUNDS = 4
PRIOR = 0.5  # the strokes, and the slaps, that a group is taken to begin with


@kernel
def heed_occasions(opinions: Opinions, work: Workspace) -> None:
    """Fill `work.heeded`. A cue that has been praised is always heeded."""
    for index in range(opinions.lesson_count):
        work.heeded_count[index] = 0
    for verb in range(VERB_COUNT):
        count = praised = circumstances = 0
        for index in range(opinions.lesson_count):
            lesson = opinions.lessons[index]
            if lesson.verb == verb and lesson.sight.count:
                work.members[count] = index
                count, praised = count + 1, praised + (lesson.strength > 0)
                circumstances += lesson.context.count + (lesson.context.cue != NONE)
        for place in range(count):
            lesson = opinions.lessons[work.members[place]]
            if lesson.cued and lesson.strength > 0 and work.heeded_count[work.members[place]] == 0:
                _heed(opinions, work, count, lesson.context.cue)
        if circumstances and 0 < praised < count:
            _select(opinions, work, count)


@kernel
def _select(opinions: Opinions, work: Workspace, count: int) -> None:
    for place in range(count):
        work.cell[1, place] = place
        for earlier in range(place):
            if _kind(opinions, work, earlier) == _kind(opinions, work, place):
                work.cell[1, place] = work.cell[1, earlier]
                break
    for _ in range(ROUNDS):
        _keep_groups(work, count)
        sort, fact = _best_fact(opinions, work, count)
        if fact == NONE:
            break
        _divide(opinions, work, count, sort, fact)
        if sort == WHEN:
            _heed(opinions, work, count, fact)


@kernel
def _kind(opinions: Opinions, work: Workspace, place: int) -> int:
    return opinions.lessons[work.members[place]].sight.attributes[0]


@kernel
def _best_fact(opinions: Opinions, work: Workspace, count: int) -> tuple[int, int]:
    """Whatever best divides the groups further, for its price; or NONE if nothing pays."""
    best_sort, best, likeliest, tried = HAS, NONE, _divide(opinions, work, count, SINCE, 0), 0
    for place in range(count - 1, -1, -1):
        lesson = opinions.lessons[work.members[place]]
        facts = SINGLE_FACTS + lesson.context.count
        for index in range(facts + lesson.sight.count):
            if index < facts:
                sort, (fact, price) = WHEN, _priced(lesson, index)
            elif index > facts:
                sort, fact, price = HAS, int(lesson.sight.attributes[index - facts]), ATTRIBUTE
            else:
                turned = lesson.strength * opinions.lessons[work.members[max(place - 1, 0)]].strength < 0
                sort, fact, price = SINCE, place * turned, CHANGE_OF_MIND
            if sort != SINCE and fact > NEVER and not work.present[fact]:
                work.present[fact], work.met[tried], tried = 1, fact, tried + 1
            elif sort != SINCE or not fact:
                continue
            likelihood = _divide(opinions, work, count, sort, fact) * halved(price)
            if likelihood > likeliest:
                best_sort, best, likeliest = sort, fact, likelihood
    for index in range(tried):
        work.present[work.met[index]] = 0
    return best_sort, best


@kernel
def _priced(lesson: Lesson, index: int) -> tuple[int, float]:
    """One fact of a lesson's occasion. Day and being alone are what is usual, so it asks only about their opposites."""
    context = lesson.context
    if index == 0:
        return int(context.cue), 0.0 if lesson.cued else TALK
    if index == 1:
        return int(lesson.sight.place), PLACE
    if index == 2:
        return int(context.load), LOAD
    if index == 3:
        return NONE if context.cue != NONE else int(context.after), OTHER
    fact = int(context.inputs[index - SINGLE_FACTS])
    usual = fact == DAY or fact == ALONE or fact >= KIND_SELF
    return NONE if usual else fact, TIME if fact == NIGHT else PLACE if fact == SHELTERED else OTHER


@kernel
def _divide(opinions: Opinions, work: Workspace, count: int, sort: int, fact: int) -> float:
    """Try halving each group by a fact. Returns the chance of the verdicts, if each half has its own rate of praise."""
    for group in range(2 * count):
        work.tally[group, 0] = work.tally[group, 1] = 0
    chance = 1.0
    for place in range(count):
        lesson = opinions.lessons[work.members[place]]
        if sort == SINCE:
            has = place >= fact
        else:
            has = shows(lesson.sight, fact) if sort == HAS else holds(lesson.sight, lesson.context, fact)
        group, verdict = 2 * work.cell[0, place] + int(has), int(lesson.strength > 0)
        chance *= (work.tally[group, verdict] + PRIOR) / (work.tally[group, 0] + work.tally[group, 1] + 2 * PRIOR)
        work.tally[group, verdict] += 1
        work.cell[1, place] = group
    return chance


@kernel
def _keep_groups(work: Workspace, count: int) -> None:
    """Take the groups on trial as settled, numbered from 0."""
    for group in range(2 * count):
        work.tally[group, 2] = -1
    groups = 0
    for place in range(count):
        if work.tally[work.cell[1, place], 2] < 0:
            work.tally[work.cell[1, place], 2], groups = groups, groups + 1
        work.cell[0, place] = work.tally[work.cell[1, place], 2]


@kernel
def _heed(opinions: Opinions, work: Workspace, count: int, fact: int) -> None:
    for place in range(count):
        member = work.members[place]
        lesson, known = opinions.lessons[member], False
        for index in range(work.heeded_count[member]):
            known |= work.heeded[member, index] == fact
        if not known and work.heeded_count[member] < MAX_HEEDED and holds(lesson.sight, lesson.context, fact):
            work.heeded[member, work.heeded_count[member]] = fact
            work.heeded_count[member] += 1
