"""The page that lists the gestures and the keys."""

from imgui_bundle import imgui

from alife.ui.commands import Commands, Do
from alife.ui.input.keys import SHORTCUTS
from alife.ui.menu.page import Page
from alife.ui.platform import theme
from alife.ui.view import PanelView
from alife.ui.widgets.controls import button, write

GESTURES = (
    ("Click", "Select a creature or an egg, or choose a thing"),
    ("Hold and rub", "Stroke: “good”. A brisker rub is warmer"),
    ("Hold and flick", "Slap the selected creature: “bad”. A faster sweep is harder"),
    ("Drag a thing", "Carry it. Drop it on a creature to offer it"),
    ("Teach a trick", "Say a word (T), show the trick (K), and stroke it as it copies you"),
    ("Teach a name", "Click a thing, and say a word for it"),
    ("Right-drag", "Carry a creature, or anything else"),
    ("Drag the ground", "Look around, as the arrow keys do. The wheel zooms, as + and - do"),
)


def _help(view: PanelView) -> Commands:
    bold = view.gui.bold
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
        yield Do.RESTART_GUIDE


HELP_PAGE = Page("How to play", 680, _help)
