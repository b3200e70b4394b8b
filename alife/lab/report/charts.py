"""The report's pictures. Each is an SVG in a `data:` address, and holds no user's text: the page has the names."""

import base64
import io
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from alife.core.limits import MINUTE
from alife.lab.analysis.descent import Band
from alife.lab.analysis.lineage import ROOT, daughters_and_sons
from alife.lab.analysis.trends import Trend
from alife.lab.runs.history import Fate

COLOURS = ("#4a9448", "#d1504b", "#4a94cf", "#efa92f", "#8f6bc4", "#e56e9c", "#2aa198", "#8a5a2b", "#a3b52c", "#33507a")
INK, MUTED, BAND = "#4a3226", "#86705c", "#e8d09c"
WIDE, HALF, SMALL = (10.4, 3.0), (5.1, 2.8), (3.4, 2.1)  # inches
STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "alife",
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.formatter.useoffset": False,
    "axes.xmargin": 0,
    **dict.fromkeys(("axes.edgecolor", "axes.labelcolor", "xtick.color", "ytick.color"), MUTED),
}

Series = Mapping[str, Mapping[int, float]]  # by name, and then by tick


@dataclass
class Chart:
    address: str = ""
    legend: dict[str, str] = field(default_factory=dict)  # each name's colour


@contextmanager
def _drawing(chart: Chart, size: tuple[float, float], measure: str = "") -> Iterator[Axes]:
    with matplotlib.rc_context(STYLE):
        figure, picture = Figure(size, layout="constrained"), io.BytesIO()
        yield figure.add_subplot(xlabel="minutes of world time", ylabel=measure)
        figure.savefig(picture, format="svg", transparent=True, metadata=dict.fromkeys(("Date", "Creator")))
    chart.address = "data:image/svg+xml;base64," + base64.b64encode(picture.getvalue()).decode()


def _minutes(ticks: Any) -> Any:
    return np.array(list(ticks)) / MINUTE


def lines(series: Series, measure: str, size: tuple[float, float] = HALF) -> Chart:
    """Of the first few series."""
    chart = Chart(legend=dict(zip(series, COLOURS, strict=False)))
    with _drawing(chart, size, measure) as axes:
        for name, colour in chart.legend.items():
            axes.plot(_minutes(series[name]), list(series[name].values()), color=colour, linewidth=1.5)
        axes.set_ylim(bottom=0)
    return chart


def layers(series: Series, measure: str, size: tuple[float, float] = HALF) -> Chart:
    """One on top of another. Past as many as there are colours, the smallest are taken together."""
    ticks = sorted({tick for one in series.values() for tick in one})
    heights = {name: np.array([one.get(tick, 0) for tick in ticks]) for name, one in series.items()}
    largest = sorted(heights, key=lambda name: -heights[name].sum())[: len(COLOURS)]
    chart = Chart(legend=dict(zip((name for name in heights if name in largest), COLOURS, strict=False)))
    stack = [heights.pop(name) for name in chart.legend]
    if heights:
        chart.legend[f"{len(heights)} others"] = BAND
        stack.append(np.sum(list(heights.values()), axis=0))
    with _drawing(chart, size, measure) as axes:
        if len(ticks) > 1:
            axes.stackplot(_minutes(ticks), stack, colors=list(chart.legend.values()), alpha=0.85, linewidth=0)
    return chart


def beside_control(trend: Trend) -> Chart:
    with _drawing(chart := Chart(), SMALL) as axes:
        minutes = _minutes(trend.ticks)
        axes.fill_between(minutes, trend.low, trend.high, color=BAND, alpha=0.8, linewidth=0)
        axes.plot(minutes, trend.middle, color=MUTED, linewidth=0.8, linestyle="--")
        axes.plot(minutes, trend.mean, color=COLOURS[0], linewidth=2)
        low, high = axes.get_ylim()
        if high - low < 0.01 * abs(high):  # or rounding errors would fill the chart
            axes.set_ylim(low - 0.005 * abs(high), high + 0.005 * abs(high))
    return chart


def with_intervals(courses: Mapping[str, Mapping[int, Sequence[float]]]) -> Chart:
    """For each of the first few: by tick, a mean and the ends of its interval."""
    chart = Chart(legend=dict(zip(courses, COLOURS, strict=False)))
    with _drawing(chart, SMALL) as axes:
        for name, colour in chart.legend.items():
            minutes, (mean, low, high, _) = _minutes(courses[name]), np.reshape(list(courses[name].values()), (-1, 4)).T
            floor = 0 if (mean >= 0).all() else -np.inf
            axes.fill_between(minutes, np.maximum(low, floor), high, color=colour, alpha=0.18, linewidth=0)
            axes.plot(minutes, mean, color=colour, linewidth=1.8, marker="o" if len(mean) == 1 else "")
    return chart


def pairs(seeds: Sequence[Mapping[str, Any]], mark: float | None) -> Chart:
    """A study's effect beside its controls, with a line for each seed."""
    chart = Chart(legend={"held": INK, "failed": BAND})
    controls = [key for key in seeds[0] if key.startswith("control")]
    names = [*controls[:1], "effect", *controls[1:]]
    with _drawing(chart, HALF) as axes:
        for one in seeds:
            values, labels = np.array([one[name] for name in names], float), [n.replace("_", " ") for n in names]
            axes.plot(labels, values, "o-", color=INK if one["held"] else BAND, alpha=0.8, linewidth=1)
        if mark is not None:
            axes.axhline(mark, color=MUTED, linewidth=0.8, linestyle="--")
        axes.set(xlabel="", xlim=(-0.4, len(names) - 0.6))
    return chart


def across_time(cells: Any, ticks: Sequence[int]) -> Chart:
    """`cells` is [the first kind's tick, the other's]."""
    with _drawing(chart := Chart(), (HALF[0], 3.6)) as axes:
        axes.pcolormesh(cells, cmap="YlOrBr", alpha=0.6)
        for (row, column), value in np.ndenumerate(cells):
            axes.text(column + 0.5, row + 0.5, f"{value:.3g}", ha="center", va="center", color=INK)
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_ticks(np.arange(len(ticks)) + 0.5, [f"{minute:.0f}" for minute in _minutes(ticks)])
        axes.set(xlabel="the other kind, at this minute", ylabel="the first kind, at this minute")
    return chart


def muller(bands: Sequence[Band], ticks: Sequence[int]) -> Chart:
    chart = Chart(legend=dict(zip(dict.fromkeys(band.label for band in bands if band.label), COLOURS, strict=False)))
    colours = [chart.legend.get(band.label, BAND) for band in bands]
    if any(band.shares.any() for band in bands if not band.label):
        chart.legend["all others"] = BAND
    with _drawing(chart, WIDE, "share of the living") as axes:
        axes.stackplot(
            _minutes(ticks), [band.shares for band in bands], colors=colours, edgecolor=colours, linewidth=0.3
        )
        axes.set_ylim(0, 1)
    return chart


def family_tree(fates: Sequence[Fate], now: int) -> Chart:
    """Time runs to the right, and each founding mother's line has a colour. `fates` are in order of birth."""
    young = daughters_and_sons(fates)
    heights, colours, leaves = {}, {}, 0
    stack = [(fate, COLOURS[number % len(COLOURS)]) for number, fate in enumerate(young.get(ROOT, ()))]
    while stack:
        fate, colours[fate.id] = stack.pop()
        stack += [(child, colours[fate.id]) for child in young.get(fate.id, ())]
        heights[fate.id], leaves = float(leaves), leaves + (fate.id not in young)
    strokes = []
    for fate in reversed(fates):
        children = young.get(fate.id, [])
        if children:
            heights[fate.id] = float(np.mean([heights[child.id] for child in children]))
        born, height = fate.born / MINUTE, heights[fate.id]
        ends = [(child.born / MINUTE, heights[child.id]) for child in children]
        ends = ends or [((now if fate.died is None else fate.died) / MINUTE, height)]
        strokes += [([(born, height), (born, end[1]), end], colours[fate.id]) for end in ends]
    with _drawing(chart := Chart(), (WIDE[0], 5.0)) as axes:
        axes.add_collection(
            LineCollection([path for path, _ in strokes], colors=[c for _, c in strokes], linewidths=0.9)
        )
        axes.autoscale()
        axes.yaxis.set_visible(False)
        axes.spines["left"].set_visible(False)
    return chart
