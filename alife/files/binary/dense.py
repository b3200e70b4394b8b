"""The step from saves up to version 3, and creatures of version 1, which gave every brain all the room it might use."""

from typing import Any

import numpy as np

NO_VERB = -1
COUNTS = {
    "brains.opinions.lessons.": "brains.opinions.lesson_count",
    "brains.opinions.nodes.": "brains.opinions.node_count",
    "brains.lexicon.words.": "brains.lexicon.count",
}
CONCEPTS, WORDS = "brains.concepts.", "brains.lexicon.words."
WEIGHED_HEARINGS = 5  # the evidence for a meaning was a mean over about so many, and is now a sum


def upgrade_creature(body: dict[str, Any]) -> dict[str, Any]:
    """Keep only the rows in use, end to end."""
    arrays, wired = dict(body["arrays"]), body["arrays"][f"{CONCEPTS}source"] != 0
    for name, array in body["arrays"].items():
        if name.startswith(CONCEPTS) and (field := name.removeprefix(CONCEPTS)) != "count":
            del arrays[name]
            if field != "lobe":
                arrays[f"{CONCEPTS}neurons.{field}"] = (array.swapaxes(1, 2) if field == "dendrites" else array)[wired]
        for table, count in COUNTS.items():
            if name.startswith(table):
                arrays[name] = array[np.arange(array.shape[1]) < arrays[count][:, None]]
    arrays[f"{CONCEPTS}neurons.place"], arrays[f"{CONCEPTS}wired"] = np.nonzero(wired)[1], wired.sum(axis=1)
    hearings = np.minimum(arrays[f"{WORDS}hearings"], WEIGHED_HEARINGS)[:, None]
    arrays[f"{WORDS}strengths"] = (arrays[f"{WORDS}strengths"] * hearings).astype(np.float32)
    return body | {"arrays": arrays}


def upgrade_save(save: dict[str, Any]) -> dict[str, Any]:
    """An aim at another creature now notes its id too."""
    save = upgrade_creature(save)
    arrays, ids = save["arrays"], {-2 - life["slot"]: life["id"] for _, life in save["census"]["living"]}

    def whom(targets: Any) -> Any:
        return np.array([ids.get(target, 0) for target in targets.tolist()], np.int64)

    arrays["creatures.whom"] = whom(arrays["brains.intent.sight.target"]) * (arrays["brains.intent.verb"] != NO_VERB)
    if "brains.duty.target" in arrays:
        arrays["brains.duty.whom"] = whom(arrays["brains.duty.target"])
    return save
