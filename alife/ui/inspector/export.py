"""Asks where to write a plot's data, and writes it."""

from collections.abc import Callable
from pathlib import Path

from imgui_bundle import imgui

from alife.core.errors import AlifeError
from alife.files.storage.outputs import Output, check_output
from alife.probes.series import Series, write_csv
from alife.probes.wording import count_of
from alife.ui.inspector.widgets import heading, note, to_the_right
from alife.ui.platform.settings import home_folder
from alife.ui.platform.theme import BERRY, HEADING
from alife.ui.widgets.controls import plain
from alife.ui.widgets.file_chooser import Chooser
from alife.ui.widgets.layout import Layout

WIDTH = 540


class Export:
    """The data are those that were on the screen when it was asked for."""

    def __init__(self, layout: Layout, tell: Callable[[str], None]) -> None:
        self._layout, self._tell = layout, tell
        self._folder = home_folder() / "plots"
        self._chooser: Chooser | None = None
        self._title = self._problem = ""

    def begin(self, name: str, series: Series) -> None:
        self._title, self._problem = f"Export {count_of(len(series.seconds), 'row')} of {name} as CSV", ""
        self._chooser = Chooser(self._layout, self._folder, (".csv",), name)
        self._series = series

    def draw(self) -> None:
        if self._chooser and not imgui.is_popup_open("export"):
            imgui.open_popup("export")
        imgui.set_next_window_pos(imgui.get_main_viewport().get_center(), imgui.Cond_.always, (0.5, 0.5))
        imgui.set_next_window_size((WIDTH, 0))
        if not imgui.begin_popup_modal("export", flags=imgui.WindowFlags_.no_decoration)[0]:
            return
        heading(self._title, HEADING)
        to_the_right(64)
        if imgui.button("Cancel") or imgui.is_key_pressed(imgui.Key.escape):
            self._chooser = None
        if self._chooser and (path := self._chooser.draw()):
            self._write(path, self._series)
        if self._problem:
            note(plain(self._problem), BERRY)
        if not self._chooser:
            imgui.close_current_popup()
        imgui.end_popup()

    def _write(self, path: Path, series: Series) -> None:
        try:
            check_output(path, Output.TEXT)  # the chooser has asked before replacing a table
            write_csv(path, series)
        except AlifeError as error:
            self._problem = str(error)
        else:
            self._folder, self._chooser = path.parent, None
            self._tell(f"Saved {path}")
