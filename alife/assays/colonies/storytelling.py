"""Whether the storyteller keeps a colony's well-being in its band better than simpler ways of choosing events."""

from collections.abc import Callable

import numpy as np

from alife.assays.protocol import Assay, Figures, Knockout, Subject
from alife.core.names import SEASONS
from alife.core.rng import generator
from alife.files.binary.eggs import load_egg
from alife.files.world_setup import plan_world
from alife.world.simulation import Simulation
from alife.world.spec.habitat import Colony
from alife.world.spec.land import Land, Pond
from alife.world.spec.storyteller import Storyteller
from alife.world.storyteller.director import SetDifficulty, bring_about
from alife.world.storyteller.forecast import TURN_TICKS
from alife.world.storyteller.wellbeing import GLANCE_TICKS, MISERIES

LAND = Land(width=64, depth=28, ponds=(Pond(x=15, y=18, rx=4, ry=3), Pond(x=49, y=9, rx=4, ry=3)))
COLONIES = (Colony(count=18), Colony(genome="prowler", tribe="raiders"))
TELLER = Storyteller(raid=2)
TURNS, SETTLING = 20, 3  # minutes in all, and at the start that are not scored

Pacer = Callable[[Simulation], str]  # names the event for this turn


def little_wilds(subject: Subject, seed: int) -> Simulation:
    """A corner of the wilds, as densely stocked, with no packs of its own. The seed picks the season to start in."""
    wilds = plan_world("wilds", learning=subject.learns).spec
    share = LAND.width * LAND.depth / (wilds.land.width * wilds.land.depth)
    data = wilds.model_dump()
    data["place"] = [place for place in data["place"] if not (place["at"] or place["area"] or place["line"])]
    for place in data["place"]:
        place["count"] = place["count"] if place["shore"] else round(place["count"] * share)
    for spread in filter(None, (kind["spreads"] for kind in data["kinds"].values())):
        spread["most"] = max(round(spread["most"] * share), 1)
    data["climate"]["start"] = SEASONS[seed % len(SEASONS)]
    spec = wilds.model_validate(data | {"land": LAND, "colony": COLONIES, "storyteller": TELLER})
    return Simulation.create(spec, seed, [[subject.egg], [load_egg("prowler")]])


def history(subject: Subject, seed: int, pacer: Pacer | str) -> np.ndarray:
    """Well-being every few seconds, under a pacer or else under the storyteller at a difficulty."""
    sim, readings = little_wilds(subject, seed), []
    if isinstance(pacer, str):
        sim.do(SetDifficulty(difficulty=pacer))
    sim.step()
    while sim.tick < TURNS * TURN_TICKS:
        sim.step(GLANCE_TICKS)
        readings.append(sim.story.wellbeing)
        if callable(pacer) and sim.tick % TURN_TICKS == 1:
            bring_about(sim, TELLER, pacer(sim))
    return np.array(readings[SETTLING * TURN_TICKS // GLANCE_TICKS :])


def at_random(sim: Simulation) -> str:
    return str(generator(sim.seed, "pace", sim.tick).choice(TELLER.events()))


def thermostat(low: float, high: float, *harms: str) -> Pacer:
    def pace(sim: Simulation) -> str:
        wellbeing = sim.story.wellbeing or 0
        return (
            "glut" if wellbeing < low else harms[sim.tick // TURN_TICKS % len(harms)] if wellbeing > high else "nothing"
        )

    return pace


THERMOSTAT = thermostat(0.5, 0.55, "raid")  # docs/evidence/learning.md says how it was tuned


def in_band(readings: np.ndarray, difficulty: str = "normal") -> float:
    low, high = TELLER.band_at(difficulty)
    return float(np.mean((low <= readings) & (readings <= high)))


def storytelling(subject: Subject, seed: int) -> Figures:
    told = {difficulty: history(subject, seed, difficulty) for difficulty in ("easy", "normal", "hard")}
    return {
        "effect": in_band(told["normal"]),
        "control": in_band(history(subject, seed, THERMOSTAT)),
        "random": in_band(history(subject, seed, at_random)),
    } | {difficulty: float(readings.mean()) for difficulty, readings in told.items()}


STORYTELLING = Assay(
    "storytelling",
    "share of the time that well-being is in the storyteller's band",
    "a thermostat with the same events",
    storytelling,
    Knockout(
        "no drives to disturb",
        lambda subject: subject.edited(lambda gene: gene.type == "receptor" and gene.locus in MISERIES),
    ),
    margin=0,
    holds=lambda figures: (
        figures["effect"].mean() > figures["random"].mean()
        and figures["easy"].mean() > figures["normal"].mean() > figures["hard"].mean()
    ),
    slow=True,
)
