"""Opinion trees as people read them: one branch a kind, then yes/no questions, with the lessons under each leaf."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from alife.brain.opinions.lookup import answer, leaf_for
from alife.brain.opinions.phrases import noun_for, occasion_words, round_cut
from alife.brain.state import HAND, HAS, LEAF, OVER, SHOWN, Node, Sight
from alife.core.records import Ints
from alife.core.verbs import VERB_TABLE, VERBS
from alife.probes.mind.neurons import Memory
from alife.probes.specimen import Specimen
from alife.probes.wording import input_words
from alife.world.perception.description import describe


class Fork(NamedTuple):
    """A node. `label` is the answer that leads to it; a leaf has no branches."""

    node: int
    label: str
    value: float
    lessons: Ints
    branches: tuple["Fork", ...] = ()

    def leaves(self) -> Iterator["Fork"]:
        if not self.branches:
            yield self
        for branch in self.branches:
            yield from branch.leaves()

    def path_to(self, leaf: int) -> list["Fork"]:
        """The forks from this one down to a leaf, or none if it is not below."""
        if not self.branches:
            return [self] if self.node == leaf else []
        return next(([self, *path] for branch in self.branches if (path := branch.path_to(leaf))), [])


def lesson_counts(specimen: Specimen) -> list[int]:
    """For each verb."""
    opinions = specimen.brain.opinions
    return np.bincount(opinions.lessons["verb"][: opinions.lesson_count], minlength=len(VERBS)).tolist()


def tree(specimen: Specimen, verb: int) -> Fork | None:
    """A verb's tree, or None if it has none."""
    opinions, names, inputs = specimen.brain.opinions, specimen.vocabulary.names, specimen.vocabulary.inputs
    lessons = opinions.lessons[: opinions.lesson_count]
    sights = lessons["sight"]
    taught = np.flatnonzero((lessons["verb"] == verb) & (sights["count"] > 0))
    if not (opinions.node_count and len(taught)):
        return None
    seen = np.where(np.arange(sights["attributes"].shape[1]) < sights["count"][:, None], sights["attributes"], -1)
    tests, yeses, counts, values = (
        opinions.nodes[field][: opinions.node_count].tolist() for field in ("test", "yes", "lessons", "value")
    )

    def grow(node: int, label: str, members: Ints) -> Fork:
        if tests[node] == LEAF:
            return Fork(node, label, values[node], members)
        question, name = opinions.nodes[node], names[tests[node]]
        if question.asks == HAS:
            having, words = (seen[members] == tests[node]).any(axis=1), (input_words(name), _not(name))
        else:
            said = [answer(question, inputs, one.sight, one.context) for one in lessons[members]]
            having, words = np.array(said, bool), _answers(specimen, question)
        yes, no = grow(yeses[node], words[0], members[having]), grow(yeses[node] + 1, words[1], members[~having])
        return Fork(node, label, values[node], members, (yes, no))

    node, kinds = verb, []
    while tests[node] != LEAF and names[tests[node]].startswith("kind="):
        kind = noun_for(names[tests[node]].removeprefix("kind="))[0]
        kinds.append(grow(yeses[node], kind, taught[seen[taught, 0] == tests[node]]))
        node = yeses[node] + 1
    others = grow(node, "anything else", taught if counts[node] else taught[:0])
    return Fork(verb, VERBS[verb], 0.0, taught, (*kinds, others))


def _answers(specimen: Specimen, question: Node) -> tuple[str, str]:
    """Yes and no, for a question about a number or the occasion."""
    subject, _, value = specimen.vocabulary.names[question.test].partition("=")
    if question.asks == OVER:
        cut = round_cut(float(question.cut), specimen.vocabulary.values(subject))
        return f"{subject.strip()} over {cut}", f"{subject.strip()} up to {cut}"
    return occasion_words(subject, value)[0].replace("when I", "when it").replace("hear ", "hears ").replace(
        " am ", " is "
    ), "otherwise"


def leaf_of(specimen: Specimen, verb: int, sight: Sight) -> int:
    """The node that a thing falls into, on the occasion of its last choice. There must be a tree."""
    brain = specimen.brain
    return leaf_for(brain.opinions, specimen.vocabulary.inputs, verb, sight, brain.percept.context)[0]


def lessons_of(specimen: Specimen, leaf: Fork, limit: int) -> list[Memory]:
    """The lessons under a leaf, newest first."""
    found = []
    lessons = specimen.brain.opinions.lessons[leaf.lessons[::-1][:limit]]
    columns = [lessons[field] for field in ("verb", "tick", "source", "strength")]
    columns += [lessons["sight"]["attributes"], lessons["sight"]["count"]]
    for verb, tick, source, strength, attributes, count in zip(*(column.tolist() for column in columns), strict=True):
        deed = VERB_TABLE[verb].doing(describe(specimen.vocabulary.decode(attributes[:count])))
        if source == HAND:
            what = f"{'stroked' if strength > 0 else 'slapped'} for {deed}"
        elif source == SHOWN:
            what = f"saw the hand {deed}"
        else:
            what = f"saw another {deed} with pride" if strength > 0 else f"was frowned at for {deed}"
        found.append(Memory(source, f"{what}, {strength:+.1f}", tick))
    return found


def _not(name: str) -> str:
    subject, _, value = name.partition("=")
    opposite = {"yes": "no", "no": "yes"}.get(value)
    if opposite:
        return input_words(f"{subject}={opposite}")
    words = input_words(name)
    return words.replace(": ", ": not ", 1) if words.startswith(f"{subject}: ") else f"not {words}"
