"""Grows each verb's opinion tree from its lessons.

A tree first asks a thing's kind, one taught kind after another, so that a lesson reaches only its own
kind. Within a kind it asks whichever yes/no question best sorts strokes from slaps: about an
attribute, a number, or one of the facts of the occasion that `occasions.py` has let in. Untaught kinds fall
through to a small general tree, whose leaves count only where lessons on several kinds agree.

A creature that never tries a thing again can never be stroked for it, so one mistaken slap could last for
life. Bans on thin evidence are therefore weak: it keeps them when left alone, but an offer outweighs them.
"""

from alife.brain.opinions.cues import tie_to_cues
from alife.brain.opinions.lessons import weigh_lessons
from alife.brain.opinions.nodes import has_room, open_leaf, split
from alife.brain.opinions.splits import best_question, notice_rank, shared_attribute
from alife.brain.state import HAS, LEAF, MAX_NODES, WHEN, Opinions
from alife.brain.workspace import Workspace
from alife.core.jit.kernels import kernel
from alife.core.limits import MAX_LESSONS
from alife.core.records import Table
from alife.core.verbs import VERB_COUNT
from alife.core.vocabulary import KIND_SELF

QUESTION_COST = 0.45  # in lessons put right: a lone exception is worth two questions, but at three it is a slip
RELUCTANCE = 3.0  # the weight of slaps at which a doubtful ban has half of its strength
TENTATIVE = (0.2, 0.3, 0.3)  # how far slaps alone reach to a thing that differs in what it notices first, second, third
SEVERAL_KINDS = 3
GENERAL_LEAVES = 6
GENERAL_STRENGTH = 0.5


@kernel
def grow_trees(opinions: Opinions, work: Workspace, inputs: Table, tick: int) -> None:
    """Rebuild every tree."""
    opinions.node_count = VERB_COUNT if opinions.lesson_count and opinions.leaves else 0
    weigh_lessons(opinions, work, tick)
    for verb in range(VERB_COUNT if opinions.node_count else 0):
        count = 0
        for index in range(opinions.lesson_count):
            if opinions.lessons[index].verb == verb and opinions.lessons[index].sight.count:
                work.members[count] = work.members[MAX_LESSONS + count] = index
                count += 1
        _grow_tree(opinions, work, inputs, verb, count)


@kernel
def _grow_tree(opinions: Opinions, work: Workspace, inputs: Table, root: int, count: int) -> None:
    open_leaf(opinions, work, root, 0, count)
    first, node, kinds = opinions.node_count, root, 0
    while opinions.nodes[node].lessons and has_room(opinions) and kinds < opinions.leaves:
        newest = opinions.lessons[work.members[work.branches[node].stop - 1]]
        split(opinions, work, inputs, node, newest.sight.attributes[0])
        node, kinds = opinions.nodes[node].yes + 1, kinds + 1
    opinions.nodes[node].value = 0

    leaves = kinds
    for branch in range(first, MAX_NODES):  # breadth first, as the list of nodes grows
        if branch >= opinions.node_count or leaves >= opinions.leaves:
            break
        if branch != node and opinions.nodes[branch].test == LEAF:
            leaves += _question(opinions, work, inputs, branch)
    _prune(opinions, work, first, first + 2 * kinds)
    _soften_odd_bans(opinions, work, inputs, first)
    for kind in range(first, first + 2 * kinds, 2):
        if opinions.nodes[kind].test == LEAF and work.branches[kind].cost > 0:
            _soften(opinions, work, kind)
        elif opinions.nodes[kind].test == LEAF and opinions.nodes[kind].value < 0 and leaves < opinions.leaves:
            leaves += _leave_room(opinions, work, inputs, kind)
    tie_to_cues(opinions, work, inputs, root, first)
    if kinds >= SEVERAL_KINDS:
        _generalise(opinions, work, inputs, node, count)


@kernel
def _soften_odd_bans(opinions: Opinions, work: Workspace, inputs: Table, first: int) -> None:
    """Weaken bans that hang on an attribute that it does not naturally notice, until more slaps confirm them."""
    for node in range(first, opinions.node_count):
        question = opinions.nodes[node]
        subject = inputs[question.test].subject
        if question.test != LEAF and question.asks != WHEN and subject != inputs[KIND_SELF].subject:
            if notice_rank(opinions, subject) == opinions.noticed_count:
                _soften(opinions, work, question.yes)
                _soften(opinions, work, question.yes + 1)


@kernel
def _soften(opinions: Opinions, work: Workspace, node: int) -> None:
    if opinions.nodes[node].value < 0:
        opinions.nodes[node].value *= work.branches[node].mass / (work.branches[node].mass + RELUCTANCE)


@kernel
def _leave_room(opinions: Opinions, work: Workspace, inputs: Table, node: int) -> int:
    """Weaken a ban on a whole kind for things that lack what the slapped ones all had."""
    ban, order = opinions.nodes[node].value, 0
    for asked in range(len(TENTATIVE)):
        shared, order = shared_attribute(opinions, work, inputs, work.branches[node], order)
        if shared == LEAF or not has_room(opinions):
            return asked
        split(opinions, work, inputs, node, shared)
        node = opinions.nodes[node].yes
        opinions.nodes[node + 1].value = TENTATIVE[asked] * ban
    return len(TENTATIVE)


@kernel
def _generalise(opinions: Opinions, work: Workspace, inputs: Table, root: int, count: int) -> None:
    """Grow the tree for untaught kinds, from the second copy of the lessons."""
    open_leaf(opinions, work, root, MAX_LESSONS, MAX_LESSONS + count)
    first = opinions.node_count
    leaves = 1 + _question(opinions, work, inputs, root)
    for node in range(first, MAX_NODES):
        if node >= opinions.node_count or leaves >= GENERAL_LEAVES:
            break
        leaves += _question(opinions, work, inputs, node)
    opinions.nodes[root].value = min(opinions.nodes[root].value, 0.0) * _agreement(opinions, work, root)
    for node in range(first, opinions.node_count):
        opinions.nodes[node].value *= _agreement(opinions, work, node)
    _keep_praise_narrow(opinions, root)
    for node in range(first, opinions.node_count):
        _keep_praise_narrow(opinions, node)


@kernel
def _keep_praise_narrow(opinions: Opinions, node: int) -> None:
    """Praise reaches an untaught kind only for an attribute that it has, and never for one that it lacks."""
    question = opinions.nodes[node]
    for side in range(int(question.asks == HAS), 2 if question.test != LEAF else 0):
        opinions.nodes[question.yes + side].value = min(opinions.nodes[question.yes + side].value, 0.0)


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
def _question(opinions: Opinions, work: Workspace, inputs: Table, node: int) -> int:
    """Split a leaf whose lessons disagree, if any question tells them apart. Returns the leaves gained."""
    if work.branches[node].cost == 0 or not has_room(opinions):
        return 0
    best = best_question(opinions, work, inputs, work.branches[node])
    if best != LEAF:
        split(opinions, work, inputs, node, best)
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
