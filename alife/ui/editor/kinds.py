"""The editor's panels for things: which are put where, and what each kind is and does."""

from imgui_bundle import imgui

from alife.core.verbs import VERB_TABLE
from alife.files.text.world_draft import Steps
from alife.genetics.values import tidy
from alife.ui.art.colours import NAMED
from alife.ui.art.things.looks import SHAPES
from alife.ui.editor import fields, machinery
from alife.ui.editor.drawing_board import DrawingBoard
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon
from alife.ui.scene.stage import look_of
from alife.ui.view import PanelView
from alife.ui.widgets.controls import button, coloured, icon_button, plain, tooltip, visible_rows, write
from alife.world.spec.habitat import Effect, Kind, Placement

ICON = 36
VERBS = ("eat", "drink", "play", "hit", "push", "carry", "shelter")
GIFTS = {"starch": "Plant food. A meal is 0.07", "meat": "A meal is 0.07", "water": "A drink is 0.3"}
GIFTS |= {"toxin": "1.8 in all kills"}
NEW_FOOD = {
    "look": "fruit", "attributes": {"colour": "yellow"}, "verbs": ["eat"], "portions": 3, "regrow": 80,
    "effects": [{"verb": "eat", "gives": {"starch": 0.07}}],
}  # fmt: skip
NOT_THINGS = ("creature", "prowler", "danger", "meeting place", "scent", "hand")


def draw_things(view: PanelView, board: DrawingBoard) -> None:
    write("Pick a kind, and put it on the map.", theme.MUTED, 14)
    _palette(view, board)
    if button(f"{Icon.PEN} Design a kind of your own###design new", size=(-1, 30)):
        board.tab, board.kind = "design", ""
    fields.heading("In the world", view.gui.bold)
    placements = board.draft.plan.spec.place
    for place in visible_rows(len(placements)):
        _placement(board, place, placements[place])


def _palette(view: PanelView, board: DrawingBoard) -> None:
    imgui.push_style_var(imgui.StyleVar_.frame_padding, (2, 2))
    for number, name in enumerate(board.draft.plan.spec.kinds):
        if number:
            imgui.same_line(spacing=3)
            if imgui.get_content_region_avail().x < ICON + 4:
                imgui.new_line()
        with coloured(button=theme.SPROUT if name == board.kind else theme.SAND):
            if imgui.image_button(f"kind {name}", _icon(view, board, name), (ICON, ICON)):
                board.kind, board.tool = name, "place"
        imgui.set_item_tooltip(plain(name))
    imgui.pop_style_var()


def _icon(view: PanelView, board: DrawingBoard, name: str) -> imgui.ImTextureRef:
    attributes = {subject: values[0] for subject, values in board.draft.plan.spec.kinds[name].attributes.items()}
    return view.pictures.thing(look_of(board.sample, {"kind": name} | attributes))


def _placement(board: DrawingBoard, place: int, one: Placement) -> None:
    ways = (one.shore, "each shore"), (one.afloat, "afloat"), (one.on, f"on {one.on}"), (one.area, "in a box")
    where = next((words for holds, words in (*ways, (one.at, "at a point"), (one.line, "a line")) if holds), "all over")
    if icon_button(Icon.BIN, f"unplace {place}", "Take these away", side=26):
        board.chosen = None
        board.set((("place", place), None))
        return
    imgui.same_line()
    if one.at or one.line:
        write(f"{one.kind}, {where}", wrap=-1)
    else:
        fields.number(board, f"{one.kind}, {where}", ("place", place, "count"), one.count, (0, max(1000, one.count)))


def draw_design(view: PanelView, board: DrawingBoard) -> None:
    spec = board.draft.plan.spec
    if (name := fields.text("New kind", "", "Type a name, and Enter")) and (name := tidy(name)):
        if name in spec.kinds or board.set((("kinds", name), NEW_FOOD)):
            board.kind, board.tool = name, "place"
        return
    machinery.offer_ready_made(board)
    if chosen := fields.one_of("Or change", "kind", board.kind or None, list(spec.kinds)):
        board.kind, board.tool = chosen, "place"
    if not (kind := spec.kinds.get(board.kind)):
        return
    steps: Steps = ("kinds", board.kind)
    imgui.separator()
    imgui.image(_icon(view, board, board.kind), (56, 56))
    imgui.same_line()
    imgui.begin_group()
    write(board.kind.capitalize(), size=20, font=view.gui.bold)
    if button(
        f"{Icon.SEEDLING} Scatter 100 over the land###scatter", colour=None if spec.places(board.kind) else theme.LEAF
    ):
        board.set((("place", len(spec.place)), {"kind": board.kind, "count": 100}))
    imgui.end_group()
    _body(board, steps, kind)
    machinery.draw_states(board, steps, kind)
    fields.heading("What it does", view.gui.bold)
    for place, effect in enumerate(kind.effects):
        _effect(board, (*steps, "effects", place), effect, kind)
    if button("Add an effect###add effect", size=(-1, 28)):
        board.set(((*steps, "effects", len(kind.effects)), {"verb": kind.accepted()[0]}))


def _body(board: DrawingBoard, steps: Steps, kind: Kind) -> None:
    fields.option(board, "Shape", (*steps, "look"), kind.look or board.kind, sorted({*SHAPES} - {*NOT_THINGS}))
    colour = " or ".join(dict.fromkeys(kind.attributes.get("colour", ()))) or None
    fields.option(board, "Colour", (*steps, "attributes", "colour"), colour, list(NAMED), optional=True)
    for number, verb in enumerate(one.name for one in VERB_TABLE if one.name in (*VERBS, *kind.verbs)):
        if number:
            imgui.same_line(spacing=3)
            if imgui.get_content_region_avail().x < imgui.calc_text_size(verb).x + 18:
                imgui.new_line()
        if button(f"{verb}###verb {verb}", "What creatures can do to it", on=verb in kind.verbs):
            verbs = [one for one in kind.verbs if one != verb] if verb in kind.verbs else [*kind.verbs, verb]
            idle = [place for place, one in enumerate(kind.effects) if one.verb == verb and verb in kind.verbs]
            board.set(*(((*steps, "effects", place), None) for place in reversed(idle)), ((*steps, "verbs"), verbs))
    for label, key, span, places, tip in (
        ("Portions", "portions", (0, 20), 0, "How many times it can be used. 0 is for ever"),
        ("Seconds to regrow", "regrow", (0, 2000), 0, "Seconds for each portion. 0 is never"),
        ("Height", "height", (0, 1), 2, "The neck that it takes to reach it"),
        ("Hardness", "hardness", (0, 1), 2, "The jaw that it takes to open it"),
    ):
        fields.number(board, label, (*steps, key), getattr(kind, key) or 0, span, places, tip)


def _effect(board: DrawingBoard, steps: Steps, effect: Effect, kind: Kind) -> None:
    condition = "".join(f", if {value}" for value in effect.when.values())
    gifts = ", ".join(filter(None, (*effect.gives, "hurts" * bool(effect.hurts), "works" * effect.is_mechanical())))
    opened = imgui.TreeNodeFlags_.default_open * (len(kind.effects) == 1 or not gifts)
    if not imgui.collapsing_header(f"On {effect.verb}{plain(condition)}: {gifts or 'nothing'}###{steps}", opened):
        return
    kinds = list(board.draft.plan.spec.kinds)
    fields.option(board, "On", (*steps, "verb"), effect.verb, kind.accepted())
    for chemical, tip in (GIFTS | {name: "" for name in effect.gives if name not in GIFTS}).items():
        amount = effect.gives.get(chemical, 0)
        fields.number(
            board, f"Gives {chemical}", (*steps, "gives", chemical), amount, (min(amount, 0), max(amount, 0.5)), 2, tip
        )
    fields.number(board, "Hurts", (*steps, "hurts"), effect.hurts, (0, 1), 2, "1 kills")
    fields.number(board, "Chance", (*steps, "chance"), effect.chance, (0, 1), 2)
    for label, key, product in (("Makes a", "makes", effect.makes), ("Turns into a", "becomes", effect.becomes)):
        fields.option(board, label, (*steps, key), product["kind"] if product else None, kinds, optional=True)
    fields.option(board, "Only with a", (*steps, "holding"), effect.holding, kinds, optional=True)
    tooltip("A tool that the creature must be carrying")
    machinery.draw_switching(board, steps, effect, kind)
    if button(f"{Icon.BIN} Remove this effect###remove {steps}"):
        board.set((steps, None))
