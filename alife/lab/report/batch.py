"""A batch's page: how its conditions compare, whether each adapted, and the verdict of any study."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from alife.files.storage.disk import write
from alife.lab.analysis.comparison import Condition, comparisons, conditions_of, course_rows, difference
from alife.lab.analysis.measures import MAIN, UNITS, Measured, measures, trait_name
from alife.lab.analysis.significance import adaptation, pooled
from alife.lab.analysis.trends import featured
from alife.lab.report import charts
from alife.lab.report.pages import PAGE, render
from alife.lab.runs.history import History
from alife.lab.runs.products import renewing
from alife.lab.runs.tables import csv_bytes
from alife.lab.studies.study import Study
from alife.lab.studies.verdict import Reading, reading_of, verdict_on

FILES = (PAGE, "conditions.csv", "comparisons.csv")
COURSE = ("condition", "measure", "tick", "runs", "mean", "low", "high")
DRAWN, LISTED = 9, 30  # of the measures that are neither main nor asked for


class Part(NamedTuple):
    """What a batch's page needs of one run. A history holds whole worlds, so they are not kept."""

    treatment: dict[str, Any]
    measured: dict[str, Measured]
    featured: list[str]
    reading: Reading | None
    about: dict[str, Any]


def part_of_batch(history: History, study: Study | None) -> Part:
    design, measured = history.design, measures(history)
    names = [trait_name(design, kind, name) for name in featured(history) for kind in history.panels]
    reading = reading_of(study, history, measured) if study else None
    return Part(design.treatment, measured, names, reading, {"world": design.world.name, "origin": design.origin})


class Batch:
    def __init__(self, parts: Sequence[Part], study: Study | None, asked: Sequence[str]) -> None:
        self._study, self._about = study, parts[0].about
        self._runs = [(part.treatment, part.measured) for part in parts]
        self._readings = [part.reading for part in parts if part.reading]
        own = [study.measure] if study and isinstance(study.measure, str) else []
        self._foreseen = dict.fromkeys([*own, *asked, *(name for part in parts for name in part.featured)])

    def compare(self) -> tuple[list[Condition], list[dict[str, Any]]]:
        conditions = conditions_of(self._runs)
        return conditions, comparisons(conditions, self._foreseen)

    def write(self, folder: Path, reports: Sequence[Mapping[str, Any]], warn: Callable[[str], None]) -> dict[str, Any]:
        """`reports` has what `write_report` returned for each run, with its `run` and `changes`; or is empty."""
        conditions, rows = self.compare()
        result: dict[str, Any] = {"report": str(folder / PAGE), "comparisons": rows}
        result |= difference(conditions, rows) if conditions[1:] else {}
        result |= _adaptation(conditions, reports) if reports else {}
        result |= {"study": verdict_on(self._study, self._readings)} if self._study else {}
        first = list(dict.fromkeys((*([self._study.measure] if self._study else ()), *MAIN, *self._foreseen)))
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
                pairs=self._study and charts.pairs(result["study"]["seeds"]),
                **self._about,
            )
        return result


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
