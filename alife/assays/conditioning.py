"""The classic results of animal learning, at a desk. Appetite is the score that a hungry pupil gives to eating."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from alife.assays.protocol import NO_LEARNING, Assay, Figures, Knockout, Subject, is_lobe, with_value, without_lobe
from alife.lab.experiments.pupil import Attributes, Pupil

Lesson = tuple[Attributes, dict[str, float]]

FOOD, NOTHING, STING = {"hunger": -0.25}, dict[str, float](), {"pain": 0.3}
NOISE = 0.2  # each outcome varies by this share, so that seeds differ
RED, BLUE = {"kind": "pod", "colour": "red"}, {"kind": "pod", "colour": "blue"}


def _trained(subject: Subject, seed: int, *phases: tuple[int, Sequence[Lesson]]) -> Pupil:
    """A pupil that has been through some phases, each a number of rounds of some lessons in random order."""
    pupil, rng = Pupil(subject.egg, seed, subject.learns), np.random.default_rng(seed)
    for rounds, lessons in phases:
        for _ in range(rounds):
            for index in rng.permutation(len(lessons)):
                pupil.eat(lessons[index][0], _varied(lessons[index][1], rng))
    return pupil


def _varied(felt: dict[str, float], rng: Generator) -> dict[str, float]:
    return {drive: push * (1 + NOISE * rng.normal()) for drive, push in felt.items()}


def acquisition(subject: Subject, seed: int) -> Figures:
    paired = _trained(subject, seed, (5, [(RED, FOOD), ({"kind": "nut"}, NOTHING)]))
    unpaired = _trained(subject, seed, (5, [(RED, NOTHING), ({"kind": "nut"}, FOOD)]))
    return {"effect": paired.appetite(RED), "control": unpaired.appetite(RED)}


def extinction(subject: Subject, seed: int) -> Figures:
    learnt = (5, [(RED, FOOD)])
    before = _trained(subject, seed, learnt).appetite(RED)
    return {
        "effect": before - _trained(subject, seed, learnt, (12, [(RED, NOTHING)])).appetite(RED),
        "control": before - _trained(subject, seed, learnt, (12, [({"kind": "nut"}, NOTHING)])).appetite(RED),
        "appetite_before": before,
    }


def reversal(subject: Subject, seed: int) -> Figures:
    first, second = (8, [(RED, FOOD), (BLUE, STING)]), (8, [(RED, STING), (BLUE, FOOD)])
    reversed_, unchanged = _trained(subject, seed, first, second), _trained(subject, seed, first, first)
    return {
        "effect": reversed_.appetite(BLUE) - reversed_.appetite(RED),
        "control": unchanged.appetite(BLUE) - unchanged.appetite(RED),
    }


def generalisation(subject: Subject, seed: int) -> Figures:
    def pod(spots: str, colour: str) -> Attributes:
        return {"kind": "pod", "spots": spots, "colour": colour}

    def gap(stings: Sequence[tuple[str, str]]) -> float:
        pods = [(spots, colour) for spots in ("yes", "no") for colour in ("red", "blue")]
        pupil = _trained(subject, seed, (4, [(pod(*one), STING if one in stings else FOOD) for one in pods]))
        return pupil.appetite(pod("no", "green")) - pupil.appetite(pod("yes", "green"))

    return {"effect": gap([("yes", "red"), ("yes", "blue")]), "control": gap([("yes", "red"), ("no", "red")])}


def blocking(subject: Subject, seed: int) -> Figures:
    plain = {"kind": "pod"}
    spotted, striped, ribbed = (plain | {mark: "yes"} for mark in ("spots", "stripes", "ribs"))

    def appetite_for_stripes(pretrained: Attributes) -> float:
        compound = (6, [(spotted | striped, STING), (plain, NOTHING)])
        pupil = _trained(subject, seed, (6, [(pretrained, STING), (plain, NOTHING)]), compound)
        return pupil.appetite(striped)

    return {"effect": appetite_for_stripes(spotted), "control": appetite_for_stripes(ribbed)}


def negative_patterning(subject: Subject, seed: int) -> Figures:
    plain = {"kind": "pod"}
    spotted, striped = plain | {"spots": "yes"}, plain | {"stripes": "yes"}

    def gap(both: dict[str, float]) -> float:
        lessons = [(spotted, FOOD), (striped, FOOD), (spotted | striped, both), (plain, NOTHING)]
        pupil = _trained(subject, seed, (20, lessons))
        return min(pupil.appetite(spotted), pupil.appetite(striped)) - pupil.appetite(spotted | striped)

    return {"effect": gap(NOTHING), "control": gap(FOOD)}


def drive_choice(subject: Subject, seed: int) -> Figures:
    nut, melon = {"kind": "nut"}, {"kind": "melon"}
    pupil, rng = _trained(subject, seed, (5, [(nut, FOOD), (melon, {"thirst": -0.25})])), np.random.default_rng(seed)
    needs = [{"hunger": hunger, "thirst": thirst} for hunger, thirst in rng.random((100, 2))]
    hungrier = np.array([need["hunger"] > need["thirst"] for need in needs])
    took_nut = np.array([pupil.appetite(nut, need) > pupil.appetite(melon, need) for need in needs])
    return {"effect": np.mean(took_nut == hungrier), "control": np.mean(took_nut == rng.permutation(hungrier))}


ACQUISITION = Assay(
    "acquisition", "appetite for a pod that fed it 5 times", "another thing fed it", acquisition, NO_LEARNING
)
EXTINCTION = Assay(
    "extinction", "appetite lost over 12 empty pods", "12 empty things of another kind", extinction, NO_LEARNING
)
REVERSAL = Assay(
    "reversal",
    "preference for blue, after red and blue swap food and sting",
    "no swap",
    reversal,
    NO_LEARNING,
    holds=lambda figures: np.median(figures["effect"]) > 0,
)
GENERALISATION = Assay(
    "generalisation",
    "preference for plain over spotted pods of a new colour, when spots stung",
    "a colour stung",
    generalisation,
    Knockout("an attribute lobe that takes in only the kind", lambda one: one.edited(is_lobe("attribute"), size=1)),
)
BLOCKING = Assay(
    "blocking",
    "appetite for stripes, which stung only beside spots that already predicted it",
    "an unrelated mark had predicted it",
    blocking,
    NO_LEARNING,
)
NEGATIVE_PATTERNING = Assay(
    "negative-patterning",
    "preference for either mark alone over both, when both together do not feed",
    "both together feed",
    negative_patterning,
    with_value("no neuron with three dendrites", "lobe", dendrites=2),
    holds=lambda figures: np.median(figures["effect"]) > 0.1,
)
DRIVE_CHOICE = Assay(
    "drive-choice",
    "share of choices between food and drink that follow the stronger need",
    "the same choices against shuffled needs",
    drive_choice,
    without_lobe("drive"),
    margin=0.1,
)
