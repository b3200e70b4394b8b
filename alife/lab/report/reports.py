"""Writes the report of a run, or those of a batch and all its runs."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from typing import Any

from alife.core.errors import unknown
from alife.genetics.values import tidy
from alife.lab.progress import Progress
from alife.lab.report import batch, run
from alife.lab.runs.batches import members
from alife.lab.runs.history import History
from alife.lab.runs.products import check_products, renewing
from alife.lab.runs.tables import TABLES
from alife.lab.studies.study import Study, study_in
from alife.lab.workers import share_out

Warn = Callable[[str], None]


def report_on(
    folder: Path,
    traits: Sequence[str],
    progress: Progress,
    warn: Warn,
    paint: batch.Paint,
    workers: Executor | None = None,
) -> dict[str, Any]:
    """Any `workers` share a batch's runs, and must share its disk."""
    runs, asked, study = members(folder), list(map(tidy, traits)), study_in(folder)
    check_products(folder, batch.FILES if runs else ())
    for one in runs or [folder]:
        check_products(one, run.FILES)
        _check_history(History(one, lambda _: None), asked)
    if not runs:
        with renewing(folder, run.FILES, warn):
            return run.write_report(History(folder, warn), asked, progress)
    reports, parts = [], []
    for report, part, warnings in share_out(workers, partial(_report_on_member, asked=asked, study=study), runs):
        reports.append(report)
        parts.append(part)
        for warning in warnings:
            warn(warning)
        progress(len(parts) / len(runs), f"{len(parts)} of {len(runs)} runs")
    return batch.Batch(parts, study, asked).write(folder, reports, warn, paint)


def _report_on_member(
    folder: Path, asked: Sequence[str], study: Study | None
) -> tuple[dict[str, Any], batch.Part, list[str]]:
    warnings: list[str] = []
    history = History(folder, warnings.append)
    with renewing(folder, run.FILES, warnings.append):
        report = run.write_report(history, asked, lambda *_: None)
    heading = {"run": folder.name, "changes": history.design.treatment}
    return heading | report, batch.part_of_batch(history, study), warnings


def gathered(
    folder: Path, traits: Sequence[str], progress: Progress, warn: Warn, workers: Executor | None = None
) -> batch.Batch:
    """A batch's measures alone, which is far quicker than its runs' own reports."""
    runs, asked, study, parts = members(folder), list(map(tidy, traits)), study_in(folder), []
    for part, warnings in share_out(workers, partial(_measure_member, asked=asked, study=study), runs):
        parts.append(part)
        for warning in warnings:
            warn(warning)
        progress(len(parts) / len(runs), f"{len(parts)} of {len(runs)} runs")
    return batch.Batch(parts, study, asked)


def _measure_member(folder: Path, asked: Sequence[str], study: Study | None) -> tuple[batch.Part, list[str]]:
    warnings: list[str] = []
    _check_history(history := History(folder, warnings.append), asked)
    return batch.part_of_batch(history, study), warnings


def _check_history(history: History, traits: Sequence[str]) -> None:
    """Refuse what would stop a batch's report halfway."""
    names = list(dict.fromkeys(name for panel in history.panels.values() for name in panel.names))
    for name in set(traits).difference(names):
        raise unknown("trait", name, names, listed=False)
    for table in TABLES:
        next(history.rows(table), None)
