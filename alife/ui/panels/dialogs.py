"""Pages that stop the world to say something that must not be missed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from imgui_bundle import imgui

from alife.files.classic import Descendant
from alife.ui import theme
from alife.ui.hatchery.entry import Entry
from alife.ui.hatchery.tiles import paint_tile
from alife.ui.home import saved_at
from alife.ui.panels.layout import Box
from alife.ui.panels.widgets import button, write
from alife.ui.theme import Icon, packed

if TYPE_CHECKING:
    from alife.ui.game import Game

WIDTH, REPORT_WIDTH = 500, 680
FACE = 104
FATES = {"mapped": theme.LEAF, "approximated": theme.HONEY, "dropped": theme.BARK}

Answers = dict[str, Callable[[], object]]


def show_news(game: Game, news: Sequence[str]) -> None:
    _ask(game, "About your world", news, {"Carry on": game.menu.close})


def offer_earlier_save(game: Game, damaged: Path, good: Path) -> None:
    said = (f"Its newest good save is from {saved_at(good)}.", f"{damaged.name} stays as it is.")
    answers: Answers = {"Open the good one": lambda: game.filing.open(str(good)), "Cancel": game.menu.close}
    _ask(game, "That save would not open", said, answers)


def ask_about_quitting(game: Game, trouble: str) -> None:
    said = (trouble, "If you quit now, you lose what has happened since it was last saved.")
    answers: Answers = {
        "Try again": game.filing.quit,
        "Save elsewhere": game.menu.save,
        "Quit anyway": game.filing.leave,
    }
    _ask(game, "Your world could not be saved", said, answers)


def show_descent(game: Game, descendant: Descendant) -> None:
    """What became of each gene of a file from the Creatures games."""
    entry, report = Entry(descendant.egg), descendant.report()
    answers: Answers = {"Done": game.menu.close}
    if not game.menu.in_hatchery:
        answers["Keep it in the hatchery too"] = lambda: game.menu.open_hatchery(entry)

    def draw() -> None:
        x, y = imgui.get_cursor_screen_pos()
        imgui.dummy((FACE, FACE))
        paint_tile(game.pictures, entry, Box(x, y, x + FACE, y + FACE), False, False)
        imgui.same_line(spacing=14)
        imgui.begin_group()
        write(entry.title, size=theme.HEADING, font=game.gui.bold)
        write(f"{descendant.egg.note} Of the file's {report['genes']:,} genes:")
        _shares({fate: report[fate] for fate in FATES})
        imgui.end_group()
        for warning in report["warnings"]:
            write(f"{Icon.WARNING}  {warning[:1].upper()}{warning[1:]}.", theme.BERRY, 14)
        imgui.begin_child("fates", (0, min(game.layout.height - 330, 340)), imgui.ChildFlags_.borders)
        for fate, colour in FATES.items():
            write(fate.capitalize(), colour, font=game.gui.bold)
            for row in (row for row in report["details"] if row["fate"] == fate):
                for left, text in ((0, f"{row['genes']:,}"), (52, row["type"]), (170, row["note"])):
                    if left:
                        imgui.same_line(left)
                    write(text, size=14)
        imgui.end_child()
        _answers(answers)

    game.menu.turn_to("An egg from Creatures", REPORT_WIDTH, draw)


def _shares(counts: dict[str, int]) -> None:
    """One bar, divided among the fates, and its key."""
    (x, y), room = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
    imgui.dummy((room, 14))
    for fate, count in counts.items():
        if length := room * count / max(sum(counts.values()), 1):
            imgui.get_window_draw_list().add_rect_filled((x, y), (x + length - 2, y + 14), packed(FATES[fate]), 5)
        x += length
    for fate, count in counts.items():
        write(f"{count:,} {fate}", FATES[fate], wrap=-1)
        imgui.same_line(spacing=18)
    imgui.new_line()


def _ask(game: Game, title: str, paragraphs: Sequence[str], answers: Answers) -> None:
    def draw() -> None:
        for paragraph in paragraphs:
            write(paragraph)
        imgui.spacing()
        _answers(answers)

    game.menu.turn_to(title, WIDTH, draw)


def _answers(answers: Answers) -> None:
    """The first is the one recommended."""
    for number, (label, action) in enumerate(answers.items()):
        if number:
            imgui.same_line()
        if button(
            label, colour=None if number else theme.LEAF, size=(max(imgui.calc_text_size(label).x + 28, 100), 36)
        ):
            action()
