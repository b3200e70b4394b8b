"""One trait: its mean over time beside what chance would do, and how it is spread among the living."""

from itertools import pairwise

import numpy as np
from imgui_bundle import imgui

from alife.core.organs import ORGAN_TABLE, ORGANS
from alife.lab.watching.chronicle import SURE
from alife.probes.wording import plain_use
from alife.ui.atlas.desk import Desk
from alife.ui.atlas.inks import species_colour
from alife.ui.commands import Commands
from alife.ui.platform import theme
from alife.ui.platform.theme import packed
from alife.ui.view import PanelView
from alife.ui.widgets.controls import choice, plain, write
from alife.ui.widgets.layout import Box

BINS, MOST_POINTS = 25, 120
STRIP = 2  # points


def draw(view: PanelView, desk: Desk) -> Commands:
    if choose_trait(desk):
        if desk.trait in ORGANS:
            write(plain_use(ORGAN_TABLE[ORGANS.index(desk.trait)]), theme.MUTED, 14)
        height = (imgui.get_content_region_avail().y - 78) / 2
        write("Its mean, by generation", size=15, font=view.gui.bold, wrap=-1)
        write("With no selection, it would stay in the grey band.", theme.MUTED, 14, wrap=-1)
        _course(desk, height)
        write("Among the living, by species", size=15, font=view.gui.bold)
        histogram(desk, height)
    yield from ()


def choose_trait(desk: Desk) -> bool:
    """False if there is none to choose."""
    if not desk.kind:
        write("Nobody lives here.", theme.MUTED)
        return False
    if len(kinds := desk.chronicle.taxonomies) > 1:
        kind = choice("kind", {one: f"{one}s" for one in kinds}, desk.kind)
        if kind != desk.kind:
            desk.choose(kind, desk.trait if desk.trait in ORGANS else ORGANS[0])
    imgui.set_next_item_width(-1)
    if imgui.begin_combo("##trait", plain(desk.trait), imgui.ComboFlags_.height_large):
        moved = desk.movers(organs=False)
        rest = sorted({*desk.traits} - {*ORGANS, *moved})
        for title, names in (("Organs", ORGANS), ("Others that have changed", moved), ("The rest", rest)):
            if names:
                imgui.separator_text(title)
            for name in names:
                if imgui.selectable(plain(name), name == desk.trait)[0]:
                    desk.choose(desk.kind, name)
        imgui.end_combo()
    return True


def _frame(name: str, height: float, across: tuple[str, str]) -> Box:
    """Draws an empty plot with the ends of its scale, and returns its inside."""
    (left, top), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
    box, paint = Box(left, top, left + width, top + height - 18), imgui.get_window_draw_list()
    imgui.invisible_button(name, (width, max(height, 1)))
    paint.add_rect_filled(box[:2], box[2:], packed(theme.WHITE), 6)
    paint.add_rect(box[:2], box[2:], packed(theme.STRAW), 6)
    _label(across[0], box.left, box.bottom + 2)
    _label(across[1], box.right - imgui.calc_text_size(across[1]).x * theme.SMALL / theme.TEXT, box.bottom + 2)
    return box


def _label(words: str, x: float, y: float) -> None:
    imgui.get_window_draw_list().add_text(imgui.get_font(), theme.SMALL, (x, y), packed(theme.MUTED), words)


def _course(desk: Desk, height: float) -> None:
    column, span = desk.traits.index(desk.trait), desk.span()
    readings = [one for one in desk.chronicle.readings if desk.kind in one.kinds]
    readings = readings[: -1 : len(readings) // MOST_POINTS + 1] + readings[-1:]
    rows = [(one.generation, *(part[column] for part in one.kinds[desk.kind][:2])) for one in readings]
    generations, means, drift = np.array([row for row in rows if not np.isnan(row[1])] or [(0, 0, 0)]).T
    ends = round(generations[0]), max(round(generations[-1]), round(generations[0]) + 1)
    box, paint = _frame("course", height, (str(ends[0]), str(ends[1]))), imgui.get_window_draw_list()
    for words, y in zip(desk.ends(), (box.bottom - 17, box.top + 3), strict=True):
        _label(words, box.left + 5, y)
    x = box.left + 1 + (generations - ends[0]).clip(0) / (ends[1] - ends[0] + 0.5) * (box.right - box.left - 2)
    curves = means, means[0] - SURE * drift**0.5, means[0] + SURE * drift**0.5
    line, low, high = (np.interp(curve, span, (box.bottom - 2, box.top + 2)) for curve in curves)
    strips = np.arange(x[0], x[-1], STRIP)
    for left, top, bottom in np.column_stack([strips, np.interp(strips, x, high), np.interp(strips, x, low)]).tolist():
        paint.add_rect_filled((left, top), (left + STRIP, bottom), packed(theme.MUTED, 0.22))
    points = np.column_stack([x, line]).tolist()
    for start, end in pairwise(points):
        paint.add_line(start, end, packed(theme.LEAF), 2.5)
    paint.add_circle_filled(points[-1], 4, packed(theme.LEAF))


def histogram(desk: Desk, height: float) -> Box:
    span, crowd = desk.span(), desk.crowd
    box, paint, known = _frame("histogram", height, desk.ends()), imgui.get_window_draw_list(), ~np.isnan(crowd.values)
    numbers = np.unique(crowd.species[known]).tolist()
    counts = [np.histogram(crowd.values[known & (crowd.species == one)], BINS, span)[0] for one in numbers]
    tops = np.cumsum([np.zeros(BINS), *counts], axis=0)
    levels = (box.bottom - 1 - tops * (box.bottom - box.top - 8) / max(tops.max(), 1)).tolist()
    width = (box.right - box.left - 4) / BINS
    for number, (below, above) in zip(numbers, pairwise(levels), strict=True):
        for place in np.flatnonzero(np.subtract(below, above)).tolist():
            x, colour = box.left + 2 + place * width, packed(species_colour(number))
            paint.add_rect_filled((x + 0.5, above[place]), (x + width - 0.5, below[place]), colour)
    return box
