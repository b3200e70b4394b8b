"""The two steps by which an opinion tree grows: making a leaf for some lessons, and turning a leaf into a question."""

import math

from alife.brain.opinions.splits import says_yes
from alife.brain.state import HAS, LEAF, OVER, WHEN, Opinions
from alife.brain.workspace import Workspace
from alife.core.jit.kernels import kernel
from alife.core.limits import MAX_INPUTS
from alife.core.records import Table
from alife.core.vocabulary import NONE

HESITANCY = 0.25  # the weight of "no opinion" in every leaf, so that faded lessons count for little
LARGEST = 1e38  # that a cut can hold


@kernel
def has_room(opinions: Opinions) -> bool:
    return opinions.node_count + 2 <= len(opinions.nodes)


@kernel
def open_leaf(opinions: Opinions, work: Workspace, node: int, start: int, stop: int) -> None:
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
    leaf.asks, leaf.cut, branch.cue, branch.after = HAS, 0, NONE, NONE
    branch.start, branch.stop, branch.cost = start, stop, min(praise, censure)
    branch.mass, branch.typical = mass, settled / max(stop - start, 1)


@kernel
def split(opinions: Opinions, work: Workspace, inputs: Table, node: int, question: int) -> None:
    """Turn a leaf into a question, keeping each side's lessons oldest first."""
    branch, asking = work.branches[node], opinions.nodes[node]
    middle, others = int(branch.start), 0
    for place in range(branch.start, branch.stop):
        member = work.members[place]
        if says_yes(opinions.lessons[member], inputs, question):
            work.members[middle] = member
            middle += 1
        else:
            work.active[others] = member
            others += 1
    for index in range(others):
        work.members[middle + index] = work.active[index]
    yes = opinions.node_count
    opinions.node_count += 2
    asking.asks, asking.test, asking.yes = question // MAX_INPUTS, question % MAX_INPUTS, yes
    open_leaf(opinions, work, yes, branch.start, middle)
    open_leaf(opinions, work, yes + 1, middle, branch.stop)
    for side in range(2):
        work.branches[yes + side].cue, work.branches[yes + side].after = branch.cue, branch.after
    if asking.asks == OVER:
        asking.cut = _halfway(opinions, work, inputs, yes, asking.test)
    elif asking.asks == WHEN and middle > branch.start:
        context = opinions.lessons[work.members[branch.start]].context
        if asking.test == context.cue:
            work.branches[yes].cue = asking.test
        elif asking.test == context.after:
            work.branches[yes].after = asking.test


@kernel
def _halfway(opinions: Opinions, work: Workspace, inputs: Table, node: int, lower: int) -> float:
    """Between one number, and the least that a node's lessons have for the same subject."""
    upper = math.inf
    for place in range(work.branches[node].start, work.branches[node].stop):
        sight = opinions.lessons[work.members[place]].sight
        for index in range(sight.count):
            shown = inputs[sight.attributes[index]]
            if shown.numeric and shown.subject == inputs[lower].subject:
                upper = min(upper, shown.amount)
    return min(max((inputs[lower].amount + upper) / 2, -LARGEST), LARGEST)
