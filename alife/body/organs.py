"""What organs do. `core/organs.py` lists them."""

import math

import numpy as np

from alife.body.state import MEAT, STARCH, Body
from alife.core.jit.kernels import kernel
from alife.core.maths import power
from alife.core.organs import (
    ARMOUR,
    COAT,
    EARS,
    EYES,
    FINS,
    GUT,
    JAW,
    LEGS,
    NECK,
    ORGAN_COUNT,
    ORGAN_TABLE,
    ORNAMENT,
    POWER,
    UPKEEP,
)
from alife.core.records import Table
from alife.genetics.expression import Womb
from alife.genetics.genes import GENE_TYPES, STARTING_GENES
from alife.genetics.loci import word_of

UNSET = -1.0  # the hardness of a food that any jaw manages, and the lightness of ground that hides no coat
RUNNING = 1.6  # times its walking pace
SWIMMER = 0.25  # the least fins that swim
HUNTER = 0.3  # the least gut that bites, unless a `body` gene gives a bite
GRAZER = 0.25  # one of its own kind is prey, if it has this much less gut
HOPELESS = 0.85  # a food that asks this much more of an organ than it has gives nothing
CRUMB = 0.05  # a smaller share of a portion is none
CLUMSINESS = 6.0  # the extra meal's lengths that it takes, for each unit of an organ that the food does not need
SLACK = 0.1  # how much more than a food needs costs no time
STILTED = 0.5  # longer legs lift its mouth from the ground
WHOLLY = 0.9  # a gut that is this far toward one diet gets all of it
HIDDEN, MISMATCH = 0.85, 0.7  # how much nearer a perfect coat must be to be seen; and the mismatch that hides nothing

# Where each organ starts, among the blended traits; or a sort of -1.
SORTS = np.array([GENE_TYPES.index(STARTING_GENES[one.start]) if one.start else -1 for one in ORGAN_TABLE])
WORDS = np.array([word_of(sort, one.start) if one.start else 0 for sort, one in zip(SORTS, ORGAN_TABLE, strict=True)])
ENDS, REST = np.array([one.ends for one in ORGAN_TABLE], np.float64), np.array([one.rest + 0.0 for one in ORGAN_TABLE])


@kernel
def grow_organs(body: Body, genes: Table, womb: Womb) -> float:
    """Make each organ the sum of its start and its loci. Returns their upkeep."""
    for organ in range(ORGAN_COUNT):
        body.organs[organ] = REST[organ]
        if SORTS[organ] >= 0:
            trait = womb.traits.reals[SORTS[organ], WORDS[organ]]
            body.organs[organ] = (trait - ENDS[organ, 0]) / (ENDS[organ, 1] - ENDS[organ, 0])
    for gene in genes:
        if gene.acts.organ:
            body.organs[gene.organ.organ] += gene.organ.adds
    upkeep = 0.0
    for organ in range(ORGAN_COUNT):
        size = body.organs[organ] = min(max(body.organs[organ], 0.0), 1.0)
        upkeep += UPKEEP[organ] * power(size + 0.0, POWER[organ] + 0.0)
    body.speed, body.sight = _in_units(body, LEGS), _in_units(body, EYES)
    body.bite = body.organs[JAW] * (womb.traits.body.bite > 0 or body.organs[GUT] >= HUNTER)
    return upkeep


@kernel
def _in_units(body: Body, organ: int) -> float:
    return ENDS[organ, 0] + (ENDS[organ, 1] - ENDS[organ, 0]) * body.organs[organ]


@kernel
def top_speed(body: Body, swimming: bool) -> float:
    """Of a grown, well creature, in units a second."""
    fins = body.organs[FINS]
    return (0.4 + 1.8 * fins if swimming else body.speed * (1 - 0.5 * fins)) * (1 - 0.3 * body.organs[ARMOUR])


@kernel
def grasp(body: Body, height: float, hardness: float) -> float:
    """The share of a portion that it can reach and open."""
    share = _falling(1 - (height - body.organs[NECK]) / HOPELESS)
    share *= _falling(1 - (hardness - body.organs[JAW]) / HOPELESS)
    return share if share >= CRUMB else 0.0


@kernel
def handling(body: Body, height: float, hardness: float) -> float:
    """How many times as long as usual a meal or a drink takes."""
    spare = max(body.organs[NECK] - height - SLACK, 0.0) + max(body.organs[LEGS] - height - STILTED, 0.0)
    return 1 + CLUMSINESS * (spare + max(body.organs[JAW] - hardness - SLACK, 0.0) * (hardness != UNSET))


@kernel
def absorption(body: Body, chemical: int) -> float:
    """The share of a swallowed chemical that its gut passes to its blood."""
    if chemical != MEAT and chemical != STARCH:
        return 1.0
    return _falling((body.organs[GUT] if chemical == MEAT else 1 - body.organs[GUT]) / WHOLLY)


@kernel
def _falling(share: float) -> float:
    """Convex, so that it is better to be fit for one food than half fit for two."""
    within = min(max(share, 0.0), 1.0)
    return within * math.sqrt(within)


@kernel
def preys_on(body: Body, fellow: Body) -> bool:
    """Whether it takes one of its own kind for food."""
    return body.bite > 0 and body.organs[GUT] - fellow.organs[GUT] >= GRAZER


@kernel
def note_meal(body: Body, chemical: int, amount: float) -> None:
    body.from_meat += max(amount, 0.0) * (chemical == MEAT)
    body.from_plants += max(amount, 0.0) * (chemical == STARCH)


@kernel
def concealment(body: Body, lightness: float) -> float:
    """The share of their range of sight that other kinds lose for it. An ornament can make that less than none."""
    match = 0.0 if lightness == UNSET else max(1 - abs(body.organs[COAT] - lightness) / MISMATCH, 0.0)
    return 1 - (1 - HIDDEN * match) * (1 + body.organs[ORNAMENT])


@kernel
def hearing(body: Body) -> float:
    """How many times as far as the stock breed it hears."""
    return 2 * body.organs[EARS]


@kernel
def blunted(body: Body, harm: float) -> float:
    return harm * (1 - 0.75 * body.organs[ARMOUR])
