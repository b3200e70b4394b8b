"""Opinion trees in words: "eat critters, unless their tribe is ours"."""

from collections.abc import Iterator
from typing import NamedTuple

from alife.brain.state import LEAF, Opinions
from alife.core.verbs import VERBS
from alife.core.vocabulary import Vocabulary

FAINT = 0.03  # a weaker opinion is not worth a sentence
LONGEST = 3  # exceptions named in one sentence

_OBJECTS = {"play": "play with", "flee": "flee from", "shelter": "shelter at"}


class Condition(NamedTuple):
    subject: str
    value: str
    holds: bool
    opposite: str = ""  # the only other value, if there are just two


class Rule(NamedTuple):
    """One leaf, and the answers that lead to it."""

    conditions: tuple[Condition, ...]
    value: float


def sentences(opinions: Opinions, vocabulary: Vocabulary) -> dict[tuple[str, str], str]:
    """What it thinks, by verb and kind. The kind is '' for things that it has had no lesson about."""
    found = {}
    for verb in range(len(VERBS)) if opinions.node_count else ():
        node, kinds = verb, []
        while (
            opinions.nodes[node].test != LEAF and (name := vocabulary.names[opinions.nodes[node].test])[:5] == "kind="
        ):
            kinds.append((name[5:], opinions.nodes[node].yes))
            node = opinions.nodes[node].yes + 1
        for kind, root in [*kinds, ("", node)]:
            if sentence := _sentence(VERBS[verb], kind, list(_rules(opinions, vocabulary, root))):
                found[VERBS[verb], kind] = sentence
    return found


def plural(kind: str) -> str:
    if kind in ("water", "grass", "fruit"):
        return kind
    if kind.endswith("y") and kind[-2:-1] not in "aeiou":
        return kind[:-1] + "ies"
    return kind + ("es" if kind.endswith(("s", "sh", "ch", "x")) else "s")


def with_object(verb: str, thing: str) -> str:
    return f"{_OBJECTS.get(verb, verb)} {thing}"


def _rules(opinions: Opinions, vocabulary: Vocabulary, node: int, path: tuple[Condition, ...] = ()) -> Iterator[Rule]:
    question = opinions.nodes[node]
    if question.test == LEAF:
        yield Rule(path, float(question.value))
        return
    subject, _, value = vocabulary.names[question.test].partition("=")
    values = vocabulary.values(subject)
    opposite = values[1 - values.index(value)] if len(values) == 2 else ""
    for holds in (True, False):
        known = tuple(step for step in path if not (holds and step.subject == subject))
        step = Condition(subject, value, holds, opposite)
        yield from _rules(opinions, vocabulary, question.yes + (not holds), (*known, step))


def _sentence(verb: str, kind: str, rules: list[Rule]) -> str:
    """The last leaf, where every answer was no, is the rule; leaves that disagree with it are the exceptions."""
    deed = with_object(verb, plural(kind) if kind else "other things")
    liked, disliked = [rule for rule in rules if rule.value > FAINT], [rule for rule in rules if rule.value < -FAINT]
    if abs(rules[-1].value) <= FAINT:
        sides = ((deed, liked), (f"don't {deed}", disliked))
        return "; ".join(f"{phrase} if {_either(some)}" for phrase, some in sides if some)
    if rules[-1].value > 0:
        return f"{deed}, unless {_either(disliked)}" if disliked else deed
    if len(disliked) == len(rules) and rules[0].value < 2 * rules[-1].value:
        return f"don't {deed}, least of all if {_clause(rules[0].conditions[0])}"
    return f"don't {deed}, unless {_either(liked)}" if liked else f"don't {deed}"


def _either(rules: list[Rule]) -> str:
    rules = sorted(rules, key=lambda rule: len(rule.conditions))
    sole = {rule.conditions[0] for rule in rules if len(rule.conditions) == 1}
    cases = []
    for rule in rules[:LONGEST]:  # "A, or not A and B" is "A, or B"
        needed = [step for step in rule.conditions if step._replace(holds=not step.holds) not in sole]
        cases.append(" and ".join(map(_clause, needed)))
    return ", or ".join(cases) + (", or in a few other cases" if len(rules) > LONGEST else "")


def _clause(condition: Condition) -> str:
    subject, value, holds = condition.subject.strip(), condition.value, condition.holds
    if condition.opposite and not holds:
        value, holds = condition.opposite, True
    if value in ("yes", "no"):
        link = "have" if subject.endswith("s") else "are"
        denial = "" if holds == (value == "yes") else "no " if link == "have" else "not "
        return f"they {link} {denial}{subject}"
    return f"their {subject} is {'' if holds else 'not '}{value}"
