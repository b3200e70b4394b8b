"""The menu, and its pages. The world waits while it is open."""

from collections.abc import Callable
from pathlib import Path

from imgui_bundle import imgui

from alife.files.text.toml import CLASSIC_SUFFIXES
from alife.ui.commands import Command, Commands, Do, OpenFile, SaveWorld
from alife.ui.editor.page import Edit, Editor
from alife.ui.hatchery.entry import Entry
from alife.ui.hatchery.page import Hatchery
from alife.ui.menu import new_world, share
from alife.ui.menu.challenges import CHALLENGES_PAGE
from alife.ui.menu.help import HELP_PAGE
from alife.ui.menu.page import Page
from alife.ui.menu.settings import SETTINGS_PAGE
from alife.ui.pets.showground import Showground
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon, packed
from alife.ui.view import PanelView
from alife.ui.widgets.controls import button, icon_button, write
from alife.ui.widgets.file_chooser import Chooser
from alife.ui.widgets.layout import Layout

EGG_SUFFIXES = (".egg", ".png", ".pet", ".toml", *CLASSIC_SUFFIXES)
WORLD_SUFFIXES = (".save", ".toml")


class Menu:
    def __init__(
        self, hatchery: Hatchery, editor: Editor, showground: Showground, layout: Layout, saves: Path, exports: Path
    ) -> None:
        self._bench, self._layout, self._saves, self._exports = hatchery.bench, layout, saves, exports
        self.page: Page | None = None
        self.hatchery = Page("Hatchery", 0, hatchery.draw)  # it has panels of its own
        self.editor, self.board = Page("World editor", 0, editor.draw), editor.board
        self.shows, self.showground = Page("Shows", 0, showground.draw), showground
        self._screens = self.hatchery, self.editor, self.shows
        self._new_world = new_world.NewWorld()

    @property
    def screen(self) -> Page | None:
        """The page with panels of its own that is open, or waits behind another."""
        return next((one for one in self._screens if self.page and one in (self.page, self.page.over)), None)

    @property
    def in_hatchery(self) -> bool:
        return self.screen is self.hatchery

    @property
    def in_editor(self) -> bool:
        return self.screen is self.editor

    def toggle(self) -> None:
        """Esc. On a screen, it first leaves a text field."""
        if not self.page:
            self.turn_to(Page("alife", 280, self._main))
        elif not (self.page in self._screens and imgui.get_io().want_text_input):
            self.close()

    def turn_to(self, page: Page) -> None:
        self.page = page._replace(over=self.screen)

    def close(self) -> None:
        self._bench.save_edits()
        self.page = self.page and self.page.over

    def open_hatchery(self) -> None:
        self.page = self.hatchery
        self._bench.enter()

    def open_shows(self) -> None:
        self.page = self.shows
        self.showground.enter()

    def ask_to_enter(self) -> None:
        self._choose("Enter a pet", self._exports, (".pet", ".png", ".egg"), OpenFile)

    def open_designer(self) -> None:
        self.open_hatchery()
        if not self._bench.design:
            self._bench.begin_design()

    def edit(self, source: str | None = None) -> None:
        self.page = self.editor
        if source:
            self.board.open(source)

    def ask_to_edit(self) -> None:
        self._choose("Edit a world", self.board.folder, (".toml",), lambda path: Edit(str(path)))

    def shelve(self, entry: Entry) -> None:
        if not self.in_hatchery:
            self.open_hatchery()
        self.page = self.hatchery
        self._bench.receive(entry)

    def draw(self, view: PanelView) -> Commands:
        layout, page = view.layout, self.page
        assert page
        layout.modal, layout.sides = True, (0, layout.width)
        if page in self._screens:
            yield from page.draw(view)
            return
        imgui.get_background_draw_list().add_rect_filled((0, 0), (layout.width, layout.height), packed(theme.INK, 0.35))
        with layout.panel(page.title, layout.width / 2, layout.height / 2, (0.5, 0.5), width=page.width, padding=18):
            write(page.title, size=26, font=view.gui.bold)
            imgui.same_line(page.width - 46)
            if icon_button(Icon.CLOSE, "close", "Back (Esc)", side=28):
                yield Do.CLOSE_PAGE
            yield from page.draw(view)

    def share(self, view: PanelView, entry: Entry, form: str = "picture") -> None:
        self.turn_to(Page("Share", share.WIDTH, share.Share(view, self._exports, entry, form).draw))

    def ask_to_import(self) -> None:
        self._choose("Import an egg or a creature", self._exports, EGG_SUFFIXES, OpenFile)

    def ask_to_save(self, name: str) -> None:
        self._choose("Save", self._saves, (".save",), SaveWorld, name)

    def choose_world(self) -> None:
        self.turn_to(Page("New world", new_world.WIDTH, self._new_world.draw))

    def show_challenges(self) -> None:
        self.turn_to(CHALLENGES_PAGE)

    def _main(self, view: PanelView) -> Commands:
        entries: tuple[tuple[Icon, str, Command | Callable[[], None]], ...] = (
            (Icon.PLAY, "Back to the world", Do.MENU),
            (Icon.EGG, "Hatchery", Do.HATCHERY),
            (Icon.MAP, "Atlas", Do.ATLAS),
            (Icon.RIBBON, "Shows", Do.SHOWS),
            (Icon.PORTAL, "Portal", Do.PORTAL),
            (Icon.SEEDLING, "New world", Do.NEW_WORLD),
            (Icon.PEN, "World editor", Do.EDITOR),
            (Icon.SLIDERS, "Breed designer", Do.DESIGNER),
            (Icon.STAR, "Challenges", Do.CHALLENGES),
            (Icon.FOLDER, "Open", lambda: self._choose("Open a world", self._saves, WORLD_SUFFIXES, OpenFile)),
            (Icon.SAVE, "Save", Do.ASK_TO_SAVE),
            (Icon.IMPORT, "Import egg", Do.ASK_TO_IMPORT),
            (Icon.EXPORT, "Export egg", Do.EXPORT_EGG),
            (Icon.SETTINGS, "Settings", lambda: self.turn_to(SETTINGS_PAGE)),
            (Icon.HELP, "How to play", lambda: self.turn_to(HELP_PAGE)),
            (Icon.LEAVE, "Save and quit", Do.QUIT),
        )
        height = min((view.layout.height - 90) // len(entries) - 6, 36)
        for icon, label, action in entries:
            (x, y), paint = imgui.get_cursor_screen_pos(), imgui.get_window_draw_list()
            if button(f"###{label}", size=(-1, height)):
                if isinstance(action, Command):
                    yield action
                else:
                    action()
            paint.add_text((x + 14, y + height / 2 - 8), packed(theme.LEAF), icon)
            paint.add_text(view.gui.bold, 17, (x + 42, y + height / 2 - 9), packed(theme.INK), label)

    def _choose(
        self, heading: str, folder: Path, suffixes: tuple[str, ...], then: Callable[[Path], Command], name: str = ""
    ) -> None:
        chooser = Chooser(self._layout, folder, suffixes, name)

        def draw(view: PanelView) -> Commands:
            if path := chooser.draw():
                yield then(path)

        self.turn_to(Page(heading, 520, draw))
