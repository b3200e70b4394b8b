"""The page of challenges: which have been won, and which comes next."""

from imgui_bundle import imgui

from alife.ui.commands import Commands, OpenWorld
from alife.ui.menu.page import Page
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon
from alife.ui.view import PanelView
from alife.ui.widgets.controls import button, meter, write
from alife.ui.worlds import LESSONS, PUZZLES, challenges, next_challenge

WIDTH = 860
COLUMN, ROW = WIDTH / 2 - 14, 64


def _challenges(view: PanelView) -> Commands:
    count = sum(spec.name in view.settings.won for spec in challenges().values())
    write(f"{count} of {len(challenges())} won. Your present world is kept, under Open in the menu.", theme.MUTED, 14)
    meter(count / len(challenges()), theme.HONEY)
    if imgui.begin_table("challenges", 2, imgui.TableFlags_.borders_inner_v):
        for title, names in (("Training", LESSONS), ("Puzzles", PUZZLES)):
            imgui.table_next_column()
            write(title, theme.MUTED, 15, view.gui.bold)
            for name in names:
                yield from _challenge(view, name)
            imgui.dummy((0, 0))
        imgui.end_table()


def _challenge(view: PanelView, name: str) -> Commands:
    spec, won = challenges()[name], view.settings.won
    left, top = imgui.get_cursor_pos()
    imgui.begin_group()
    write(Icon.STAR, theme.HONEY if spec.name in won else theme.SAND, 16)
    imgui.same_line()
    write(spec.name, size=16, font=view.gui.bold)
    about = spec.about.partition(": ")[2]
    write(about[:1].upper() + about[1:], size=14, wrap=left + COLUMN - 92)
    imgui.end_group()
    below = max(imgui.get_cursor_pos_y(), top + ROW)
    imgui.set_cursor_pos((left + COLUMN - 84, top + 2))
    colour = theme.LEAF if name == next_challenge(won) else None
    if button(f"{'Again' if spec.name in won else 'Play'}###{name}", colour=colour, size=(70, 30)):
        yield OpenWorld(name)
    imgui.set_cursor_pos((left, below))


CHALLENGES_PAGE = Page("Challenges", WIDTH, _challenges)
