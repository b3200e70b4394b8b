"""The menu, and its pages. The world waits while it is open."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from imgui_bundle import imgui

from alife.ui import theme
from alife.ui.arrivals import EGG_SUFFIXES, WORLD_SUFFIXES
from alife.ui.hatchery.entry import Entry
from alife.ui.keys import SHORTCUTS
from alife.ui.launch import SIZE
from alife.ui.panels import new_world, share
from alife.ui.panels.chooser import Chooser
from alife.ui.panels.widgets import button, choice, icon_button, write
from alife.ui.settings import SCALES
from alife.ui.theme import Icon, packed

if TYPE_CHECKING:
    from alife.ui.game import Game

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
    over: Page | None = None  # the page that closing this one goes back to


class Menu:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.page: Page | None = None
        self.hatchery = Page("Hatchery", 0, lambda: game.hatchery.draw())  # it has panels of its own
        self._new_world = new_world.NewWorld(game)

    @property
    def in_hatchery(self) -> bool:
        """The hatchery is open, or waits behind another page."""
        return self.page is not None and self.hatchery in (self.page, self.page.over)

    def toggle(self) -> None:
        """Esc. In the hatchery, it first leaves a text field."""
        if not self.page:
            self.turn_to("alife", 280, self._main)
        elif not (self.page is self.hatchery and imgui.get_io().want_text_input):
            self.close()

    def turn_to(self, heading: str, width: float, draw: Callable[[], None]) -> None:
        self.page = Page(heading, width, draw, self.hatchery if self.in_hatchery else None)

    def close(self) -> None:
        self._game.hatchery.bench.save_edits()
        self.page = self.page and self.page.over

    def open_hatchery(self, bringing: Entry | None = None) -> None:
        self.page = self.hatchery
        self._game.hatchery.bench.enter()
        if bringing:
            self._game.hatchery.bench.receive(bringing)

    def draw(self) -> None:
        layout, page = self._game.layout, self.page
        assert page
        layout.modal, layout.sides = True, (0, layout.width)
        if page is self.hatchery:
            page.draw()
            return
        imgui.get_background_draw_list().add_rect_filled((0, 0), (layout.width, layout.height), packed(theme.INK, 0.35))
        with layout.panel(page.title, layout.width / 2, layout.height / 2, (0.5, 0.5), width=page.width, padding=18):
            write(page.title, size=26, font=self._game.gui.bold)
            imgui.same_line(page.width - 46)
            if icon_button(Icon.CLOSE, "close", "Back (Esc)", side=28):
                self.close()
            page.draw()

    def export_egg(self) -> None:
        if life := self._game.session.life:
            self.share(Entry(life.named_egg(), life=life), "egg")
        else:
            self._game.session.tell("Select the creature whose egg you want first.")

    def share(self, entry: Entry, form: str = "picture") -> None:
        self.turn_to("Share", share.WIDTH, share.Share(self._game, entry, form).draw)

    def import_egg(self) -> None:
        filing = self._game.filing
        self._choose("Import an egg or a creature", filing.home.exports, EGG_SUFFIXES, filing.take)

    def save(self) -> None:
        """The page closes only once the file is written, so that after a failure the player may try another name."""
        filing, name = self._game.filing, self._game.session.sim.spec.name or "World"
        self._choose("Save", filing.home.saves, (".save",), lambda path: filing.save(path, self.close), name)

    def choose_world(self) -> None:
        self.turn_to("New world", new_world.WIDTH, self._new_world.draw)

    def _main(self) -> None:
        filing = self._game.filing
        entries: tuple[tuple[Icon, str, Callable[[], None]], ...] = (
            (Icon.PLAY, "Back to the world", self.toggle),
            (Icon.EGG, "Hatchery", self.open_hatchery),
            (Icon.SEEDLING, "New world", self.choose_world),
            (Icon.FOLDER, "Open", lambda: self._choose("Open a world", filing.home.saves, WORLD_SUFFIXES, filing.take)),
            (Icon.SAVE, "Save", self.save),
            (Icon.IMPORT, "Import egg", self.import_egg),
            (Icon.EXPORT, "Export egg", self.export_egg),
            (Icon.SETTINGS, "Settings", lambda: self.turn_to("Settings", 420, self._settings)),
            (Icon.HELP, "How to play", lambda: self.turn_to("How to play", 680, self._help)),
            (Icon.LEAVE, "Save and quit", filing.quit),
        )
        for icon, label, action in entries:
            (x, y), paint = imgui.get_cursor_screen_pos(), imgui.get_window_draw_list()
            if button(f"###{label}", size=(-1, 36)):
                action()
            paint.add_text((x + 14, y + 10), packed(theme.LEAF), icon)
            paint.add_text(self._game.gui.bold, 17, (x + 42, y + 9), packed(theme.INK), label)

    def _choose(
        self, heading: str, folder: Path, suffixes: tuple[str, ...], then: Callable[[Path], None], suggestion: str = ""
    ) -> None:
        self.turn_to(heading, 520, Chooser(self._game.layout, folder, suffixes, then, suggestion).draw)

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
