"""The tree of species, and one or two of them in detail."""

from imgui_bundle import imgui

from alife.core.organs import ORGANS
from alife.lab.watching.taxonomy import Taxon
from alife.ui.atlas.commands import Visit
from alife.ui.atlas.desk import Desk
from alife.ui.atlas.inks import species_colour
from alife.ui.atlas.panels.likenesses import portrait
from alife.ui.atlas.voyage import REVIVED
from alife.ui.commands import Commands
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon, faded, packed
from alife.ui.view import PanelView
from alife.ui.widgets.controls import button, paint_meter, shortened, write

ROW, TREE, DETAIL = 58, 104, 236  # points


def draw(view: PanelView, desk: Desk) -> Commands:
    taxa, picked = desk.chronicle.taxa, desk.picked_taxa
    imgui.begin_child("tree", (0, -DETAIL if picked else -40))
    _tree(view, desk, taxa)
    imgui.end_child()
    if not picked:
        words = "Click a species to find it on the map, and a second to compare them. Time runs from left to right."
        write(words if taxa else "Nobody lives here.", theme.MUTED, 14)
        return
    imgui.separator()
    _organs(picked)
    for place, taxon in enumerate(picked):
        if place:
            imgui.same_line()
        yield from _deed(desk, taxon)


def _tree(view: PanelView, desk: Desk, taxa: list[Taxon]) -> None:
    paint, (left, top) = imgui.get_window_draw_list(), imgui.get_cursor_screen_pos()
    width, rows = imgui.get_content_region_avail().x, {(one.kind, one.name): row for row, one in enumerate(taxa)}
    first, last = (desk.chronicle.readings[end].generation for end in (0, -1))

    def across(generation: float | None) -> float:
        return left + 10 + (TREE - 16) * (1 if generation is None else (generation - first) / (last - first or 1))

    imgui.push_style_var(imgui.StyleVar_.item_spacing, (0, 0))
    for row, taxon in enumerate(taxa):
        y, colour = top + row * ROW, species_colour(taxon.number)
        if imgui.invisible_button(f"species {taxon.number}", (width, ROW)):
            desk.pick(taxon.number)
        if taxon.number in desk.picked or imgui.is_item_hovered():
            fill = theme.SPROUT if taxon.number in desk.picked else theme.SAND
            paint.add_rect_filled((left + TREE - 2, y + 1), (left + width, y + ROW - 1), packed(fill), 10)
        start, end = (across(taxon.began), y + ROW / 2), (across(taxon.ended), y + ROW / 2)
        if taxon.parent:
            paint.add_line((start[0], top + (rows[taxon.kind, taxon.parent] + 0.5) * ROW), start, packed(colour), 2)
        paint.add_line(start, end, packed(colour), 5)
        paint.add_circle_filled(start, 4, packed(colour))
        paint.add_circle_filled(end, 5, packed(colour if taxon.ended is None else theme.MUTED))
        if imgui.is_item_visible():
            _label(view, desk, taxon, (left + TREE + 3, y + 4), width - TREE - ROW - 6)
    imgui.pop_style_var()


def _label(view: PanelView, desk: Desk, taxon: Taxon, at: tuple[float, float], width: float) -> None:
    paint, alive, x = imgui.get_window_draw_list(), taxon.ended is None, at[0] + ROW
    key = taxon.number, (10 * taxon.organs).round().tobytes()
    portrait(view, taxon.fossils[0], key, at, ROW - 8, faded(species_colour(taxon.number), 0.35 if alive else 0.12))
    name = shortened(taxon.name, width, 17, view.gui.bold)
    paint.add_text(view.gui.bold, 17, (x, at[1] + 1), packed(theme.INK if alive else theme.MUTED), name)
    count = int((desk.crowd.species == taxon.number).sum()) if len(desk.crowd.ids) < 1000 else taxon.count
    fate = f"{count:,} alive" if alive else f"Gone since generation {taxon.ended:.0f}"
    for line, words in enumerate((fate, f"{taxon.kind.capitalize()}s that {'eat' if alive else 'ate'} {taxon.diet}")):
        paint.add_text(
            view.gui.regular, 14, (x, at[1] + 19 + 15 * line), packed(theme.MUTED), shortened(words, width, 14)
        )


def _organs(taxa: list[Taxon]) -> None:
    paint, (left, top) = imgui.get_window_draw_list(), imgui.get_cursor_screen_pos()
    column, row = imgui.get_content_region_avail().x / 2, 30
    for place, organ in enumerate(ORGANS):
        x, y = left + column * (place % 2), top + row * (place // 2) + 4
        paint.add_text(imgui.get_font(), 14, (x, y), packed(theme.INK), organ)
        for line, taxon in enumerate(taxa):
            level = y + 4 + 11 * line - 5 * (len(taxa) - 1)
            paint_meter(x + 66, level, column - 80, 8, float(taxon.organs[place]), species_colour(taxon.number))
    imgui.dummy((0, row * len(ORGANS) // 2))


def _deed(desk: Desk, taxon: Taxon) -> Commands:
    if taxon.ended is None:
        members = desk.crowd.ids[desk.crowd.species == taxon.number]
        if button(f"{Icon.EYE} Visit a {taxon.name}###visit {taxon.number}") and len(members):
            yield Visit(int(members[len(members) // 2]))
    elif button(f"{Icon.EGG} Revive the {taxon.name}s###revive {taxon.number}", f"Hatches {REVIVED} from its fossils"):
        desk.voyage.revive(taxon)
