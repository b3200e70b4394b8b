"""Plots of a `Series`, each with a button that exports its data."""

import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
from imgui_bundle import imgui, implot

from alife.core.errors import AlifeError
from alife.lab.probes.series import Series, write_csv
from alife.ui.inspector.palette import CARD, colour_of
from alife.ui.inspector.view import View
from alife.ui.inspector.widgets import heading, note, to_the_right, type_of
from alife.ui.theme import BERRY, CLEAR, INK, MUTED, SMALL, STRAW, WHITE, faded

STILL = implot.Flags_.no_title | implot.Flags_.no_menus | implot.Flags_.no_box_select | implot.Flags_.no_frame
STEPS = (1, 5, 10, 30, 60, 120, 300, 600, 1800, 3600)  # seconds between marks
FITTED = implot.AxisFlags_.auto_fit | implot.AxisFlags_.no_highlight


def style_plots() -> None:
    style = implot.get_style()
    style.plot_padding, style.fit_padding = imgui.ImVec2(2, 6), imgui.ImVec2(0, 0.15)
    colours = {"plot_bg": WHITE, "plot_border": STRAW, "axis_grid": faded(STRAW, 0.6), "axis_tick": CLEAR}
    colours |= {"axis_text": MUTED, "legend_bg": faded(CARD, 0.85), "legend_border": STRAW, "legend_text": INK}
    for use, colour in colours.items():
        style.set_color_(getattr(implot.Col_, use), colour)


class Plot:
    """A titled plot. It remembers where its data were last exported to."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._path = self._problem = ""

    @contextmanager
    def draw(
        self,
        view: View,
        title: str,
        series: Series,
        height: float = -1,
        *,
        limits: tuple[float, float] | None = None,
        legend: bool = True,
    ) -> Iterator[bool]:
        """Set up the axes. Draw within it, if it yields True."""
        heading(title)
        to_the_right(44)
        self._export(view, series)
        with type_of(SMALL):
            shown = implot.begin_plot(
                f"##{self.name}", (-1, height), STILL | (0 if legend else implot.Flags_.no_legend)
            )
            if shown:
                implot.setup_axes("", "", FITTED, FITTED)
                _clock_ticks(series)
                implot.setup_legend(implot.Location_.north_west, implot.LegendFlags_.horizontal)
                if limits:
                    implot.setup_axis_limits(implot.ImAxis_.y1, *limits, implot.Cond_.always)
            yield shown
            if shown:
                implot.end_plot()

    def _export(self, view: View, series: Series) -> None:
        if imgui.small_button(f"CSV##{self.name}"):
            folder = platformdirs.user_documents_path()
            self._path = self._path or str((folder if folder.is_dir() else Path.home()) / f"{self.name}.csv")
            self._problem = ""
            imgui.open_popup(f"export {self.name}")
        imgui.set_item_tooltip("Export this plot's data")
        if not imgui.begin_popup(f"export {self.name}"):
            return
        imgui.text(f"Save {len(series.seconds)} rows as")
        imgui.set_next_item_width(420)
        if imgui.is_window_appearing():
            imgui.set_keyboard_focus_here()
        entered, self._path = imgui.input_text("##path", self._path, imgui.InputTextFlags_.enter_returns_true)
        path = Path(os.path.expanduser(self._path))  # noqa: PTH111 (Path's own raises for an unknown user)
        taken = os.path.exists(path)  # noqa: PTH110 (and for a name that is too long)
        imgui.same_line()
        if imgui.button("Replace" if taken else "Save") or (entered and not taken):
            try:
                write_csv(path, series)
                view.session.tell(f"Saved {path}")
                imgui.close_current_popup()
            except AlifeError as error:
                self._problem = str(error)
        if self._problem:
            note(self._problem, BERRY)
        imgui.end_popup()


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
