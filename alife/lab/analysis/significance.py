"""Which traits were selected, allowing for how many are looked at, and whether a run or a batch adapted."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np

from alife.core.organs import ORGAN_TABLE
from alife.core.records import Ints
from alife.genetics.traits import Matrix

FALSE_ALARMS = 0.05  # the chance that a report calls any trait selected that was not
ENOUGH = 10  # replays as extreme as the run, after which more would tell little
SELECTED = ("above", "below")

Summary = Mapping[str, Any]  # of a `Trend`


def thresholds(foreseen: Sequence[bool]) -> list[float]:
    """Weighted Bonferroni: the traits that a world is built to vary share half the chance, and all others the rest."""
    sizes = {sort: foreseen.count(sort) for sort in set(foreseen)}
    return [FALSE_ALARMS / len(sizes) / sizes[sort] for sort in foreseen]


class Significance(NamedTuple):
    p: float
    threshold: float
    side: int


def path_test(path: Matrix, replays: Matrix, more: Callable[[Ints, int], Matrix], threshold: float) -> Significance:
    """A two-sided sequential Monte Carlo test (Besag and Clifford, 1991). `replays` is [reading, replay].

    The statistic sums readings 1, 2, 4, 8... and the last, each in the replays' standard deviations. The last alone
    would miss a quick sweep, which leaves too few lines of descent to count. While few replays are as extreme as the
    run, it asks for `more` of them, at those readings.
    """
    at = np.unique(np.minimum(2 ** np.arange(len(path).bit_length() + 1), len(path) - 1))
    spread = np.ma.masked_invalid(replays[at]).std(axis=1).filled(0)
    rounding = 1e-4 * np.abs(path[at])  # of the records
    weights = 1 / np.maximum(spread, 10 * rounding + 1e-12)
    gaps, slack = weights @ (path[at, None] - replays[at]), weights @ rounding
    most = math.ceil(ENOUGH / threshold / 2)
    while True:
        under, over, tried = (gaps >= -slack).sum(), (gaps <= slack).sum(), np.isfinite(gaps).sum()
        if min(under, over) >= ENOUGH or len(gaps) >= most or not tried:
            p = float(2 * (min(under, over) + 1) / (tried + 1))
            return Significance(min(p, 1), threshold, int(np.sign(under - over)))
        fresh = more(at, min(3 * len(gaps), most - len(gaps)))
        gaps = np.concatenate([gaps, weights @ (path[at, None] - fresh)])


def verdict(p: float, threshold: float, side: int, tied: bool) -> str:
    """`unclear` is a lead that chance may explain among so many traits, or that another gene of its breed may."""
    if p <= threshold and not tied:
        return SELECTED[side < 0]
    return "unclear" if p <= FALSE_ALARMS else "within"


def adaptation(traits: Iterable[Summary], bred: bool = True, extinct: bool = False) -> dict[str, Any]:
    """`adapted` is yes if selection moved a trait, no if none moved at all, and otherwise unclear."""
    changes = [(trait, (trait["end"] or 0) - (trait["start"] or 0)) for trait in traits if trait["verdict"] != "lost"]
    moved = [trait for trait, change in changes if trait["p"] <= trait["threshold"] and change * trait["side"] > 0]
    selected = sorted((trait for trait in moved if trait["verdict"] in SELECTED), key=lambda trait: trait["p"])
    several = len({trait["kind"] for trait, _ in changes}) > 1
    names = [f"{trait['kind']}'s " * several + f"{trait['trait']} {_way(trait)}" for trait in selected]
    if names:
        listed = "; ".join(names[:5]) + f"; and {len(names) - 5} more" * (len(names) > 5)
        return {"adapted": "yes", "verdict": f"Yes. Selection moved {listed}."}
    if moved:
        return {"adapted": "yes", "verdict": "Yes: one breed gained on another. Which of its genes did it is unclear."}
    if extinct:
        return {"adapted": "unclear", "verdict": "This cannot tell. The colony died out. Try a kinder world."}
    if not bred:
        return {"adapted": "unclear", "verdict": "This cannot tell. Nothing has bred yet. Run it for longer."}
    if not any(change for _, change in changes):
        return {"adapted": "no", "verdict": "No. No trait changed."}
    why = "No trait moved further than drift and hitchhiking explain, though many may each have moved a little"
    remedy = "Try more generations, or more replicates; or put the descendants in a contest with the founders"
    return {"adapted": "unclear", "verdict": f"This cannot tell. {why}. {remedy}."}


def _way(trait: Summary) -> str:
    words = [
        f" (more {one.most if trait['side'] > 0 else one.least})" for one in ORGAN_TABLE if one.name == trait["trait"]
    ]
    return f"{'up' if trait['side'] > 0 else 'down'}{''.join(words)}, from {trait['start']:.3g} to {trait['end']:.3g}"


def pooled(replicates: Sequence[Sequence[Summary]]) -> list[dict[str, Any]]:
    """Each trait over independent runs of one design, by Stouffer's method."""
    normal, together = NormalDist(), []
    for name in dict.fromkeys((trait["kind"], trait["trait"]) for run in replicates for trait in run):
        runs = [one for run in replicates for one in run if (one["kind"], one["trait"]) == name]
        if runs := [one for one in runs if None not in (one["start"], one["end"])]:
            z = sum(-one["side"] * normal.inv_cdf(one["p"] / 2) for one in runs) / math.sqrt(len(runs))
            test: dict[str, Any] = {"p": math.erfc(abs(z) / math.sqrt(2)), "side": int(np.sign(z))}
            test |= {key: runs[0][key] for key in ("threshold", "tied")}
            means = {key: sum(one[key] for one in runs) / len(runs) for key in ("start", "end")}
            alone = {f"runs_{way}": sum(one["verdict"] == way for one in runs) for way in SELECTED}
            together.append({"kind": name[0], "trait": name[1], **means, **test, "verdict": verdict(**test), **alone})
    return together
