"""The plan behind a choice, what a creature believes that things do, and what it is holding in mind."""

from typing import NamedTuple

from alife.brain.foresight.links import APPEARS, OPENS, best_chance
from alife.brain.foresight.memory import is_fresh, recalls_before
from alife.brain.foresight.wording import aim_words, belief
from alife.brain.state import SOURCES, TERMS, Brain
from alife.core.names import DRIVES, a
from alife.core.verbs import CARRY, NO_VERB, VERBS, with_object
from alife.core.vocabulary import Vocabulary


class Stage(NamedTuple):
    deed: str  # such as "hit a nut"
    aim: str  # "get a kernel"
    chance: float
    kind: str  # of the result
    picture: dict[str, str]


class Belief(NamedTuple):
    words: str
    chance: float
    trials: int
    source: str
    promise: float  # what it is worth to it just now
    is_news: bool  # it is more than that the thing itself looks different


def plan(brain: Brain, vocabulary: Vocabulary) -> list[Stage]:
    """The links that its present deed is for, in order."""
    foresight, stages = brain.foresight, []
    for step in foresight.steps[: foresight.step_count * (brain.intent.verb != NO_VERB)]:
        if step.link < foresight.link_count:
            link = foresight.links[step.link]
            picture = vocabulary.decode(link.result.attributes[: link.result.count])
            deed = with_object(VERBS[link.verb], a(vocabulary.value(link.kind)))
            stages.append(
                Stage(
                    deed,
                    aim_words(link.result, vocabulary),
                    float(step.chance),
                    picture.get("kind", "") * bool(link.result.change == APPEARS),
                    picture,
                )
            )
    return stages


def goal_words(brain: Brain) -> str:
    """What makes the end of its plan worth having."""
    term = TERMS[brain.foresight.goal_term]
    if term in DRIVES:
        return f"to ease its {term.replace('_', ' ')}"
    return "to find out what it is like" if term == "curiosity" else "to do as it has been taught"


def plan_words(brain: Brain, vocabulary: Vocabulary) -> str:
    """Such as "to get a nut, to hit it, to get a kernel, to ease its hunger"."""
    parts, last = [], ""
    for number, stage in enumerate(plan(brain, vocabulary)):
        if number or brain.intent.verb == CARRY:
            parts.append(stage.deed.replace(a(last), "it") if last else stage.deed)
        parts, last = [*parts, stage.aim], stage.kind
    return ", ".join([*(f"to {part}" for part in parts), goal_words(brain)])


def beliefs_about_things(brain: Brain, vocabulary: Vocabulary) -> list[Belief]:
    trials = brain.foresight.trials[: brain.foresight.trial_count]
    return [
        Belief(
            belief(link, vocabulary),
            float(best_chance(link)),
            int(((trials["verb"] == link.verb) & (trials["kind"] == link.kind)).sum()),
            SOURCES[link.source],
            float(promise),
            bool(link.result.change in (APPEARS, OPENS) or link.result.attributes[0] != link.kind),
        )
        for link, promise in zip(
            brain.foresight.links[: brain.foresight.link_count], brain.foresight.promise, strict=False
        )
    ]


def recollections(brain: Brain, vocabulary: Vocabulary, tick: int) -> dict[int, str]:
    """By place in its working memory."""
    memory, found = brain.memory, {}
    for place, item in enumerate(memory.items[: memory.room]):
        if is_fresh(memory, item, tick):
            kind, before = vocabulary.value(item.kind), f", was {vocabulary.value(item.before)}"
            signal = f"{kind} {vocabulary.value(item.now)}" + before * bool(recalls_before(memory, item, tick))
            found[place] = f"{a(kind)}, hidden" if item.thing else signal
    return found
