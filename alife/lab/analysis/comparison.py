"""Whether the conditions of a batch differ, by their replicates. Each is compared with the first."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import special

from alife.genetics.traits import Matrix
from alife.lab.analysis.intervals import mean_of
from alife.lab.analysis.measures import MAIN, Measured
from alife.lab.analysis.significance import thresholds

ROUNDING = 1e-5  # of the records, as a share of a figure
NAMED = 5  # differences in a verdict


class Condition(NamedTuple):
    changes: dict[str, Any]
    name: str  # only the changes that set it apart
    runs: list[dict[str, Measured]]

    def figures(self, measure: str) -> Matrix:
        return _known([run[measure].figure for run in self.runs if measure in run])

    def course(self, measure: str) -> dict[int, tuple[float, float, float, int]]:
        """By tick: the mean, its 95% interval, and how many runs had got that far. Most of them must have."""
        courses = [run[measure].course for run in self.runs if measure in run]
        step = max((min(filter(None, course), default=1) for course in courses), default=1)
        ticks = sorted({tick for course in courses for tick in course if tick % step == 0 or tick == max(course)})
        columns = {tick: _known([course[tick] for course in courses if tick in course]) for tick in ticks}
        return {tick: (*mean_of(one), len(one)) for tick, one in columns.items() if 2 * len(one) > len(self.runs)}


def _known(values: Sequence[float]) -> Matrix:
    return np.array([value for value in values if not math.isnan(value)])


def conditions_of(runs: Sequence[tuple[dict[str, Any], dict[str, Measured]]]) -> list[Condition]:
    """From each run's changes and measures."""
    treatments = list({repr(changes): changes for changes, _ in runs}.values())
    keys = [key for key in treatments[0] if any(other.get(key) != treatments[0][key] for other in treatments)]
    return [
        Condition(changes, _name(changes, keys), [run for own, run in runs if repr(own) == repr(changes)])
        for changes in treatments
    ]


def _name(changes: Mapping[str, Any], keys: Sequence[str]) -> str:
    shown = {key: str(changes[key]).lower() if type(changes[key]) is bool else changes[key] for key in keys}
    return str(shown.get("condition") or " ".join(f"{key}={value}" for key, value in shown.items()) or "all runs")


def comparisons(conditions: Sequence[Condition], foreseen: Collection[str]) -> list[dict[str, Any]]:
    """The clearest first. The chance that any `differs` by luck alone is at most 5%, and the intervals allow for that.

    The main outcomes and the `foreseen` traits share half of that chance.
    """
    base, others = conditions[0], conditions[1:]
    pairs = [
        (other, name, first, second)
        for other in others
        for name in dict.fromkeys(name for run in base.runs for name in run)
        if len(first := base.figures(name)) and len(second := other.figures(name))
    ]
    levels = thresholds([name in MAIN or name in foreseen for _, name, *_ in pairs])
    rows = [
        {"measure": name, "condition": other.name, "baseline": base.name} | _difference(first, second, level)
        for (other, name, first, second), level in zip(pairs, levels, strict=True)
    ]
    return sorted(rows, key=lambda row: row["p"] / row["threshold"])


def _difference(first: Matrix, second: Matrix, level: float) -> dict[str, Any]:
    """Welch's test, and Hedges' g."""
    sizes, means = np.array([len(first), len(second)]), [float(first.mean()), float(second.mean())]
    effect = means[1] - means[0]
    row = {"means": means, "runs": sizes.tolist(), "effect": effect, "interval": None, "effect_size": None}
    if sizes.min() < 2:
        return row | {"p": 1.0, "threshold": level, "differs": False}
    variances, least = np.array([first.var(ddof=1), second.var(ddof=1)]), ROUNDING * max(map(abs, means)) or 1e-12
    if variances.max() < least**2:  # with no spread to go by, only the exact permutation test is left
        p = 2 / math.comb(int(sizes.sum()), len(first)) if abs(effect) > 10 * least else 1.0
        reach = 0 if p <= level else abs(effect)
    else:
        errors = np.maximum(variances, least**2) / sizes
        error, freedom = math.sqrt(errors.sum()), errors.sum() ** 2 / (errors**2 / (sizes - 1)).sum()
        p = float(2 * special.stdtr(freedom, -abs(effect) / error))
        reach = float(-special.stdtrit(freedom, level / 2)) * error
        spread = math.sqrt(variances @ (sizes - 1) / (sizes.sum() - 2))
        row["effect_size"] = effect / spread * (1 - 3 / (4 * int(sizes.sum()) - 9))
    return row | {"interval": [effect - reach, effect + reach], "p": p, "threshold": level, "differs": p <= level}


def difference(conditions: Sequence[Condition], rows: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """`differ` is yes, no or unclear, and `difference` says so in words."""
    if found := [row for row in rows if row["differs"]]:
        listed = "; ".join(map(_in_words, found[:NAMED])) + f"; and {len(found) - NAMED} more" * (len(found) > NAMED)
        return {"differ": "yes", "difference": f"Yes. Beside {conditions[0].name}: {listed}."}
    if (fewest := min(len(condition.runs) for condition in conditions)) < 5:
        why = f"{fewest} runs of a condition show only huge differences" if fewest > 1 else "One run of each is too few"
        return {"differ": "unclear", "difference": f"This cannot tell. {why}. Try `--replicates 10`."}
    words = (
        "Not that these runs can show. Chance explains every difference, and the intervals say how large one may be."
    )
    return {"differ": "no", "difference": words}


def _in_words(row: Mapping[str, Any]) -> str:
    way, (was, now) = "higher" if row["effect"] > 0 else "lower", row["means"]
    return f"{row['measure']} is {way} with {row['condition']} ({now:.4g} against {was:.4g})"


def course_rows(conditions: Sequence[Condition]) -> Iterator[dict[str, Any]]:
    for condition in conditions:
        for name in dict.fromkeys(name for run in condition.runs for name in run):
            for tick, (*figures, runs) in condition.course(name).items():
                mean, low, high = (None if math.isnan(one) else float(f"{one:.6g}") for one in figures)
                where = {"condition": condition.name, "measure": name, "tick": tick}
                yield where | {"runs": runs, "mean": mean, "low": low, "high": high}
