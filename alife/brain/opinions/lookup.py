"""Opinions: what the keeper would think of an action, read from the tree for its verb."""

from alife.brain.state import LEAF, Opinions, Sight
from alife.core.jit.kernels import kernel


@kernel
def shows(sight: Sight, attribute: int) -> bool:
    found = False
    for index in range(sight.count):
        found |= sight.attributes[index] == attribute
    return found


@kernel
def leaf_for(opinions: Opinions, verb: int, sight: Sight) -> int:
    """The leaf that a thing falls into. There must be a tree."""
    node = verb
    while opinions.nodes[node].test != LEAF:
        node = opinions.nodes[node].yes + (0 if shows(sight, opinions.nodes[node].test) else 1)
    return node


@kernel
def opinion_of(opinions: Opinions, verb: int, sight: Sight) -> float:
    """From -1, it would be slapped, to 1, it would be stroked."""
    return opinions.nodes[leaf_for(opinions, verb, sight)].value if opinions.node_count else 0.0
