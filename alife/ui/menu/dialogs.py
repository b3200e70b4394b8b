"""Pages that stop the world to say something that must not be missed."""

from collections.abc import Sequence
from pathlib import Path

from imgui_bundle import imgui

from alife.files.creatures_games import Descendant
from alife.ui.commands import Command, Commands, Do, OpenWorld
from alife.ui.hatchery.commands import Shelve
from alife.ui.hatchery.entry import Entry
from alife.ui.hatchery.panels.tiles import paint_tile
from alife.ui.menu.page import Page
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon, packed
from alife.ui.view import PanelView
from alife.ui.widgets.controls import button, write
from alife.ui.widgets.layout import Box

WIDTH, REPORT_WIDTH = 500, 680
FACE = 104
FATES = {"mapped": theme.LEAF, "approximated": theme.HONEY, "dropped": theme.BARK}

Answers = dict[str, Command]


def news_page(news: Sequence[str]) -> Page:
    return _question("About your world", news, {"Carry on": Do.CLOSE_PAGE})


def earlier_save_page(damaged: Path, good: Path, saved_at: str) -> Page:
    said = (f"Its newest good save is from {saved_at}.", f"{damaged.name} stays as it is.")
    answers: Answers = {"Open the good one": OpenWorld(str(good)), "Cancel": Do.CLOSE_PAGE}
    return _question("That save would not open", said, answers)


def quitting_page(trouble: str) -> Page:
    said = (trouble, "If you quit now, you lose what has happened since it was last saved.")
    answers: Answers = {"Try again": Do.QUIT, "Save elsewhere": Do.ASK_TO_SAVE, "Quit anyway": Do.QUIT_UNSAVED}
    return _question("Your world could not be saved", said, answers)


def descent_page(descendant: Descendant, shelved: bool) -> Page:
    """What became of each gene of a file from the Creatures games."""
    entry, report = Entry(descendant.egg), descendant.report()
    answers: Answers = {"Done": Do.CLOSE_PAGE}
    if not shelved:
        answers["Keep it in the hatchery too"] = Shelve(entry)

    def draw(view: PanelView) -> Commands:
        x, y = imgui.get_cursor_screen_pos()
        imgui.dummy((FACE, FACE))
        paint_tile(view.pictures, entry, Box(x, y, x + FACE, y + FACE), False, False)
        imgui.same_line(spacing=14)
        imgui.begin_group()
        write(entry.title, size=theme.HEADING, font=view.gui.bold)
        write(f"{descendant.egg.note} Of the file's {report['genes']:,} genes:")
        _shares({fate: report[fate] for fate in FATES})
        imgui.end_group()
        for warning in report["warnings"]:
            write(f"{Icon.WARNING}  {warning[:1].upper()}{warning[1:]}.", theme.BERRY, 14)
        imgui.begin_child("fates", (0, min(view.layout.height - 330, 340)), imgui.ChildFlags_.borders)
        for fate, colour in FATES.items():
            write(fate.capitalize(), colour, font=view.gui.bold)
            for row in (row for row in report["details"] if row["fate"] == fate):
                for left, text in ((0, f"{row['genes']:,}"), (52, row["type"]), (170, row["note"])):
                    if left:
                        imgui.same_line(left)
                    write(text, size=14)
        imgui.end_child()
        yield from _answers(answers)

    return Page("An egg from Creatures", REPORT_WIDTH, draw)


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


def _question(title: str, paragraphs: Sequence[str], answers: Answers) -> Page:
    def draw(view: PanelView) -> Commands:
        for paragraph in paragraphs:
            write(paragraph)
        imgui.spacing()
        yield from _answers(answers)

    return Page(title, WIDTH, draw)


def _answers(answers: Answers) -> Commands:
    """The first is the one recommended."""
    for number, (label, command) in enumerate(answers.items()):
        if number:
            imgui.same_line()
        if button(
            label, colour=None if number else theme.LEAF, size=(max(imgui.calc_text_size(label).x + 28, 100), 36)
        ):
            yield command
