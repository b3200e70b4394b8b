"""Opinion trees in words: "eat critters, unless their tribe is ours".

Each leaf is a conjunction of conditions. Those of one verdict are shortened and joined into a disjunctive normal form.
"""

from collections.abc import Iterator
from typing import NamedTuple

from alife.brain.opinions.phrases import Condition, adverbial, clause, noun_for, round_cut
from alife.brain.state import LEAF, OVER, WHEN, Opinions
from alife.core.verbs import VERBS, with_object
from alife.core.vocabulary import ACQUAINTANCE, AT_ONCE, Vocabulary

FAINT = 0.03  # a weaker opinion is not worth a sentence
LONGEST = 3  # cases named in one list
AND_MORE = ", or in a few other cases"

_OPTIONAL = {name.partition("=")[0] for name in ACQUAINTANCE}  # a creature may show neither value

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


def _rules(opinions: Opinions, vocabulary: Vocabulary, node: int, mixed: bool, path: Case = ()) -> Iterator[Rule]:
    """The leaves that a thing can reach. Things of `mixed` kinds need not have the subject that is asked about."""
    question = opinions.nodes[node]
    if question.test == LEAF:
        yield Rule(path, float(question.value))
        return
    if question.test == AT_ONCE and not opinions.nodes[question.yes + 1].lessons:  # it goes without saying
        yield from _rules(opinions, vocabulary, question.yes, mixed, path)
        return
    subject, _, value = vocabulary.names[question.test].partition("=")
    values = vocabulary.values(subject)
    for holds in (True, False):
        step = Condition(subject, value, holds)
        if question.asks == WHEN:
            step = step._replace(asks=WHEN)
        elif question.asks == OVER:
            step = Condition(subject, round_cut(float(question.cut), values), holds, OVER)
        elif set(values) <= {"yes", "no"}:
            step = Condition(subject, "yes", holds == (value == "yes"))
        elif not holds and len(values) == 2 and not mixed and subject not in _OPTIONAL:
            step = Condition(subject, values[1 - values.index(value)], True)
        if not any(map(step.excludes, path)):
            known = tuple(earlier for earlier in path if not _implies((step,), (earlier,)))
            yield from _rules(opinions, vocabulary, question.yes + (not holds), mixed, (*known, step))


def _sentence(verb: str, kind: str, rules: list[Rule]) -> str:
    """No exception is made to a "don't", and no "not" follows an "unless"."""
    things, singular = noun_for(kind)
    deed = with_object(verb, things)
    liked, disliked = [rule for rule in rules if rule.value > FAINT], [rule for rule in rules if rule.value < -FAINT]

    def when(some: list[Rule]) -> list[Case]:
        return _cases(some, [rule for rule in rules if rule not in some])

    def said(cases: list[Case], conjunction: str = "if") -> str:
        return _either(cases, singular, conjunction)

    if len(rules) in (len(liked), len(disliked)):
        phrase, most = deed if liked else f"don't {deed}", max(abs(rule.value) for rule in rules)
        firm = [rule for rule in rules if abs(rule.value) > most / 2]
        if firm == rules or (liked and not any(step.asks == WHEN for case in when(firm) for step in case)):
            return phrase
        return f"{phrase}, especially {said(when(firm))}"
    if len(liked) + len(disliked) < len(rules):
        sides = ((deed, liked), (f"don't {deed}", disliked))
        return "; ".join(f"{phrase} {said(when(some))}" for phrase, some in sides if some)
    allowed, banned = when(liked), when(disliked)
    if all(step.holds for case in banned[:LONGEST] for step in case) and _length(banned) <= _length(allowed):
        if not any(step.subject == "word" and step.holds for case in allowed for step in case):
            return f"{deed}, {said(banned, 'unless')}"
    return f"{deed} only {said(allowed)}"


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


def _either(cases: list[Case], singular: bool, conjunction: str) -> str:
    """Such as "if they are red, or they have spots"; or, with nothing about the thing, "by the hut at night"."""
    told, more = cases[:LONGEST], AND_MORE * (len(cases) > LONGEST)
    if all(step.asks == WHEN and step.holds for case in told for step in case):
        return "but not " * (conjunction == "unless") + ", or ".join(map(adverbial, told)) + more
    return (
        f"{conjunction} " + ", or ".join(" and ".join(clause(step, singular) for step in case) for case in told) + more
    )
