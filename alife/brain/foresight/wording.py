"""Links in words: "hitting a nut gives a kernel, while holding a stone"."""

from alife.brain.foresight.links import APPEARS, HOLDS, OPENS, SAW, SHOWS, best_chance
from alife.brain.state import Fact, Link, Result
from alife.core.names import a
from alife.core.verbs import VERB_TABLE
from alife.core.vocabulary import NONE, Vocabulary

CLEARLY = 0.2  # the least that a condition must change a chance by, to be told


def _thing(result: Result, vocabulary: Vocabulary) -> str:
    kind, *details = (vocabulary.names[number].partition("=") for number in result.attributes[: max(result.count, 1)])
    return a(" ".join([*(value for subject, _, value in details if subject in ("colour", "size")), kind[2] or "thing"]))


def aim_words(result: Result, vocabulary: Vocabulary) -> str:
    """To follow "to"."""
    kind, value = (vocabulary.value(number) for number in result.attributes[:2])
    if result.change == APPEARS:
        return f"get {_thing(result, vocabulary)}"
    return f"open the {kind}" if result.change == OPENS else f"turn the {kind} {value}"


def fact_words(fact: Fact, vocabulary: Vocabulary, holds: bool = True) -> str:
    kind, value, no = vocabulary.value(fact.kind), vocabulary.value(fact.attribute), "" if holds else "not "
    subject = vocabulary.names[fact.attribute].partition("=")[0]
    value = subject if value == "yes" else f"not {subject}" if value == "no" else value
    if fact.how == HOLDS:
        return f"I am {no}holding {a(value)}"
    return f"it is {no}{value}" if fact.how == SHOWS else f"the {kind} {'was' if fact.how == SAW else 'is'} {no}{value}"


def belief(link: Link, vocabulary: Vocabulary) -> str:
    """With the cases in which it works best."""
    aim = aim_words(link.result, vocabulary).split(" ", 1)
    deed = VERB_TABLE[link.verb].doing(a(vocabulary.value(link.kind)))
    facts = [(place, fact) for place, fact in enumerate(link.conditions) if fact.attribute != NONE]
    rates = {case: link.hits[case] / tries for case, tries in enumerate(link.tries.tolist()) if tries}
    good = [case for case, rate in rates.items() if rate >= max(rates.values()) - CLEARLY]
    cases = (
        " and ".join(fact_words(fact, vocabulary, bool(case >> place & 1)) for place, fact in facts) for case in good
    )
    chance, when = best_chance(link), ", or ".join(filter(None, cases))
    often = "" if chance > 0.65 else "sometimes " if chance > 0.2 else "seldom "
    return f"{deed} {often}{'give' if aim[0] == 'get' else aim[0]}s {aim[1]}" + f" if {when}" * bool(when)
