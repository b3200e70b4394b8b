"""The page of challenges: which have been won, and which comes next."""

from imgui_bundle import imgui

from alife.ui.commands import Commands, OpenWorld
from alife.ui.menu.page import Page
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon
from alife.ui.view import PanelView
from alife.ui.widgets.controls import button, meter, write
from alife.ui.worlds import challenges, next_challenge

WIDTH = 620


def _challenges(view: PanelView) -> Commands:
    won, following = view.settings.won, next_challenge(view.settings.won)
    count = sum(spec.name in won for spec in challenges().values())
    write(f"{count} of {len(challenges())} won. Your present world is kept, under Open in the menu.", theme.MUTED, 14)
    meter(count / len(challenges()), theme.HONEY)
    for name, spec in challenges().items():
        imgui.separator()
        top = imgui.get_cursor_pos_y()
        imgui.begin_group()
        write(Icon.STAR, theme.HONEY if spec.name in won else theme.SAND, 17)
        imgui.same_line()
        write(spec.name, size=17, font=view.gui.bold)
        about = spec.about.removeprefix("A challenge: ")
        write(about[:1].upper() + about[1:], size=14, wrap=WIDTH - 130)
        imgui.end_group()
        below = imgui.get_cursor_pos_y()
        imgui.set_cursor_pos((WIDTH - 108, top + 4))
        label = "Again" if spec.name in won else "Next" if name == following else "Play"
        if button(f"{label}###{name}", colour=theme.LEAF if name == following else None, size=(90, 32)):
            yield OpenWorld(name)
        imgui.set_cursor_pos_y(below)
    imgui.dummy((0, 0))


CHALLENGES_PAGE = Page("Challenges", WIDTH, _challenges)
