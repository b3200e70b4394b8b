"""The `leads to` term: the chance of a result, times the best option that it opens, discounted for each step.

That is worked out afresh from today's drives and opinions, by a few rounds of value iteration over its links. Nothing
is stored with the habit, so a creature that has gone off a food stops working for it at once.
"""

from alife.brain.expectation import appetite, best_use, predict
from alife.brain.experience import desperation
from alife.brain.foresight.links import (
    APPEARS,
    HOLDS,
    HOPE,
    OPENS,
    SEES,
    SHOWS,
    best_chance,
    chance_of,
    is_true,
    number_of,
    packed,
    stands_open,
    take_facts,
    tool_for,
)
from alife.brain.opinions.lookup import shows
from alife.brain.state import A_GATE, CURIOSITY, LINK_CONDITIONS, Brain, Candidate, Link, Sight
from alife.brain.workspace import Prospect, Workspace
from alife.core.jit.kernels import kernel
from alife.core.records import Table
from alife.core.verbs import CARRY, TRICK_BITS
from alife.core.vocabulary import NONE

DISCOUNT = 0.9  # for each step
OUT_OF_MIND = 0.4  # what a tool is worth with nothing in mind to use it on, as a share
NOSINESS = 0.15  # what it is worth to look behind a lid or a gate, until that has grown stale
STALE = 10  # the square of the openings that halve that
ELSEWHERE = 0.3  # what is left of the chance of finding a thing, if it knows of one in another place
DESPAIR = 8  # the desperation at which it hopes as if each deed had worked once more
MUSING = 4  # with no machine in mind, it weighs its links at one choice in so many
NO_LINK = -1


@kernel
def has_cause_to_plan(brain: Brain) -> bool:
    """Whether any link bears on what it has in mind. Meanwhile, it notes where such things are."""
    foresight, percept, relevant = brain.foresight, brain.percept, False
    for place in range(foresight.link_count if brain.wiring.foresight else 0):
        link, nearest, nearest_tool = foresight.links[place], 1e9, 1e9
        relevant |= brain.choices % MUSING == 0
        for index in range(percept.count):
            candidate = percept.candidates[index]
            if candidate.sight.target > 0 and candidate.sight.count:
                if candidate.sight.attributes[0] == link.kind and candidate.distance < nearest:
                    foresight.places[place, 0], nearest, relevant = candidate.sight.target, candidate.distance, True
                elif NONE != candidate.tool == tool_for(link) and candidate.distance < nearest_tool:
                    foresight.places[place, 1], nearest_tool, relevant = (
                        candidate.sight.target,
                        candidate.distance,
                        True,
                    )
    return relevant


@kernel
def imagine_results(brain: Brain, work: Workspace, inputs: Table, tick: int) -> None:
    """Work out what each link's result is worth in itself. This comes before the real things' expectations."""
    foresight, imagined, context = brain.foresight, work.imagined, brain.percept.context
    imagined.count, imagined.context.count = foresight.link_count, context.count
    for index in range(context.count):
        imagined.context.inputs[index] = context.inputs[index]
    for place in range(foresight.link_count):
        result, candidate = foresight.links[place].result, imagined.candidates[place]
        candidate.accepts, candidate.sight.count, candidate.sight.place = (
            result.accepts & ~TRICK_BITS,
            result.count,
            NONE,
        )
        for index in range(result.count):
            candidate.sight.attributes[index] = result.attributes[index]
    predict(brain, work, imagined)
    take_facts(brain, work, context.load, tick)
    work.hope = HOPE + min(desperation(brain) / DESPAIR, 1.0)
    for place in range(foresight.link_count):
        candidate, is_new = imagined.candidates[place], foresight.links[place].result.change == APPEARS
        best_use(brain, work, inputs, place, candidate.sight, candidate.accepts, is_new, work.prospects[0, place])
        link = foresight.links[place]
        if link.result.change == OPENS and (
            link.kind == link.result.attributes[0] or not is_true(work, _fact_of(link))
        ):
            _peek(brain, link, work.prospects[0, place])


@kernel
def _peek(brain: Brain, link: Link, prospect: Prospect) -> None:
    opened = 0.0
    for hits in link.hits:
        opened += hits
    worth = max(NOSINESS * brain.wiring.curiosity, appetite(brain)) / (1 + opened * opened / STALE)
    if worth > prospect.worth:
        prospect.worth, prospect.term = worth, CURIOSITY


@kernel
def look_ahead(brain: Brain, work: Workspace, inputs: Table) -> None:
    """With the real things' expectations in the workspace, fill `work.prospects` for each number of further steps."""
    foresight, percept, depth = brain.foresight, brain.percept, brain.wiring.foresight
    for index in range(percept.count):
        candidate = percept.candidates[index]
        if candidate.barred:
            best_use(brain, work, inputs, index, candidate.sight, candidate.barred, True, work.in_reach[index])
    for steps in range(depth):
        for place in range(foresight.link_count):
            link, prospect = foresight.links[place], work.prospects[steps, place]
            if steps:
                _copy(work.prospects[0, place], prospect)
                _follow(brain, work, place, steps, prospect)
            if link.result.change == OPENS and not is_true(work, _fact_of(link)):
                _free(brain, work, A_GATE, steps, prospect)
    for place in range(foresight.link_count):
        link = foresight.links[place]
        steps = depth - 1 - _lacks_tool(link, work)
        foresight.promise[place] = (
            DISCOUNT * best_chance(link) * work.prospects[steps, place].worth if steps >= 0 else 0
        )


@kernel
def _fact_of(link: Link) -> int:
    """What it would see, once a link that sets an attribute had come true."""
    return packed(SEES, link.result.attributes[0], link.result.attributes[1])


@kernel
def _lacks_tool(link: Link, work: Workspace) -> int:
    return int(tool_for(link) != NONE and not is_true(work, packed(HOLDS, NONE, tool_for(link))))


@kernel
def _follow(brain: Brain, work: Workspace, place: int, steps: int, prospect: Prospect) -> None:
    """Improve a result's prospect by the links that it would open: as their target, their tool or their condition."""
    foresight, pictured = brain.foresight, work.imagined.candidates[place].sight
    result = foresight.links[place].result
    if result.change == APPEARS:
        _work_on(brain, work, pictured, steps, prospect)
    for other in range(foresight.link_count):
        link = foresight.links[other]
        if result.change == APPEARS and NONE != result.tool == tool_for(link) and _lacks_tool(link, work) and steps > 1:
            _consider(prospect, other, best_chance(link), DISCOUNT, work.prospects[steps - 2, other])
        for index in range(LINK_CONDITIONS if result.change != APPEARS and other != place else 0):
            condition = link.conditions[index]
            own = (
                condition.how == SHOWS
                and link.kind == result.attributes[0]
                and condition.attribute == result.attributes[1]
            )
            if own or number_of(condition) == _fact_of(foresight.links[place]):
                _improve(brain, work, other, number_of(condition), steps, prospect)


@kernel
def _improve(brain: Brain, work: Workspace, place: int, fact: int, steps: int, prospect: Prospect) -> None:
    """By how much likelier a fact would make a link, for a thing in mind."""
    link = brain.foresight.links[place]
    extra, tool = _lacks_tool(link, work), packed(HOLDS, NONE, tool_for(link))
    for index in range(brain.percept.count if steps > extra else 0):
        sight = brain.percept.candidates[index].sight
        if sight.count and sight.attributes[0] == link.kind:
            chance = chance_of(link, work, sight, fact, tool)
            share = 1 - chance_of(link, work, sight, NONE, tool) / chance
            _consider(
                prospect, place, chance, share * (DISCOUNT if extra else 1.0), work.prospects[steps - 1 - extra, place]
            )


@kernel
def _work_on(brain: Brain, work: Workspace, sight: Sight, steps: int, prospect: Prospect) -> None:
    """Improve a prospect by the links for a thing. Getting a tool takes a step."""
    for place in range(brain.foresight.link_count):
        link = brain.foresight.links[place]
        extra = _lacks_tool(link, work)
        if link.kind == sight.attributes[0] and steps > extra and not _is_done(link, sight):
            chance = chance_of(link, work, sight, packed(HOLDS, NONE, tool_for(link)), NONE)
            _consider(prospect, place, chance, DISCOUNT if extra else 1.0, work.prospects[steps - 1 - extra, place])


@kernel
def _free(brain: Brain, work: Workspace, barrier: int, steps: int, prospect: Prospect) -> None:
    """Improve a prospect by the things in mind that are behind a gate, or in one container."""
    foresight = brain.foresight
    for index in range(brain.percept.count):
        candidate = brain.percept.candidates[index]
        if candidate.barred and candidate.barrier == barrier and candidate.sight.count:
            if work.in_reach[index].worth > prospect.worth:
                _copy(work.in_reach[index], prospect)
            _work_on(brain, work, candidate.sight, steps, prospect)
            for place in range(foresight.link_count if candidate.tool != NONE and steps > 1 else 0):
                link = foresight.links[place]
                if tool_for(link) == candidate.tool and _lacks_tool(link, work):
                    _consider(prospect, place, best_chance(link), DISCOUNT, work.prospects[steps - 2, place])


@kernel
def _is_done(link: Link, sight: Sight) -> bool:
    """Whether a thing already has what a link would give it."""
    result = link.result
    return result.change != APPEARS and result.attributes[0] == link.kind and shows(sight, result.attributes[1])


@kernel
def _consider(prospect: Prospect, link: int, chance: float, share: float, further: Prospect) -> None:
    worth = DISCOUNT * chance * share * further.worth
    if worth > prospect.worth:
        prospect.worth, prospect.link, prospect.chance = worth, link, chance


@kernel
def _copy(original: Prospect, copy: Prospect) -> None:
    copy.worth, copy.link, copy.chance = original.worth, original.link, original.chance
    copy.verb, copy.term, copy.kind = original.verb, original.term, original.kind


@kernel
def leads_to(brain: Brain, work: Workspace, verb: int, candidate: Candidate) -> float:
    """An option's term. It leaves the first step in `work.first`, and what follows from that in `work.second`."""
    foresight, sight, depth = brain.foresight, candidate.sight, brain.wiring.foresight
    best, things, likeliest = work.first, 0.0, 0.0
    best.worth, best.link = 0, NO_LINK
    for place in range(foresight.link_count if sight.count else 0):
        link = foresight.links[place]
        if link.verb == verb and link.kind == sight.attributes[0] and not _is_done(link, sight):
            if stands_open(foresight, verb, sight):
                break
            chance, further = chance_of(link, work, sight, NONE, NONE), work.trying
            _copy(work.prospects[depth - 1, place], further)
            if link.result.change == OPENS:
                _free(brain, work, sight.target, depth - 1, further)
            if link.result.change == APPEARS:  # one of several things may come, so their chances add
                chance *= ELSEWHERE if _is_elsewhere(brain, link, sight) else 1.0
                things, likeliest = things + DISCOUNT * chance * further.worth, likeliest + chance
            _take(work, place, chance, 1.0, further)
        elif verb == CARRY and depth > 1 and NONE != candidate.tool == tool_for(link) and _lacks_tool(link, work):
            _take(work, place, best_chance(link), DISCOUNT * _at_hand(brain, link), work.prospects[depth - 2, place])
    return max(best.worth, things / max(likeliest, 1.0))


@kernel
def _is_elsewhere(brain: Brain, link: Link, sight: Sight) -> bool:
    """Whether it knows of such a thing as a link's result, in a container that is not this one."""
    here = there = False
    for index in range(brain.percept.count):
        candidate = brain.percept.candidates[index]
        if candidate.barrier > 0 and candidate.sight.attributes[0] == link.result.attributes[0]:
            here, there = here or candidate.barrier == sight.target, True
    return there and not here


@kernel
def _take(work: Workspace, link: int, chance: float, share: float, further: Prospect) -> None:
    had = work.first.worth
    _consider(work.first, link, chance, share, further)
    if work.first.worth > had:
        _copy(further, work.second)


@kernel
def _at_hand(brain: Brain, link: Link) -> float:
    for index in range(brain.percept.count):
        candidate = brain.percept.candidates[index]
        if candidate.sight.count and candidate.sight.attributes[0] == link.kind and not candidate.barred:
            return 1.0
    return OUT_OF_MIND


@kernel
def write_plan(brain: Brain, work: Workspace, verb: int, candidate: Candidate) -> None:
    """Keep the chain behind an option, for whoever asks why."""
    foresight, depth = brain.foresight, brain.wiring.foresight
    leads_to(brain, work, verb, candidate)
    step, further, left = work.first, work.second, depth - 1 - (verb == CARRY)
    while step.link != NO_LINK and foresight.step_count < depth:
        foresight.steps[foresight.step_count].link, foresight.steps[foresight.step_count].chance = (
            step.link,
            step.chance,
        )
        foresight.step_count += 1
        foresight.goal_verb, foresight.goal_term, foresight.goal_kind = further.verb, further.term, further.kind
        _copy(further, step)
        if step.link != NO_LINK:
            left = max(left - 1 - _lacks_tool(foresight.links[step.link], work), 0)
            _copy(work.prospects[left, step.link], further)
