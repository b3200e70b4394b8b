"""Turns a run's history into `report.html`, and writes the control's own files beside it."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import jinja2

from alife.core.errors import unknown
from alife.core.limits import MINUTE
from alife.core.names import CAUSES
from alife.files.binary.saves import encode_save
from alife.files.storage.disk import write
from alife.genetics.values import tidy
from alife.lab.analysis.control import control_world
from alife.lab.analysis.lineage import ancestry
from alife.lab.analysis.significance import SELECTED, adaptation, pooled
from alife.lab.analysis.trends import REPLAYS, Sweep, Trend, featured, sweeps, trends
from alife.lab.progress import Progress, part_of
from alife.lab.report import charts
from alife.lab.runs.history import History
from alife.lab.runs.tables import csv_bytes
from alife.world.persistence.snapshot import take_snapshot

PAGE = "report.html"
POINTS, BINS = 600, 60  # the most on a line, and the stretches that deaths are counted over
FARTHEST, TIPS, LISTED = 8, 120, 40  # traits drawn besides those asked for; ends of the tree; sweeps


def write_report(history: History, asked: Sequence[str], progress: Progress) -> dict[str, Any]:
    """Returns where the page is, and how each trait ended. `featured` lists those that were asked for or varied."""
    names = list(dict.fromkeys(name for panel in history.panels.values() for name in panel.names))
    for name in set(map(tidy, asked)).difference(names):
        raise unknown("trait", name, names, listed=False)
    chosen = [name for name in dict.fromkeys([*map(tidy, asked), *featured(history)]) if name in names]
    found = trends(history, part_of(progress, 0, 0.8))
    traits = [trend.summary() for trend in found]
    outcome = adaptation(traits, history.summary["generation"] > 0, history.summary["extinct"])
    progress(0.8, "the control's descendants")
    write(history.folder / "control.csv", csv_bytes(row for trend in found for row in trend.rows()))
    write(history.folder / "control.save", encode_save(take_snapshot(control_world(history))))
    progress(0.9, "the page")
    parts = _numbers(history) | _traits(found, chosen) | _family(history) | _sweeps(history, sweeps(history))
    parts |= outcome
    _render(history.folder, "run.html", history=history, design=history.design, summary=history.summary, **parts)
    progress(1, "")
    return {
        "report": str(history.folder / PAGE),
        **outcome,
        "tick": history.tick,
        "generation": history.summary["generation"],
        "population": history.summary["population"],
        "extinct": history.summary["extinct"],
        "featured": chosen,
        "traits": traits,
    }


def write_index(folder: Path, runs: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """A page for a batch, from what `write_report` returned for each run, with its `run` and its `changes`."""
    groups = []
    for changes in {json.dumps(run["changes"]): run["changes"] for run in runs}.values():
        replicates = [run for run in runs if run["changes"] == changes]
        traits = pooled([run["traits"] for run in replicates])
        bred, extinct = any(run["generation"] for run in replicates), all(run["extinct"] for run in replicates)
        outcome = adaptation(traits, bred, extinct)
        groups.append({"changes": changes, "replicates": len(replicates), **outcome, "traits": traits})
    _render(folder, "batch.html", runs=runs, groups=groups)
    return {"report": str(folder / PAGE), "groups": groups, "runs": runs}


def _render(folder: Path, template: str, **context: Any) -> None:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__ or "", "."), autoescape=True, undefined=jinja2.StrictUndefined
    )
    pages.filters["figure"] = lambda x: "none" if x is None else f"{x:,.0f}" if abs(x) >= 100 else f"{x:.3g}"
    pages.filters["exactly"] = lambda x: "none" if x is None else f"{x:.4g}" if abs(x) < 1000 else f"{x:,.0f}"
    pages.filters["minutes"] = lambda tick: f"{tick / MINUTE:,.0f}"
    write(folder / PAGE, pages.get_template(template).render(replays=REPLAYS, **context).encode())


def _numbers(history: History) -> dict[str, Any]:
    stride, islands = MINUTE * (history.tick // (POINTS * MINUTE) + 1), history.design.islands
    population: dict[str, Counter[int]] = defaultdict(Counter)
    dead: dict[int, Counter[str]] = defaultdict(Counter)
    for row in history.rows("stats"):
        if (tick := int(row["tick"])) % stride == 0 or tick == history.tick:
            population["all"][tick] += int(row["population"])
            if len(history.panels) > 1:
                for kind in history.panels:
                    population[kind][tick] += int(row.get(f"alive_{kind}", 0))
            elif 1 < islands < len(charts.COLOURS):
                population[f"island {row['island']}"][tick] += int(row["population"])
            dead[tick].update({cause: int(row.get(f"deaths_{cause.replace(' ', '_')}", 0)) for cause in CAUSES})
    stretches = list(pairwise([*list(dead)[: -1 : len(dead) // BINS + 1], history.tick]))
    rates = {
        cause: {end: (dead[end][cause] - dead[start][cause]) * MINUTE / (end - start) for start, end in stretches}
        for cause in history.summary["deaths"]
    }
    species: dict[str, Counter[int]] = defaultdict(Counter)
    parents = {}
    for row in history.rows("species"):
        species[row["species"]][int(row["tick"])] += int(row["count"])
        parents[row["species"]] = row["kind"], row["parent"]
    last = max((max(counts) for counts in species.values()), default=0)
    return {
        "population": charts.lines(population, "alive"),
        "deaths": charts.layers(rates, "deaths a minute"),
        "species": charts.layers(species, "alive", charts.WIDE),
        "living_species": [
            (name, *parents[name], min(counts), counts[last]) for name, counts in species.items() if last in counts
        ],
    }


def _traits(found: Sequence[Trend], chosen: Sequence[str]) -> dict[str, Any]:
    ranked = sorted(((one.summary(), one) for one in found), key=lambda pair: pair[1].p / pair[1].threshold)
    outside = [(summary, one) for summary, one in ranked if summary["verdict"] in (*SELECTED, "unclear")]
    asked = [(summary, one) for name in chosen for summary, one in ranked if one.trait == name]
    farthest = [(summary, one) for summary, one in outside if one.trait not in chosen][:FARTHEST]
    return {
        "asked": [(summary, charts.beside_control(one)) for summary, one in asked],
        "farthest": [(summary, charts.beside_control(one)) for summary, one in farthest],
        "outside": [summary for summary, _ in outside],
        "traits": len(found),
    }


def _family(history: History) -> dict[str, Any]:
    last = [fate for fate in history.fates if fate.died is None] or history.fates[-TIPS:]
    tips = last[:: len(last) // (TIPS + 1) + 1]
    return {"tree": charts.family_tree(ancestry(history.fates, tips), history.tick), "tips": len(tips)}


def _sweeps(history: History, found: Sequence[Sweep]) -> dict[str, Any]:
    names = {fate.id: fate.name for fate in history.fates}
    series = {f"{sweep.gene}: {sweep.change}": sweep.shares for sweep in found[:6]}
    return {
        "swept": len(found),
        "sweep_chart": charts.lines(series, "share of the living", charts.WIDE),
        "sweeps": [
            (one, one.origin and names.get(one.origin[1]), one.shares[max(one.shares)]) for one in found[:LISTED]
        ],
    }
