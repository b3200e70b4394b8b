"""A rule in words means what its tree does, and is put as a person would put it."""

import itertools
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alife.brain.opinions.rules import AND_MORE, FAINT, sentences
from alife.brain.room import ANNEXES
from alife.brain.state import LEAF, Opinions
from alife.core.annexes import Annexes
from alife.core.verbs import VERB_COUNT, VERBS
from alife.core.vocabulary import Vocabulary

VALUES = {
    "spots": ("yes", "no"),
    "ripe": ("yes", "no"),
    "size": ("big", "small"),
    "colour": ("red", "blue", "brown"),
    "bond": ("friend", "rival", None),
}
INPUTS = [f"{subject}={value}" for subject, values in VALUES.items() for value in values if value]
THINGS = [dict(zip(VALUES, values, strict=True)) for values in itertools.product(*VALUES.values())]
trees = st.recursive(
    st.sampled_from([0.8, -0.8, 0.8, -0.8, -0.2, 0.0]),
    lambda branch: st.tuples(st.sampled_from(INPUTS), branch, branch),
    max_leaves=8,
)


def worded(tree, kind="mushroom", verb="eat"):
    """A tree is a value, or a question with the trees for yes and for no."""
    vocabulary, opinions, annexes = Vocabulary(), Opinions.table(1)[0], Annexes(ANNEXES)
    annexes.resize(opinions, "nodes", 100)
    for name in INPUTS:
        vocabulary.number(name)
    opinions.nodes["test"], opinions.node_count = LEAF, VERB_COUNT

    def plant(node, branch):
        if isinstance(branch, float):
            opinions.nodes[node].value = branch
            return
        yes = opinions.nodes[node].yes = opinions.node_count
        opinions.nodes[node].test = vocabulary.number(branch[0])
        opinions.node_count += 2
        plant(yes, branch[1])
        plant(yes + 1, branch[2])

    plant(VERBS.index(verb), (f"kind={kind}", tree, 0.0) if kind else tree)
    return sentences(opinions, vocabulary).get((verb, kind), "")


def value_of(tree, thing):
    while not isinstance(tree, float):
        subject, value = tree[0].split("=")
        tree = tree[1] if thing[subject] == value else tree[2]
    return tree


def is_true(clause, thing):
    if found := re.fullmatch(r"their (\w+) is (not )?(\w+)", clause):
        return (thing[found[1]] == found[3]) != bool(found[2])
    denial, word = re.fullmatch(r"they (?:have|are) (no |not )?(\w+)", clause).groups()
    return (thing[word] == "yes" if word in thing else f"{thing['bond']}s" == word) != bool(denial)


def applies(cases, thing):
    return any(all(is_true(clause, thing) for clause in case.split(" and ")) for case in cases.split(", or "))


def reading(sentence, thing):
    """What a listener would do: 1 for eat it, -1 for leave it, and 0 if the sentence does not say."""
    form = r"(don't )?eat (?:mushrooms|other things)(?:(, unless| only if|, especially if| if) (.+))?"
    for part in filter(None, sentence.split("; ")):
        denial, link, cases = re.fullmatch(form, part).groups()
        verdict = -1 if denial else 1
        if link in (", unless", " only if"):
            return verdict if applies(cases, thing) == (link == " only if") else -verdict
        if link != " if" or applies(cases, thing):
            return verdict
    return 0


@settings(max_examples=300)
@given(trees, st.sampled_from(["mushroom", ""]))
def test_the_words_mean_what_the_tree_does_and_hold_no_double_negative(tree, kind):
    sentence = worded(tree, kind)
    assert not re.search(r"don't.*unless|unless.* not? ", sentence)
    if AND_MORE not in sentence:
        values = [value_of(tree, thing) for thing in THINGS]
        assert [reading(sentence, thing) for thing in THINGS] == [(v > FAINT) - (v < -FAINT) for v in values]
        if firmest := sentence.partition("especially if ")[2]:
            assert [applies(firmest, thing) for thing in THINGS] == [value == -0.8 for value in values]


@pytest.mark.parametrize(
    ("tree", "words"),
    [
        (("spots=no", 0.8, -0.8), "eat mushrooms, unless they have spots"),
        (("spots=no", -0.8, 0.8), "eat mushrooms only if they have spots"),
        (("colour=red", 0.8, -0.8), "eat mushrooms only if their colour is red"),
        (("spots=yes", -0.8, ("size=big", -0.8, 0.8)), "eat mushrooms, unless they have spots, or their size is big"),
        (("bond=friend", 0.8, -0.8), "eat mushrooms only if they are friends"),
    ],
)
def test_a_rule_is_put_as_a_person_would_put_it(tree, words):
    assert worded(tree) == words


def test_itself_the_hand_and_water_are_not_plural():
    assert worded(0.8, "self", "rest") == "rest"
    assert worded(-0.8, "hand", "cuddle") == "don't cuddle the hand"
    assert worded(("size=big", -0.8, 0.8), "water", "drink") == "drink water, unless its size is big"
