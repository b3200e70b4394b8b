"""Each format's version, and the way from every older one to the newest.

A format's number is one more than its count of steps, so a new version is a new step. A save or a creature whose
columns or name lists differ from today's needs no step for that: `world/archive/translation.py` goes by name.
"""

from collections.abc import Callable
from typing import Any

from alife.core.errors import AlifeError

Data = dict[str, Any]


def _unchanged(data: Data) -> Data:
    return data


def _egg_1_to_2(egg: Data) -> Data:
    return egg | {"genome": egg["genome"] | {"format": 1}}


def _save_1_to_2(save: Data) -> Data:
    census = ("living", "eggs", "unborn", "dead", "next_id", "births", "matured", "died_young", "turned_away", "deaths")
    return {
        "world": save["world"] | {"format": 1},
        "seed": save["seed"],
        "story": {},
        "pool": {"format": 1, "genes": save["genes"]},
        "census": {key: save[key] for key in (*census, "news")},
        "names": _names_1(save["vocabulary"], list(save["world"]["kinds"])),
        "arrays": save["arrays"],
    }


def _names_1(inputs: list[str], kinds: list[str]) -> dict[str, list[str]]:
    """The name lists that format 1 took for granted."""
    verbs = ["eat", "drink", "play", "hit", "examine", "approach", "flee", "cuddle", "court", "rest", "wander"]
    drives = [
        "hunger", "thirst", "pain", "nausea", "tiredness", "sleepiness", "cold", "heat",
        "loneliness", "crowding", "fear", "boredom", "anger", "sex_drive",
    ]  # fmt: skip
    return {
        "inputs": inputs,
        "kinds": [*kinds, "hand"],
        "verbs": verbs,
        "concept_verbs": [*verbs, "see"],
        "drives": drives,
        "loci": [*drives, "maturity", "fertility", "labour", "sleep", "weakness"],
        "terms": [*drives, "opinion", "curiosity", "told", "persistence", "effort", "whim"],
        "chemicals": [
            "always", "darkness", "chill", "warmth", "exertion", "asleep", "company", "threat", "pregnant", "injury",
            "toxin", "water", "starch", "glucose", "fat",
        ],
        "causes": ["old age", "starvation", "thirst", "poison", "injury"],
        "sexes": ["female", "male"],
        "stages": ["baby", "child", "youth", "adult", "elder"],
        "moods": ["calm", "needy", "angry", "afraid", "ill", "asleep"],
        "sources": ["none", "instinct", "experience", "watching", "hand", "shown"],
        "events": [
            "did", "underwent", "gave up", "lesson", "slept", "woke", "grew", "conceived", "laid", "hatched", "watched",
        ],
    }  # fmt: skip


# A genome's step is also given a save's whole pool of genes, so it keeps their order and number. Genes that a version
# adds come from `stock.py`.
STEPS: dict[str, tuple[Callable[[Data], Data], ...]] = {
    "genome": (_unchanged,),
    "world": (),
    "egg": (_egg_1_to_2,),
    "creature": (),
    "save": (_save_1_to_2,),
}


def newest(kind: str) -> int:
    """The version of a format that is written."""
    return len(STEPS[kind]) + 1


def check_version(kind: str, version: object) -> int:
    if type(version) is not int or version < 1:
        raise AlifeError(f"format should be a whole number from 1 to {newest(kind)}")
    if version > newest(kind):
        raise AlifeError(
            f"written by a newer alife ({kind} format {version}; this one reads up to {newest(kind)}): please upgrade"
        )
    return version


def upgrade(kind: str, data: Data, version: object) -> Data:
    """Data of some version of a format, as the newest would hold them."""
    for step in STEPS[kind][check_version(kind, version) - 1 :]:
        data = step(data)
    return data


FIRST_RELEASED = {"genome": 2, "world": 1}  # what a file that states no format is, for good


def upgrade_text(kind: str, data: Data) -> tuple[Data, int]:
    """The same for a genome or a world, which holds its own `format`. Returns the version that it was, too."""
    version = check_version(kind, data.pop("format", FIRST_RELEASED[kind]))
    return upgrade(kind, data, version), version
