"""Which traits were selected, allowing for how many are looked at, and whether a run or a batch adapted."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import NormalDist
from typing import Any

import numpy as np

from alife.genetics.traits import Matrix

FALSE_ALARMS = 0.05  # the chance that a report calls any trait selected that was not
ENOUGH = 10  # replays as extreme as the run, after which more would tell little
SELECTED = ("above", "below")

Summary = Mapping[str, Any]  # of a `Trend`


def thresholds(foreseen: Sequence[bool]) -> list[float]:
    """Weighted Bonferroni: the traits that a world is built to vary share half the chance, and all others the rest."""
    sizes = {sort: foreseen.count(sort) for sort in set(foreseen)}
    return [FALSE_ALARMS / len(sizes) / sizes[sort] for sort in foreseen]


def p_value(observed: float, replays: Matrix, more: Callable[[int], Matrix], threshold: float) -> float:
    """Two-sided, by a sequential Monte Carlo test (Besag and Clifford, 1991): it replays more while few are as extreme."""
    most, slack = math.ceil(ENOUGH / threshold), 1e-4 * abs(observed)  # the records are rounded
    while True:
        extreme = min((replays >= observed - slack).sum(), (replays <= observed + slack).sum())
        if extreme >= ENOUGH or len(replays) >= most or np.isnan(replays).all() or np.isnan(observed):
            tried = (~np.isnan(replays)).sum() * ~np.isnan(observed)
            return min(float(2 * (extreme + 1) / (tried + 1)), 1.0)
        replays = np.concatenate([replays, more(min(4 * len(replays), most - len(replays)))])


def verdict(p: float, threshold: float, side: int, tied: bool) -> str:
    """`unclear` is a lead that chance may explain among so many traits, or that another gene of its breed may."""
    if p <= threshold and not tied:
        return SELECTED[side < 0]
    return "unclear" if p <= FALSE_ALARMS else "within"


def adaptation(traits: Iterable[Summary]) -> dict[str, Any]:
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
    if not any(change for _, change in changes):
        return {"adapted": "no", "verdict": "No. No trait changed."}
    why = "No trait moved further than drift and hitchhiking explain, though many may each have moved a little"
    remedy = "Try more generations or `--replicates`, or put the descendants in a contest with the founders"
    return {"adapted": "unclear", "verdict": f"This cannot tell. {why}. {remedy}."}


def _way(trait: Summary) -> str:
    return f"{'up' if trait['side'] > 0 else 'down'}, from {trait['start']:.3g} to {trait['end']:.3g}"


def pooled(replicates: Sequence[Sequence[Summary]]) -> list[dict[str, Any]]:
    """Each trait over independent runs of one design, by Stouffer's method."""
    normal, together = NormalDist(), []
    for name in dict.fromkeys((trait["kind"], trait["trait"]) for run in replicates for trait in run):
        runs = [one for run in replicates for one in run if (one["kind"], one["trait"]) == name]
        if runs := [one for one in runs if None not in (one["start"], one["end"])]:
            z = sum(-one["side"] * normal.inv_cdf(one["p"] / 2) for one in runs) / math.sqrt(len(runs))
            test = {"p": math.erfc(abs(z) / math.sqrt(2)), "side": int(np.sign(z))}
            test |= {key: runs[0][key] for key in ("threshold", "tied")}
            means = {key: sum(one[key] for one in runs) / len(runs) for key in ("start", "end")}
            together.append({"kind": name[0], "trait": name[1], **means, **test, "verdict": verdict(**test)})
    return together
