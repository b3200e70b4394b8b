"""Inputs: the named facts, such as `colour=red`, that a brain can notice. A world numbers them as it meets them."""

import re
from bisect import bisect
from collections.abc import Iterable, Mapping

import numpy as np

from alife.core.errors import AlifeError
from alife.core.limits import MAX_INPUTS
from alife.core.names import CALLS, DRIVES, MOODS, SEASONS, SEXES, STAGES, WEATHERS
from alife.core.records import Record, flag, precise, small
from alife.core.verbs import VERBS

SITUATIONS = ("time=day", "time=night", "company=none", "company=some")
ACQUAINTANCE = ("bond=friend", "bond=rival", "rank=above", "rank=below", "looks=lovely", "looks=plain")
CONDITIONS = ("seems=fit", "seems=weak", "seems=asleep")  # all that it can tell of a creature of another kind
HEARD = tuple(f"call={call}" for call in CALLS)

BUILT_IN = (
    "always=yes",
    "never=yes",
    *(f"feels={drive}" for drive in DRIVES),
    *SITUATIONS,
    *(f"season={season}" for season in SEASONS),
    *(f"weather={weather}" for weather in WEATHERS),
    "where=sheltered",
    "kind=self",
    "kind=creature",
    "kind=hand",
    *(f"sex={sex}" for sex in SEXES),
    *(f"age={stage}" for stage in STAGES),
    "kin=no",
    "kin=yes",
    "kin=child",
    *ACQUAINTANCE,
    *CONDITIONS,
    *(f"mood={mood}" for mood in MOODS),
    *(f"verb={verb}" for verb in VERBS),
    "verdict=good",
    "verdict=bad",
    "after=nothing",
    *(f"after={verb}" for verb in VERBS),
    *HEARD,
    *(f"calling={call}" for call in CALLS),
)

ALWAYS, NEVER = 0, 1  # what an unused dendrite, and an unused neuron, listens to
FIRST_FEELING = BUILT_IN.index(f"feels={DRIVES[0]}")
DAY, NIGHT, ALONE, IN_COMPANY = (BUILT_IN.index(name) for name in SITUATIONS)
FIRST_SEASON = BUILT_IN.index(f"season={SEASONS[0]}")
FIRST_WEATHER = BUILT_IN.index(f"weather={WEATHERS[0]}")
SHELTERED = BUILT_IN.index("where=sheltered")
KIND_SELF = BUILT_IN.index("kind=self")
KIND_CREATURE = BUILT_IN.index("kind=creature")
KIND_HAND = BUILT_IN.index("kind=hand")
FIRST_SEX = BUILT_IN.index(f"sex={SEXES[0]}")
FIRST_AGE = BUILT_IN.index(f"age={STAGES[0]}")
FIRST_KIN = BUILT_IN.index("kin=no")
OWN_CHILD = BUILT_IN.index("kin=child")
FRIEND, RIVAL, ABOVE, BELOW, LOVELY, PLAIN = (BUILT_IN.index(name) for name in ACQUAINTANCE)
SEEMS_FIT, SEEMS_WEAK, SEEMS_ASLEEP = (BUILT_IN.index(name) for name in CONDITIONS)
FIRST_MOOD = BUILT_IN.index(f"mood={MOODS[0]}")
FIRST_VERB = BUILT_IN.index(f"verb={VERBS[0]}")
PRAISE, BLAME = BUILT_IN.index("verdict=good"), BUILT_IN.index("verdict=bad")
AT_ONCE, FIRST_AFTER = BUILT_IN.index("after=nothing"), BUILT_IN.index(f"after={VERBS[0]}")
FIRST_HEARD, FIRST_CALLING = BUILT_IN.index(HEARD[0]), BUILT_IN.index(f"calling={CALLS[0]}")
NONE = ALWAYS  # in a field that holds one input or none

# The input lobe that an input belongs to follows from its name. Any other name is an attribute.
_ROLE_OF_SUBJECT = {"feels": "drive", "word": "word"} | dict.fromkeys(
    ("time", "company", "season", "weather", "where"), "situation"
)
RESERVED_SUBJECTS = (*_ROLE_OF_SUBJECT, "always", "never", "verb")
OCCASION_SUBJECTS = (*_ROLE_OF_SUBJECT, "after", "holding", "near")  # of the facts that hold when a deed is done

_NUMBER = re.compile(r"-?\d{1,30}(\.\d+)?(e[+-]?\d{1,2})?", re.ASCII)


class Input(Record):
    """What kernels know of an input besides its number."""

    subject: int = small()  # the first input that has the same subject
    numeric: bool = flag()
    above: int = small()  # the subject's next greater number, or NONE
    least: int = small()  # in a subject's own row: its least number, or NONE
    numbers: int = small()  # and how many it has
    span: float = precise()  # and how far apart the least and the greatest are
    amount: float = precise()


def amount_of(value: str) -> float | None:
    """The number that a value is, if it is one."""
    return float(value) if _NUMBER.fullmatch(value) else None


def role_of(name: str) -> str:
    """The input lobe that holds the neuron called `name`."""
    return "word" if name in HEARD else _ROLE_OF_SUBJECT.get(name.partition("=")[0], "attribute")


class Vocabulary:
    """Numbers for inputs, and for their subjects (`colour` is the subject of `colour=red`)."""

    def __init__(self, names: Iterable[str] = BUILT_IN) -> None:
        self.names: list[str] = []
        self.inputs = Input.table(MAX_INPUTS)
        self.subjects = self.inputs["subject"]
        self._scales: dict[str, list[tuple[float, int]]] = {}  # by subject: its amounts in order, with their inputs
        self._numbers: dict[str, int] = {}
        self._subject_numbers: dict[str, int] = {}
        for name in names:
            self.number(name)

    def __contains__(self, name: str) -> bool:
        return name in self._numbers

    @property
    def full(self) -> bool:
        return len(self.names) >= MAX_INPUTS

    def number(self, name: str) -> int:
        """The number of `subject=value`, which is given one if it is new."""
        if name not in self._numbers:
            if self.full:
                raise AlifeError(f"a world holds at most {MAX_INPUTS} different attribute values and words")
            number = self._numbers[name] = len(self.names)
            self.names.append(name)
            subject, _, value = name.partition("=")
            self.subjects[number] = self._subject_numbers.setdefault(subject, number)
            if subject not in RESERVED_SUBJECTS and (amount := amount_of(value)) is not None:
                self._put_in_order(self._scales.setdefault(subject, []), amount, number)
        return self._numbers[name]

    def _put_in_order(self, scale: list[tuple[float, int]], amount: float, number: int) -> None:
        scale.insert(bisect(scale, (amount, number)), (amount, number))
        inputs, subject = [one for _, one in scale], self.inputs[self.subjects[number]]
        self.inputs[number].numeric, self.inputs[number].amount = True, amount
        self.inputs["above"][inputs] = [*inputs[1:], NONE]
        subject.least, subject.numbers, subject.span = inputs[0], len(inputs), scale[-1][0] - scale[0][0]

    def subject(self, name: str) -> int:
        """The number that stands for the subject `name` in `subjects`."""
        return self._subject_numbers[name] if name in self._subject_numbers else self.number(f"{name}=")

    def has_room_for(self, subject: str) -> bool:
        return subject in self._subject_numbers or not self.full

    def value(self, number: int) -> str:
        """`red`, for the input `colour=red`."""
        return self.names[number].partition("=")[2]

    def values(self, subject: str) -> list[str]:
        """Those that this world has met for a subject."""
        numbers = np.flatnonzero(self.subjects[: len(self.names)] == self._subject_numbers.get(subject, -1))
        return [value for number in numbers if (value := self.value(int(number)))]

    def encode(self, attributes: Mapping[str, str]) -> list[int]:
        """A thing's attributes as inputs, its kind first."""
        return [self.number(name) for name in _input_names(attributes)]

    def lookup(self, attributes: Mapping[str, str]) -> list[int]:
        """As `encode`, but changing nothing. A number that this world has never met becomes the nearest that it has,
        and any other such value becomes `NEVER`."""
        return [self._numbers[name] if name in self else self._nearest(name) for name in _input_names(attributes)]

    def _nearest(self, name: str) -> int:
        subject, _, value = name.partition("=")
        if (amount := amount_of(value)) is None or not (scale := self._scales.get(subject)):
            return NEVER
        place = bisect(scale, (amount, 0))
        return min(scale[max(place - 1, 0) : place + 1], key=lambda known: abs(known[0] - amount))[1]

    def decode(self, inputs: Iterable[int]) -> dict[str, str]:
        """Inputs as a thing's attributes."""
        pairs = (self.names[number].partition("=") for number in inputs if number > NEVER)
        return {subject: value for subject, _, value in pairs}


def _input_names(attributes: Mapping[str, str]) -> list[str]:
    return [f"{subject}={value}" for subject, value in ({"kind": "thing"} | dict(attributes)).items()]
