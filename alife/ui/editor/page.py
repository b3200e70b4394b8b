"""The editor as the window shows it: the map at the left, a panel at the right, and what is amiss below."""

import shlex
from dataclasses import dataclass
from pathlib import Path

from imgui_bundle import imgui

from alife.core.errors import AlifeError
from alife.files.text.toml import shipped
from alife.ui.commands import Command, Commands, Do, OpenWorld
from alife.ui.editor import kinds, settings
from alife.ui.editor.canvas import Canvas
from alife.ui.editor.drawing_board import DrawingBoard
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon
from alife.ui.session import Session
from alife.ui.view import PanelView
from alife.ui.widgets.controls import MARGIN, button, choice, icon_button, plain, shortened, tooltip, write
from alife.ui.widgets.layout import Box

SIDE_WIDTH, BAR, FOOT = 440, 52, 92
TABS = {
    "things": kinds.draw_things, "design": kinds.draw_design, "land": settings.draw_land,
    "climate": settings.draw_climate, "founders": settings.draw_founders, "file": settings.draw_file,
}  # fmt: skip
TOOLS = {"move": f"{Icon.HAND} Move", "water": f"{Icon.WATER} Water", "island": "Island", "ground": "Ground"}


@dataclass
class Edit(Command):
    """Open a world file in the editor."""

    source: str


class Editor:
    def __init__(self, session: Session, folder: Path, eggs: Path) -> None:
        self._session, self.board, self._canvas = session, DrawingBoard(session, folder, eggs), Canvas()

    def draw(self, view: PanelView) -> Commands:
        board, layout = self.board, view.layout
        side = layout.width - MARGIN - min(SIDE_WIDTH, 0.42 * layout.width)
        right, floor = side - MARGIN, layout.height - MARGIN
        layout.sides = MARGIN, right
        with layout.card("editor bar", Box(MARGIN, MARGIN, right, MARGIN + BAR)):
            yield from self._bar(view)
        with layout.card("editor map", Box(MARGIN, BAR + 2 * MARGIN, right, floor - FOOT - MARGIN)):
            tools = TOOLS | ({"place": f"Place {plain(board.kind)}"} if board.kind else {})
            if (tool := choice("tool", tools, board.tool)) != board.tool:
                board.tool, board.tab = tool, "land" if tool in ("water", "island", "ground") else board.tab
            chosen = board.chosen
            self._canvas.draw(view, board)
            board.tab = "land" if board.chosen != chosen and board.chosen and board.chosen[0] == "land" else board.tab
        with layout.card("editor foot", Box(MARGIN, floor - FOOT, right, floor)):
            yield from self._foot(view)
        with layout.card("editor side", Box(side, MARGIN, layout.width - MARGIN, floor)):
            board.tab = choice("tab", {name: name.capitalize() for name in TABS}, board.tab)
            imgui.separator()
            imgui.begin_child(board.tab)
            TABS[board.tab](view, board)
            imgui.end_child()
        io = imgui.get_io()
        if (io.key_ctrl or io.key_super) and not io.want_text_input:
            for key, back in ((imgui.Key.z, not io.key_shift), (imgui.Key.y, False)):
                if imgui.is_key_pressed(key):
                    board.travel(back)

    def _bar(self, view: PanelView) -> Commands:
        board, draft, width = self.board, self.board.draft, imgui.get_content_region_avail().x
        if icon_button(Icon.BACK, "close", "Back to the world (Esc). Your work is kept", side=30):
            yield Do.CLOSE_PAGE
        imgui.same_line(spacing=10)
        write(shortened(draft.plan.spec.name, width - 300, 22, view.gui.bold), size=22, font=view.gui.bold, wrap=-1)
        imgui.same_line(width - 250)
        for icon, name, able in (
            (Icon.UNDO, "undo", draft.can_undo or board.typed),
            (Icon.REDO, "redo", draft.can_redo),
        ):
            imgui.begin_disabled(not able)
            if icon_button(icon, name, f"{name.capitalize()} (Ctrl+{'Z' if name == 'undo' else 'Y'})", side=30):
                board.travel(back=name == "undo")
            imgui.end_disabled()
            imgui.same_line()
        if button(f"{Icon.FOLDER} Start another###another", size=(-1, 30)):
            imgui.open_popup("another")
        if imgui.begin_popup("another"):
            if imgui.selectable("An empty land", False)[0]:
                board.begin()
            if imgui.selectable("A file of yours…", False)[0]:
                yield Do.ASK_TO_EDIT
            imgui.separator_text("A copy of")
            imgui.begin_child("shipped", (200, 300))
            for name in shipped("world"):
                if imgui.selectable(name, False)[0]:
                    imgui.close_current_popup()
                    yield Edit(name)
            imgui.end_child()
            imgui.end_popup()

    def _foot(self, view: PanelView) -> Commands:
        board, width = self.board, imgui.get_content_region_avail().x
        imgui.begin_child("warnings", (width - 190, 0))
        for warning in board.warnings:
            write(f"{Icon.WARNING} {warning}", theme.BERRY, 15)
        if not board.warnings:
            write(f"{Icon.CHECK} There is food and water enough.", theme.LEAF, 15)
        write(
            f"Saved as {board.draft.path.name}" if board.is_kept else "Each change is saved at once.", theme.MUTED, 13
        )
        if board.is_kept:
            tooltip(str(board.draft.path))
        imgui.end_child()
        imgui.same_line()
        imgui.begin_group()
        try:
            if button(
                f"{Icon.PLAY} Try it###try", "Your present world is kept, under Open", colour=theme.LEAF, size=(-1, 38)
            ):
                yield OpenWorld(str(board.keep()))
            if button("Copy a command###command", size=(-1, 26)):
                imgui.set_clipboard_text(line := f"alife run {_quoted(board.keep())} --generations 20 --out my-run")
                self._session.tell(f"Copied: {line}")
            tooltip("To run it with no window, in a terminal")
        except AlifeError as error:
            self._session.complain(error)
        imgui.end_group()


def _quoted(path: Path) -> str:
    return f'"{path}"' if path.drive else shlex.quote(str(path))
