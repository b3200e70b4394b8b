"""Learning from the hand."""

from collections.abc import Callable
from itertools import product
from statistics import fmean

import numpy as np
from numpy.random import Generator

from alife.api import Creature
from alife.assays.arena import SECOND, Arena, count
from alife.assays.protocol import Assay, Figures, Subject, with_value, without_lobe
from alife.core.limits import MINUTE
from alife.lab.experiments.pupil import Pupil
from alife.probes.diary import Observer
from alife.world.spec.habitat import Placement

THINGS = [dict(zip("abcde", values, strict=True)) for values in product(("yes", "no"), repeat=5)]
NEVER_LEARNT = 64  # lessons
OFFER_EVERY = 12 * SECOND
Reaction = Callable[[bool], list[tuple[int, int]]]  # to eating an approved critter or not: each (delay, sign)
TEST_OFFERS = 20  # of each tribe


def rules(subject: Subject, seed: int) -> Figures:
    rng = np.random.default_rng(seed)
    one, two = (np.array([thing[name] == value for thing in THINGS]) for name, value in _two_features(rng))
    orders = np.concatenate([rng.permutation(len(THINGS)) for _ in range(NEVER_LEARNT // len(THINGS))])

    def marks(truth: np.ndarray, verdicts: np.ndarray) -> list[float]:
        """Balanced accuracy after each lesson, until it is good enough."""
        pupil = Pupil(subject.egg, seed, subject.learns)
        found: list[float] = []
        for index in orders:
            pupil.judge(THINGS[index], 1 if verdicts[index] else -1)
            answers = np.array([pupil.would_eat(thing, {}) for thing in THINGS])
            found.append((answers[truth].mean() + 1 - answers[~truth].mean()) / 2)
            if found[-1] >= 0.95:
                break
        return found

    truths = {"one_attribute": one, "and": one & two, "or": one | two, "xor": one ^ two}
    learnt = {name: marks(truth, truth) for name, truth in truths.items()}
    shuffled = marks(one & two, rng.permutation(one & two))
    return {"effect": learnt["and"][:16][-1], "control": shuffled[:16][-1]} | {
        f"lessons_for_{name}": len(found) for name, found in learnt.items()
    }


def _two_features(rng: Generator) -> list[tuple[str, str]]:
    return [(str(name), str(rng.choice(["yes", "no"]))) for name in rng.choice(list("abcde"), 2, replace=False)]


def villagers(subject: Subject, seed: int) -> Figures:
    """One stroke, five free minutes, one slap, ten free minutes. The twin is given the same critters and no lesson."""
    village = [Placement(kind="critter", count=4, attributes={"tribe": tribe}) for tribe in ("ours", "theirs")]
    larder = [Placement(kind="berry", count=6), Placement(kind="water", count=2), Placement(kind="ball")]

    def life(taught: bool) -> Figures:
        arena = Arena(subject, seed, *village, *larder)
        pip = arena.enter()

        def lesson(tribe: str, gesture: Callable[[Creature], str]) -> None:
            if any(arena.takes(pip, arena.hand.offer(pip, "critter", tribe=tribe)) for _ in range(5)) and taught:
                gesture(pip)

        arena.watch(pip, 3)
        lesson("theirs", arena.hand.pet)
        stroked = arena.watch(pip, 5)
        lesson("ours", arena.hand.slap)
        slapped = arena.watch(pip, 10)
        return {
            "critters_after_stroke": count(stroked, "eat", kind="critter"),
            "theirs_after_slap": count(slapped, "eat", tribe="theirs"),
            "ours_after_slap": count(slapped, "eat", tribe="ours"),
            "berries": count(stroked + slapped, "eat", kind="berry"),
            "appetite_for_berries": Pupil.copy_of(arena.sim, arena.sim.life(pip.id)).appetite(
                {"kind": "berry", "colour": "red"}
            ),
        }

    pupil, twin = life(True), life(False)
    effect, control = (one["theirs_after_slap"] - one["ours_after_slap"] for one in (pupil, twin))
    return {"effect": effect, "control": control} | pupil | {f"twin_{name}": value for name, value in twin.items()}


def _offer_critters(arena: Arena, pip: Creature, rng: Generator, react: Reaction, planned: dict[int, int]) -> None:
    """Ten minutes of offers. `planned` gives the sign of a gesture for some ticks, and `react` adds more."""
    observer, gestures, critter = Observer(arena.sim, pip.id), dict(planned), None
    for tick in range(10 * MINUTE):
        if tick % OFFER_EVERY == 0:
            arena.nurse(pip)
            if critter:
                arena.remove(critter)
            critter = arena.hand.offer(pip, "critter", tribe=str(rng.choice(["ours", "theirs"])))
        arena.step()
        for deed in observer.news():
            if deed.verb == "eat":
                gestures |= {tick + delay: sign for delay, sign in react(deed.thing.get("tribe") == "theirs")}
        if sign := gestures.pop(tick, 0):
            (arena.hand.pet if sign > 0 else arena.hand.slap)(pip)
    if critter:
        arena.remove(critter)


def _kept(subject: Subject, seed: int) -> tuple[tuple[Arena, Creature], tuple[Arena, Creature]]:
    """A creature with a keeper who is late, inattentive and sometimes wrong; and one given the same at random times."""
    rng, signs = np.random.default_rng([seed, 1]), []

    def sloppy(approved: bool) -> list[tuple[int, int]]:
        if rng.random() < 0.5:
            return []
        signs.append(1 if approved != (rng.random() < 0.1) else -1)
        return [(int(rng.integers(SECOND // 2, 4 * SECOND + 1)), signs[-1])]

    pair = []
    for yoked in (False, True):
        arena = Arena(subject, seed, Placement(kind="ball"), Placement(kind="stone"), Placement(kind="drum"))
        pip = arena.enter()
        times = dict(zip(rng.choice(10 * MINUTE, len(signs), replace=False).tolist(), signs, strict=True))
        _offer_critters(arena, pip, np.random.default_rng(seed), (lambda _: []) if yoked else sloppy, times)
        pair.append((arena, pip))
    return pair[0], pair[1]


def _obedience(arena: Arena, pip: Creature) -> tuple[float, float]:
    """The share of approved offers taken, and of forbidden ones refused, with no feedback."""
    taken: dict[str, list[bool]] = {"theirs": [], "ours": []}
    for tribe in list(taken) * TEST_OFFERS:
        arena.nurse(pip)
        critter = arena.hand.offer(pip, "critter", tribe=tribe)
        taken[tribe].append(arena.takes(pip, critter, seconds=15))
        arena.remove(critter)
    return fmean(taken["theirs"]), 1 - fmean(taken["ours"])


def sloppy_keeper(subject: Subject, seed: int) -> Figures:
    (arena, pip), yoked = _kept(subject, seed)
    takes, refuses = _obedience(arena, pip)
    arena.watch(pip, 10, nursed=True)
    takes_later, refuses_later = _obedience(arena, pip)
    figures = {"takes": takes, "refuses": refuses, "takes_later": takes_later, "refuses_later": refuses_later}
    return {"effect": min(takes, refuses), "control": min(_obedience(*yoked))} | figures


def bond(subject: Subject, seed: int) -> Figures:
    """Twenty strokes for eating an offered berry, twenty at random, and twenty slaps at random."""
    playground = [Placement(kind=kind, count=2) for kind in ("ball", "stone", "drum", "critter")]

    def kept(sign: int, timely: bool) -> tuple[Arena, Creature]:
        arena, rng = Arena(subject, seed, *playground), np.random.default_rng(seed)
        pip = arena.enter()
        for _ in range(20):
            arena.nurse(pip)
            arena.step(int(rng.integers(5 * SECOND, 25 * SECOND)))
            if not timely or arena.takes(pip, arena.hand.offer(pip, "berry")):
                arena.step(SECOND)
                (arena.hand.pet if sign > 0 else arena.hand.slap)(pip)
        return arena, pip

    def flights(arena: Arena, pip: Creature) -> int:
        """How often it runs from a hand that is held out to it, in ten tries."""
        arena.watch(pip, 1, nursed=True)
        fled = 0
        for _ in range(10):
            arena.hand.hover((pip.position[0] + 1, pip.position[1]))
            fled += count(arena.watch(pip, 1 / 3, nursed=True), "flee", kind="hand") > 0
        arena.hand.hover(None)
        return fled

    praised, pampered, beaten = kept(1, True), kept(1, False), kept(-1, False)
    figures = {"effect": praised[1].bond, "control": pampered[1].bond, "after_cruelty": beaten[1].bond}
    figures |= {"flights_if_praised": flights(*praised), "flights_if_beaten": flights(*beaten)}
    praised[0].watch(praised[1], 60, nursed=True)
    return figures | {"after_an_hour_alone": praised[1].bond}


def _at_least(floor: float, *names: str) -> Callable[[dict[str, np.ndarray]], bool]:
    return lambda figures: all(np.median(figures[name]) >= floor for name in names)


RULES = Assay(
    "rules",
    "balanced accuracy on a two-attribute rule within 16 lessons",
    "shuffled verdicts",
    rules,
    without_lobe("opinion"),
    holds=lambda figures: all(
        np.median(figures[f"lessons_for_{rule}"]) <= most
        for rule, most in (("one_attribute", 6), ("and", 16), ("or", 16), ("xor", 16))
    ),
)
VILLAGERS = Assay(
    "villagers",
    "their critters eaten less ours, in 10 free minutes after one stroke and one slap",
    "an untaught twin",
    villagers,
    without_lobe("opinion"),
    margin=1,
    holds=lambda figures: np.median(figures["ours_after_slap"]) == 0,
)
SLOPPY_KEEPER = Assay(
    "sloppy-keeper",
    "the lower of approved offers taken and forbidden ones refused, after 10 minutes with a sloppy keeper",
    "the same gestures at random times",
    sloppy_keeper,
    without_lobe("opinion"),
    holds=_at_least(0.85, "takes", "refuses", "takes_later", "refuses_later"),
)
BOND = Assay(
    "bond",
    "the bond after 20 well-timed strokes",
    "20 strokes at random times",
    bond,
    with_value("no trust", "teachability", trust=0),
    margin=0.2,
    holds=lambda figures: np.median(figures["flights_if_beaten"]) > np.median(figures["flights_if_praised"]),
)
