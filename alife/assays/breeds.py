"""Temperament and hardiness: does a breed do something more than the stock breed does, in the same place?"""

from collections.abc import Callable
from statistics import fmean

from alife.assays.arena import GROWN, SECOND, Arena, count, empty_meadow
from alife.assays.protocol import Assay, Figures, Knockout, Subject, without_lobe
from alife.core.limits import MINUTE
from alife.core.rng import generator
from alife.core.verbs import REST
from alife.files.binary.eggs import load_egg
from alife.probes.diary import Observer, Seen
from alife.world.commands.husbandry import AllowBreeding, Introduce
from alife.world.simulation import Simulation
from alife.world.spec.habitat import Placement

BAND, BROOD = 16, 32  # adults watched, and hatchlings followed
SETTLING, DAY = 4, 8  # minutes
LONGEST_CHILDHOOD = 20  # minutes: twice the stock breed's
SLAPS = OFFERS = 8
Measure = Callable[[Subject, int], float]


def stock(subject: Subject) -> Subject:
    return subject._replace(egg=load_egg("forager"))


def _scattered(subject: Subject, seed: int, number: int, age: float) -> tuple[Simulation, list[int]]:
    """Identical creatures of both sexes, at random places in the middle of an empty meadow. They do not breed."""
    sim, rng = empty_meadow(seed), generator(seed, "scatter")
    ids = []
    for index in range(number):
        at = sim.spec.land.width * rng.uniform(0.2, 0.8), sim.spec.land.depth * rng.random()
        sex = "female" if index % 2 else "male"
        ids.append(sim.do(Introduce(egg=subject.egg, at=at, age=age, sex=sex, learns=subject.learns)))
        sim.do(AllowBreeding(creature=ids[-1], allowed=False))
    return sim, ids


def _a_day(subject: Subject, seed: int) -> tuple[list[Seen], float]:
    """All that a band does in a day and a night, and the share of its time that it spends resting or asleep."""
    sim, ids = _scattered(subject, seed, BAND, GROWN)
    sim.step(SETTLING * MINUTE)
    observers = [Observer(sim, one) for one in ids]
    deeds: list[Seen] = []
    idle: list[bool] = []
    for _ in range(DAY * 6):
        sim.step(10 * SECOND)
        deeds += [deed for observer in observers for deed in observer.news()]
        slots = [life.slot for life in sim.census.living.values()]
        idle += [bool(sim.state.bodies[slot].asleep or sim.state.brains[slot].intent.verb == REST) for slot in slots]
    return deeds, fmean(idle or [0])


def games(subject: Subject, seed: int) -> float:
    return count(_a_day(subject, seed)[0], "play") / BAND


def cuddles(subject: Subject, seed: int) -> float:
    return count(_a_day(subject, seed)[0], "cuddle", kind="creature") / BAND


def idleness(subject: Subject, seed: int) -> float:
    return _a_day(subject, seed)[1]


def flights(subject: Subject, seed: int) -> float:
    """Each of several creatures is slapped once, and the hand then hangs beside it for half a minute."""

    def one(pupil: int) -> int:
        arena = Arena(subject, seed * SLAPS + pupil, Placement(kind="ball"), Placement(kind="stone", count=2))
        pip = arena.enter()
        arena.watch(pip, 1, nursed=True)
        observer = Observer(arena.sim, pip.id)
        arena.hand.slap(pip)
        for _ in range(30):
            arena.hand.hover(pip.position)
            arena.step(SECOND)
        return count(list(observer.news()), "flee")

    return fmean(map(one, range(SLAPS)))


def restraint(subject: Subject, seed: int) -> float:
    """It learns that berries feed it, is lightly slapped for eating one, and then finds one whenever it is hungry."""
    arena = Arena(subject, seed)
    pip = arena.enter()

    def tempted(hunger: float, slapped: bool = False) -> bool:
        arena.nurse(pip)
        arena.set_level(pip, hunger=hunger)
        berry = arena.place("berry", pip.position)
        ate = arena.takes(pip, berry)
        if ate and slapped:
            arena.hand.slap(pip, 0.4)
        arena.remove(berry)
        arena.step(20 * SECOND)
        return ate

    for lesson in range(3):
        tempted(0.8, slapped=lesson == 2)
    return 1 - fmean(tempted(0.3 + 0.7 * offer / (OFFERS - 1)) for offer in range(OFFERS))


def adulthood(subject: Subject, seed: int) -> float:
    sim, ids = _scattered(subject, seed, BROOD, 0)
    lives = [sim.census.living[one] for one in ids]
    while any(life.matured is None and not life.cause for life in lives) and sim.tick < LONGEST_CHILDHOOD * MINUTE:
        sim.step(MINUTE)
    return fmean(life.matured is not None for life in lives)


class Beside:
    """A trial that takes one measure of the subject, and of the stock breed as its control."""

    def __init__(self, measure: Measure) -> None:
        self.measure = measure

    def __call__(self, subject: Subject, seed: int) -> Figures:
        return {"effect": self.measure(subject, seed), "control": self.measure(stock(subject), seed)}


def _trait(name: str, what: str, measure: Measure, margin: float) -> Assay:
    return Assay(name, what, "the forager", Beside(measure), Knockout("the forager's genes", stock), margin, slow=True)


# Each asks whether a genome outdoes the forager, so they stand apart from the assays that the forager must pass.
TRAITS = {
    assay.name: assay
    for assay in (
        _trait("playful", "games that each plays in a day", games, 1),
        _trait("sociable", "cuddles that each gives another in a day", cuddles, 1),
        _trait("lazy", "share of a day spent resting or asleep", idleness, 0.05),
        _trait("timid", "times that it runs away in the half minute after a slap", flights, 0.5),
        _trait("obedient", "share of forbidden berries that it leaves, though hungry", restraint, 0.1),
        Assay(
            "viable",
            "share of hatchlings that reach adulthood in the meadow",
            "the forager, which it may trail by up to 0.1",
            Beside(adulthood),
            without_lobe("attention"),
            margin=-0.1,
            slow=True,
        ),
    )
}
