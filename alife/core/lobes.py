"""The kinds of lobe. Each is one class here, from which genes, wiring, probes and the inspector's map all read."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Protocol

import numpy as np
from numpy.typing import ArrayLike

from alife.core.jit.kernels import kernel
from alife.core.limits import (
    MAX_ATTRIBUTES,
    MAX_IN_SIGHT,
    MAX_LESSONS,
    MAX_REMEMBERED,
    MAX_WORDS,
    TICK,
    TICKS_PER_SECOND,
)
from alife.core.maths import power
from alife.core.names import DRIVE_COUNT, DRIVES, INPUT_ROLES
from alife.core.verbs import NO_VERB, VERB_COUNT, VERBS
from alife.core.vocabulary import (
    ALONE,
    DAY,
    FIRST_FEELING,
    FIRST_SEASON,
    KIND_SELF,
    OCCASION_SUBJECTS,
    RESERVED_SUBJECTS,
)


class Lobes(Protocol):
    """The working lobes of one kind, taken together: their sizes sum, and the first gives the other values."""

    size: int
    leak: float
    threshold: float
    gain_from: Any  # by the role at the other end, as in `gain_from.word`: the strongest tract, or 0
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
    feeds: tuple[str, ...] = ()  # and those that it reads its own tracts to. No other tract acts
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

    def neurons(self, mind: Mind) -> Sequence[int]:
        """A number for each, which stays with it from one choice to the next."""
        raise NotImplementedError

    def name(self, mind: Mind, neuron: int) -> str:
        raise NotImplementedError

    def activity(self, mind: Mind) -> ArrayLike:
        """For each of `neurons`, the value that the kernels used."""
        raise NotImplementedError


def tract_acts(source: str, target: str) -> bool:
    """Whether a tract between lobes of two roles can do anything."""
    return source in LOBE_KINDS[target].fed_by or target in LOBE_KINDS[source].feeds


class _ByDrive(LobeKind):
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


class DriveLobe(_ByDrive):
    """How strongly it feels each drive."""

    role, keys, column, first_input = "drive", ("size", "threshold"), 0, FIRST_FEELING

    @staticmethod
    @kernel
    def wire(brain: Any, lobes: Lobes) -> None:
        brain.wiring.feelings, brain.wiring.feeling_threshold = min(lobes.size, DRIVE_COUNT), lobes.threshold

    def activity(self, mind: Mind) -> ArrayLike:
        return mind.brain.percept.drives


class SituationLobe(_Context):
    """The time, its company, the season, the weather and its shelter."""

    role, keys = "situation", ("size",)

    @staticmethod
    @kernel
    def wire(brain: Any, lobes: Lobes) -> None:
        brain.wiring.situations = min(lobes.size, DRIVE_COUNT)

    def neurons(self, mind: Mind) -> Sequence[int]:
        size = mind.brain.wiring.situations
        return range(DAY, KIND_SELF if size > 4 else FIRST_SEASON if size > 2 else ALONE if size else DAY)


class WordLobe(_Context):
    """The words that it knows. One fires for a while after it is heard."""

    role, keys, feeds = "word", ("size", "leak"), ("decision",)

    @staticmethod
    @kernel
    def wire(brain: Any, lobes: Lobes) -> None:
        brain.wiring.heed = lobes.gain_to.decision
        brain.lexicon.room = min(lobes.size, MAX_WORDS)
        brain.lexicon.echo = round(TICKS_PER_SECOND / max(lobes.leak, 0.01))

    def neurons(self, mind: Mind) -> Sequence[int]:
        return mind.brain.lexicon.words["sound"][: mind.brain.lexicon.count].tolist()


class AttributeLobe(LobeKind):
    """What things look like. A neuron fires if any thing in mind shows it."""

    role, keys, column, across, first_input = "attribute", ("size",), 0, 0, 0

    @staticmethod
    @kernel
    def wire(brain: Any, lobes: Lobes) -> None:
        brain.wiring.attributes = min(lobes.size, MAX_ATTRIBUTES)

    def neurons(self, mind: Mind) -> Sequence[int]:
        return _visible(mind.inputs)

    def name(self, mind: Mind, neuron: int) -> str:
        return mind.inputs[neuron]

    def activity(self, mind: Mind) -> ArrayLike:
        sights = mind.brain.percept.candidates["sight"][: mind.brain.percept.count]
        shown = np.arange(MAX_ATTRIBUTES) < sights["count"][:, None]
        return np.isin(self.neurons(mind), sights["attributes"][shown])


_UNSEEN = (*RESERVED_SUBJECTS, *OCCASION_SUBJECTS, "verdict")


@lru_cache(maxsize=1)
def _visible(inputs: tuple[str, ...]) -> list[int]:
    """Those that a thing can show."""
    return [n for n, name in enumerate(inputs) if name.partition("=")[0] not in _UNSEEN and name[-1] != "="]


class MemoryLobe(LobeKind):
    """Working memory: the changing things that it has just seen, and those that it saw put away."""

    role, keys, column, across, fluctuates = "memory", ("size", "leak"), 1, 1, True

    @staticmethod
    @kernel
    def wire(brain: Any, lobes: Lobes) -> None:
        brain.memory.room = min(lobes.size, MAX_REMEMBERED)
        brain.memory.span = round(TICKS_PER_SECOND / max(lobes.leak, 0.002))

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
    keys = ("size", "leak", "threshold", "learning_rate", "migration", "dendrites")

    def neurons(self, mind: Mind) -> Sequence[int]:
        return range(mind.brain.concepts.count)

    def name(self, mind: Mind, neuron: int) -> str:
        return mind.concept_words(neuron)

    def activity(self, mind: Mind) -> ArrayLike:
        return mind.concepts_firing()


class OpinionLobe(_ByVerb):
    """What the keeper would think of each verb on the thing that it chose, from -1 to 1."""

    role, keys, fed_by, feeds, column, across, good = "opinion", ("size",), ("attribute",), ("decision",), 1, 4, 1

    @staticmethod
    @kernel
    def wire(brain: Any, lobes: Lobes) -> None:
        brain.opinions.leaves = min(lobes.size, MAX_LESSONS) if lobes.gain_from.attribute else 0
        brain.wiring.obedience *= lobes.gain_to.decision

    def activity(self, mind: Mind) -> ArrayLike:
        return mind.opinions()


class ExpectationLobe(_ByDrive):
    """The change in each drive that it expects of what it chose."""

    role, feeds, column, good, full = "expectation", ("decision",), 2, -1, 0.3

    @staticmethod
    @kernel
    def wire(brain: Any, lobes: Lobes) -> None:
        brain.wiring.expectation_gain = lobes.gain_to.decision

    def activity(self, mind: Mind) -> ArrayLike:
        return mind.expected()


class AttentionLobe(LobeKind):
    """The things in mind. The one that it turns to fires at 1 and leaks away, which favours staying with it."""

    role, keys, feeds, column, across, fluctuates = "attention", ("size", "leak"), ("decision",), 2, 1, True

    @staticmethod
    @kernel
    def wire(brain: Any, lobes: Lobes) -> None:
        brain.wiring.things = min(lobes.size, MAX_IN_SIGHT)
        brain.wiring.attention_gain = lobes.gain_to.decision
        brain.wiring.attention_retention = power(1 - lobes.leak, TICK)

    def neurons(self, mind: Mind) -> Sequence[int]:
        return list(mind.things)

    def name(self, mind: Mind, neuron: int) -> str:
        return mind.things.get(neuron, "something out of mind")

    def activity(self, mind: Mind) -> ArrayLike:
        intent = mind.brain.intent
        return mind.brain.attention * np.equal(self.neurons(mind), intent.sight.target) * (intent.verb != NO_VERB)


class DecisionLobe(_ByVerb):
    """The verb that it chooses fires at 1, or at 2 once the act begins, and leaks away. That is its persistence."""

    role, keys, column, across = "decision", ("leak", "threshold"), 3, 1

    @staticmethod
    @kernel
    def wire(brain: Any, lobes: Lobes) -> None:
        brain.wiring.startle = lobes.threshold
        brain.wiring.decision_retention = power(1 - lobes.leak, TICK) if lobes.size else 0.0

    def activity(self, mind: Mind) -> ArrayLike:
        return mind.brain.resolve * np.equal(self.neurons(mind), mind.brain.intent.verb)
