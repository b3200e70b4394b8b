"""Grows each verb's opinion tree from its lessons.

A tree first asks a thing's kind, one taught kind after another, so that a lesson reaches only its own
kind. Within a kind it asks whichever yes/no question best sorts strokes from slaps. Untaught kinds fall
through to a small general tree, whose leaves count only where lessons on several kinds agree.

A creature that never tries a thing again can never be stroked for it, so one mistaken slap could last for
life. Bans on thin evidence are therefore weak: it keeps them when left alone, but an offer outweighs them.
"""

from alife.brain.opinions.lessons import weigh_lessons
from alife.brain.opinions.lookup import shows
from alife.brain.opinions.splits import best_question, notice_rank, shared_attribute
from alife.brain.state import LEAF, MAX_NODES, Branch, Opinions, Workspace
from alife.core.jit.kernels import kernel
from alife.core.limits import MAX_LESSONS
from alife.core.records import Ints
from alife.core.verbs import VERB_COUNT
from alife.core.vocabulary import KIND_SELF

HESITANCY = 0.25  # the weight of "no opinion" in every leaf, so that faded lessons count for little
QUESTION_COST = 0.45  # in lessons put right: a lone exception is worth two questions, but at three it is a slip
RELUCTANCE = 3.0  # the weight of slaps at which a doubtful ban has half of its strength
TENTATIVE = (0.2, 0.3, 0.3)  # how far slaps alone reach to a thing that differs in what it notices first, second, third
SEVERAL_KINDS = 3
GENERAL_LEAVES = 6
GENERAL_STRENGTH = 0.5


@kernel
def grow_trees(opinions: Opinions, work: Workspace, subjects: Ints, tick: int) -> None:
    """Rebuild every tree. `subjects` gives the subject of each input."""
    opinions.node_count = VERB_COUNT if opinions.lesson_count and opinions.leaves else 0
    weigh_lessons(opinions, work, tick)
    for verb in range(VERB_COUNT if opinions.node_count else 0):
        count = 0
        for index in range(opinions.lesson_count):
            if opinions.lessons[index].verb == verb and opinions.lessons[index].sight.count:
                work.members[count] = work.members[MAX_LESSONS + count] = index
                count += 1
        _grow_tree(opinions, work, subjects, verb, count)


@kernel
def _grow_tree(opinions: Opinions, work: Workspace, subjects: Ints, root: int, count: int) -> None:
    _open(opinions, work, root, 0, count)
    first, node, kinds = opinions.node_count, root, 0
    while _size(work.branches[node]) and opinions.node_count + 2 <= len(opinions.nodes) and kinds < opinions.leaves:
        newest = opinions.lessons[work.members[work.branches[node].stop - 1]]
        _split(opinions, work, node, newest.sight.attributes[0])
        node, kinds = opinions.nodes[node].yes + 1, kinds + 1
    opinions.nodes[node].value = 0

    leaves = kinds
    for branch in range(first, MAX_NODES):  # breadth first, as the list of nodes grows
        if branch >= opinions.node_count or leaves >= opinions.leaves:
            break
        if branch != node and opinions.nodes[branch].test == LEAF:
            leaves += _question(opinions, work, subjects, branch)
    _prune(opinions, work, first, first + 2 * kinds)
    _soften_odd_bans(opinions, work, subjects, first)
    for kind in range(first, first + 2 * kinds, 2):
        if opinions.nodes[kind].test == LEAF and work.branches[kind].cost > 0:
            _soften(opinions, work, kind)
        elif opinions.nodes[kind].test == LEAF and opinions.nodes[kind].value < 0 and leaves < opinions.leaves:
            leaves += _leave_room(opinions, work, subjects, kind)
    if kinds >= SEVERAL_KINDS:
        _generalise(opinions, work, subjects, node, count)


@kernel
def _soften_odd_bans(opinions: Opinions, work: Workspace, subjects: Ints, first: int) -> None:
    """Weaken bans that hang on an attribute that it does not naturally notice, until more slaps confirm them."""
    for node in range(first, opinions.node_count):
        question = opinions.nodes[node]
        if question.test != LEAF and subjects[question.test] != subjects[KIND_SELF]:
            if notice_rank(opinions, subjects[question.test]) == opinions.noticed_count:
                _soften(opinions, work, question.yes)
                _soften(opinions, work, question.yes + 1)


@kernel
def _soften(opinions: Opinions, work: Workspace, node: int) -> None:
    if opinions.nodes[node].value < 0:
        opinions.nodes[node].value *= work.branches[node].mass / (work.branches[node].mass + RELUCTANCE)


@kernel
def _leave_room(opinions: Opinions, work: Workspace, subjects: Ints, node: int) -> int:
    """Weaken a ban on a whole kind for things that lack what the slapped ones all had."""
    ban, order = opinions.nodes[node].value, 0
    for asked in range(len(TENTATIVE)):
        shared, order = shared_attribute(opinions, work, subjects, work.branches[node], order)
        if shared == LEAF or opinions.node_count + 2 > len(opinions.nodes):
            return asked
        _split(opinions, work, node, shared)
        node = opinions.nodes[node].yes
        opinions.nodes[node + 1].value = TENTATIVE[asked] * ban
    return len(TENTATIVE)


@kernel
def _generalise(opinions: Opinions, work: Workspace, subjects: Ints, root: int, count: int) -> None:
    """Grow the tree for untaught kinds, from the second copy of the lessons."""
    _open(opinions, work, root, MAX_LESSONS, MAX_LESSONS + count)
    first = opinions.node_count
    leaves = 1 + _question(opinions, work, subjects, root)
    for node in range(first, MAX_NODES):
        if node >= opinions.node_count or leaves >= GENERAL_LEAVES:
            break
        leaves += _question(opinions, work, subjects, node)
    opinions.nodes[root].value *= _agreement(opinions, work, root)
    for node in range(first, opinions.node_count):
        opinions.nodes[node].value *= _agreement(opinions, work, node)


@kernel
def _agreement(opinions: Opinions, work: Workspace, node: int) -> float:
    """How far a general leaf counts: only if its lessons are of one mind, and about several kinds."""
    branch = work.branches[node]
    kinds = 0
    for place in range(branch.start, branch.stop):
        kind = opinions.lessons[work.members[place]].sight.attributes[0]
        kinds += 1 - work.present[kind]
        work.present[kind] = 1
    for place in range(branch.start, branch.stop):
        work.present[opinions.lessons[work.members[place]].sight.attributes[0]] = 0
    return GENERAL_STRENGTH if kinds >= SEVERAL_KINDS and branch.cost == 0 else 0.0


@kernel
def _open(opinions: Opinions, work: Workspace, node: int, start: int, stop: int) -> None:
    """Make a node the leaf for some lessons."""
    praise = censure = verdict = mass = settled = 0.0
    for place in range(start, stop):
        member = work.members[place]
        strength = opinions.lessons[member].strength
        mass, settled = mass + work.mass[member], settled + work.settled[member]
        verdict += work.mass[member] * strength
        praise += work.mass[member] * max(strength, 0.0)
        censure -= work.mass[member] * min(strength, 0.0)
    leaf, branch = opinions.nodes[node], work.branches[node]
    leaf.test, leaf.yes, leaf.lessons, leaf.value = LEAF, 0, stop - start, verdict / (mass + HESITANCY)
    branch.start, branch.stop, branch.cost = start, stop, min(praise, censure)
    branch.mass, branch.typical = mass, settled / max(stop - start, 1)


@kernel
def _size(branch: Branch) -> int:
    return branch.stop - branch.start


@kernel
def _split(opinions: Opinions, work: Workspace, node: int, test: int) -> None:
    """Turn a leaf into a question, keeping each side's lessons oldest first."""
    start, stop = work.branches[node].start, work.branches[node].stop
    middle, others = start, 0
    for place in range(start, stop):
        member = work.members[place]
        if shows(opinions.lessons[member].sight, test):
            work.members[middle] = member
            middle += 1
        else:
            work.active[others] = member
            others += 1
    for index in range(others):
        work.members[middle + index] = work.active[index]
    yes = opinions.node_count
    opinions.node_count += 2
    opinions.nodes[node].test, opinions.nodes[node].yes = test, yes
    _open(opinions, work, yes, start, middle)
    _open(opinions, work, yes + 1, middle, stop)


@kernel
def _question(opinions: Opinions, work: Workspace, subjects: Ints, node: int) -> int:
    """Split a leaf whose lessons disagree, if any question tells them apart. Returns the leaves gained."""
    if work.branches[node].cost == 0 or opinions.node_count + 2 > len(opinions.nodes):
        return 0
    best = best_question(opinions, work, subjects, work.branches[node])
    if best != LEAF:
        _split(opinions, work, node, best)
    return 0 if best == LEAF else 1


@kernel
def _prune(opinions: Opinions, work: Workspace, first: int, deep: int) -> None:
    """Take back questions that do not earn their cost, from the deepest up. Questions about kinds stay."""
    for node in range(opinions.node_count - 1, first - 1, -1):
        question = opinions.nodes[node]
        if question.test != LEAF and (node >= deep or (node - first) % 2 == 0):
            cost = work.branches[question.yes].cost + work.branches[question.yes + 1].cost
            cost += QUESTION_COST * work.branches[node].typical
            if cost < work.branches[node].cost:
                work.branches[node].cost = cost
            else:
                question.test = LEAF
