"""Opinions: what the keeper would think of an action, read from the tree for its verb."""

from alife.brain.state import HAS, LEAF, WHEN, Context, Node, Opinions, Sight
from alife.core.jit.kernels import kernel
from alife.core.records import Table
from alife.core.vocabulary import KIND_SELF, NONE


@kernel
def shows(sight: Sight, attribute: int) -> bool:
    found = False
    for index in range(sight.count):
        found |= sight.attributes[index] == attribute
    return found


@kernel
def holds(sight: Sight, context: Context, fact: int) -> bool:
    """Whether something is true of the occasion for a deed."""
    found = fact == context.cue or fact == context.after or fact == context.load or fact == sight.place
    for index in range(context.count):
        found |= context.inputs[index] == fact and fact < KIND_SELF
    return found


@kernel
def exceeds(inputs: Table, sight: Sight, like: int, cut: float) -> bool:
    """Whether a thing has a number for the subject of an input, and it is over a cut."""
    for index in range(sight.count):
        shown = inputs[sight.attributes[index]]
        if shown.numeric and shown.subject == inputs[like].subject:
            return shown.amount > cut
    return False


@kernel
def answer(question: Node, inputs: Table, sight: Sight, context: Context) -> bool:
    if question.asks == HAS:
        return shows(sight, question.test)
    if question.asks == WHEN:
        return holds(sight, context, question.test)
    return exceeds(inputs, sight, question.test, question.cut)


@kernel
def leaf_for(opinions: Opinions, inputs: Table, verb: int, sight: Sight, context: Context) -> tuple[int, bool]:
    """The leaf that a deed falls into, and whether the word just heard led there. There must be a tree."""
    node, cued = int(verb), False
    while opinions.nodes[node].test != LEAF:
        question = opinions.nodes[node]
        yes = answer(question, inputs, sight, context)
        cued |= context.cue != NONE and question.test == context.cue
        node = int(question.yes) + (0 if yes else 1)
    return node, cued


@kernel
def opinion_of(opinions: Opinions, inputs: Table, verb: int, sight: Sight, context: Context) -> float:
    """From -1, it would be slapped, to 1, it would be stroked."""
    return opinions.nodes[leaf_for(opinions, inputs, verb, sight, context)[0]].value if opinions.node_count else 0.0


@kernel
def is_taught(opinions: Opinions, verb: int) -> bool:
    return opinions.node_count != 0 and opinions.nodes[verb].test != LEAF
