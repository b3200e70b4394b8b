"""The steps from format 1 of eggs and saves, which knew nothing of seasons, scents or other kinds of creature."""

from typing import Any

import numpy as np

Data = dict[str, Any]

MARKS = ("danger", "meeting place", "danger", "danger", "danger", "danger")  # the things that now follow the hand


def upgrade_egg(egg: Data) -> Data:
    return egg | {"genome": egg["genome"] | {"format": 1}}


def upgrade_save(save: Data) -> Data:
    census = ("living", "eggs", "unborn", "dead", "next_id", "births", "matured", "died_young", "turned_away", "deaths")
    names = _names(save["vocabulary"], list(save["world"]["kinds"]))
    arrays = _with_marks(save["arrays"], names)
    waiting = arrays["brains.episodes.pending"] != 0
    arrays["brains.pending"] = (waiting << np.arange(waiting.shape[1])).sum(1)  # a bit each, where it was a count
    return {
        "world": save["world"] | {"format": 1},
        "seed": save["seed"],
        "story": {},
        "pool": {"format": 1, "genes": save["genes"]},
        "census": {key: save[key] for key in (*census, "news")} | {"stock": []},
        "names": names,
        "arrays": arrays,
    }


def _with_marks(old: Data, names: dict[str, list[str]]) -> Data:
    """Put the marks among the things, as unseen copies of the hand, and renumber what refers to those after them."""
    arrays = {}
    for name, array in old.items():
        if name.startswith("things."):
            array = np.concatenate([array[:1]] * len(MARKS) + [array])
        elif name.endswith((".target", ".places", ".shunned", ".offered")):
            array = np.where(array > 0, array + len(MARKS), array)
        arrays[name] = array
    for index, mark in enumerate(MARKS, 1):
        arrays["things.portions"][index] = 0
        arrays["things.kind"][index] = names["kinds"].index(mark)
        arrays["things.attributes"][index, 0] = names["inputs"].index(f"kind={mark}")
    return arrays


def _names(inputs: list[str], kinds: list[str]) -> dict[str, list[str]]:
    """The name lists that format 1 took for granted."""
    verbs = ["eat", "drink", "play", "hit", "examine", "approach", "flee", "cuddle", "court", "rest", "wander"]
    drives = [
        "hunger", "thirst", "pain", "nausea", "tiredness", "sleepiness", "cold", "heat",
        "loneliness", "crowding", "fear", "boredom", "anger", "sex_drive",
    ]  # fmt: skip
    return {
        "inputs": [*inputs, "kind=danger", "kind=meeting place"],
        "kinds": [*kinds, "hand", "danger", "meeting place"],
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
