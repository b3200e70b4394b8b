"""What deeds lead to. A link is a schema, in Drescher's sense: a context, an action and a result, with its reliability.

A link is made the first time that its result follows its deed. After each trial, its conditions are chosen afresh: the
one or two facts that give the shortest description of when it has worked. A tool counts as needed until it has worked
without.
"""

import numpy as np

from alife.brain.foresight.memory import is_fresh, recalls_before
from alife.brain.opinions.lookup import shows
from alife.brain.state import (
    LINK_CONDITIONS,
    MAX_FACTS,
    MAX_TRIALS,
    PICTURED,
    Brain,
    Fact,
    Foresight,
    Link,
    Result,
    Sight,
)
from alife.brain.workspace import Workspace
from alife.core.jit.kernels import kernel
from alife.core.limits import MAX_INPUTS
from alife.core.vocabulary import NONE

APPEARS, SETS, OPENS = range(3)  # the changes that a result can be
SHOWS, HOLDS, SEES, SAW = range(4)  # the sorts of fact
ODDS = np.array([0.4, 0.5, 0.2, 0.15])  # of each sort of fact being a condition, beside having none
HOPE, CAUTION = 0.15, 0.45  # the hits and the misses that an untried case begins with
RECENCY = 0.85  # what a trial still counts for, after another of the same case


def _evidence() -> np.ndarray:
    """[hits, misses], the chance of one such sequence, if its rate is not known."""
    table = np.ones((MAX_TRIALS + 1, MAX_TRIALS + 1))
    for hits, misses in np.ndindex(table.shape):
        if hits or misses:
            before, same = (table[hits - 1, misses], hits) if hits else (table[hits, misses - 1], misses)
            table[hits, misses] = before * (same - 0.5) / (hits + misses)
    return table


EVIDENCE = _evidence()


@kernel
def packed(how: int, kind: int, attribute: int) -> int:
    return (int(how) * MAX_INPUTS + int(kind)) * MAX_INPUTS + int(attribute)


@kernel
def number_of(fact: Fact) -> int:
    return packed(fact.how, fact.kind, fact.attribute)


@kernel
def _unpack(number: int, fact: Fact) -> None:
    fact.how, fact.kind, fact.attribute = _how(number), _kind(number), number % MAX_INPUTS


@kernel
def _kind(number: int) -> int:
    return number // MAX_INPUTS % MAX_INPUTS


@kernel
def _how(number: int) -> int:
    return number // (MAX_INPUTS * MAX_INPUTS)


@kernel
def take_facts(brain: Brain, work: Workspace, load: int, tick: int) -> None:
    """List in `work.facts` what holds whatever the target is: its load, and what it sees and saw."""
    memory, count = brain.memory, int(load != NONE)
    work.facts[0] = packed(HOLDS, NONE, load)
    for place in range(memory.room):
        item = memory.items[place]
        if not item.thing and is_fresh(memory, item, tick):
            work.facts[count], work.facts[count + 1] = (
                packed(SEES, item.kind, item.now),
                packed(SAW, item.kind, item.before),
            )
            count += 1 + recalls_before(memory, item, tick)
    work.fact_count = count


@kernel
def is_true(work: Workspace, fact: int) -> bool:
    found = False
    for index in range(work.fact_count):
        found |= work.facts[index] == fact
    return found


@kernel
def chance_of(link: Link, work: Workspace, sight: Sight, supposed: int, also: int) -> float:
    """That a link comes true for a thing, with the facts in the workspace and up to two more (or NONE)."""
    case = 0
    for index in range(LINK_CONDITIONS):
        condition = link.conditions[index]
        fact = number_of(condition)
        if condition.attribute != NONE:
            holds = shows(sight, condition.attribute) if condition.how == SHOWS else is_true(work, fact)
            case |= (holds or fact == supposed or fact == also) << index
    return (link.hits[case] + work.hope) / (link.tries[case] + work.hope + CAUTION)


@kernel
def best_chance(link: Link) -> float:
    best = 0.0
    for case in range(len(link.tries)):
        best = max(best, (link.hits[case] + HOPE) / (link.tries[case] + HOPE + CAUTION) * (link.tries[case] > 0))
    return best


@kernel
def stands_open(foresight: Foresight, verb: int, sight: Sight) -> bool:
    """Whether a deed is the way to open a thing that is open already. Nothing can come of that."""
    found = False
    for place in range(foresight.link_count):
        link, result = foresight.links[place], foresight.links[place].result
        if link.verb == verb and result.change == OPENS and link.kind == sight.attributes[0] == result.attributes[0]:
            found |= shows(sight, result.attributes[1])
    return found


@kernel
def tool_for(link: Link) -> int:
    """The input for holding what it needs, or NONE."""
    first = link.conditions[0]
    return first.attribute if first.how == HOLDS else NONE


@kernel
def witness(brain: Brain, work: Workspace, verb: int, sight: Sight, results: int, source: int, tick: int) -> None:
    """Learn from a deed that had so many of `work.results`, with the facts in the workspace."""
    foresight, kind, came_true, concerned = brain.foresight, sight.attributes[0], 0, 0
    if not (brain.learns and sight.count and len(foresight.trials)) or stands_open(foresight, verb, sight):
        return
    for index in range(results):
        came_true |= 1 << _link_for(foresight, verb, kind, work.results[index], source, came_true, tick)
    for link in range(foresight.link_count):
        concerned |= (foresight.links[link].verb == verb and foresight.links[link].kind == kind) << link
        if concerned >> link & 1 and sight.target > 0:
            foresight.places[link, 0] = sight.target
    if concerned:
        _record(foresight, work, verb, sight, came_true)
        _index_trials(foresight, work, verb, kind)
        for link in range(foresight.link_count):
            if concerned >> link & 1:
                _revise(foresight, work, link)


@kernel
def _link_for(foresight: Foresight, verb: int, kind: int, result: Result, source: int, kept: int, tick: int) -> int:
    """Its place. A new one takes that of the link that came true longest ago, if there is no other."""
    place = 0
    for index in range(foresight.link_count):
        link, same = foresight.links[index], 0
        for item in range(PICTURED):
            same += link.result.attributes[item] == result.attributes[item]
        if link.verb == verb and link.kind == kind and link.result.change == result.change and same == PICTURED:
            link.used = tick
            return index
        if kept >> place & 1 or (link.used < foresight.links[place].used and not kept >> index & 1):
            place = index
    if foresight.link_count < len(foresight.links):
        place, foresight.link_count = int(foresight.link_count), foresight.link_count + 1
    link = foresight.links[place]
    link.verb, link.kind, link.source, link.used = verb, kind, source, tick
    link.result.change, link.result.count, link.result.accepts = result.change, result.count, result.accepts
    link.result.tool = result.tool
    for item in range(PICTURED):
        link.result.attributes[item] = result.attributes[item]
    foresight.promise[place] = foresight.places[place, 0] = foresight.places[place, 1] = 0
    for trial in range(foresight.trial_count):
        foresight.trials[trial].came_true &= ~(1 << place)
    return place


@kernel
def _record(foresight: Foresight, work: Workspace, verb: int, sight: Sight, came_true: int) -> None:
    if foresight.trial_count == len(foresight.trials):
        _forget_a_trial(foresight)
    trial = foresight.trials[foresight.trial_count]
    foresight.trial_count += 1
    trial.verb, trial.kind, trial.came_true = verb, sight.attributes[0], came_true
    trial.count = min(sight.count - 1, MAX_FACTS // 3)
    for index in range(MAX_FACTS):
        _unpack(int(sight.attributes[1 + index]) if index < trial.count else NONE, trial.facts[index])
    for index in range(work.fact_count):
        if trial.count < MAX_FACTS and _kind(work.facts[index]) != trial.kind:  # the target speaks for its own kind
            _unpack(work.facts[index], trial.facts[trial.count])
            trial.count += 1


@kernel
def _forget_a_trial(foresight: Foresight) -> None:
    """The oldest of the deed that it has most of, so that a common machine does not crowd out a rare one."""
    oldest = most = 0
    for index in range(foresight.trial_count):
        trial, alike = foresight.trials[index], 0
        for later in range(index, foresight.trial_count):
            alike += foresight.trials[later].verb == trial.verb and foresight.trials[later].kind == trial.kind
        if alike > most:
            oldest, most = index, alike
    foresight.trial_count -= 1
    for index in range(oldest, foresight.trial_count):
        foresight.trials[index] = foresight.trials[index + 1]


@kernel
def _index_trials(foresight: Foresight, work: Workspace, verb: int, kind: int) -> None:
    """List every fact of one deed's trials in the workspace, with the trials that had it. The first is no fact."""
    work.facts[0], work.trials_with[0], work.fact_count = NONE, 0, 1
    for number in range(foresight.trial_count):
        trial = foresight.trials[number]
        for index in range(trial.count if trial.verb == verb and trial.kind == kind else 0):
            fact, place = number_of(trial.facts[index]), 1
            while place < work.fact_count and work.facts[place] != fact:
                place += 1
            if place == work.fact_count and place < len(work.facts):
                work.facts[place], work.trials_with[place], work.fact_count = fact, 0, place + 1
            if place < work.fact_count:
                work.trials_with[place] |= 1 << number


@kernel
def _revise(foresight: Foresight, work: Workspace, place: int) -> None:
    link, tried, worked = foresight.links[place], 0, 0
    for number in range(foresight.trial_count):
        trial = foresight.trials[number]
        tried |= (trial.verb == link.verb and trial.kind == link.kind) << number
        worked |= (trial.came_true >> place & 1) << number
    tool = first = second = 0
    for index in range(1, work.fact_count):
        if _how(work.facts[index]) == HOLDS and worked and worked & ~work.trials_with[index] == 0:
            tool = index
    among, likeliest = tried & work.trials_with[tool] if tool else tried, 0.0
    for one in range(min(work.fact_count, 64)):
        for other in range(max(one, 1)):
            odds = (ODDS[_how(work.facts[one])] if one else 1.0) * (ODDS[_how(work.facts[other])] if other else 1.0)
            for case in range(4):
                these = among & (work.trials_with[one] ^ -(case & 1)) & (work.trials_with[other] ^ -(case >> 1))
                odds *= EVIDENCE[_count(these & worked), _count(these & ~worked)]
            if odds > likeliest:
                first, second, likeliest = one, other, odds
    for case in range(len(link.tries)):
        link.tries[case] = link.hits[case] = 0
    for number in range(foresight.trial_count):
        if tried >> number & 1:
            case = (work.trials_with[tool] >> number & 1) | (work.trials_with[first] >> number & 1) << 1
            case |= (work.trials_with[second] >> number & 1) << 2
            link.tries[case] = RECENCY * link.tries[case] + 1
            link.hits[case] = RECENCY * link.hits[case] + (worked >> number & 1)
    _unpack(work.facts[tool], link.conditions[0])
    _unpack(work.facts[first], link.conditions[1])
    _unpack(work.facts[second], link.conditions[2])


@kernel
def _count(bits: int) -> int:
    count = 0
    while bits:
        bits, count = bits & (bits - 1), count + 1
    return count
