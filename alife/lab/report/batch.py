"""A batch's page: how its conditions compare, whether each adapted, and the verdict of any study."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from alife.files.storage.disk import write
from alife.genetics.breeding import Egg
from alife.lab.analysis.comparison import Condition, comparisons, conditions_of, course_rows, difference
from alife.lab.analysis.measures import MAIN, UNITS, Measured, measures, trait_name
from alife.lab.analysis.significance import adaptation, pooled
from alife.lab.analysis.trends import featured
from alife.lab.report import charts
from alife.lab.report.pages import PAGE, render
from alife.lab.report.specimens import Specimen, specimens
from alife.lab.runs.history import History
from alife.lab.runs.products import renewing
from alife.lab.runs.tables import csv_bytes
from alife.lab.studies.study import Study
from alife.lab.studies.verdict import Reading, reading_of, verdict_on

FILES = (PAGE, "conditions.csv", "comparisons.csv")
COURSE = ("condition", "measure", "tick", "runs", "mean", "low", "high")
DRAWN, LISTED = 9, 30  # of the measures that are neither main nor asked for

Paint = Callable[[Egg], str]  # gives the address of a portrait, or nothing


class Part(NamedTuple):
    """What a batch's page needs of one run. A history holds whole worlds, so they are not kept."""

    treatment: dict[str, Any]
    measured: dict[str, Measured]
    featured: list[str]
    reading: Reading | None
    about: dict[str, Any]
    portraits: dict[str, list[Specimen]]  # by title


def part_of_batch(history: History, study: Study | None) -> Part:
    design, measured = history.design, measures(history)
    names = [trait_name(design, kind, name) for name in featured(history) for kind in history.panels]
    reading = reading_of(study, history, measured) if study else None
    portraits = {}
    if study and design.seed == study.seed:
        founders, living = specimens(history, [claim.measure for claim in study.claims])
        portraits = {"The founders": founders} if design.condition == study.effect else {}
        portraits[f"At the end of “{design.condition}”"] = living
    about = {"world": design.world.name, "origin": design.origin}
    return Part(design.treatment, measured, names, reading, about, portraits)


class Batch:
    def __init__(self, parts: Sequence[Part], study: Study | None, asked: Sequence[str]) -> None:
        self._study, self._about = study, parts[0].about
        self._runs = [(part.treatment, part.measured) for part in parts]
        self._readings = [part.reading for part in parts if part.reading]
        self._own = own = [one.measure for one in study.claims if isinstance(one.measure, str)] if study else []
        self._portraits = {
            title: those
            for part in sorted(parts, key=lambda part: -len(part.portraits))
            for title, those in part.portraits.items()
        }
        self._foreseen = dict.fromkeys([*own, *asked, *(name for part in parts for name in part.featured)])

    def compare(self) -> tuple[list[Condition], list[dict[str, Any]]]:
        conditions = conditions_of(self._runs)
        return conditions, comparisons(conditions, self._foreseen)

    def write(
        self, folder: Path, reports: Sequence[Mapping[str, Any]], warn: Callable[[str], None], paint: Paint
    ) -> dict[str, Any]:
        """`reports` has what `write_report` returned for each run, with its `run` and `changes`; or is empty."""
        conditions, rows = self.compare()
        result: dict[str, Any] = {"report": str(folder / PAGE), "comparisons": rows}
        result |= difference(conditions, rows) if conditions[1:] else {}
        result |= _adaptation(conditions, reports) if reports else {}
        result |= {"study": verdict_on(self._study, self._readings)} if self._study else {}
        first = list(dict.fromkeys((*self._own, *MAIN, *self._foreseen)))
        further = list(dict.fromkeys(row["measure"] for row in rows if row["measure"] not in first))
        with renewing(folder, FILES, warn):
            write(folder / FILES[1], csv_bytes(course_rows(conditions), columns=COURSE))
            write(folder / FILES[2], csv_bytes(map(flat, rows), columns=("measure", "condition", "baseline")))
            render(
                folder,
                "batch.html",
                result=result,
                study=self._study,
                conditions=conditions,
                first=_drawn(conditions, rows, first),
                further=_drawn(conditions, rows, further[:DRAWN]),
                listed=[row for n, row in enumerate(rows) if n < LISTED or row["differs"] or row["measure"] in first],
                **(self._figures(self._study, result["study"], paint) if self._study else {}),
                **self._about,
            )
        return result

    def _figures(self, study: Study, verdict: Mapping[str, Any], paint: Paint) -> dict[str, Any]:
        grids = np.ma.masked_invalid([reading.grid for reading in self._readings if reading.grid])
        portraits = {title: [(paint(one.egg), one.words) for one in those] for title, those in self._portraits.items()}
        parts = zip(verdict["parts"], study.claims, strict=True)
        return {
            "pairs": [charts.pairs(part["seeds"], claim.past) for part, claim in parts],
            "grid": grids.count() and charts.across_time(grids.mean(axis=0).filled(np.nan), study.moments),
            "portraits": portraits,
            "painted": any(address for those in portraits.values() for address, _ in those),
        }


def flat(row: Mapping[str, Any]) -> dict[str, Any]:
    """A comparison with a column for each number."""
    (low, high), (was, now) = row["interval"] or (None, None), row["means"]
    heading = {key: row[key] for key in ("measure", "condition", "baseline")}
    figures = {"mean": now, "baseline_mean": was, "effect": row["effect"], "low": low, "high": high}
    return heading | figures | {key: row[key] for key in ("effect_size", "p", "threshold", "differs")}


def _adaptation(conditions: Sequence[Condition], reports: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    groups = []
    for changes, name, _ in conditions:
        replicates = [run for run in reports if repr(run["changes"]) == repr(changes)]
        traits = pooled([run["traits"] for run in replicates])
        bred, extinct = any(run["bred"] for run in replicates), all(run["extinct"] for run in replicates)
        heading = {"changes": changes, "condition": name, "replicates": len(replicates)}
        groups.append(heading | adaptation(traits, bred, extinct) | {"traits": traits})
    answers = {group["adapted"] for group in groups}
    return {
        "adapted": next(one for one in ("yes", "unclear", "no") if one in answers),
        "groups": groups,
        "runs": reports,
    }


def _drawn(conditions: Sequence[Condition], rows: Sequence[Mapping[str, Any]], names: Sequence[Any]) -> list[Any]:
    """For each measure that there is: its name, its unit, whether any condition differs in it, and its chart."""
    differing = {row["measure"] for row in rows if row["differs"]}
    courses = {name: {one.name: one.course(name) for one in conditions} for name in names}
    return [
        (name, UNITS.get(name, ""), name in differing, charts.with_intervals(course))
        for name, course in courses.items()
        if any(course.values())
    ]
