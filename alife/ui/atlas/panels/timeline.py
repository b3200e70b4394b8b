"""What has happened, the latest first, with the checkpoints to go back to."""

from imgui_bundle import imgui

from alife.core.organs import ORGANS
from alife.files.storage.disk import write as write_file
from alife.lab.watching.checkpoints import Checkpoint
from alife.lab.watching.milestones import EXTINCTION, MEDDLING, SPECIES, SWEEP, Milestone
from alife.probes.wording import count_of
from alife.ui.atlas.commands import Branch, Publish
from alife.ui.atlas.desk import Desk
from alife.ui.atlas.timelapse import film
from alife.ui.commands import Commands
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon, packed
from alife.ui.view import PanelView
from alife.ui.widgets.controls import button, shortened, visible_rows, write

ROW, STEM = 30, 52
SIGNS = {
    SPECIES: (Icon.SEEDLING, theme.LEAF),
    SWEEP: (Icon.GENES, theme.PLUM),
    EXTINCTION: (Icon.DOVE, theme.BERRY),
    MEDDLING: (Icon.HAND, theme.HONEY),
}


def draw(view: PanelView, desk: Desk) -> Commands:
    entries: list[Milestone | Checkpoint] = [*desk.voyage.checkpoints.kept, *desk.chronicle.milestones]
    entries = sorted(entries, key=lambda entry: entry.tick)[::-1]
    imgui.begin_child("timeline", (0, -44))
    if not entries:
        write("Nothing has happened yet. Skip some generations.", theme.MUTED, 14)
    imgui.push_style_var(imgui.StyleVar_.item_spacing, (0, 0))
    for row in visible_rows(len(entries), ROW):
        yield from _entry(view, desk, entries[row], row)
    imgui.pop_style_var()
    imgui.end_child()
    organ = desk.trait if desk.colouring == "trait" and desk.trait in ORGANS else None
    tip = f"A GIF of the map over all this time, coloured by {organ or 'species'}"
    if button(f"{Icon.FILM} Make a time-lapse###time-lapse", tip, size=(-1, 36)):
        land, readings = desk.sim.spec.land, list(desk.chronicle.readings)
        yield Publish(desk.sim.spec.name, ".gif", lambda path: write_file(path, film(land, readings, organ)))


def _entry(view: PanelView, desk: Desk, entry: Milestone | Checkpoint, row: int) -> Commands:
    paint, (x, y) = imgui.get_window_draw_list(), imgui.get_cursor_screen_pos()
    width = imgui.get_content_region_avail().x
    clicked = imgui.invisible_button(f"entry {row}", (width, ROW))
    if imgui.is_item_hovered():
        paint.add_rect_filled((x, y), (x + width, y + ROW), packed(theme.SAND), 8)
    if isinstance(entry, Milestone):
        (icon, colour), words, ink = SIGNS[entry.what], entry.title, theme.INK
        if clicked and entry.text:
            desk.voyage.news = [entry]
    else:
        alive = count_of(len(entry.snapshot.census.living), "creature")
        icon, colour, words, ink = Icon.UNDO, theme.BARK, f"Go back to here, with {alive}", theme.MUTED
        imgui.set_item_tooltip("The world as it is now is kept, under Open in the menu")
        if clicked:
            yield Branch(entry)
    paint.add_line((x + STEM, y), (x + STEM, y + ROW), packed(theme.STRAW), 2)
    paint.add_circle_filled((x + STEM, y + ROW / 2), 11, packed(colour))
    font, generation = view.gui.regular, f"{entry.generation:,.0f}"
    paint.add_text(font, 12, (x + STEM - 0.38 * imgui.calc_text_size(icon).x, y + 9), packed(theme.WHITE), icon)
    paint.add_text(
        font, 14, (x + 36 - 0.88 * imgui.calc_text_size(generation).x, y + 8), packed(theme.MUTED), generation
    )
    paint.add_text(font, 15, (x + STEM + 18, y + 7), packed(ink), shortened(words, width - STEM - 22, 15))
