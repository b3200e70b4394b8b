"""The hatchery's nest: two parents, and a clutch of their children to choose from."""

from imgui_bundle import imgui

from alife.ui.hatchery.entry import Entry
from alife.ui.hatchery.nest import CLUTCH
from alife.ui.hatchery.panels.tiles import paint_centred, paint_tile
from alife.ui.hatchery.workbench import Workbench
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon, packed
from alife.ui.view import PanelView
from alife.ui.widgets.controls import MARGIN, icon_button, shortened, tooltip, write
from alife.ui.widgets.layout import Box

GAP, SIGN, DIE, PADDING = 5, 22, 34, 12
LARGEST, SMALLEST = 76, 52  # sides of a portrait
HINTS = (
    "To cross two eggs, click the heart on each.",
    "Now click the heart on its mate.",
    "Choose a child to keep or to hatch, or roll again.",
)


def draw(view: PanelView, bench: Workbench, left: float, right: float) -> None:
    nest, layout = bench.nest, view.layout
    trimmings = 2 * PADDING + 2 * SIGN + DIE + (CLUTCH + 4) * GAP
    side = min((right - left - trimmings) // (CLUTCH + 2), LARGEST)
    one_row, side = side >= SMALLEST, max(side, SMALLEST)
    width = trimmings + (CLUTCH + 2) * side if one_row else 2 * PADDING + DIE + CLUTCH * (side + GAP)
    with layout.panel("nest", (left + right) / 2, layout.height - MARGIN, (0.5, 1), width=width, edge=theme.ROSE):
        write(HINTS[len(nest.parents)], theme.MUTED, 15 if one_row else 12)
        for place, (role, sign) in enumerate((("mother", Icon.HEART), ("father", Icon.NEXT))):
            parent = nest.parents[place] if place < len(nest.parents) else None
            if _slot(view, bench, role, parent, side, Icon.MALE if place else Icon.FEMALE):
                if parent:
                    nest.remove(place)
                elif bench.picked:
                    bench.cross(bench.picked)
            tooltip(f"Take {parent.title} out of the nest" if parent else "Put the egg that you have picked here")
            imgui.same_line(spacing=GAP)
            x, y = imgui.get_cursor_screen_pos()
            imgui.dummy((SIGN, side))
            paint_centred(sign, x + SIGN / 2, y + side / 2 - 10, 20, theme.ROSE if nest.clutch else theme.STRAW)
            if one_row or not place:
                imgui.same_line(spacing=GAP)
        for place, child in enumerate([*nest.clutch] or [None] * CLUTCH):
            if _slot(view, bench, f"child {place}", child, side, Icon.EGG) and child:
                bench.pick(child)
            imgui.same_line(spacing=GAP)
        imgui.set_cursor_pos_y(imgui.get_cursor_pos_y() + (side - DIE) / 2)
        imgui.begin_disabled(not nest.clutch)
        if icon_button(Icon.DICE, "again", "Another clutch", side=DIE):
            bench.lay_again()
        imgui.end_disabled()


def _slot(view: PanelView, bench: Workbench, name: str, entry: Entry | None, side: float, sign: str) -> bool:
    x, y = imgui.get_cursor_screen_pos()
    clicked, box = imgui.invisible_button(name, (side, side + 17)), Box(x, y, x + side, y + side)
    if entry:
        paint_tile(view.pictures, entry, box, entry is bench.picked, imgui.is_item_hovered())
        kept = f"{Icon.CHECK} " * (entry in bench.nest.clutch and bench.shelf.holds(entry))
        label = shortened(kept + entry.title, side + GAP, theme.SMALL)
        paint_centred(label, x + side / 2, y + side + 3, theme.SMALL, theme.INK)
    else:
        imgui.get_window_draw_list().add_rect_filled(box[:2], box[2:], packed(theme.SAND, 0.7), 14)
        paint_centred(sign, x + side / 2, y + 0.3 * side, 0.4 * side, theme.STRAW)
        paint_centred(name.split()[0].capitalize(), x + side / 2, y + side + 3, theme.SMALL, theme.BARK)
    return clicked
