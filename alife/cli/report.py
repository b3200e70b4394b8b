"""`alife report` and `alife export`: what a run's records say."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

from alife.cli import common
from alife.cli.common import Json, RunFolder, progress_bar, readable, table, warn
from alife.core.errors import unknown

if TYPE_CHECKING:
    from alife.lab.runs.history import History

REPORT_FILES = ("report.html", "control.csv", "control.save")
TREE_FILES = ("maternal.csv", "maternal.nwk")
TREE_COLUMNS = ("id", "ancestor_list", "origin_time", "destruction_time", "name")


def report(
    folder: RunFolder,
    traits: Annotated[
        list[str] | None,
        typer.Option("--trait", metavar="GENE.VALUE", help="Always show this, as in legs.speed; may be repeated."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Write report.html in a run's folder, which says whether anything adapted, and shows each trait's control."""
    from alife.lab.progress import part_of
    from alife.lab.report.page import PAGE, write_index, write_report
    from alife.lab.runs.batches import members
    from alife.lab.runs.history import History
    from alife.lab.runs.products import check_products, renewing

    runs, results = members(folder), []
    check_products(folder, [PAGE])
    for run in runs or [folder]:
        check_products(run, REPORT_FILES)
    with progress_bar("Report") as progress:
        for run in runs:  # one at a time, since each holds its worlds
            _check_history(History(run, lambda _: None), traits or ())
        for number, run in enumerate(runs or [folder]):
            history, share = History(run, warn), 1 / max(len(runs), 1)
            with renewing(run, REPORT_FILES, warn):
                result = write_report(history, traits or (), part_of(progress, number * share, share))
            if runs:
                results.append({"run": run.name, "changes": history.design.changes} | result)
        if runs:
            with renewing(folder, [PAGE], warn):
                result = write_index(folder, results)
    rows = [row for one in results or [result] for row in _rows(one)]
    answers = "\n".join(_answer(group) for group in result.get("groups", [result]))
    common.report(result, as_json, "\n\n".join(filter(None, (answers, table(rows), f"report: {result['report']}"))))


def _answer(group: dict[str, Any]) -> str:
    changes = " ".join(f"{key}={value}" for key, value in group.get("changes", {}).items())
    return f"Did anything adapt{changes and f' with {changes}'}? {group['verdict']}"


def _check_history(history: "History", traits: Sequence[str]) -> None:
    """Refuse what would stop a batch's report halfway."""
    from alife.genetics.values import tidy
    from alife.lab.runs.tables import TABLES

    names = list(dict.fromkeys(name for panel in history.panels.values() for name in panel.names))
    for name in set(map(tidy, traits)).difference(names):
        raise unknown("trait", name, names, listed=False)
    for table_name in TABLES:
        next(history.rows(table_name), None)


def _rows(result: dict[str, Any]) -> list[dict[str, Any]]:
    return [
        ({"run": result["run"]} if "run" in result else {})
        | {key: trait[key] for key in ("kind", "trait", "start", "end")}
        | {"control's band": f"{readable(trait['low'])} to {readable(trait['high'])}", "verdict": trait["verdict"]}
        for trait in result["traits"]
        if trait["trait"] in result["featured"]
    ]


def export(folder: RunFolder, as_json: Json = False) -> None:
    """Write a run's maternal tree in its folder: maternal.csv in the ALife data standard, and maternal.nwk."""
    from alife.files.storage.disk import write
    from alife.lab.analysis.lineage import maternal_rows, newick
    from alife.lab.runs.batches import members
    from alife.lab.runs.history import History
    from alife.lab.runs.products import check_products, renewing
    from alife.lab.runs.tables import csv_bytes

    trees = {}
    for run in members(folder) or [folder]:
        check_products(run, TREE_FILES)
        fates = History(run, warn).fates
        trees[run] = csv_bytes(maternal_rows(fates), columns=TREE_COLUMNS), newick(fates).encode()
    for run, contents in trees.items():
        with renewing(run, TREE_FILES, warn):
            for name, content in zip(TREE_FILES, contents, strict=True):
                write(run / name, content)
    common.report({"files": [str(run / name) for run in trees for name in TREE_FILES]}, as_json)
