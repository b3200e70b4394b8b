"""Whether the nursery's scripted keeper saves lives."""

from statistics import median

from alife.assays.protocol import Assay, Figures, Subject, with_value
from alife.core.limits import MINUTE, TICK
from alife.files.world_setup import plan_world
from alife.world.commands.husbandry import AllowBreeding
from alife.world.simulation import Simulation
from alife.world.spec.habitat import Colony
from alife.world.spec.script import Scenario

COHORT = Colony(count=20, ages=(0, 0))
MEALS = [{"did": "eat", "thing": "berry", "gives": chemical} for chemical in ("toxin", "starch")]
TALLY = Scenario.model_validate(
    {"start": "tally", "states": {"tally": {"rules": [{"when": MEALS, "do": {"tell": "A poisoning."}}]}}}
)


def warnings(subject: Subject, seed: int) -> Figures:
    (effect, poisoned), (control, poisoned_alone) = (_lives(subject, seed, kept) for kept in (True, False))
    return {"effect": effect, "control": control, "poisonous": poisoned, "poisonous_unkept": poisoned_alone}


def _lives(subject: Subject, seed: int, kept: bool) -> tuple[float, float]:
    """The median life in minutes of hatchlings who never breed, and the share of their berries that were poisonous."""
    spec = plan_world("nursery", learning=subject.learns).spec
    changes = {"colony": (COHORT,), "scenario": TALLY, "keeper": spec.keeper if kept else None}
    sim = Simulation.create(spec.model_copy(update=changes), seed, [[subject.egg]])
    for creature in sim.census.living:
        sim.do(AllowBreeding(creature=creature, allowed=False))
    while sim.census.living:
        sim.step(MINUTE)
    poisonous, berries = sim.story.readings
    return median((life.died or 0) * TICK / 60 for life in sim.census.dead.values()), poisonous / max(berries, 1)


WARNINGS = Assay(
    "warnings",
    "median life in the nursery, in minutes",
    "the same hatchlings with no keeper",
    warnings,
    with_value("no obedience", "teachability", obedience=0.0),
    margin=10,
    holds=lambda figures: (figures["poisonous"] < figures["poisonous_unkept"] / 2).all(),
    slow=True,
)
