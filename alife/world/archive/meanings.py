"""The terms in which a column's meaning is stated, and the lists of names that columns refer to."""

from dataclasses import dataclass

from alife.body.state import FIXED_CHEMICALS
from alife.brain.state import SOURCES, TERMS
from alife.core.names import CAUSES, DRIVES, LOCI, MOODS, SEXES, STAGES
from alife.core.verbs import VERBS
from alife.world.state import EVENTS

Names = dict[str, list[str]]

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
    "events": EVENTS,
}


def names_now(inputs: list[str], kinds: list[str]) -> Names:
    return {"inputs": inputs, "kinds": kinds} | {title: list(names) for title, names in FIXED_NAMES.items()}


@dataclass(frozen=True)
class Rule:
    """What the numbers in a column stand for."""

    values: str = ""  # each is a place in this list of names; a negative one is none of them
    bits: str = ""  # each is a set of these names, a bit each
    axis: str = ""  # the last axis has a place for each of these names
    tick: bool = False  # each is a time
