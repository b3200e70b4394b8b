"""A creature's opinion of a deed that is given by name."""

from collections.abc import Mapping

from alife.brain.opinions.lookup import opinion_of
from alife.brain.state import Brain, Episode
from alife.core.errors import unknown
from alife.core.verbs import VERBS
from alife.core.vocabulary import OCCASION_SUBJECTS
from alife.genetics.values import tidy
from alife.world.commands.credit import write_occasion
from alife.world.commands.speech import split_words
from alife.world.commands.teaching import write_sight
from alife.world.ecosystem import Ecosystem

_USUAL = {"weather": ("clear", "cloudy"), "where": ("open",), "holding": ("nothing",), "near": ("nothing",)}


def checked_occasion(world: Ecosystem, facts: Mapping[str, str]) -> dict[str, str]:
    """A word is taken as just heard, unless the deed before is given too."""
    occasion = {}
    for subject, given in facts.items():
        if subject not in OCCASION_SUBJECTS:
            raise unknown("fact of the occasion", subject, OCCASION_SUBJECTS)
        value = " ".join(split_words(given)) if subject == "word" else tidy(given)
        value = value.replace(" ", "_") if subject in ("after", "feels") else value
        if subject != "word" and value not in (known := [*world.vocabulary.values(subject), *_USUAL.get(subject, ())]):
            raise unknown(subject, value, known)
        occasion[subject] = value
    return ({"after": "nothing"} if "word" in occasion else {}) | occasion


def opinion_on(
    world: Ecosystem, brain: Brain, verb: str, thing: Mapping[str, str], occasion: Mapping[str, str]
) -> float:
    deed, vocabulary = Episode.table(1)[0], world.vocabulary
    write_sight(deed.sight, vocabulary.lookup(thing), brain.wiring.attributes)
    names = [f"{subject}={value}" for subject, value in occasion.items()]
    write_occasion(deed.sight, deed.context, zip(names, vocabulary.lookup(occasion)[1:], strict=True))
    return float(opinion_of(brain.opinions, vocabulary.inputs, VERBS.index(verb), deed.sight, deed.context))
