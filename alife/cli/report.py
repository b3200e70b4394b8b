"""`alife report` and `alife export`: what a run's records say."""

from typing import Annotated, Any

import typer

from alife.cli import common
from alife.cli.common import Json, RunFolder, Workers, progress_bar, readable, table, warn

TREE_FILES = ("maternal.csv", "maternal.nwk")
TREE_COLUMNS = ("id", "ancestor_list", "origin_time", "destruction_time", "name")


def report(
    folder: RunFolder,
    traits: Annotated[
        list[str] | None,
        typer.Option("--trait", metavar="GENE.VALUE", help="Always show this, as in legs.speed; may be repeated."),
    ] = None,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Write report.html in a run's folder, which says whether anything adapted, and how any conditions differed."""
    from alife.api.display import portrait_address
    from alife.lab.report.reports import report_on
    from alife.lab.runs.batches import members
    from alife.lab.workers import cores, hire

    with hire(min(workers or cores(), len(members(folder)))) as hired, progress_bar("Report") as progress:
        result = report_on(folder, traits or (), progress, warn, portrait_address, hired)
    rows = _pooled_rows(result) if "groups" in result else _rows(result)
    groups = result.get("groups", [result])
    names = [f" with {group['condition']}" if groups[1:] else "" for group in groups]
    answers = [f"Did anything adapt{name}? {group['verdict']}" for name, group in zip(names, groups, strict=True)]
    answers[:0] = [f"Did the conditions differ? {result['difference']}"] if "difference" in result else []
    answers[:0] = [f"{study['prediction']} {study['verdict']}"] if (study := result.get("study")) else []
    parts = table(rows), "\n".join(answers), f"report: {result['report']}"
    common.report(result, as_json, "\n\n".join(filter(None, parts)))


def _rows(result: dict[str, Any]) -> list[dict[str, Any]]:
    return [
        {key: trait[key] for key in ("kind", "trait", "start", "end")}
        | {"control's band": f"{readable(trait['low'])} to {readable(trait['high'])}", "verdict": trait["verdict"]}
        for trait in result["traits"]
        if trait["trait"] in result["featured"]
    ]


def _pooled_rows(batch: dict[str, Any]) -> list[dict[str, Any]]:
    """The means over each condition's runs."""
    featured = {name for run in batch["runs"] for name in run["featured"]}
    return [
        {"condition": group["condition"]}
        | {key: trait[key] for key in ("kind", "trait", "start", "end", "verdict")}
        | {f"runs {way}": f"{trait[f'runs_{way}']} of {group['replicates']}" for way in ("above", "below")}
        for group in batch["groups"]
        for trait in group["traits"]
        if trait["trait"] in featured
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
