"""The hatchery's card for the picked egg: who it is, what its genes promise, and what to do with it."""

from imgui_bundle import imgui

from alife.core.limits import MAX_NAME, MAX_NOTE
from alife.core.names import SEXES
from alife.core.organs import ORGAN_TABLE
from alife.probes.heredity.promise import TRAITS, parentage, pedigree
from alife.probes.wording import count_of, plain_use
from alife.ui.commands import Commands, Do, PlaySound
from alife.ui.hatchery.commands import AskToShare, Bring, HatchEgg
from alife.ui.hatchery.entry import Entry
from alife.ui.hatchery.workbench import Workbench
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon, packed
from alife.ui.view import PanelView
from alife.ui.widgets.controls import MARGIN, button, icon_button, paint_meter, plain, text_area, tooltip, write

WIDTH, ORGANS_ACROSS = 300, 3
PARENT_COLOURS = (theme.ROSE, theme.SKY)
MOST_MUTATIONS = 12  # listed in the tip


def draw(view: PanelView, bench: Workbench) -> Commands:
    layout, entry = view.layout, bench.picked
    if entry is None:
        return
    with layout.panel("egg", layout.width - MARGIN, MARGIN, (1, 0), width=WIDTH, tallest=layout.height - 2 * MARGIN):
        imgui.push_id(bench.picks)  # so that what is half typed for one egg never goes to the next
        _name(view, bench, entry)
        _chips(entry, view.gui.bold)
        _meters(entry, 19 if layout.height > 640 else 15)
        _organs(entry, 15 if layout.height > 640 else 12)
        _heredity(entry)
        _note(bench, entry, 70 if layout.height > 640 else 30)
        imgui.pop_id()
        yield from _actions(bench)


def _name(view: PanelView, bench: Workbench, entry: Entry) -> None:
    imgui.push_font(view.gui.bold, 24)
    name = view.layout.text_field("egg name", plain(entry.egg.name), plain(entry.title))[1]
    imgui.pop_font()
    if _typed_in():
        bench.edit(name=name[:MAX_NAME])
    tooltip("Its name" if entry.egg.name else "Type a name, or it will be given one as it hatches")
    write(pedigree(entry.egg), font=view.gui.bold)
    write(parentage(entry.egg), theme.MUTED, 14)


def _chips(entry: Entry, bold: imgui.ImFont) -> None:
    paint, (x, y) = imgui.get_window_draw_list(), imgui.get_cursor_screen_pos()
    right = x + imgui.get_content_region_avail().x + 8
    imgui.push_font(bold, theme.SMALL)
    for word in entry.epithets:
        width = imgui.calc_text_size(word).x + 14
        if x + width > right:
            break
        paint.add_rect_filled((x, y), (x + width, y + 23), packed(theme.SPROUT), 12)
        paint.add_text((x + 7, y + 5), packed(theme.INK), word)
        x += width + 4
    imgui.pop_font()
    imgui.dummy((0, 25))


def _meters(entry: Entry, spacing: float) -> None:
    """A new child's meters have a pin for each parent."""
    paint, (left, top) = imgui.get_window_draw_list(), imgui.get_cursor_screen_pos()
    start, length = left + 78, imgui.get_content_region_avail().x - 82
    imgui.push_font(None, 14)
    for number, (trait, level) in enumerate(zip(TRAITS, entry.levels, strict=True)):
        y = top + number * spacing
        paint.add_text((left, y), packed(theme.MUTED), trait.name)
        paint_meter(start, y + 2, length, 10, level, theme.HONEY)
        for parent, colour, way in zip(entry.parents, PARENT_COLOURS, (-1, 1), strict=False):
            x, tip = start + parent.levels[number] * length, y + 7 + way
            paint.add_triangle_filled((x, tip), (x - 5, tip + 7 * way), (x + 5, tip + 7 * way), packed(colour))
    imgui.pop_font()
    imgui.dummy((start - left + length, len(TRAITS) * spacing - 6))
    pins = ["The pink pin is its mother, and the blue pin its father."] if entry.parents else []
    tooltip("What its genes promise. A forager is halfway on each.", *pins)


def _organs(entry: Entry, spacing: float) -> None:
    paint, (left, top) = imgui.get_window_draw_list(), imgui.get_cursor_screen_pos()
    width, rows = imgui.get_content_region_avail().x / ORGANS_ACROSS, -(-len(entry.organs) // ORGANS_ACROSS)
    imgui.push_font(None, 12)
    for number, (name, size) in enumerate(entry.organs.items()):
        x, y = left + number // rows * width, top + number % rows * spacing
        paint.add_text((x, y), packed(theme.MUTED), name.capitalize())
        paint_meter(x + 54, y + 4, width - 60, 6, size, theme.LEAF)
    imgui.pop_font()
    imgui.dummy((ORGANS_ACROSS * width, rows * spacing))
    tooltip(
        "Its organs",
        *(f"{one.name.capitalize()} {entry.organs[one.name]:.2f}: {plain_use(one)}" for one in ORGAN_TABLE),
    )


def _heredity(entry: Entry) -> None:
    egg = entry.egg
    genes, mutations = len(egg.genome.genes), len(egg.mutations)
    halves = f"{genes - len(egg.paternal)} genes from mother, {len(egg.paternal)} from father"
    write(halves if egg.paternal else f"{genes} genes", theme.MUTED, theme.SMALL, wrap=-1)
    if mutations:
        write(f"{Icon.STAR} {count_of(mutations, 'mutation')}", theme.PLUM, theme.SMALL, wrap=-1)
        tooltip(
            *(f"{change.gene} {change.how}: {change.detail}".rstrip(": ") for change in egg.mutations[:MOST_MUTATIONS])
        )


def _note(bench: Workbench, entry: Entry, height: float) -> None:
    note = text_area("note", entry.egg.note, "A note for whoever hatches it", height)
    if _typed_in():
        bench.edit(note=note[:MAX_NOTE])


def _typed_in() -> bool:
    """Only while the last field has the keyboard: imgui would take back all that was typed as Esc leaves it."""
    return imgui.is_item_edited() and imgui.is_item_active()


def _actions(bench: Workbench) -> Commands:
    entry = bench.picked
    assert entry
    room = imgui.get_content_region_avail().x
    yield from _welcome(entry, room) if entry.traveller else _hatch(bench, entry, room)
    size = ((room - 8) / 3, 34)
    imgui.push_style_var(imgui.StyleVar_.frame_padding, (0, 0))
    if button(f"{Icon.HEART} Cross###cross", "Put it in the nest", colour=theme.ROSE, size=size):
        bench.cross(entry)
    imgui.same_line(spacing=4)
    if button(f"{Icon.EXPORT} Share###share", "As an egg, a picture or a whole creature", size=size):
        yield AskToShare(entry)
    imgui.same_line(spacing=4)
    if not bench.shelf.holds(entry):
        if button(f"{Icon.STAR} Keep###keep", "Add it to My eggs", colour=theme.HONEY, size=size):
            bench.keep()
            yield PlaySound("chime")
    elif button(f"{Icon.BIN} Remove###remove", "Take it off the shelf. Its file is not deleted", size=size):
        bench.discard()
    if button(f"{Icon.SLIDERS} Design a breed from it###design", size=(room, 26)):
        bench.begin_design()
    imgui.pop_style_var()


def _hatch(bench: Workbench, entry: Entry, room: float) -> Commands:
    if button(f"{Icon.EGG}  Hatch it###hatch", "In the world in play", colour=theme.LEAF, size=(room - 80, 36)):
        yield Do.CLOSE_PAGE
        yield HatchEgg(entry.egg, bench.sex)
    for sex, icon in zip(SEXES, (Icon.FEMALE, Icon.MALE), strict=True):
        imgui.same_line(spacing=4)
        if icon_button(icon, sex, f"Hatch a {sex}, and do not leave it to chance", bench.sex == sex, 36):
            bench.sex = None if bench.sex == sex else sex


def _welcome(entry: Entry, room: float) -> Commands:
    if button(f"{Icon.PAW}  Bring it in###adopt", "With all that it knows", colour=theme.LEAF, size=(room - 40, 36)):
        yield Do.CLOSE_PAGE
        yield Bring(entry)
    imgui.same_line(spacing=4)
    if icon_button(Icon.EGG, "hatch", "Hatch a baby with the same genes", side=36):
        yield Do.CLOSE_PAGE
        yield HatchEgg(entry.egg, None)
