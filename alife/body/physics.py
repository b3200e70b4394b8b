"""What no gene can change: living costs energy and water, toxin, germs and frost harm, and everyone grows old."""

import numpy as np

from alife.body.chemistry import stimulate
from alife.body.organs import top_speed
from alife.body.state import (
    ASLEEP,
    CHILL,
    DOZED,
    EXERTION,
    FAT,
    FERTILITY,
    GERMS,
    GLUCOSE,
    HURT,
    IMMUNITY,
    INJURED,
    LABOUR,
    MATURITY,
    PREGNANT,
    SLEEP,
    TOXIN,
    WARMTH,
    WATER,
    WEAKNESS,
    Body,
)
from alife.core.jit.kernels import kernel
from alife.core.limits import STEP, STEP_TICKS, STOCK_LIFESPAN, TICK
from alife.core.maths import exp, halved
from alife.core.names import ADULT, ELDER, EXPOSURE, FEMALE, ILLNESS, OLD_AGE, POISON, STARVATION, THIRST
from alife.core.organs import FUR, ORGAN_COUNT, ORNAMENT

# Each second, for a typical resting adult.
BURN = 0.00075  # energy; a full store of fat is 1
SWEAT = 0.0008  # water
HEALING = 0.0004  # harm
WASTING = 1 / 150  # harm, with no energy or no water

TOXIN_CLEARED = 1 - halved(STEP / 8)  # share each step: a half-life of 8 s
TOXIN_HARM = 0.55  # for each unit cleared

COMFORTABLE = (16.0, 22.0)  # Celsius; 20 degrees beyond is a chill or warmth of 1
SHIVERING, BITTER = 0.25, 0.6  # past the first, a chill costs energy; past the second, a chill or a warmth harms
EXPOSURE_HARM = 0.004  # each second, for each unit past that

# Each second.
GERM_GROWTH = 0.03
GERMS_KILLED = 0.12  # at an immunity of 1
GERM_HARM = 0.005  # for each unit
LAST_GERM = 0.002  # with fewer, the infection is over

DECLINE = 0.3  # lifespans from the start of old age to death, at a frailty of 1
MATURITY_FOR_STAGE = np.array([0.0, 0.15, 0.33, 0.5])  # what the hormones must reach
EARLIEST_FOR_STAGE = np.array([0.0, 0.04, 0.1, 0.18])  # in lifespans, whatever the hormones say

GREATEST_HASTE = 4.0  # beyond this, a few meals would overflow the body's stores
EGG_ENERGY = 0.3  # the fat that a mother gives up, and a hatchling starts with
SHORTEST_PREGNANCY = 0.02  # lifespans

DROWSY, EXHAUSTED, RESTED = 0.4, 0.98, 0.05  # levels of the sleep function


@kernel
def run_physics(body: Body, ageing: float) -> None:
    """One step of wear. `ageing` is the share of a lifespan that a tick takes."""
    body.age += ageing * STEP_TICKS
    if body.pregnancy > 0:
        body.pregnancy += ageing * STEP_TICKS

    # A fat body costs more to run than a lean one, so scarcity stops breeding long before it kills.
    pace = 0.65 if body.asleep else 1.0 + 0.4 * body.level[EXERTION]
    burn = BURN * STEP * haste(ageing) * pace * body.upkeep * growth(body) * (0.35 + 1.3 * body.level[FAT])
    burn *= 1 + max(body.level[CHILL] - SHIVERING, 0.0) + 0.15 * body.loci[IMMUNITY]
    fed = _spend(body, GLUCOSE, burn, STARVATION)
    watered = _spend(body, WATER, SWEAT * STEP * pace * (1 + body.level[WARMTH]), THIRST)

    cleared = body.level[TOXIN] * TOXIN_CLEARED
    body.level[TOXIN] -= cleared
    body.harm[POISON] += TOXIN_HARM * cleared
    body.harm[EXPOSURE] += EXPOSURE_HARM * STEP * max(max(body.level[CHILL], body.level[WARMTH]) - BITTER, 0.0)
    if body.level[GERMS] > 0:
        _fight_germs(body)
    body.harm[OLD_AGE] = max(body.age - body.longevity, 0.0) * body.frailty / DECLINE

    wounds = 0.0
    for cause in range(OLD_AGE + 1, len(body.harm)):
        wounds += body.harm[cause]
    if wounds > 0 and fed and watered:
        for cause in range(OLD_AGE + 1, len(body.harm)):
            body.harm[cause] *= max(1 - HEALING * STEP / wounds, 0.0)

    body.level[INJURED] = min(wounds, 1.0)
    body.level[ASLEEP] = body.asleep
    body.level[PREGNANT] = body.pregnancy > 0
    if body.loci[SLEEP] >= EXHAUSTED or body.loci[SLEEP] <= RESTED:
        body.asleep = body.loci[SLEEP] >= EXHAUSTED


@kernel
def _fight_germs(body: Body) -> None:
    germs = body.level[GERMS]
    germs *= 1 + STEP * (GERM_GROWTH * (1 - germs) - GERMS_KILLED * body.loci[IMMUNITY])
    body.level[GERMS] = germs if germs > LAST_GERM else 0.0
    body.harm[ILLNESS] += GERM_HARM * STEP * germs


@kernel
def feel_temperature(body: Body, temperature: float) -> None:
    """A thick coat keeps out the cold, and keeps in the heat."""
    body.level[CHILL] = min(max((COMFORTABLE[0] - temperature) / 20 - body.organs[FUR], 0.0), 1.0)
    body.level[WARMTH] = min(max((temperature - COMFORTABLE[1]) / 20 + body.organs[FUR] / 3, 0.0), 1.0)


@kernel
def haste(ageing: float) -> float:
    """How much faster energy comes and goes than in a life of stock length, so that a short one has time to breed."""
    return min(max(ageing * STOCK_LIFESPAN * 60 / TICK, 1.0), GREATEST_HASTE)


@kernel
def _spend(body: Body, substance: int, amount: float, cause: int) -> bool:
    """Pay for a step of living, or waste away."""
    enough = body.level[substance] >= amount
    if enough:
        body.level[substance] -= amount
    else:
        body.harm[cause] += WASTING * STEP * (1 - body.level[substance] / amount)
        body.level[substance] = 0
    return enough


@kernel
def growth(body: Body) -> float:
    """Its size as a share of its adult size."""
    return 1.0 if body.stage >= ADULT else 0.55 + 0.45 * min(body.age / 0.25, 1.0)


@kernel
def bulk(body: Body) -> float:
    """1 for a typical adult."""
    return body.stature * growth(body)


@kernel
def health(body: Body) -> float:
    """1 when whole; it dies at 0."""
    left = 1.0
    for cause in range(len(body.harm)):
        left -= body.harm[cause]
    return left


@kernel
def pace_of(body: Body, swimming: bool) -> float:
    """How far it goes in a second."""
    vigour = (0.4 + 0.6 * growth(body)) * (1 - 0.6 * max(body.loci[WEAKNESS], body.harm[OLD_AGE] * 0.7))
    return top_speed(body, swimming) * vigour


@kernel
def wound(body: Body, harm: float, cause: int, own_doing: bool) -> None:
    """Injure it. A harm of 0.1 is a `hurt` of intensity 1."""
    body.harm[cause] += harm
    body.asleep = False
    stimulate(body, HURT, harm * 10, own_doing)


@kernel
def doze(body: Body) -> None:
    """Having lain down, fall asleep if sleepy enough."""
    if body.loci[SLEEP] >= DROWSY:
        body.asleep = True
        stimulate(body, DOZED, 1.0, True)


@kernel
def due_stage(body: Body) -> int:
    """The life stage that its hormones and its age call for."""
    if body.age >= body.longevity:
        return ELDER
    following = body.stage + 1
    if following > ADULT or body.age < EARLIEST_FOR_STAGE[following]:
        return body.stage
    return following if body.loci[MATURITY] >= MATURITY_FOR_STAGE[following] else body.stage


@kernel
def fertility(body: Body) -> float:
    """Its share of the chance that a courtship ends in an egg."""
    if body.stage < ADULT or body.pregnancy > 0 or (body.sex == FEMALE and body.level[FAT] < EGG_ENERGY + 0.1):
        return 0.0
    return body.loci[FERTILITY]


@kernel
def attraction(body: Body, other: Body) -> float:
    """How well another's looks and organs meet its tastes: 1 if perfectly, or if it is not choosy."""
    mismatch, strangeness = 0.0, 0.0
    for organ in range(ORGAN_COUNT):
        strangeness += (organ != ORNAMENT) * ((body.assortment * (other.organs[organ] - body.organs[organ])) ** 2) ** 2
    for charm in range(len(body.tastes)):
        mismatch += (other.charms[charm] - body.tastes[charm]) ** 2
    return exp(-min(body.choosiness * mismatch + strangeness + body.admiration * (1 - other.organs[ORNAMENT]), 50.0))


@kernel
def in_labour(body: Body) -> bool:
    due = body.pregnancy >= SHORTEST_PREGNANCY and body.loci[LABOUR] >= 1
    return due and body.level[FAT] >= EGG_ENERGY and not body.asleep
