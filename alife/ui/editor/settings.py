"""The editor's panels for the land, the climate, the founders and the file itself."""

from contextlib import suppress
from pathlib import Path

from imgui_bundle import imgui

from alife.brain.opinions.phrases import plural
from alife.files.text.toml import shipped
from alife.files.text.world_draft import relative
from alife.ui.atlas.panels.likenesses import portrait
from alife.ui.editor import fields
from alife.ui.editor.drawing_board import DrawingBoard
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon
from alife.ui.view import PanelView
from alife.ui.widgets.controls import button, text_area, write

GRASS = 0.5  # the lightness to show for ground that has none


def draw_land(view: PanelView, board: DrawingBoard) -> None:
    spec = board.draft.plan.spec
    if name := fields.text("Name", spec.name):
        board.rename(name)
    if (about := fields.text("About", spec.about, "A sentence for the gallery")) is not None:
        board.set((("about",), about))
    for key, size in (("width", spec.land.width), ("depth", spec.land.depth)):
        fields.number(board, key.capitalize(), ("land", key), size, (8, max(size, 300)))
    tip = "From soot to chalk. It hides a coat to match"
    lightness = GRASS if spec.land.lightness is None else spec.land.lightness
    fields.number(board, "Lightness", ("land", "lightness"), lightness, (0, 1), 2, tip)
    match board.chosen:
        case ("land", str(name), int(place)) if place < len(getattr(spec.land, name)):
            steps, part = board.chosen, getattr(spec.land, name)[place]
            fields.heading(f"This {name.removesuffix('s').removesuffix('e')}", view.gui.bold)
            for label, key in (("Half its width", "rx"), ("Half its depth", "ry")):
                fields.number(board, label, (*steps, key), getattr(part, key), (0.5, 200), 1)
            if name == "patches":
                own = lightness if part.lightness is None else part.lightness
                fields.number(board, "Its lightness", (*steps, "lightness"), own, (0, 1), 2, tip)
                fields.number(board, "Warmth", (*steps, "warmth"), part.warmth, (-30, 30), 0, "Degrees added")
                fields.number(board, "Growth", (*steps, "growth"), part.growth, (0, 5), 1, "Times as fast as elsewhere")
        case _:
            write("Draw water and ground with the tools over the map. Click a shape to change it.", theme.MUTED, 14)


def draw_climate(view: PanelView, board: DrawingBoard) -> None:
    spec = board.draft.plan.spec
    for label, table, key, span, places, tip in (
        ("At noon", "settings", "noon_temperature", (-20, 50), 0, "Celsius. Creatures are comfortable from 16 to 22"),
        ("At night", "settings", "night_temperature", (-20, 50), 0, "Celsius"),
        ("A day lasts", "settings", "day", (1, 10_000), 0, "Minutes"),
        ("A year lasts", "climate", "year", (0, 1000), 0, "Minutes. 0 is no seasons"),
        ("Seasons' swing", "climate", "swing", (0, 30), 0, "Degrees warmer at midsummer, and colder at midwinter"),
        ("Rain", "climate", "rain", (0, 1), 2, "The share of the time"),
        (
            "A life lasts",
            "settings",
            "lifespan",
            (2, 1440),
            0,
            "Minutes. Under 20 suits only quick breeds, such as the mayfly",
        ),
        ("Mutation", "settings", "mutation", (0, 10), 1, "Times the breed's own rate"),
        ("Outbreaks", "settings", "outbreaks", (0, 60), 0, "Creatures that fall ill of themselves, each hour"),
    ):
        fields.number(board, label, (table, key), getattr(getattr(spec, table), key), span, places, tip)


def draw_founders(view: PanelView, board: DrawingBoard) -> None:
    plan, sources = board.draft.plan, {name: name for name in shipped("genome")}
    with suppress(OSError):
        sources |= {path.name: relative(path, board.draft.path.parent) for path in sorted(board.eggs.glob("*.egg"))}
    for place, (colony, stock) in enumerate(zip(plan.spec.colony, plan.breeds, strict=True)):
        egg, steps = stock[0], ("colony", place)
        x, y = imgui.get_cursor_screen_pos()
        portrait(view, egg, colony.genomes, (x, y), 56, theme.SAND)
        imgui.dummy((56, 56))
        imgui.same_line()
        imgui.begin_group()
        write(f"{plural(egg.genome.breed).capitalize()} of the tribe “{colony.tribe}”", size=17, font=view.gui.bold)
        removed = button(f"{Icon.BIN} Remove###remove colony {place}")
        imgui.end_group()
        if chosen := fields.one_of("Breed", place, ", ".join(Path(one).name for one in colony.genomes), list(sources)):
            board.set(((*steps, "genome"), sources[chosen]))
        fields.number(board, "How many", (*steps, "count"), colony.count, (0, max(2000, colony.count)))
        fields.number(board, "Variety", (*steps, "variety"), colony.variety, (0, 5), 1, "0 makes clones")
        imgui.separator()
        if removed:
            board.set((steps, None))
    if button("Add a colony###add colony", size=(-1, 30)):
        count = len(plan.spec.colony)
        board.set((("colony", count), {"genome": "mayfly", "count": 20, "tribe": f"tribe {count + 1}"}))
    write("Eggs that you keep in the hatchery are among the breeds.", theme.MUTED, 14)


def draw_file(view: PanelView, board: DrawingBoard) -> None:
    """Everything that a world file can say can be typed here."""
    shown = (board.draft.text if board.typed is None else board.typed).replace("\r\n", "\n")
    imgui.push_font(None, 14)
    typed = text_area("file", shown, "", imgui.get_content_region_avail().y - 64 * (board.typed is not None))
    imgui.pop_font()
    if imgui.is_item_edited() and imgui.is_item_active():
        board.retype(typed.replace("\n", "\r\n") if "\r\n" in board.draft.text else typed)
    if board.typed is not None:
        write(f"{Icon.WARNING} {board.refusal}", theme.BERRY, 14)
