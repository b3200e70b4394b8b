"""Ties praise to its cue, and each step of a routine to the step before.

Words are rare, so praise that has only ever followed one word is probably for following it. That needs no slap to
compare it with (the size principle). What is left for other occasions shrinks with each such lesson.
"""

from alife.brain.opinions.nodes import has_room, split
from alife.brain.state import LEAF, MAX_NODES, WHEN, Opinions
from alife.brain.workspace import Workspace
from alife.core.jit.kernels import kernel
from alife.core.limits import MAX_INPUTS
from alife.core.maths import power
from alife.core.records import Table
from alife.core.verbs import IS_TRICK, VERB_COUNT
from alife.core.vocabulary import AT_ONCE, FIRST_AFTER, NONE

UNCUED = 0.3  # what one praise on cue leaves of its approval without the cue


@kernel
def tie_to_cues(opinions: Opinions, work: Workspace, inputs: Table, verb: int, first: int) -> None:
    """Divide the approving leaves of a verb's tree, which are among the nodes from `first` on."""
    for node in range(first, MAX_NODES):
        if node >= opinions.node_count or not has_room(opinions):
            break
        leaf = opinions.nodes[node]
        signal = _signal(opinions, work, node) if leaf.test == LEAF and leaf.value > 0 else NONE
        if signal != NONE:
            split(opinions, work, inputs, node, signal + MAX_INPUTS * WHEN)
            opinions.nodes[leaf.yes + 1].value = _without_it(opinions, work, verb, node)


@kernel
def _signal(opinions: Opinions, work: Workspace, node: int) -> int:
    """What the newest praise in a leaf followed, that the way to the leaf has not asked about; or NONE."""
    branch = work.branches[node]
    for place in range(branch.stop - 1, branch.start - 1, -1):
        lesson = opinions.lessons[work.members[place]]
        after, previous = lesson.context.after, lesson.context.after - FIRST_AFTER
        is_step = 0 <= previous < VERB_COUNT and (lesson.cued or (IS_TRICK[previous] and IS_TRICK[lesson.verb]))
        if lesson.strength > 0:
            if is_step and branch.after == NONE:
                return after
            if lesson.cued and branch.cue == NONE:
                return lesson.context.cue
            if lesson.cued and after == AT_ONCE and branch.after == NONE:
                return after
    return NONE


@kernel
def _without_it(opinions: Opinions, work: Workspace, verb: int, node: int) -> float:
    """The opinion where a signal that has just been asked about is lacking."""
    question = opinions.nodes[node]
    having, lacking = work.branches[question.yes], work.branches[question.yes + 1]
    on_a_word = having.cue == question.test
    if lacking.stop > lacking.start:  # a trick that has gained a cue is offered less and less without one
        newest, later = work.members[lacking.stop - 1], 0
        for place in range(having.start, having.stop):
            later += work.members[place] > newest
        own, lesson = opinions.nodes[question.yes + 1].value, opinions.lessons[newest]
        return own * power(UNCUED, later) if own > 0 and on_a_word and IS_TRICK[verb] and not lesson.cued else own
    if on_a_word and having.after != NONE:
        return question.value * UNCUED / 2
    return question.value * power(UNCUED, having.stop - having.start) if on_a_word and not IS_TRICK[verb] else 0.0
