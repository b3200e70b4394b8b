"""A corner of the gallery, on a new player's first screen."""

from imgui_bundle import imgui

from alife.ui.commands import Commands, Do
from alife.ui.menu.new_world import postcard_of
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon, packed
from alife.ui.view import PanelView
from alife.ui.widgets.controls import MARGIN, button, write

WORLDS = ("wilds", "moths", "two-foods", "good-pup")
CARD = 114, 66


def draw(view: PanelView) -> Commands:
    layout = view.layout
    if view.settings.guided or view.session.selected or view.hand.done or layout.height < 600:
        return
    with layout.panel("teaser", MARGIN, layout.panels["clock"].bottom + MARGIN, padding=9):
        write("Or begin somewhere else", theme.MUTED, 14, view.gui.bold)
        for place, name in enumerate(WORLDS):
            if place % 2:
                imgui.same_line(spacing=6)
            x, y = imgui.get_cursor_screen_pos()
            if imgui.invisible_button(f"teaser {name}", CARD):
                yield Do.NEW_WORLD
            picture, corner = postcard_of(view, name, *CARD), (x + CARD[0], y + CARD[1])
            imgui.get_window_draw_list().add_image_rounded(
                picture, (x, y), corner, (0, 0), (1, 1), packed(theme.WHITE), 9
            )
        if button(f"{Icon.WORLD}  Worlds, experiments, challenges###teaser", size=(2 * CARD[0] + 6, 0)):
            yield Do.NEW_WORLD
