"""Fits the weights that the storyteller's forecasts start from: `uv run python tools/fit_storyteller.py`.

It watches the storytelling assay's world under random events, on seeds that the assay does not use. Run it again after
a change to the forecast's features, or a large one to the wilds or the stock breeds.
"""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from alife.assays.colonies.storytelling import TELLER, TURNS, little_wilds
from alife.assays.protocol import Subject
from alife.core.rng import generator
from alife.files.binary.eggs import load_egg
from alife.world.storyteller import forecast
from alife.world.storyteller.director import bring_about
from alife.world.storyteller.forecast import FEATURES, LEARNT, STEP_TICKS, TURN_TICKS, Forecaster, Numbers, outlook_now
from alife.world.storyteller.wellbeing import Vitals, take_vitals

SEEDS = range(1000, 1096)
BREEDS = ("forager", "forager", "forager", "wildling")
MILD, HARSH = (0.5, 0.05, 0.05, 0.4), (0.25, 0.4, 0.2, 0.15)  # the odds of each event
THRIVING = 0.52  # the odds are harsh above this well-being, so the colony is mostly seen near the band
RIDGE = 0.02  # toward "nothing changes"
CAUSES = {  # what else each vital may depend on, so that the fit takes no coincidence for a cause
    "health": ("chill", "bitterness", "raiders", "new raiders"),
    "fat": ("hunger", "food", "growth", "chill", "darkness", "night", "fear"),
    "hunger": ("fat", "food", "growth", "darkness", "night", "chill", "raiders", "raiders by day"),
    "cold": ("chill", "bitterness", "darkness", "night"),
    "heat": ("warmth",),
    "fear": ("raiders", "new raiders", "raiders by day"),
    "food": ("growth", "hunger", "darkness", "night"),
    "remainder": ("health", "hunger", "cold", "heat", "fear"),
}


def steps(seed: int) -> Iterator[tuple[Numbers, Vitals]]:
    """The features as each step began, and the vitals as it ended."""
    breed = BREEDS[seed // 4 % len(BREEDS)]
    sim, rng = little_wilds(Subject(load_egg(breed)), seed), generator(seed, "fit")
    sim.step(TURN_TICKS)
    while sim.tick < TURNS * TURN_TICKS:
        if not sim.tick % TURN_TICKS:
            odds = HARSH if (sim.story.wellbeing or 0) > THRIVING else MILD
            bring_about(sim, TELLER, str(rng.choice(TELLER.events(), p=odds)))
        features = Forecaster(sim, np.zeros(0)).features(outlook_now(sim, take_vitals(sim)))
        sim.step(STEP_TICKS)
        yield features, take_vitals(sim)


def fit(features: Numbers, outcomes: Numbers) -> Numbers:
    weights = np.eye(len(FEATURES), len(LEARNT))
    for vital, causes in CAUSES.items():
        column, rows = LEARNT.index(vital), [FEATURES.index(name) for name in ("always", vital, *causes)]
        inputs, change = features[:, rows], outcomes[:, column] - features[:, column]
        weights[rows, column] += np.linalg.solve(inputs.T @ inputs + RIDGE * np.eye(len(rows)), inputs.T @ change)
    return weights


def write(weights: Numbers) -> None:
    rows = (f"  {json.dumps(name)}: {row.round(4).tolist()}" for name, row in zip(FEATURES, weights, strict=True))
    Path(forecast.__file__).with_name("weights.json").write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


if __name__ == "__main__":
    features, vitals = map(np.array, zip(*(step for seed in SEEDS for step in steps(seed)), strict=True))
    write(fit(features, vitals[:, -len(LEARNT) :]))
