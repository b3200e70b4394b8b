"""`alife report` and `alife export`: what a run's records say."""

from typing import Annotated, Any

import typer

from alife.cli import common
from alife.cli.common import Json, RunFolder, progress_bar, readable, table, warn


def report(
    folder: RunFolder,
    traits: Annotated[
        list[str] | None,
        typer.Option("--trait", metavar="GENE.VALUE", help="Always show this, as in legs.speed; may be repeated."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Write report.html in a run's folder, with its traits beside a control that has no selection."""
    from alife.lab.progress import part_of
    from alife.lab.report.page import write_index, write_report
    from alife.lab.runs.batches import members
    from alife.lab.runs.history import History

    runs, results = members(folder), []
    with progress_bar("Report") as progress:
        for number, run in enumerate(runs):
            history = History(run, warn)
            made = write_report(history, traits or (), part_of(progress, number / len(runs), 1 / len(runs)))
            results.append({"run": run.name, "changes": history.design.changes} | made)
        result = write_index(folder, results) if runs else write_report(History(folder, warn), traits or (), progress)
    rows = [row for one in results or [result] for row in _rows(one)]
    common.report(result, as_json, f"{table(rows)}\n\nreport: {result['report']}".strip())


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
    from alife.files.disk import write
    from alife.lab.evolution.lineage import maternal_rows, newick
    from alife.lab.runs.batches import members
    from alife.lab.runs.history import History
    from alife.lab.runs.ledger import csv_bytes

    files = []
    for run in members(folder) or [folder]:
        fates = History(run, warn).fates
        for name, content in (
            ("maternal.csv", csv_bytes(maternal_rows(fates))),
            ("maternal.nwk", newick(fates).encode()),
        ):
            write(run / name, content)
            files.append(str(run / name))
    common.report({"files": files}, as_json)
