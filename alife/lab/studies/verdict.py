"""Takes a study's measure of each run, and says whether its prediction held."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from pandas import DataFrame
from pandas.api.types import is_numeric_dtype

from alife.core.errors import AlifeError, unknown
from alife.core.names import CALLS, CAUSES, SEXES, STAGES, SUBSTANCES
from alife.core.verbs import VERBS
from alife.files.storage.disk import naming
from alife.genetics.values import tidy
from alife.lab.analysis.intervals import mean_of
from alife.lab.analysis.measures import Measured, measure_names
from alife.lab.runs.design import Design
from alife.lab.runs.history import TEXTS, History
from alife.lab.runs.islands import Founding, Island, Orders
from alife.lab.runs.tables import HEADERS
from alife.lab.studies.study import Query, Study
from alife.probes.events.columns import no_events
from alife.probes.events.names import chosen_events
from alife.world.state.census import LEFT
from alife.world.state.kinds import kinds_of

JOINING_WORDS = ("with", "of", "the", "tribe", "itself", "little", "young", "old")  # in a description


class Reading(NamedTuple):
    condition: str
    seed: int
    value: float | None  # None if there was nothing to measure


def events_needed(study: Study) -> Sequence[str]:
    query = study.measure
    if isinstance(query, str) or query.table != "events":
        return ()
    return chosen_events(map(str, query.where.get("event", ["all"])))


def check_measure(study: Study, design: Design, origin: bytes | None) -> None:
    """Before the runs, which may take hours."""
    with naming(f"{study.name}: measure"):
        if isinstance(query := study.measure, str):
            if query not in (names := measure_names(design)):
                raise unknown("outcome or trait", query, names, listed=False)
            return
        island = Island(design, 0, Founding(origin))
        if query.table == "events":
            columns = {field.name: str(field.type) != "string" for field in no_events(island.sim).schema}
        elif query.table == "stats":
            columns = dict.fromkeys(island.advance(Orders(design.start, [])).stats[0], True)
        else:
            columns = {name: name not in TEXTS for name in HEADERS[query.table].split(",")}
        for name in {*query.where, *filter(None, [query.column])} - columns.keys():
            raise unknown("column", name, columns)
        if query.column and query.statistic != "count" and not columns[query.column]:
            raise AlifeError(f"{query.column} holds text, which has no {query.statistic}")
        for name, known in _known_cells(design, query).items():
            cells = {tidy(cell) for cell in query.where.get(name, ())}
            if name in ("target", "result"):
                cells = {
                    word for cell in cells for word in re.split(", " if name == "result" else r"[ ():]+", cell) if word
                }
            for cell in cells.difference(known):
                raise unknown(name, cell, known, listed=len(known) < 50)


def _known_cells(design: Design, query: Query) -> dict[str, list[str]]:
    panels, things = design.panels(), kinds_of(design.world)
    known = {"kind": list(panels), "sex": list(SEXES), "cause": [*CAUSES, LEFT]}
    known["trait"] = [name for panel in panels.values() for name in panel.names]
    if query.table == "events":
        known = {"kind": [*panels, *things], "verb": list(VERBS)}
        for kind in things.values():
            known |= {subject: [*known.get(subject, ()), *values] for subject, values in kind.attributes.items()}
        named = [*SEXES, *STAGES, *known, *(cell for cells in known.values() for cell in cells)]
        known["target"] = [*" ".join(named).split(), *JOINING_WORDS, *(colony.tribe for colony in design.world.colony)]
        known["result"] = ["hurt", *SUBSTANCES, *design.world.chemicals(), *STAGES, *CAUSES, *CALLS]
    return {name: list(dict.fromkeys(cells)) for name, cells in known.items()}


def reading_of(study: Study, history: History, measured: Mapping[str, Measured]) -> Reading:
    if isinstance(study.measure, str):
        value = measured[study.measure].figure if study.measure in measured else math.nan
    else:
        value = _answer(study.measure, history.frame(study.measure.table), history)
    return Reading(history.design.condition, history.design.seed, None if math.isnan(value) else value)


def _answer(query: Query, rows: DataFrame, history: History) -> float:
    if query.last < 1:
        since = history.tick - query.last * (history.tick - history.design.start)
        rows = rows[rows["tick" if "tick" in rows else "origin_time"] >= since]
    for name, cells in query.where.items():
        if is_numeric_dtype(rows[name]):
            rows = rows[rows[name].isin(cells)]
        else:
            wanted = chosen_events(map(str, cells)) if name == "event" else [tidy(cell) for cell in cells]
            found = rows[name].str.casefold()
            parts = found.str.split(", ").explode() if name == "result" else found
            rows = rows[found.isin(wanted) | parts.isin(wanted).groupby(level=0).any()]
    if query.statistic == "count":
        return float(rows[query.column].count() if query.column else len(rows))
    return float(rows[query.column or ""].astype(float).agg(query.statistic))


def verdict_on(study: Study, readings: Sequence[Reading]) -> dict[str, Any]:
    values, prediction = {(one.condition, one.seed): one.value for one in readings}, study.prediction
    sign = 1 if prediction.direction == "higher" else -1
    seeds: list[dict[str, Any]] = []
    gaps: list[float] = []
    for seed in range(study.seed, study.seed + study.replicates):
        effect, control = (values.get((condition, seed)) for condition in (study.effect, study.control))
        gap = math.nan if effect is None or control is None else effect - control
        gaps += [] if math.isnan(gap) else [gap]
        seeds.append({"seed": seed, "effect": effect, "control": control, "held": sign * gap > prediction.by})
    held, needed = sum(one["held"] for one in seeds), math.ceil(round(prediction.share * len(seeds), 9))
    mean, *interval = mean_of(np.array(gaps)) if gaps else (None, math.nan, math.nan)
    known, margin = len(gaps) > 1, f" by over {prediction.by:g}" * bool(prediction.by)
    words = (
        f"It {'held' if held >= needed else 'failed'}. The measure, {study.measure}, was {prediction.direction}{margin}"
        f" in {study.effect!r} than in {study.control!r} on {held} of {len(seeds)} seeds, of {needed} needed."
    )
    if not any(one.value for one in readings):
        words += " It was 0, or had no value, in every run: check that it measures what you meant."
    elif known:
        words += f" The mean difference was {mean:.3g} (95% interval {interval[0]:.3g} to {interval[1]:.3g})."
    return {
        "name": study.name,
        "prediction": prediction.says,
        "passed": held >= needed,
        "verdict": words,
        "quick": study.is_quick,
        "difference": mean,
        "interval": interval if known else None,
        "seeds": seeds,
    }
