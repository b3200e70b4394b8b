"""The kinds of lobe. Each is one class here, from which genes, wiring, probes and the inspector's map all read."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Protocol

import numpy as np
from numpy.typing import ArrayLike

from alife.core.jit.kernels import kernel
from alife.core.limits import (
    MAX_ATTRIBUTES,
    MAX_IN_SIGHT,
    MAX_INPUTS,
    MAX_LESSONS,
    MAX_REMEMBERED,
    MAX_WORDS,
    TICK,
    TICKS_PER_SECOND,
)
from alife.core.maths import power
from alife.core.names import CALLS, DRIVE_COUNT, DRIVES, INPUT_ROLES
from alife.core.verbs import NO_VERB, VERB_COUNT, VERBS
from alife.core.vocabulary import (
    ALONE,
    DAY,
    FIRST_FEELING,
    FIRST_HEARD,
    FIRST_SEASON,
    IN_COMPANY,
    KIND_SELF,
    NIGHT,
    OCCASION_SUBJECTS,
    RESERVED_SUBJECTS,
)

SHAPES = ("kinds", "details", "conjunctions", "generalities", "occasions")  # of a concept
USUAL_EXPECTATION, USUAL_DECISION = 14, 17  # sizes. More neurons give a stronger signal, and less noise


class Lobes(Protocol):
    """The working lobes of one kind, taken together: their sizes sum, and the other values are means by size."""

    size: int
    leak: float
    threshold: float
    gain_from: Any  # by the role at the other end, as in `gain_from.word`: the mean of those tracts, or 0
    gain_to: Any


class Mind(Protocol):
    """A brain as its last choice left it."""

    brain: Any
    inputs: tuple[str, ...]  # the name of each, by number
    things: Mapping[int, str]  # those in mind, by target

    def input_words(self, number: int) -> str: ...
    def concept_words(self, neuron: int) -> str: ...
    def concepts_firing(self) -> ArrayLike: ...
    def expected(self) -> ArrayLike: ...
    def opinions(self) -> ArrayLike: ...
    def recollections(self) -> Mapping[int, str]: ...


LOBE_KINDS: dict[str, "LobeKind"] = {}  # by role, in the order of the map


class LobeKind:
    """A subclass that gives a `role` is listed in `LOBE_KINDS`."""

    role: str
    keys: tuple[str, ...] = ()  # of its gene, that act. Any size costs energy
    fed_by: tuple[str, ...] = ()  # the roles whose tracts into it `wire` reads
    feeds: tuple[str, ...] = ()  # and those that it reads its own tracts to. Any other tract modulates
    terms: tuple[str, ...] = ("whim",)  # of a score, that a tract into it modulates
    pooled = False  # each lobe has its own neurons in the concept pool
    first_input: int | None = None  # if dendrites can reach its neurons: the input that neuron 0 would be

    column: int  # on the map, from the left
    across = 2  # named neurons in a row; with 0, they are dots
    good = 0  # the sign of the activity that is drawn as good, if the other is bad
    full = 1.0  # the activity that is drawn at full strength
    fluctuates = False  # its neurons come and go with each choice

    def __init_subclass__(cls) -> None:
        if "role" in vars(cls):
            LOBE_KINDS[cls.role] = cls()

    @staticmethod
    @kernel
    def wire(brain: Any, lobes: Lobes) -> None:
        """Set the fields of a brain that other kernels read. With no working lobe, `lobes` is all zeros."""

    @staticmethod
    @kernel
    def arousal(brain: Any) -> float:
        """How active it is as a whole, from 0 to 1, which is what a tract from it modulates by."""
        return 1.0

    def neurons(self, mind: Mind) -> Sequence[int]:
        """A number for each, which stays with it from one choice to the next."""
        raise NotImplementedError

    def name(self, mind: Mind, neuron: int) -> str:
        raise NotImplementedError

    def activity(self, mind: Mind) -> ArrayLike:
        """For each of `neurons`, the value that the kernels used."""
        raise NotImplementedError


def has_path(source: str, target: str) -> bool:
    """Whether a tract between lobes of two roles carries a signal of its own."""
    return source in LOBE_KINDS[target].fed_by or target in LOBE_KINDS[source].feeds


class _ByDrive(LobeKind):
    terms = DRIVES

    def neurons(self, mind: Mind) -> Sequence[int]:
        return range(DRIVE_COUNT)

    def name(self, mind: Mind, neuron: int) -> str:
        return DRIVES[neuron].replace("_", " ")


class _ByVerb(LobeKind):
    def neurons(self, mind: Mind) -> Sequence[int]:
        return range(VERB_COUNT)

    def name(self, mind: Mind, neuron: int) -> str:
        return VERBS[neuron].replace("_", " ")


class _Context(LobeKind):
    """Inputs that hold for the whole of a choice."""

    column, first_input = 0, 0

    def name(self, mind: Mind, neuron: int) -> str:
        return mind.input_words(neuron).removeprefix("hearing ")

    def activity(self, mind: Mind) -> ArrayLike:
        context = mind.brain.percept.context
        return np.isin(self.neurons(mind), context.inputs[: context.count])


@kernel
def _firing(brain: Any, first: int, stop: int) -> int:
    """How many of some inputs hold for the whole of this choice."""
    context, count = brain.percept.context, 0
    for place in range(context.count):
        count += first <= context.inputs[place] < stop
    return count


class DriveLobe(_ByDrive):
    """How strongly it feels each drive."""

    role, keys, column, first_input = "drive", ("size", "threshold"), 0, FIRST_FEELING

    @staticmethod
    @kernel
    def wire(brain: Any, lobes: Lobes) -> None:
        brain.wiring.feelings, brain.wiring.feeling_threshold = min(lobes.size, DRIVE_COUNT), lobes.threshold

    @staticmethod
    @kernel
    def arousal(brain: Any) -> float:
        strongest = 0.0
        for level in brain.percept.drives:
            strongest = max(strongest, level)
        return strongest

    def activity(self, mind: Mind) -> ArrayLike:
        return mind.brain.percept.drives


class SituationLobe(_Context):
    """The time, its company, the season, the weather, its shelter, and the chemicals that its genes listen to."""

    role, keys, terms = "situation", ("size",), ("effort",)

    @staticmethod
    @kernel
    def wire(brain: Any, lobes: Lobes) -> None:
        brain.wiring.situations = min(lobes.size, DRIVE_COUNT)

    @staticmethod
    @kernel
    def arousal(brain: Any) -> float:
        return (_firing(brain, NIGHT, NIGHT + 1) + _firing(brain, IN_COMPANY, IN_COMPANY + 1)) / 2

    def neurons(self, mind: Mind) -> Sequence[int]:
        size, monitors = mind.brain.wiring.situations, mind.brain.wiring.monitors[: mind.brain.wiring.monitor_count]
        facts = range(DAY, KIND_SELF if size > 4 else FIRST_SEASON if size > 2 else ALONE if size else DAY)
        return [*facts, *(monitors["fires"].tolist() if size else ())]


class WordLobe(_Context):
    """The words that it knows, and the calls of its kind. One fires for a while after it is heard."""

    role, keys, feeds, terms = "word", ("size", "leak"), ("decision",), ("told", "project")

    @staticmethod
    @kernel
    def wire(brain: Any, lobes: Lobes) -> None:
        brain.wiring.heed = lobes.gain_to.decision
        brain.lexicon.room = min(lobes.size, MAX_WORDS)
        brain.lexicon.echo = round(TICKS_PER_SECOND / max(lobes.leak, 0.01))

    @staticmethod
    @kernel
    def arousal(brain: Any) -> float:
        return 1.0 * _firing(brain, KIND_SELF, MAX_INPUTS)

    def neurons(self, mind: Mind) -> Sequence[int]:
        words = mind.brain.lexicon.words["sound"][: mind.brain.lexicon.count].tolist()
        return [*words, *range(FIRST_HEARD, FIRST_HEARD + len(CALLS))]


class AttributeLobe(LobeKind):
    """What things look like. A neuron fires if any thing in mind shows it."""

    role, keys, column, across, first_input = "attribute", ("size",), 0, 0, 0
    terms = ("curiosity",)

    @staticmethod
    @kernel
    def wire(brain: Any, lobes: Lobes) -> None:
        brain.wiring.attributes = min(lobes.size, MAX_ATTRIBUTES)

    @staticmethod
    @kernel
    def arousal(brain: Any) -> float:
        return brain.percept.count / MAX_IN_SIGHT

    def neurons(self, mind: Mind) -> Sequence[int]:
        return _visible(mind.inputs)

    def name(self, mind: Mind, neuron: int) -> str:
        return mind.inputs[neuron]

    def activity(self, mind: Mind) -> ArrayLike:
        sights = mind.brain.percept.candidates["sight"][: mind.brain.percept.count]
        shown = np.arange(MAX_ATTRIBUTES) < sights["count"][:, None]
        return np.isin(self.neurons(mind), sights["attributes"][shown])


_UNSEEN = (*RESERVED_SUBJECTS, *OCCASION_SUBJECTS, "verdict", "blood", "call")


@lru_cache(maxsize=1)
def _visible(inputs: tuple[str, ...]) -> list[int]:
    """Those that a thing can show."""
    return [n for n, name in enumerate(inputs) if name.partition("=")[0] not in _UNSEEN and name[-1] != "="]


class MemoryLobe(LobeKind):
    """Working memory: the changing things that it has just seen, and those that it saw put away."""

    role, keys, column, across, fluctuates = "memory", ("size", "leak"), 1, 1, True
    terms = ("leads to",)

    @staticmethod
    @kernel
    def wire(brain: Any, lobes: Lobes) -> None:
        brain.memory.room = min(lobes.size, MAX_REMEMBERED)
        brain.memory.span = round(TICKS_PER_SECOND / max(lobes.leak, 0.002))

    @staticmethod
    @kernel
    def arousal(brain: Any) -> float:
        held = 0
        for place in range(brain.memory.room):
            held += brain.memory.items[place].kind != 0
        return held / max(brain.memory.room, 1)

    def neurons(self, mind: Mind) -> Sequence[int]:
        return list(mind.recollections())

    def name(self, mind: Mind, neuron: int) -> str:
        return mind.recollections().get(neuron, "something forgotten")

    def activity(self, mind: Mind) -> ArrayLike:
        return np.ones(len(mind.recollections()))


class ConceptLobe(LobeKind):
    """Each neuron fires for a verb and up to three inputs, and predicts a change in each drive.

    Its lobes are not taken together: `brain/wiring.py` gives each a stretch of the pool.
    """

    role, fed_by, feeds, pooled, column, across = "concept", INPUT_ROLES, ("expectation",), True, 1, 0
    keys = ("size", "leak", "threshold", "learning_rate", "migration", "dendrites", *SHAPES)
    terms = (*DRIVES, "curiosity")

    @staticmethod
    @kernel
    def arousal(brain: Any) -> float:
        return brain.concepts.wired / max(brain.concepts.count, 1)

    def neurons(self, mind: Mind) -> Sequence[int]:
        return range(mind.brain.concepts.count)

    def name(self, mind: Mind, neuron: int) -> str:
        return mind.concept_words(neuron)

    def activity(self, mind: Mind) -> ArrayLike:
        return mind.concepts_firing()


class OpinionLobe(_ByVerb):
    """What the keeper would think of each verb on the thing that it chose, from -1 to 1."""

    role, keys, fed_by, feeds, column, across, good = "opinion", ("size",), ("attribute",), ("decision",), 1, 4, 1
    terms = ("opinion",)

    @staticmethod
    @kernel
    def wire(brain: Any, lobes: Lobes) -> None:
        brain.opinions.leaves = min(lobes.size, MAX_LESSONS) if lobes.gain_from.attribute else 0
        brain.wiring.obedience *= lobes.gain_to.decision

    @staticmethod
    @kernel
    def arousal(brain: Any) -> float:
        return brain.opinions.lesson_count / 10

    def activity(self, mind: Mind) -> ArrayLike:
        return mind.opinions()


class ExpectationLobe(_ByDrive):
    """The change in each drive that it expects of what it chose."""

    role, feeds, column, good, full = "expectation", ("decision",), 2, -1, 0.3
    keys = ("size",)

    @staticmethod
    @kernel
    def wire(brain: Any, lobes: Lobes) -> None:
        brain.wiring.expectation_gain = lobes.gain_to.decision * math.sqrt(math.sqrt(lobes.size / USUAL_EXPECTATION))

    @staticmethod
    @kernel
    def arousal(brain: Any) -> float:
        return brain.threat

    def activity(self, mind: Mind) -> ArrayLike:
        return mind.expected()


class AttentionLobe(LobeKind):
    """The things in mind. The one that it turns to fires at 1 and leaks away, which favours staying with it."""

    role, keys, feeds, column, across, fluctuates = "attention", ("size", "leak"), ("decision",), 2, 1, True
    terms = ("persistence",)

    @staticmethod
    @kernel
    def wire(brain: Any, lobes: Lobes) -> None:
        brain.wiring.things = min(lobes.size, MAX_IN_SIGHT)
        brain.wiring.attention_gain = lobes.gain_to.decision
        brain.wiring.attention_retention = power(1 - lobes.leak, TICK)

    @staticmethod
    @kernel
    def arousal(brain: Any) -> float:
        return brain.attention

    def neurons(self, mind: Mind) -> Sequence[int]:
        return list(mind.things)

    def name(self, mind: Mind, neuron: int) -> str:
        return mind.things.get(neuron, "something out of mind")

    def activity(self, mind: Mind) -> ArrayLike:
        intent = mind.brain.intent
        return mind.brain.attention * np.equal(self.neurons(mind), intent.sight.target) * (intent.verb != NO_VERB)


class DecisionLobe(_ByVerb):
    """The verb that it chooses fires at 1, or at 2 once the act begins, and leaks away. That is its persistence."""

    role, keys, column, across = "decision", ("size", "leak", "threshold"), 3, 1
    terms = ("persistence", "whim")

    @staticmethod
    @kernel
    def wire(brain: Any, lobes: Lobes) -> None:
        brain.wiring.startle = lobes.threshold
        brain.wiring.whim *= math.sqrt(USUAL_DECISION / lobes.size) if lobes.size else 1.0
        brain.wiring.decision_retention = power(1 - lobes.leak, TICK) if lobes.size else 0.0

    @staticmethod
    @kernel
    def arousal(brain: Any) -> float:
        return brain.resolve / 2

    def activity(self, mind: Mind) -> ArrayLike:
        return mind.brain.resolve * np.equal(self.neurons(mind), mind.brain.intent.verb)
