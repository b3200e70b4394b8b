"""How a creature's genes and chemistry show on the outside."""

from typing import Any

import numpy as np

from alife.body.growth import chemical_names
from alife.body.state import GERMS
from alife.core.names import DRIVES, FEMALE, STAGES
from alife.core.records import Ints
from alife.genetics import genes
from alife.genetics.genome import Expression
from alife.ui.art import Appearance, Creatures, Moods
from alife.ui.art.scene import FANGED, Flags, Floats, fangs_of, shown
from alife.world.simulation import Simulation
from alife.world.state.album import Likeness
from alife.world.state.census import Life

GROWN_AT, GREYING_FROM, GREY_AT = 0.25, 0.8, 1.1  # in lifespans
FEVERISH = 0.15  # the germs at which it looks as ill as it can
KNOWN = np.dtype(
    [("id", "i8"), ("stage", "i2"), ("joy", "i2"), ("upkeep", "f4"), ("genes", "f4", len(Appearance._fields))]
)


def visible_genes(life: Life, stage: int = len(STAGES) - 1) -> dict[str, float]:
    return genes_shown(Expression(life.egg.genome, life.sex, stage, life.lesions))


def genes_shown(expressed: Expression) -> dict[str, float]:
    return shown(vars(expressed.traits(genes.Appearance)), expressed.organs(), expressed.shown_morphs())


def figure_of(likeness: Likeness, age: float, **columns: Any) -> Creatures:
    """At an age in lifespans."""
    maturity, elderliness = ageing(np.array(age))
    looks = shown(likeness.looks, likeness.organs, likeness.morphs)
    return Creatures.of(1, maturity=maturity, elderliness=elderliness, female=likeness.female, **looks, **columns)


def at_rest(life: Life, age: float) -> Creatures:
    """A calm likeness, at an age in lifespans, for one who has no body to read."""
    maturity, elderliness = ageing(np.array(age))
    return Creatures.of(1, maturity=maturity, elderliness=elderliness, female=life.sex == FEMALE, **visible_genes(life))


def ageing(age: Floats, longevity: Floats | float = 1.0) -> tuple[Floats, Floats]:
    return np.minimum(age / GROWN_AT, 1), np.clip((age / longevity - GREYING_FROM) / (GREY_AT - GREYING_FROM), 0, 1)


class Appearances:
    """Remembers what each slot's genes come to, since reading a genome is slow."""

    def __init__(self, sim: Simulation) -> None:
        self._sim = sim
        self._known = np.zeros(0, KNOWN)

    def of(self, slots: Ints) -> tuple[Appearance, Moods]:
        bodies = self._sim.state.bodies
        known = self._recall(slots)
        drive = dict(zip(DRIVES, bodies["loci"][slots].T, strict=False))
        joy = np.where(known["joy"] < 0, 0, bodies["level"][slots, known["joy"]])
        want = np.maximum.reduce([drive[name] for name in ("hunger", "thirst", "loneliness")])
        sadness = np.maximum(2.2 * (want - 0.55), 2 * drive["pain"]) * (1 - joy)
        sleepiness = 2 * (np.maximum(drive["sleepiness"], drive["tiredness"]) - 0.5)
        infection = np.minimum(bodies["level"][slots, GERMS] / FEVERISH, 1)
        sickness, chill = 2 * drive["nausea"] * (1 - infection), 2.5 * (drive["cold"] - 0.35)
        levels = [2 * joy, sadness, 1.6 * drive["anger"], 2 * drive["fear"], sickness, sleepiness, chill, infection]
        return Appearance(*known["genes"].T), Moods(*np.clip(levels, 0, 1))

    def fanged(self, slots: Ints) -> Flags:
        """For slots that `of` has just read."""
        return fangs_of(Appearance(*self._known["genes"][slots].T)) > FANGED

    def _recall(self, slots: Ints) -> np.ndarray:
        sim, state = self._sim, self._sim.state
        if len(self._known) != len(state.creatures):
            self._known = np.zeros(len(state.creatures), KNOWN)
        known, stages = self._known, state.bodies["stage"]
        stale = (known["id"][slots] != state.creatures["id"][slots]) | (known["stage"][slots] != stages[slots])
        stale |= known["upkeep"][slots] != state.bodies["upkeep"][slots]  # as when a gene is knocked out
        for slot in slots[stale]:
            life = sim.life_in(slot)
            chemicals = chemical_names(life.egg.genome, sim.chemicals)
            joy = chemicals.index("joy") if "joy" in chemicals else -1
            looks = list(visible_genes(life, stages[slot]).values())
            known[slot] = life.id, stages[slot], joy, state.bodies[slot].upkeep, looks
        return known[slots]
