"""What can be measured of a run: its outcomes and its traits, each over time and as one figure."""

import math
from collections.abc import Callable
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np
from pandas import DataFrame

from alife.core.limits import MINUTE
from alife.core.names import CAUSES, DRIVES
from alife.lab.analysis.isolation import coexistence, parting
from alife.lab.runs.design import Design
from alife.lab.runs.history import History

MAIN = {
    "population": "alive",
    "births": "a minute",
    "lifespan": "minutes, of those who die",
    "meals": "a minute, for each one alive",
    "generations": "an hour",
}
DEATHS = ["deaths_" + cause.replace(" ", "_") for cause in CAUSES]
LEVELS = [f"mean_{name}" for name in ("fat", *DRIVES)]
DIETS = ["meat_eaters", "plant_eaters"]
UNITS = MAIN | dict.fromkeys(DEATHS, "a minute, for each 100 alive") | dict.fromkeys(LEVELS, "from 0 to 1")
UNITS |= dict.fromkeys(DIETS, "adults") | {"coexistence": "generations with both of those"}
UNITS |= {"body_gap": "between its two groups, in an organ", "hybrids": "share of the living"}
MOST_POINTS = 50


class Measured(NamedTuple):
    """NaN where there was nobody to measure."""

    figure: float  # an outcome over the second half of the run, or a trait at its end
    course: dict[int, float]  # by ticks since the start


def measure_names(design: Design) -> list[str]:
    kinds = design.panels()
    heads = [f"alive_{kind}" for kind in kinds if len(kinds) > 1]
    return [*UNITS, *heads, *(trait_name(design, kind, name) for kind, panel in kinds.items() for name in panel.names)]


def trait_name(design: Design, kind: str, trait: str) -> str:
    """That of any kind but the first colony's has the kind before it."""
    return trait if not design.breeds or kind == design.breeds[0][0].genome.kind else f"{kind}:{trait}"


def measures(history: History) -> dict[str, Measured]:
    start, end = history.design.start, history.tick
    outcomes, stops = _outcomes(history), _stops(start, end, MINUTE)
    stretches = {stop - start: outcomes(since, stop) for since, stop in pairwise(stops)}
    figures = outcomes(start + (end - start) // (2 * MINUTE) * MINUTE, end)
    if history.summary["extinct"]:
        figures |= {name: 0 for name in figures if name.startswith(("population", "births", "alive_"))}
    found = {
        name: Measured(figure, {tick: values[name] for tick, values in stretches.items()})
        for name, figure in figures.items()
    }
    found |= {name: Measured(figure, {}) for name, figure in _partings(history).items()}
    traits = history.frame("traits")
    sums = traits.assign(mean=traits["mean"] * traits["count"]).groupby(["kind", "trait", "tick"])
    means = (sums["mean"].sum() / sums["count"].sum()).unstack("tick") if len(traits) else DataFrame()
    readings = (*_stops(start, end, history.design.sample_every), end)
    for (kind, trait), row in zip(means.index, means.to_dict("records"), strict=True):
        course = {tick - start: row[tick] for tick in readings if tick in row}
        found[trait_name(history.design, kind, trait)] = Measured(row.get(end, math.nan), course)
    return found


def _partings(history: History) -> dict[str, float]:
    stats = history.frame("stats").reindex(columns=["tick", "generation", *DIETS]).groupby("tick")
    found = {"coexistence": coexistence(stats.sum().assign(generation=stats["generation"].mean()))}
    for kind, panel in islice(history.panels.items(), 1):
        found["body_gap"], found["hybrids"] = parting([sim.census for sim in history.sims], kind, panel)
    return found


def _stops(start: int, end: int, every: int) -> range:
    """A long run's are further apart. Its replicates may be longer or shorter, so they double, and still meet."""
    return range(start, end + 1, every << ((end - start) // (every * MOST_POINTS)).bit_length())


def _outcomes(history: History) -> Callable[[int, int], dict[str, float]]:
    """What gives them for the time between two of the ticks in `stats`."""
    stats, kinds = history.frame("stats"), list(history.panels)
    heads = [f"alive_{kind}" for kind in kinds if len(kinds) > 1]
    stats = stats.reindex(
        columns=["tick", "population", "births", "meals", "generation", *heads, *DEATHS, *LEVELS, *DIETS]
    )
    by_tick = stats.groupby("tick")
    sums, means = by_tick.sum(min_count=1), by_tick.mean()
    totals = sums.assign(generation=means["generation"])
    dead = [one for one in history.fates if one.died is not None and one.kind in kinds[:1] and not one.raider]
    deaths, ages = np.array([(one.died, (one.died or 0) - one.born) for one in dead]).reshape(-1, 2).T

    def between(since: int, until: int) -> dict[str, float]:
        minutes, within = (until - since) / MINUTE or math.nan, slice(min(since + 1, until), until)
        alive, gained = sums.loc[within].mean(), totals.reindex([since, until]).diff().iloc[1] / minutes
        lives, each = ages[(since <= deaths) & (deaths < until)], 1 / (alive["population"] or math.nan)
        found = {
            "population": alive["population"],
            "births": gained["births"],
            "lifespan": lives.mean() / MINUTE if len(lives) else math.nan,
            "meals": gained["meals"] * each,
            "generations": gained["generation"] * 60,
            **(100 * each * gained[DEATHS]).to_dict(),
            **means.loc[within][LEVELS].mean().to_dict(),
            **alive[[*heads, *DIETS]].to_dict(),
        }
        return {str(name): float(value) for name, value in found.items()}

    return between
