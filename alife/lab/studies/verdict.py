"""Takes a study's measures of each run, and says whether its prediction held."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from alife.lab.analysis.intervals import mean_of
from alife.lab.analysis.measures import Measured
from alife.lab.runs.history import History
from alife.lab.studies.query import Query
from alife.lab.studies.study import Claim, Study
from alife.lab.studies.trials import across_time, tried

NO_VALUE = " Where a measure is None, it was a share of no rows, or its `over` was 0, or a kind had died out."


class Reading(NamedTuple):
    condition: str
    seed: int
    values: list[float | None]  # for each claim; None if there was nothing to measure
    grid: list[list[float]] | None = None


def reading_of(study: Study, history: History, measured: Mapping[str, Measured]) -> Reading:
    condition, frame, grid = history.design.condition, cache(history.frame), None

    def value_of(query: str | Query) -> float:
        if isinstance(query, str):
            return measured[query].figure if query in measured else math.nan
        if not query.trial:
            return query.answer(frame(query.table), history.design.start, history.tick)
        return tried(query, query.trial, history) / (
            (tried(query, query.over, history) or math.nan) if query.over else 1
        )

    values = [value_of(one.measure) if condition in (one.effect, *one.controls) else math.nan for one in study.claims]
    if study.grid and condition == study.effect and isinstance(study.measure, Query) and study.measure.trial:
        ticks = [history.design.start + tick for tick in study.moments]
        grid = across_time(study.measure, study.measure.trial, history, ticks) if ticks[-1] == history.tick else None
    return Reading(condition, history.design.seed, [None if math.isnan(one) else one for one in values], grid)


def verdict_on(study: Study, readings: Sequence[Reading]) -> dict[str, Any]:
    """A seed holds if every claim does in it. The figures at the top are the first claim's."""
    seeds = range(study.seed, study.seed + study.replicates)
    claims = [
        _judged(claim, {(one.condition, one.seed): one.values[number] for one in readings}, seeds)
        for number, claim in enumerate(study.claims)
    ]
    rows = [
        row | {"held": all(claim["seeds"][place]["held"] for claim in claims)}
        for place, row in enumerate(claims[0]["seeds"])
    ]
    held, needed = sum(row["held"] for row in rows), math.ceil(round(study.prediction.share * len(rows), 9))
    words = f"It {'held' if held >= needed else 'failed'}. "
    words = words.replace("It", "As a quick trial, it") if study.is_quick else words
    if claims[1:]:
        words += f"On {held} of {len(rows)} seeds every part held, and {needed} were needed."
        words += "".join(dict.fromkeys(NO_VALUE for claim in claims if NO_VALUE in claim["verdict"]))
    else:
        words += claims[0]["verdict"].replace(" seeds.", f" seeds, of {needed} needed.", 1)
    return {
        "name": study.name,
        "prediction": " ".join(claim.says for claim in study.claims),
        "passed": held >= needed,
        "verdict": words,
        "quick": study.is_quick,
        "difference": claims[0]["difference"],
        "interval": claims[0]["interval"],
        "seeds": rows,
        "parts": claims,
    }


def _judged(claim: Claim, values: Mapping[tuple[str, int], float | None], seeds: range) -> dict[str, Any]:
    rows: list[dict[str, Any]] = []
    for seed in seeds:
        effect, *controls = (values.get((condition, seed)) for condition in (claim.effect, *claim.controls))
        named = {"control" + f"_{number}" * (number > 1): value for number, value in enumerate(controls, 1)}
        rows.append({"seed": seed, "effect": effect} | named | {"held": claim.holds(effect, controls)})
    gaps = [row["effect"] - row["control"] for row in rows if None not in (row["effect"], row.get("control"))]
    mean, *interval = mean_of(np.array(gaps)) if gaps else (None, math.nan, math.nan)
    tally = f"{sum(row['held'] for row in rows)} of {len(rows)}"
    words = f"The measure, {claim.measure}, was {claim.in_words()} on {tally} seeds."
    if any(row["effect"] is None for row in rows):
        words += NO_VALUE
    elif not any(values.values()):
        words += " It was 0 in every run: check that it measures what you meant."
    elif len(gaps) > 1:
        words += f" The mean difference was {mean:.3g} (95% interval {interval[0]:.3g} to {interval[1]:.3g})."
    figures = {"difference": mean, "interval": interval if len(gaps) > 1 else None, "seeds": rows}
    return {"prediction": claim.says, "verdict": words} | figures
