"""Learning what to eat, in a living body."""

from itertools import product
from statistics import fmean

import numpy as np

from alife.assays.arena import Arena, count, empty_meadow
from alife.assays.protocol import NO_LEARNING, Assay, Figures, Subject, with_value
from alife.core.limits import MINUTE
from alife.core.verbs import EAT
from alife.lab.experiments.pupil import Attributes, Pupil
from alife.probes.diary import Observer
from alife.probes.mind.choices import imagine
from alife.probes.specimen import Specimen
from alife.world.commands.husbandry import Introduce
from alife.world.simulation import Simulation
from alife.world.spec.habitat import Effect, Kind
from alife.world.spec.world import WorldSpec
from alife.world.state.census import Life

DELAY = 30  # seconds
COHORT = 16
YOUNG_ADULT, OLD = 14 * MINUTE, 41 * MINUTE


def taste_aversion(subject: Subject, seed: int) -> Figures:
    """It eats a new fruit and then a familiar berry, and falls ill 30 s after the fruit."""

    def fruit(toxin: float) -> Kind:
        effects = (Effect(verb="eat", gives={"starch": 0.07}), Effect(verb="eat", gives={"toxin": toxin}, delay=DELAY))
        return Kind(verbs=("eat",), portions=1, effects=effects)

    def refusals(paired: bool) -> tuple[float, float]:
        arena = Arena(subject, seed, kinds={"fruit": fruit(0.45 * paired)})
        pip = arena.enter()

        def eats(kind: str, offered: bool = False) -> bool:
            arena.nurse(pip)
            arena.set_level(pip, hunger=0.6)
            thing = arena.hand.offer(pip, kind) if offered else arena.place(kind, pip.position)
            eaten = arena.takes(pip, thing)
            arena.remove(thing)
            return eaten

        if not paired:  # the same illness, long before the fruit
            arena.set_level(pip, toxin=0.45)
        arena.watch(pip, 2, nursed=True)
        for kind in ("berry", "berry", "berry", "fruit", "berry"):
            eats(kind, offered=True)
        arena.watch(pip, 3, nursed=True)
        ate_berry = eats("berry")
        return float(not eats("fruit")), float(not ate_berry)

    (effect, berry), (control, _) = refusals(True), refusals(False)
    return {"effect": effect, "control": control, "refuses_the_familiar_berry": berry}


def blame(subject: Subject, seed: int) -> Figures:
    """It bites a stone and then a spotted mushroom, and falls ill. How much sickness does it expect of other things?"""
    spotted = {"kind": "mushroom", "colour": "red", "size": "big", "spots": "yes"}
    plain, stone = spotted | {"spots": "no"}, {"kind": "stone", "size": "big"}

    def life(meals: int) -> Figures:
        arena = Arena(subject, seed)
        pip = arena.enter()

        def bite(thing: dict[str, str], minutes: float) -> bool:
            arena.nurse(pip)
            arena.set_level(pip, hunger=0.6)
            details = {name: value for name, value in thing.items() if name != "kind"}
            ate = arena.takes(pip, offered := arena.hand.offer(pip, thing["kind"], "eat", **details))
            if offered.present:
                arena.remove(offered)
            arena.watch(pip, minutes, nursed=True)
            return ate

        def dread(thing: dict[str, str]) -> float:
            _, choices = imagine(Specimen(arena.sim, arena.sim.life(pip.id)), thing, {"nausea": 0})
            return -next(choice for choice in choices if choice.verb == EAT).terms.get("nausea", 0)

        for _ in range(meals):
            bite(plain, 1.5)
        bite(stone, 0)
        bite(spotted, 3)
        worst = max(dread(spotted), 0.01)
        figures = {"effect": (dread(spotted) - dread(plain)) / worst, "share_on_stones": dread(stone) / worst}
        figures["dared_a_plain_one"] = bite(plain, 1.5)
        return figures | {"share_on_plain_after_one_safe_meal": dread(plain) / worst}

    naive = life(0)
    return naive | {"effect": life(3)["effect"], "control": naive["effect"]}


def _cohort(subject: Subject, seed: int) -> tuple[Simulation, list[Life]]:
    """Hatchlings scattered over an empty meadow."""
    sim, rng = empty_meadow(seed), np.random.default_rng(seed)
    spots = rng.random((COHORT, 2)) * (sim.spec.land.width, sim.spec.land.depth)
    ids = [sim.do(Introduce(egg=subject.egg, at=tuple(at), age=0, sex="male", learns=subject.learns)) for at in spots]
    return sim, [sim.life(creature) for creature in ids]


def curiosity(subject: Subject, seed: int) -> Figures:
    sim, cohort = _cohort(subject, seed)
    observers = {life.id: Observer(sim, life.id) for life in cohort}

    def bites(minutes: int) -> float:
        """On stones and fences, for each creature in ten minutes."""
        total = lived = 0
        for _ in range(minutes):
            sim.step(MINUTE)
            for life in sim.census.living.values():
                deeds = list(observers[life.id].news())
                total += count(deeds, "eat", kind="stone") + count(deeds, "eat", kind="fence")
                lived += 1
        return 10 * total / max(lived, 1)

    newborn, _, adult = bites(10), bites(15), bites(10)
    return {"effect": newborn, "control": adult}


def lifelong(subject: Subject, seed: int) -> Figures:
    """Field counts hide learning, since safe food gets eaten and poison piles up. So copies sit an exam."""
    sim, cohort = _cohort(subject, seed)
    good, bad = _menu(sim.spec)

    def mark(life: Life) -> float:
        pupil = Pupil.copy_of(sim, life)
        return (fmean(map(pupil.would_eat, good)) + 1 - fmean(map(pupil.would_eat, bad))) / 2

    newborn = fmean(map(mark, cohort))
    sim.step(YOUNG_ADULT)
    young = {life.id: mark(life) for life in sim.census.living.values()}
    sim.step(OLD - YOUNG_ADULT)
    survivors = list(sim.census.living.values())  # the same creatures are compared, so that deaths flatter nothing
    return {
        "effect": fmean(map(mark, survivors)) if survivors else 0.0,
        "control": newborn,
        "as_young_adults": fmean(young[life.id] for life in survivors) if survivors else 0.0,
    }


def _menu(spec: WorldSpec) -> tuple[list[Attributes], list[Attributes]]:
    """Every variety of thing that can be eaten: those that only feed, and those that poison or only hurt."""
    good: list[Attributes] = []
    bad: list[Attributes] = []
    for name, kind in spec.kinds.items():
        for values in product(*kind.attributes.values()):
            thing = dict(zip(kind.attributes, values, strict=True))
            effects = [e for e in kind.effects if e.verb == "eat" and e.when.items() <= thing.items()]
            feeds, hurts = any("starch" in e.gives for e in effects), any(e.hurts for e in effects)
            if any("toxin" in effect.gives for effect in effects) or (hurts and not feeds):
                bad.append({"kind": name} | thing)
            elif feeds and not hurts:
                good.append({"kind": name} | thing)
    return good, bad


TASTE_AVERSION = Assay(
    "taste-aversion",
    f"whether, hungry and well again, it refuses a fruit that made it ill {DELAY} s later",
    "the illness came minutes before the fruit",
    taste_aversion,
    with_value("no hindsight", "drive", hindsight=0),
    margin=0.5,
    holds=lambda figures: np.median(figures["refuses_the_familiar_berry"]) == 0,
)
CURIOSITY = Assay(
    "curiosity",
    "bites of stones and fences in a creature's first 10 minutes",
    "in 10 minutes from the age of 25",
    curiosity,
    NO_LEARNING,
    holds=lambda figures: np.median(figures["control"]) < np.median(figures["effect"]) / 4,
)
LIFELONG = Assay(
    "lifelong",
    "balanced accuracy on the meadow's foods, in old age",
    "as newborns",
    lifelong,
    NO_LEARNING,
    holds=lambda figures: np.median(figures["effect"]) >= np.median(figures["as_young_adults"]),
)
BLAME = Assay(
    "blame",
    "share of its dread of a spotted mushroom that spares a plain one, of a sort that it has eaten safely 3 times",
    "it had never eaten one",
    blame,
    NO_LEARNING,
    margin=0.1,
    holds=lambda seeds: (
        seeds["share_on_stones"].mean() < 0.1
        and (dared := seeds["dared_a_plain_one"] > 0).mean() >= 0.8
        and seeds["share_on_plain_after_one_safe_meal"][dared].mean() < 0.1
    ),
)
