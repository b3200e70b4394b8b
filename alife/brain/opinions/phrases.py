"""The conditions in an opinion, and how each is said."""

from collections.abc import Iterable
from typing import NamedTuple

from alife.brain.state import HAS, OVER, WHEN
from alife.core.names import a, is_plural
from alife.core.verbs import VERB_TABLE
from alife.core.vocabulary import amount_of

_UNCOUNTED = ("water", "grass", "fruit")
_SINGULAR = {"self": "itself", "hand": "the hand", "danger": "danger"} | {kind: kind for kind in _UNCOUNTED}
_TRAITS = {
    "bond=friend": "friends", "bond=rival": "rivals", "rank=above": "higher in rank", "rank=below": "lower in rank",
    "looks=lovely": "lovely", "looks=plain": "plain", "seems=fit": "fit", "seems=weak": "weak",
    "seems=asleep": "asleep", "kin=no": "unrelated", "kin=yes": "other kin", "kin=child": "its own young",
}  # fmt: skip
_FEELINGS = {
    "hunger": "hungry", "thirst": "thirsty", "pain": "in pain", "nausea": "queasy", "tiredness": "tired",
    "sleepiness": "sleepy", "heat": "hot", "loneliness": "lonely", "crowding": "crowded", "fear": "afraid",
    "boredom": "bored", "anger": "angry", "sex_drive": "amorous",
}  # fmt: skip
_DOINGS = {verb.name: verb.participle.removesuffix(" about") for verb in VERB_TABLE}
_ORDER = ("near", "where", "company", "time", "season", "weather", "word", "feels", "holding", "after")


class Condition(NamedTuple):
    subject: str
    value: str
    holds: bool
    asks: int = HAS

    def excludes(self, other: "Condition") -> bool:
        if self.subject != other.subject or (self.asks == WHEN) != (other.asks == WHEN):
            return False
        if OVER in (self.asks, other.asks):
            return self._lies_below(other) or other._lies_below(self)
        alternatives = self.holds and other.holds and self.subject != "feels"
        return self.holds != other.holds if self.value == other.value else alternatives

    def _lies_below(self, other: "Condition") -> bool:
        """Whether every number that it allows is less than every number that the other does."""
        top, bottom = amount_of(self.value), amount_of(other.value)
        if top is None or bottom is None or self.holds == (self.asks == OVER) or not other.holds:
            return False
        return top <= bottom if other.asks == OVER else top < bottom


def plural(kind: str) -> str:
    if kind in _UNCOUNTED or is_plural(kind):
        return kind
    if kind.endswith("y") and kind[-2:-1] not in "aeiou":
        return kind[:-1] + "ies"
    return kind + ("es" if kind.endswith(("s", "sh", "ch", "x")) else "s")


def noun_for(kind: str) -> tuple[str, bool]:
    """What the things of a kind are called, and whether that is singular. No kind is all that are untaught."""
    return _SINGULAR.get(kind) or (plural(kind) if kind else "other things"), kind in _SINGULAR


def round_cut(cut: float, values: Iterable[str]) -> str:
    """The shortest number that divides a subject's values as a cut does. Between two whole numbers, it is the lower."""
    amounts = [amount for amount in map(amount_of, values) if amount is not None]
    below = max((amount for amount in amounts if amount <= cut), default=cut)
    above = min((amount for amount in amounts if amount > cut), default=cut)
    roundings = (float(f"{number:.{digits}g}") for digits in range(1, 16) for number in (cut, below))
    return f"{next((number for number in roundings if below <= number < above), cut):.15g}"


def occasion_words(subject: str, value: str) -> tuple[str, str]:
    """A fact of the occasion as it follows a verb, and as it follows "I am"."""
    after = "first" if value == "nothing" else f"after {_DOINGS.get(value, value)}"
    state = {
        "word": f"hearing “{value}”",
        "feels": _FEELINGS.get(value, value),
        "call": f"hearing {a(value)}",
        "blood": f"full of {value}",
        "holding": f"holding {a(value)}",
        "after": "just starting" if value == "nothing" else f"done {_DOINGS.get(value, value)}",
    }.get(subject)
    if state:
        return {"word": f"when I hear “{value}”", "after": after}.get(subject, f"when I am {state}"), state
    words = {
        "near": f"by the {value}",
        "where": "in shelter",
        "company": "in company" if value == "some" else "alone",
        "time": "at night" if value == "night" else "by day",
        "weather": f"in the {value}",
    }.get(subject, f"in {value}")
    return words, words


def adverbial(case: Iterable[Condition]) -> str:
    """Facts of the occasion that all hold: "by the hut at night"."""
    ordered = sorted(case, key=lambda step: _ORDER.index(step.subject) if step.subject in _ORDER else 0)
    return " ".join(occasion_words(step.subject, step.value)[0] for step in ordered)


def clause(condition: Condition, singular: bool) -> str:
    subject, value, holds = condition.subject.strip(), condition.value, condition.holds
    they_are, they_have, their = ("it is", "it has", "its") if singular else ("they are", "they have", "their")
    denial = "" if holds else "not "
    if condition.asks == WHEN:
        if subject == "word":
            return f"I {'hear' if holds else 'do not hear'} “{value}”"
        return (
            f"it is {denial}{value}"
            if subject in ("time", "season")
            else f"I am {denial}{occasion_words(subject, value)[1]}"
        )
    if condition.asks == OVER and subject == "size":
        return f"{they_are} {'' if holds else 'no '}bigger than {value}"
    if condition.asks == OVER:
        return f"{their} {subject} is {'over' if holds else 'at most'} {value}"
    if trait := _TRAITS.get(f"{subject}={value}"):
        return f"{they_are} kin" if trait == "unrelated" and not holds else f"{they_are} {denial}{trait}"
    if value != "yes":
        return f"{their} {subject} is {denial}{value}"
    if subject.endswith("s") and not subject.endswith(("ss", "us")):
        return f"{they_have} {'' if holds else 'no '}{subject}"
    return f"{they_are} {denial}{subject}"
