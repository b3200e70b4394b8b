"""Choosing a file to open or to write, inside the window.

imgui-bundle's two dialogs do not serve. `portable_file_dialogs` needs zenity or kdialog on Linux. `im_file_dialog`
cannot suggest a name, sit inside another page, or be open in two windows.
"""

from contextlib import suppress
from pathlib import Path

import platformdirs
from imgui_bundle import imgui

from alife.files.binary.sharing import free_path
from alife.files.storage.vault import EARLIER
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon, packed
from alife.ui.widgets.controls import button, icon_button, plain, write
from alife.ui.widgets.layout import Layout

MOST_FILES = 500
ICONS = {".egg": Icon.EGG, ".png": Icon.PICTURE, ".pet": Icon.PAW, ".save": Icon.SEEDLING}


class Chooser:
    """With a `suggestion` for the name, the file is one to write."""

    def __init__(
        self,
        layout: Layout,
        folder: Path,
        suffixes: tuple[str, ...],
        suggestion: str = "",
    ) -> None:
        self._layout, self._suffixes, self._writing = layout, suffixes, bool(suggestion)
        self._name = ""
        self._chosen: Path | None = None
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            self._name = free_path(folder, suggestion, suffixes[0]).name if suggestion else ""
        self._doomed: Path | None = None  # a file that it has warned would be replaced
        places = {"Downloads": platformdirs.user_downloads_path(), "Desktop": platformdirs.user_desktop_path()}
        self._places = {folder.name.capitalize(): folder, "Home": Path.home()}
        self._places |= {label: place for label, place in places.items() if _is_folder(place)}
        self._enter(folder)
        layout.focus("file name")

    def ask_for(self, suffix: str) -> None:
        """Turn to writing another type of file, under the same name."""
        self._name, self._suffixes = self._name.removesuffix(self._suffixes[0]) + suffix, (suffix,)
        self._enter(self._folder)

    def draw(self) -> Path | None:
        """Returns the file, in the frame when it is chosen."""
        self._chosen = None
        if icon_button(Icon.UP, "up", "The folder above", side=26):
            self._enter(self._folder.parent)
        imgui.same_line()
        for label, folder in self._places.items():
            if button(plain(label)):
                self._enter(folder)
            imgui.same_line()
        imgui.new_line()
        write(str(self._folder), theme.MUTED, theme.SMALL)
        imgui.begin_child("files", (0, 210), imgui.ChildFlags_.borders)
        for path, is_folder in self._entries:
            self._entry(path, is_folder)
        if not self._entries:
            write("Nothing here yet.", theme.MUTED)
        imgui.end_child()
        entered, self._name = self._layout.text_field("file name", self._name, "A name, or a whole path", -100)
        if imgui.is_item_edited():
            self._doomed, self._remark = None, ""
        imgui.same_line()
        label = "Replace" if self._doomed else "Save" if self._writing else "Open"
        if button(f"{label}###choose", colour=theme.LEAF, size=(-1, 0)) or entered:
            try:
                self._choose()
            except (OSError, ValueError, RuntimeError):
                self._remark = "That cannot be the name of a file."
        if self._remark:
            write(self._remark, theme.BERRY)
        return self._chosen

    def _entry(self, path: Path, is_folder: bool) -> None:
        corner, name = imgui.get_cursor_screen_pos(), plain(path.name)
        if imgui.selectable(f"##file {name}", name == self._name)[0]:
            if is_folder:
                self._enter(path)
            elif self._writing:
                self._name = name
            else:
                self._chosen = path
        icon = Icon.FOLDER if is_folder else ICONS.get(path.suffix.lower(), Icon.GENES)
        imgui.get_window_draw_list().add_text(corner, packed(theme.INK), f"{icon}  {name}")

    def _choose(self) -> None:
        path = self._folder / Path(self._name.strip()).expanduser()
        if not self._name.strip():
            self._remark = "Type a name first."
        elif path.is_dir():
            self._enter(path)
            self._name = ""
        elif not self._writing:
            self._chosen = path
        else:
            path = path if path.suffix.lower() == self._suffixes[0] else path.with_name(path.name + self._suffixes[0])
            if path.exists() and path != self._doomed:
                self._doomed, self._remark = path, f"{path.name} is already there. Replace it?"
            else:
                self._chosen = path

    def _enter(self, folder: Path) -> None:
        self._folder, self._remark = folder, ""
        self._doomed = None
        self._entries: list[tuple[Path, bool]] = []
        try:
            found = [(path, _is_folder(path)) for path in folder.iterdir() if not path.name.startswith(".")]
        except OSError as error:
            self._remark = f"This folder cannot be read: {error.strerror}."
            return
        wanted = [
            (path, is_folder)
            for path, is_folder in found
            if (path.suffix != EARLIER if is_folder else path.suffix.lower() in self._suffixes)
        ]
        self._entries = sorted(wanted, key=lambda entry: (not entry[1], entry[0].name.casefold()))[:MOST_FILES]


def _is_folder(path: Path) -> bool:
    with suppress(OSError):
        return path.is_dir()
    return False
