"""Turns a run's history into `report.html`, and writes the control's own files beside it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from alife.core.limits import MINUTE
from alife.core.names import CAUSES
from alife.files.binary.saves import encode_save
from alife.files.storage.disk import write
from alife.lab.analysis.control import control_world
from alife.lab.analysis.descent import Descent
from alife.lab.analysis.lineage import ancestry
from alife.lab.analysis.significance import SELECTED, adaptation
from alife.lab.analysis.trends import Sweep, Trend, featured, sweeps, trends
from alife.lab.progress import Progress, part_of
from alife.lab.report import charts
from alife.lab.report.pages import PAGE, render
from alife.lab.runs.history import History
from alife.lab.runs.tables import csv_bytes
from alife.world.persistence.snapshot import take_snapshot

FILES = (PAGE, "control.csv", "control.save")
POINTS, BINS = 600, 60  # the most on a line, and the stretches that deaths are counted over
FARTHEST, TIPS, LISTED = 8, 120, 40  # traits drawn besides those asked for; ends of the tree; sweeps
MULLERS = 2


def write_report(history: History, asked: Sequence[str], progress: Progress) -> dict[str, Any]:
    """Returns where the page is, and how each trait ended. `featured` lists those that were asked for or varied."""
    names = list(dict.fromkeys(name for panel in history.panels.values() for name in panel.names))
    chosen = [name for name in dict.fromkeys([*asked, *featured(history)]) if name in names]
    found = trends(history, part_of(progress, 0, 0.8))
    traits = [trend.summary() for trend in found]
    bred = any(fate.parents for fate in history.fates)
    outcome = adaptation(traits, bred, history.summary["extinct"])
    progress(0.8, "the control's descendants")
    write(history.folder / "control.csv", csv_bytes(row for trend in found for row in trend.rows()))
    write(history.folder / "control.save", encode_save(take_snapshot(control_world(history))))
    progress(0.9, "the page")
    parts = _numbers(history) | _traits(found, chosen) | _family(history) | _sweeps(history, sweeps(history))
    parts |= outcome | _descent(history, found, chosen)
    render(history.folder, "run.html", history=history, design=history.design, summary=history.summary, **parts)
    progress(1, "")
    return {
        "report": str(history.folder / PAGE),
        **outcome,
        "tick": history.tick,
        "generation": history.summary["generation"],
        "population": history.summary["population"],
        "extinct": history.summary["extinct"],
        "bred": bred,
        "descent": parts["descent"],
        "featured": chosen,
        "traits": traits,
    }


def _numbers(history: History) -> dict[str, Any]:
    start = history.design.start
    stride, islands = MINUTE * ((history.tick - start) // (POINTS * MINUTE) + 1), history.design.islands
    population: dict[str, Counter[int]] = defaultdict(Counter)
    births: dict[int, Counter[str]] = defaultdict(Counter)
    dead: dict[int, Counter[str]] = defaultdict(Counter)
    for row in history.rows("stats"):
        if ((tick := int(row["tick"])) - start) % stride == 0 or tick == history.tick:
            births[tick][row["island"]] = int(row["births"])
            population["all"][tick] += int(row["population"])
            if len(history.panels) > 1:
                for kind in history.panels:
                    population[kind][tick] += int(row.get(f"alive_{kind}", 0))
            elif 1 < islands < len(charts.COLOURS):
                population[f"island {row['island']}"][tick] += int(row["population"])
            dead[tick].update({cause: int(row.get(f"deaths_{cause.replace(' ', '_')}", 0)) for cause in CAUSES})
    stretches = list(pairwise([*list(dead)[: -1 : len(dead) // BINS + 1], history.tick]))
    causes = dict((dead[history.tick] - dead[start]).most_common())
    rates = {
        cause: {end: (dead[end][cause] - dead[since][cause]) * MINUTE / (end - since) for since, end in stretches}
        for cause in causes
    }
    species: dict[str, Counter[int]] = defaultdict(Counter)
    parents = {}
    for row in history.rows("species"):
        species[row["species"]][int(row["tick"])] += int(row["count"])
        parents[row["species"]] = row["kind"], row["parent"]
    last = max((max(counts) for counts in species.values()), default=0)
    return {
        "causes": causes,
        "births": sum(births[history.tick].values()) - sum(births[start].values()),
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


def _descent(history: History, found: Sequence[Trend], chosen: Sequence[str]) -> dict[str, Any]:
    """The champion's mutations, and a Muller plot for each of the genes that look most like having been selected."""
    champion = history.champion
    nothing: dict[str, Any] = {"champion": None, "descent": [], "mullers": []}
    if not champion or (kind := champion[1].egg.genome.kind) not in history.panels:
        return nothing
    descent, panel = Descent(history, kind), history.panels[kind]
    if not (descent.traceable and descent.knows(champion[0])):
        return nothing
    own = (one for one in found if one.kind == kind and one.trait in panel.names[: len(panel.traits)])
    ranked = sorted(own, key=lambda one: (one.p > one.threshold, one.trait not in chosen, one.p))
    ticks = np.unique(np.linspace(history.design.start, history.tick, BINS * 2).astype(int)).tolist()
    bands = {
        one.trait: descent.muller(panel.names.index(one.trait), ticks, len(charts.COLOURS)) for one in ranked[:MULLERS]
    }
    mullers = [(trait, charts.muller(some, ticks)) for trait, some in bands.items()]
    return {"champion": champion, "descent": descent.mutations_of(champion[0]), "mullers": mullers}


def _sweeps(history: History, found: Sequence[Sweep]) -> dict[str, Any]:
    names = {fate.id: fate.name for fate in history.fates}
    series = {f"{sweep.gene}: {sweep.change}": sweep.shares for sweep in found[:6]}
    return {
        "swept": len(found),
        "invented": sum(row["how"] == "invented" for row in history.rows("mutations")),
        "spread": sum(one.change == "invented" for one in found),
        "sweep_chart": charts.lines(series, "share of the living", charts.WIDE),
        "sweeps": [
            (one, one.origin and names.get(one.origin[1]), one.shares[max(one.shares)]) for one in found[:LISTED]
        ],
    }
