"""The menu, and its pages. The world waits while it is open."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pyglet
from imgui_bundle import imgui

from alife.files.texts import shipped
from alife.ui import theme
from alife.ui.home import PET_LIFESPAN
from alife.ui.keys import SHORTCUTS
from alife.ui.launch import SIZE
from alife.ui.panels.chooser import Chooser
from alife.ui.panels.widgets import button, choice, duration, icon_button, write
from alife.ui.settings import SCALES
from alife.ui.theme import Icon, packed

if TYPE_CHECKING:
    from alife.ui.game import Game

LIFESPANS = (20.0, 40.0, PET_LIFESPAN, 600.0, 1440.0)  # minutes
GESTURES = (
    ("Click", "Select a creature or an egg, or choose a thing"),
    ("Hold and rub", "Stroke: “good”. A brisker rub is warmer"),
    ("Hold and flick", "Slap the selected creature: “bad”. A faster sweep is harder"),
    ("Drag a thing", "Carry it. Drop it on a creature to offer it"),
    ("Right-drag", "Carry a creature, or anything else"),
    ("Drag the ground", "Look around, as the arrow keys do. The wheel zooms, as + and - do"),
)


class Page(NamedTuple):
    title: str
    width: float
    draw: Callable[[], None]


class Menu:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.page: Page | None = None
        self._world, self._lifespan = "meadow", PET_LIFESPAN

    def toggle(self) -> None:
        self.page = None if self.page else Page("alife", 280, self._main)

    def draw(self) -> None:
        layout, page = self._game.layout, self.page
        assert page
        layout.modal = True
        imgui.get_background_draw_list().add_rect_filled((0, 0), (layout.width, layout.height), packed(theme.INK, 0.35))
        with layout.panel(page.title, layout.width / 2, layout.height / 2, (0.5, 0.5), width=page.width, padding=18):
            write(page.title, size=26, font=self._game.gui.bold)
            imgui.same_line(page.width - 46)
            if icon_button(Icon.CLOSE, "close", "Back to the world (Esc)", side=28):
                self.page = None
            page.draw()

    def export_egg(self) -> None:
        filing = self._game.filing
        if life := self._game.session.life:
            self._choose(
                "Export an egg", filing.home.eggs, (".egg",), lambda to: filing.export(life, to, self._close), life.name
            )
        else:
            self._game.session.tell("Select the creature whose egg you want first.")

    def _main(self) -> None:
        home, name = self._game.filing.home, self._game.session.sim.spec.name
        entries: tuple[tuple[Icon, str, Callable[[], None]], ...] = (
            (Icon.PLAY, "Back to the world", self.toggle),
            (Icon.SEEDLING, "New world", lambda: self._turn_to("New world", 420, self._new_world)),
            (Icon.FOLDER, "Open", lambda: self._choose("Open a world", home.saves, (".save", ".toml"), self._take)),
            (Icon.SAVE, "Save", lambda: self._choose("Save", home.saves, (".save",), self._save, name or "World")),
            (
                Icon.IMPORT,
                "Import egg",
                lambda: self._choose("Import an egg", home.eggs, (".egg", ".toml"), self._take),
            ),
            (Icon.EXPORT, "Export egg", self.export_egg),
            (Icon.SETTINGS, "Settings", lambda: self._turn_to("Settings", 420, self._settings)),
            (Icon.HELP, "How to play", lambda: self._turn_to("How to play", 680, self._help)),
            (Icon.LEAVE, "Save and quit", pyglet.app.exit),
        )
        for icon, label, action in entries:
            (x, y), paint = imgui.get_cursor_screen_pos(), imgui.get_window_draw_list()
            if button(f"###{label}", size=(-1, 36)):
                action()
            paint.add_text((x + 14, y + 10), packed(theme.LEAF), icon)
            paint.add_text(self._game.gui.bold, 17, (x + 42, y + 9), packed(theme.INK), label)

    def _turn_to(self, title: str, width: float, draw: Callable[[], None]) -> None:
        self.page = Page(title, width, draw)

    def _choose(
        self, title: str, folder: Path, suffixes: tuple[str, ...], then: Callable[[Path], None], suggestion: str = ""
    ) -> None:
        self._turn_to(title, 520, Chooser(self._game.layout, folder, suffixes, then, suggestion).draw)

    def _close(self) -> None:
        self.page = None

    def _take(self, path: Path) -> None:
        self._game.filing.take(path)
        self._close()

    def _save(self, path: Path) -> None:
        """The page closes only once the file is written, so that after a failure the player may try another name."""
        self._game.filing.save(path, self._close)

    def _new_world(self) -> None:
        write("Place", theme.MUTED)
        self._world = choice("world", {name: name.capitalize() for name in shipped("world")}, self._world)
        write("How long a creature lives", theme.MUTED)
        spans = {f"{minutes:g}": duration(60 * minutes) for minutes in LIFESPANS}
        self._lifespan = float(choice("lifespan", spans, f"{self._lifespan:g}"))
        write("Long lives suit a pet, and short ones let you watch evolution. Your present world is kept, under Open.")
        if button("Begin", colour=theme.LEAF, size=(-1, 36)):
            self.page = None
            self._game.filing.open(self._world, self._lifespan)

    def _settings(self) -> None:
        game, settings = self._game, self._game.settings
        write("Size of everything", theme.MUTED)
        scale = float(choice("scale", {f"{scale:g}": f"{scale:.0%}" for scale in SCALES}, f"{settings.scale:g}"))
        if f"{scale:g}" != f"{settings.scale:g}":
            settings.scale = game.gui.scale = scale
            game.gui.resize(*SIZE)
            game.filing.save_settings()
        write(f"Volume: {settings.volume:.0%}", theme.MUTED)
        imgui.set_next_item_width(-80)
        clamped = imgui.SliderFlags_.always_clamp
        settings.volume = imgui.slider_int("##volume", round(100 * settings.volume), 0, 100, "", clamped)[1] / 100
        if imgui.is_item_deactivated_after_edit():
            game.sounds.play("chime")
            game.filing.save_settings()
        imgui.same_line()
        if button("Mute", on=settings.muted, size=(-1, 0)):
            game.toggle_mute()

    def _help(self) -> None:
        bold = self._game.gui.bold
        for gesture, meaning in GESTURES:
            write(gesture, font=bold)
            imgui.same_line(150)
            write(meaning)
        imgui.separator()
        for number, shortcut in enumerate(SHORTCUTS):
            left = 18 + number % 3 * 218
            if number % 3:
                imgui.same_line(left)
            write(shortcut.label, theme.LEAF, 15, bold, wrap=-1)
            imgui.same_line(left + 48)
            write(shortcut.meaning, size=15, wrap=-1)
        if button("Take the guide again"):
            self.page = None
            self._game.guide.restart()
