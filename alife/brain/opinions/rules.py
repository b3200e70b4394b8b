"""Opinion trees in words: "eat critters, unless their tribe is ours".

Each leaf is a conjunction of conditions. Those of one verdict are shortened and joined into a disjunctive normal form.
"""

from collections.abc import Iterator
from typing import NamedTuple

from alife.brain.state import LEAF, Opinions
from alife.core.verbs import VERBS, with_object
from alife.core.vocabulary import ACQUAINTANCE, Vocabulary

FAINT = 0.03  # a weaker opinion is not worth a sentence
LONGEST = 3  # cases named in one list
AND_MORE = ", or in a few other cases"

_UNCOUNTED = ("water", "grass", "fruit")
_SINGULAR = {"hand": "the hand", "danger": "danger"} | {kind: kind for kind in _UNCOUNTED}
_OPTIONAL = {name.partition("=")[0] for name in ACQUAINTANCE}  # a creature may show neither value
_TRAITS = {
    "bond=friend": "friends", "bond=rival": "rivals", "rank=above": "higher in rank", "rank=below": "lower in rank",
    "looks=lovely": "lovely", "looks=plain": "plain", "seems=fit": "fit", "seems=weak": "weak",
    "seems=asleep": "asleep", "kin=no": "unrelated", "kin=yes": "other kin", "kin=child": "its own young",
}  # fmt: skip


class Condition(NamedTuple):
    subject: str
    value: str
    holds: bool

    def excludes(self, other: "Condition") -> bool:
        if self.subject != other.subject:
            return False
        return self.holds != other.holds if self.value == other.value else self.holds and other.holds


Case = tuple[Condition, ...]  # all of which hold


class Rule(NamedTuple):
    """One leaf, and the answers that lead to it."""

    conditions: Case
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
            if sentence := _sentence(VERBS[verb], kind, list(_rules(opinions, vocabulary, root, mixed=not kind))):
                found[VERBS[verb], kind] = sentence
    return found


def plural(kind: str) -> str:
    if kind in _UNCOUNTED:
        return kind
    if kind.endswith("y") and kind[-2:-1] not in "aeiou":
        return kind[:-1] + "ies"
    return kind + ("es" if kind.endswith(("s", "sh", "ch", "x")) else "s")


def _rules(opinions: Opinions, vocabulary: Vocabulary, node: int, mixed: bool, path: Case = ()) -> Iterator[Rule]:
    """The leaves that a thing can reach. Things of `mixed` kinds need not have the subject that is asked about."""
    question = opinions.nodes[node]
    if question.test == LEAF:
        yield Rule(path, float(question.value))
        return
    subject, _, value = vocabulary.names[question.test].partition("=")
    values = vocabulary.values(subject)
    for holds in (True, False):
        step = Condition(subject, value, holds)
        if set(values) <= {"yes", "no"}:
            step = Condition(subject, "yes", holds == (value == "yes"))
        elif not holds and len(values) == 2 and not mixed and subject not in _OPTIONAL:
            step = Condition(subject, values[1 - values.index(value)], True)
        if not any(map(step.excludes, path)):
            known = tuple(earlier for earlier in path if not _implies((step,), (earlier,)))
            yield from _rules(opinions, vocabulary, question.yes + (not holds), mixed, (*known, step))


def _sentence(verb: str, kind: str, rules: list[Rule]) -> str:
    """No exception is made to a "don't", and no "not" follows an "unless"."""
    things = _SINGULAR.get(kind) or (plural(kind) if kind else "other things")
    deed = verb if kind == "self" else with_object(verb, things)
    liked, disliked = [rule for rule in rules if rule.value > FAINT], [rule for rule in rules if rule.value < -FAINT]

    def when(some: list[Rule]) -> tuple[list[Case], str]:
        cases = _cases(some, [rule for rule in rules if rule not in some])
        return cases, _either(cases, kind in _SINGULAR)

    if len(liked) == len(rules):
        return deed
    if len(disliked) == len(rules):
        worst = min(rule.value for rule in rules)
        firm = [rule for rule in rules if rule.value < worst / 2]
        return f"don't {deed}" if firm == rules else f"don't {deed}, especially if {when(firm)[1]}"
    if len(liked) + len(disliked) < len(rules):
        sides = ((deed, liked), (f"don't {deed}", disliked))
        return "; ".join(f"{phrase} if {when(some)[1]}" for phrase, some in sides if some)
    (allowed, only_if), (banned, unless) = when(liked), when(disliked)
    if all(step.holds for case in banned[:LONGEST] for step in case) and _length(banned) <= _length(allowed):
        return f"{deed}, unless {unless}"
    return f"{deed} only if {only_if}"


def _length(cases: list[Case]) -> tuple[bool, int]:
    """How hard a list is to take in. A denial counts double."""
    return len(cases) > LONGEST, sum(2 - step.holds for case in cases for step in case)


def _cases(rules: list[Rule], others: list[Rule]) -> list[Case]:
    """Short cases that take in all of some leaves and none of the others. It stops at one more than can be told."""
    cases: list[Case] = []
    for rule in sorted(rules, key=lambda rule: len(rule.conditions)):
        case = rule.conditions
        if any(_implies(case, known) for known in cases):
            continue
        for step in rule.conditions:  # "A, or not A and B" is "A, or B"
            wider = tuple(kept for kept in case if kept != step)
            if all(any(one.excludes(two) for one in wider for two in other.conditions) for other in others):
                case = wider
        cases = [*(known for known in cases if not _implies(known, case)), case]
        if len(cases) > LONGEST:
            break
    return cases


def _implies(narrow: Case, wide: Case) -> bool:
    return all(any(known.excludes(step._replace(holds=not step.holds)) for known in narrow) for step in wide)


def _either(cases: list[Case], singular: bool) -> str:
    told = (" and ".join(_clause(step, singular) for step in case) for case in cases[:LONGEST])
    return ", or ".join(told) + AND_MORE * (len(cases) > LONGEST)


def _clause(condition: Condition, singular: bool) -> str:
    subject, value, holds = condition.subject.strip(), condition.value, condition.holds
    they_are, they_have, their = ("it is", "it has", "its") if singular else ("they are", "they have", "their")
    denial = "" if holds else "not "
    if trait := _TRAITS.get(f"{subject}={value}"):
        return f"{they_are} kin" if trait == "unrelated" and not holds else f"{they_are} {denial}{trait}"
    if value != "yes":
        return f"{their} {subject} is {denial}{value}"
    if subject.endswith("s") and not subject.endswith(("ss", "us")):
        return f"{they_have} {'' if holds else 'no '}{subject}"
    return f"{they_are} {denial}{subject}"
