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
from alife.world.storyteller.forecast import FEATURES, LEARNT, TURN_TICKS, Forecaster, Numbers, outlook_now
from alife.world.storyteller.wellbeing import Vitals, take_vitals

SEEDS = range(1000, 1016)
ODDS = (0.35, 0.2, 0.15, 0.3)  # of each event
RIDGE = 0.02  # toward "nothing changes"
CAUSES = {  # what else each vital may depend on, so that the fit takes no coincidence for a cause
    "health": ("chill", "raiders", "new raiders"),
    "fat": ("hunger", "food", "growth", "chill"),
    "hunger": ("fat", "food", "growth", "darkness", "chill", "raiders"),
    "cold": ("chill", "darkness"),
    "heat": ("warmth",),
    "fear": ("raiders", "new raiders"),
    "food": ("growth", "hunger", "darkness"),
}


def turns(seed: int) -> Iterator[tuple[Numbers, Vitals]]:
    """The features as each turn began, and the vitals as it ended."""
    breed = ("forager", "wildling")[seed // 4 % 2]
    sim, rng = little_wilds(Subject(load_egg(breed)), seed), generator(seed, "fit")
    sim.step(TURN_TICKS)
    for _ in range(TURNS):
        event, forecaster = str(rng.choice(TELLER.events(), p=ODDS)), Forecaster(sim, np.zeros(0))
        features = forecaster.features(forecaster.with_event(outlook_now(sim, take_vitals(sim)), event))
        bring_about(sim, TELLER, event)
        sim.step(TURN_TICKS)
        yield features, take_vitals(sim)


def fit(features: Numbers, outcomes: Numbers) -> Numbers:
    weights = np.eye(len(FEATURES), len(LEARNT))
    for vital, causes in CAUSES.items():
        column, rows = LEARNT.index(vital), [FEATURES.index(name) for name in ("always", vital, *causes)]
        inputs, change = features[:, rows], outcomes[:, column] - features[:, column]
        weights[rows, column] += np.linalg.solve(inputs.T @ inputs + RIDGE * np.eye(len(rows)), inputs.T @ change)
    return weights


def write(weights: Numbers) -> None:
    rows = (f"  {json.dumps(name)}: {row.round(3).tolist()}" for name, row in zip(FEATURES, weights, strict=True))
    Path(forecast.__file__).with_name("weights.json").write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


if __name__ == "__main__":
    features, vitals = map(np.array, zip(*(turn for seed in SEEDS for turn in turns(seed)), strict=True))
    write(fit(features, vitals[:, -len(LEARNT) :]))
