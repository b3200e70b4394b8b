"""Plots of a `Series`, each with a button that exports its data."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from imgui_bundle import imgui, implot

from alife.probes.series import Series
from alife.ui.inspector.palette import CARD, colour_of
from alife.ui.inspector.view import View
from alife.ui.inspector.widgets import heading, to_the_right, type_of
from alife.ui.platform.theme import CLEAR, INK, MUTED, SMALL, STRAW, WHITE, faded

STILL = implot.Flags_.no_title | implot.Flags_.no_menus | implot.Flags_.no_box_select | implot.Flags_.no_frame
STEPS = (1, 5, 10, 30, 60, 120, 300, 600, 1800, 3600)  # seconds between marks
FITTED = implot.AxisFlags_.auto_fit | implot.AxisFlags_.no_highlight


def style_plots() -> None:
    style = implot.get_style()
    style.plot_padding, style.fit_padding = imgui.ImVec2(2, 6), imgui.ImVec2(0, 0.15)
    style.plot_min_size, style.legend_padding, style.legend_inner_padding = (
        imgui.ImVec2(60, 60),
        imgui.ImVec2(0, 2),
        imgui.ImVec2(4, 1),
    )
    colours = {"plot_bg": WHITE, "plot_border": STRAW, "axis_grid": faded(STRAW, 0.6), "axis_tick": CLEAR}
    colours |= {"axis_text": MUTED, "legend_bg": faded(CARD, 0.85), "legend_border": CLEAR, "legend_text": INK}
    for use, colour in colours.items():
        style.set_color_(getattr(implot.Col_, use), colour)


@contextmanager
def plot(
    view: View, name: str, title: str, series: Series, limits: tuple[float, float] | None = None, legend: bool = True
) -> Iterator[bool]:
    """A titled plot that fills what is left. Draw within it, if it yields True."""
    heading(title)
    to_the_right(44)
    if imgui.small_button(f"CSV##{name}"):
        view.export.begin(name, series)
    imgui.set_item_tooltip("Export this plot's data")
    with type_of(SMALL):
        shown = implot.begin_plot(f"##{name}", (-1, -1), STILL | (0 if legend else implot.Flags_.no_legend))
        if shown:
            implot.setup_axes("", "", FITTED, implot.AxisFlags_.no_highlight if limits else FITTED)
            _clock_ticks(series)
            implot.setup_legend(
                implot.Location_.north_west, implot.LegendFlags_.horizontal | implot.LegendFlags_.outside
            )
            if limits:
                implot.setup_axis_limits(implot.ImAxis_.y1, *limits, implot.Cond_.always)
        yield shown
        if shown:
            implot.end_plot()


def lines(series: Series) -> None:
    for name, column in series.columns.items():
        implot.plot_line(name, series.seconds, column, implot.Spec(line_color=colour_of(name), line_weight=2))


def _clock_ticks(series: Series) -> None:
    """Mark world time in minutes and seconds, as the diary and the timeline do."""
    first, last = series.seconds[[0, -1]].tolist() if len(series.seconds) else (0, 0)
    wanted = (last - first) * 90 / max(imgui.get_window_width(), 90)
    step = next((step for step in STEPS if step >= wanted), STEPS[-1] * math.ceil(wanted / STEPS[-1]))
    marks = range(math.ceil(first / step) * step, int(last) + 1, step) or [round(first)]
    implot.setup_axis_ticks(implot.ImAxis_.x1, list(marks), [f"{mark // 60}:{mark % 60:02}" for mark in marks])
