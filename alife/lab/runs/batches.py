"""Replicates and sweeps: several runs, each in a folder of its own and with an independent seed."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import Any

from alife.core.errors import AlifeError
from alife.core.rng import generator, new_key
from alife.files.storage.disk import is_held, read, write
from alife.lab.progress import Progress
from alife.lab.runs.design import (
    MANIFEST,
    Design,
    Goal,
    read_design,
    read_manifest,
    set_goal,
    write_design,
    write_manifest,
)
from alife.lab.runs.products import check_products, renewing
from alife.lab.runs.runner import Means, carry_on, check_resumable
from alife.lab.runs.tables import csv_bytes, held_up

INDEX = "runs.csv"
INDEX_LIMIT = 2**24  # bytes
MAX_RUNS = 999
COLUMNS = ("tick", "population", "births", "generation", "extinct", "interrupted", "digest")


def design_batch(
    design_for: Callable[[dict[str, Any]], Design], sweeps: Mapping[str, Sequence[Any]], replicates: int
) -> list[Design]:
    """Every combination of the swept values, so many times over."""
    check_size(math.prod(map(len, sweeps.values())) * replicates)
    swept = [dict(zip(sweeps, values, strict=True)) for values in product(*sweeps.values())]
    treatments = list(map(design_for, swept))
    seen: dict[str, dict[str, Any]] = {}
    for changes, design in zip(swept, treatments, strict=True):
        if (twin := seen.setdefault(design.model_dump_json(exclude={"changes"}), changes)) is not changes:
            one, other = (", ".join(f"{key}={value}" for key, value in each.items()) for each in (twin, changes))
            raise AlifeError(f"--sweep: {one} and {other} make the same run. To repeat one, use --replicates")
    return [
        design.model_copy(update={"seed": new_key(generator(design.seed, "run", number))})
        for number, design in enumerate(design for design in treatments for _ in range(replicates))
    ]


def check_size(runs: int) -> None:
    if runs > MAX_RUNS:
        raise AlifeError(f"that is {runs:,} runs, and one folder holds at most {MAX_RUNS}")


def write_batch(folder: Path, designs: Sequence[Design], **more: Any) -> None:
    for number, design in enumerate(designs):
        write_design(_member(folder, number), design)
    write_manifest(folder, {"runs": len(designs)} | more)


def members(folder: Path) -> list[Path]:
    """The folders of a batch's runs; or none, if this is one run."""
    runs = read_manifest(folder).get("runs", 0)
    if type(runs) is not int or not 0 <= runs <= MAX_RUNS:
        raise AlifeError(f"{folder / MANIFEST}: the file is damaged")
    return [_member(folder, number) for number in range(runs)]


def prepare_to_resume(folder: Path, goal: Goal | None) -> None:
    """Check a run, or every run of a batch, and only then give them any new goal."""
    runs = members(folder)
    if runs and not is_held(folder / INDEX):
        check_products(folder, [INDEX])
    for run in runs or [folder]:
        check_resumable(run, goal)
    for run in runs or [folder]:
        if goal and goal != read_design(run).goal:
            set_goal(run, goal)


def carry_on_all(folder: Path, means: Means, at_once: int, progress: Progress) -> dict[str, Any]:
    """A run, or a batch, whose summary has its `runs`."""
    if members(folder):
        return _carry_on_batch(folder, means, at_once, progress)
    summary = carry_on(folder, means, progress)
    _update_index(folder, summary, means.warn)
    return summary


def _carry_on_batch(folder: Path, means: Means, at_once: int, progress: Progress) -> dict[str, Any]:
    """Those that have not begun when it is told to stop are left for next time."""
    runs = members(folder)
    shares, rows = dict.fromkeys(runs, 0.0), {}
    summaries: dict[Path, dict[str, Any]] = {}

    def one(run: Path) -> None:
        def note(share: float, remark: str) -> None:
            shares[run] = share
            progress(
                fmean(shares.values()),
                f"{sum(each == 1 for each in shares.values())} of {len(runs)} done; {run.name}: {remark}",
            )

        if not means.stop.is_set():
            try:
                changes, summary = read_design(run).treatment, carry_on(run, means, note)
            except BaseException:
                means.stop.set()
                raise
            summaries[run] = {"run": run.name, "changes": changes} | summary
            rows[run] = index_row(run, changes, summary)
            note(*((shares[run], "stopped") if summary["interrupted"] else (1, "done")))

    with ThreadPoolExecutor(at_once) as clerks:
        tasks = [clerks.submit(one, run) for run in runs]
        try:
            while wait(tasks, timeout=0.2).not_done:  # some systems deliver Ctrl-C only between waits
                pass
        except KeyboardInterrupt:
            means.stop.set()
            raise
    for error in (task.exception() for task in tasks):
        if isinstance(error, Exception):
            raise error
    if is_held(folder / INDEX):
        means.warn(held_up(folder / INDEX))
    else:
        columns = ("run", "seed", *read_design(runs[0]).treatment, *COLUMNS)
        index = csv_bytes((rows[run] for run in runs if run in rows), columns=columns)
        with renewing(folder, [INDEX], means.warn):
            write(folder / INDEX, index)
    return {"runs": [summaries[run] for run in runs if run in summaries], "interrupted": means.stop.is_set()}


def _update_index(run: Path, summary: Mapping[str, Any], warn: Callable[[str], None]) -> None:
    """If a run that has gone on alone is one of a batch, bring its line in the batch's table up to date."""
    run = run.resolve()
    index = run.parent / INDEX
    if not (index.is_file() and (run.parent / MANIFEST).is_file() and run in members(run.parent)):
        return
    if is_held(index):
        warn(f"{index} is open in another program, so its line for {run.name} is out of date")
        return
    line = csv_bytes([index_row(run, read_design(run).treatment, summary)], header=False)
    old = read(index, INDEX_LIMIT).splitlines(keepends=True)
    with renewing(run.parent, [INDEX], warn):
        write(index, b"".join(line if each.startswith(f"{run.name},".encode()) else each for each in old))


def index_row(run: Path, changes: Mapping[str, Any], summary: Mapping[str, Any]) -> dict[str, Any]:
    cells = {key: json.dumps(value) if isinstance(value, list | dict) else value for key, value in changes.items()}
    return {"run": run.name, "seed": summary["seed"]} | cells | {key: summary[key] for key in COLUMNS if key in summary}


def _member(folder: Path, number: int) -> Path:
    return folder / f"run-{number + 1:03}"
