"""The hatchery's grid of portraits. Only the rows in view are drawn."""

import math

from imgui_bundle import imgui

from alife.probes.wording import count_of
from alife.ui.commands import Commands, Do
from alife.ui.hatchery.entry import Entry
from alife.ui.hatchery.panels.tiles import paint_centred, paint_tile
from alife.ui.hatchery.workbench import TABS, Workbench
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon, packed
from alife.ui.view import PanelView
from alife.ui.widgets.controls import MARGIN, choice, icon_button, shortened, tooltip, visible_rows, write
from alife.ui.widgets.layout import Box

TILE, CAPTION, GAP = 110, 36, 7
HEART = 14  # its radius
MOST_SPOILT = 12  # files named in the tip


def draw(view: PanelView, bench: Workbench) -> Commands:
    layout = view.layout
    columns = min(max(int((layout.width - 860) // (TILE + GAP)), 2), 5)
    width = columns * (TILE + GAP) + 32
    with layout.panel("shelf", MARGIN, MARGIN, width=width):
        if icon_button(Icon.BACK, "close", "Back to the world (Esc)", side=30):
            yield Do.CLOSE_PAGE
        imgui.same_line(spacing=10)
        write("Hatchery", size=26, font=view.gui.bold)
        imgui.same_line(width - 42)
        if icon_button(Icon.IMPORT, "import", "Add an egg from a file, or drop the file on the window", side=30):
            yield Do.ASK_TO_IMPORT
        bench.tab = choice("tab", TABS, bench.tab)
        bench.search = layout.text_field("search", bench.search, f"{Icon.SEARCH}  Name, breed, parent or note")[1]
        footer = 24 if bench.tab == "mine" else 0
        imgui.begin_child(f"tiles {bench.tab}", (0, layout.height - imgui.get_cursor_pos_y() - footer - 3 * MARGIN))
        _grid(view, bench, columns)
        imgui.end_child()
        if footer:
            _footer(bench)


def _grid(view: PanelView, bench: Workbench, columns: int) -> None:
    entries = bench.listed()
    if not entries and not bench.shelf.unread:
        hint = "No eggs yet. Cross two breeds and keep a child, or drop an egg on the window."
        write("Nothing matches." if bench.search else hint if bench.tab == "mine" else "Nobody.", theme.MUTED)
    imgui.push_style_var(imgui.StyleVar_.item_spacing, (GAP, GAP))
    for row in visible_rows(-(-len(entries) // columns), TILE + CAPTION + GAP):
        for place in range(row * columns, min((row + 1) * columns, len(entries))):
            if place % columns:
                imgui.same_line()
            _tile(view, bench, entries[place], place)
    imgui.pop_style_var()


def _tile(view: PanelView, bench: Workbench, entry: Entry, place: int) -> None:
    (x, y) = imgui.get_cursor_screen_pos()
    clicked, hovered = imgui.invisible_button(f"egg {place}", (TILE, TILE + CAPTION)), imgui.is_item_hovered()
    heart = (x + TILE - HEART - 5, y + HEART + 5)
    on_heart = hovered and math.dist(imgui.get_mouse_pos(), heart) < HEART + 3
    paint_tile(view.pictures, entry, Box(x, y, x + TILE, y + TILE + CAPTION), entry is bench.picked, hovered)
    middle, bold = x + TILE / 2, view.gui.bold
    paint_centred(shortened(entry.title, TILE - 12, 15, bold), middle, y + TILE - 3, 15, theme.INK, bold)
    paint_centred(shortened(_caption(entry), TILE - 10, 12.5), middle, y + TILE + 15, 12.5, theme.MUTED)
    if hovered or entry in bench.nest.parents:
        lit = on_heart or entry in bench.nest.parents
        imgui.get_window_draw_list().add_circle_filled(heart, HEART, packed(theme.ROSE if lit else theme.PAPER))
        paint_centred(Icon.HEART, heart[0], heart[1] - 8, 16, theme.WHITE if lit else theme.ROSE)
    if on_heart:
        tooltip("Put it in the nest")
    if clicked:
        bench.cross(entry) if on_heart else bench.pick(entry)


def _caption(entry: Entry) -> str:
    if entry.life and entry.life.died is not None:
        return f"{Icon.DOVE} remembered"
    return f"{Icon.BRAIN} whole creature" if entry.traveller else entry.epithets[0]


def _footer(bench: Workbench) -> None:
    shelf = bench.shelf
    write(count_of(len(shelf.entries), "egg") + "…" * bool(shelf.unread), theme.MUTED, 14, wrap=-1)
    tooltip(f"They are kept in {shelf.folder}")
    if reasons := list(shelf.spoilt.values()):
        imgui.same_line(spacing=14)
        write(f"{Icon.WARNING} {len(reasons):,} would not open", theme.BERRY, 14, wrap=-1)
        tooltip(*reasons[:MOST_SPOILT])
