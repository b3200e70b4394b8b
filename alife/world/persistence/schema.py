"""The terms in which a column's meaning is stated, and the lists of names that columns refer to."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from numpy.typing import NDArray
from pydantic import Field, TypeAdapter

from alife.body.state import FIXED_CHEMICALS
from alife.brain.state import PROMPTS, SOURCES, TERMS
from alife.core.limits import MAX_INPUTS
from alife.core.names import CAUSES, DRIVES, LOCI, MOODS, SEASONS, SEXES, STAGES, STIMULI, WEATHERS
from alife.core.verbs import VERBS
from alife.world.state.records import EVENTS, PROJECTS

Names = dict[str, list[str]]
Arrays = Mapping[str, NDArray[Any]]  # columns, by dotted name

HUGE = 2**48  # sums and products of a few such numbers stay finite

FIXED_NAMES = {
    "verbs": VERBS,
    "concept_verbs": (*VERBS, "see"),
    "drives": DRIVES,
    "loci": LOCI,
    "terms": TERMS,
    "chemicals": FIXED_CHEMICALS,  # each creature's own follow these
    "causes": CAUSES,
    "sexes": SEXES,
    "stages": STAGES,
    "moods": MOODS,
    "sources": SOURCES,
    "prompts": PROMPTS,
    "events": EVENTS,
    "seasons": SEASONS,
    "weathers": WEATHERS,
    "projects": PROJECTS,
    "stimuli": STIMULI,
}


def names_now(inputs: list[str], kinds: list[str]) -> Names:
    return {"inputs": inputs, "kinds": kinds} | {title: list(names) for title, names in FIXED_NAMES.items()}


_Listed = Annotated[list[Annotated[str, Field(max_length=1000)]], Field(max_length=MAX_INPUTS, fail_fast=True)]
_NAMES: TypeAdapter[Names] = TypeAdapter(Annotated[dict[str, _Listed], Field(max_length=100)])


def checked_names(data: object) -> Names:
    return _NAMES.validate_python(data, strict=True)


class Rule(NamedTuple):
    """What the numbers in a column stand for, and the least and most that they can be.

    A bound is only as tight as the code that reads the column needs. One that is a word depends on the world.
    """

    low: float | str = -HUGE
    high: float | str = HUGE
    values: str = ""  # each is a place in this list of names; a negative one is none of them
    bits: str = ""  # each is a set of these names, a bit each
    axis: str = ""  # the last axis has a place for each of these names

    def by(self, axis: str) -> "Rule":
        return self._replace(axis=axis)


def place_in(title: str, optional: bool = False) -> Rule:
    return Rule(-1 if optional else 0, values=title)


def upto(high: float | str) -> Rule:
    return Rule(0, high)
