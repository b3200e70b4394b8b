"""Whole lives and whole colonies in the meadow, with no rescue."""

from statistics import fmean, median

import numpy as np

from alife.assays.arena import empty_meadow, meadow_spec, settled_meadow
from alife.assays.protocol import NO_LEARNING, Assay, Figures, Subject
from alife.core.limits import MINUTE, TICK
from alife.core.rng import generator
from alife.genetics.variation.mutation import vary
from alife.world.commands.husbandry import AllowBreeding, Introduce
from alife.world.simulation import Simulation

TWINS = 24  # pairs
GENERATIONS = 20
SETTLING = 60  # minutes left out of the mean population


def survival(subject: Subject, seed: int) -> Figures:
    """Pairs of identical twins hatch side by side, and one of each cannot learn. Nobody breeds."""
    sim, rng = empty_meadow(seed), generator(seed, "twins")
    cohorts: dict[bool, list[int]] = {True: [], False: []}
    for pair in range(TWINS):
        egg = subject.egg.model_copy(update={"genome": vary(subject.egg.genome, rng)})
        at = sim.spec.land.width * rng.random(), sim.spec.land.depth * rng.random()
        for learner, cohort in cohorts.items():
            sex = "female" if pair % 2 else "male"
            cohort.append(sim.do(Introduce(egg=egg, at=at, age=0, sex=sex, learns=learner and subject.learns)))
            sim.do(AllowBreeding(creature=cohort[-1], allowed=False))
    while sim.census.living:
        sim.step(MINUTE)
    effect, control = (median((sim.census.dead[one].died or 0) * TICK / 60 for one in ids) for ids in cohorts.values())
    return {"effect": effect, "control": control, "ratio": effect / control}


def colony(subject: Subject, seed: int) -> Figures:
    meadow = meadow_spec()
    slower = {name: kind.model_copy(update={"regrow": kind.regrow / 0.75}) for name, kind in meadow.kinds.items()}
    sim = settled_meadow(subject, seed, meadow)
    lean = settled_meadow(subject, seed, meadow.model_copy(update={"kinds": slower}))
    sizes, lean_sizes, census = _populations(sim, GENERATIONS), _populations(lean, GENERATIONS / 4), sim.census
    return {
        "effect": fmean(sizes[SETTLING:] or [0]),
        "control": fmean(lean_sizes[SETTLING:] or [0]),
        "lasted": not census.extinct,
        "smallest": min(sizes),
        "largest": max(sizes),
        "reach_adulthood": census.matured / max(census.matured + census.died_young, 1),
        "starve": census.deaths["starvation"] / max(census.deaths.total(), 1),
    }


def _populations(sim: Simulation, generations: float) -> list[int]:
    """The population each minute, until the mean generation of the living is reached or they are all dead."""
    sizes = []
    while not sim.census.extinct and sim.census.generation() < generations:
        sim.step(MINUTE)
        sizes.append(len(sim.census.living))
    return sizes


SURVIVAL = Assay(
    "survival",
    "learners' median life in minutes",
    "twins in the same meadow who have instincts but cannot learn",
    survival,
    NO_LEARNING,
    holds=lambda figures: np.median(figures["ratio"]) >= 2,
    slow=True,
)
COLONY = Assay(
    "colony",
    f"mean population over {GENERATIONS} generations",
    "food regrows at three quarters of the rate",
    colony,
    NO_LEARNING,
    holds=lambda figures: figures["lasted"].mean() >= 0.9 and np.median(figures["reach_adulthood"]) >= 0.7,
    slow=True,
)
