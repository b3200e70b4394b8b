"""The bottom bar: things to place or offer, and a box to speak. Beside it, what to do with the chosen thing."""

from imgui_bundle import imgui

from alife.core.verbs import with_object
from alife.ui.commands import Commands, Do, Say, Specify, Take
from alife.ui.input.offers import Item
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon
from alife.ui.scene.stage import look_of
from alife.ui.view import PanelView
from alife.ui.widgets.controls import MARGIN, button, choice, coloured, icon_button, tooltip, write, write_within
from alife.ui.widgets.layout import RIGHT_WIDTH
from alife.world.perception.description import describe
from alife.world.spec.habitat import Kind

SLOT, SMALLEST_SLOT = 44, 32
SPEECH_WIDTH, TRICKS_WIDTH = 170, 84
REST = SPEECH_WIDTH + TRICKS_WIDTH + 29  # the width of the bar, besides its things
FOOTER = 30  # the height of the tray's last row, whatever is in it


class Palette:
    def __init__(self, kinds: dict[str, Kind]) -> None:
        self._varieties = {  # the one of each kind that is handed out
            name: {"kind": name} | {subject: values[0] for subject, values in kind.attributes.items()}
            for name, kind in kinds.items()
        }
        self.food = next((name for name, kind in kinds.items() if "eat" in kind.verbs), None)
        self._speech = ""

    def draw(self, view: PanelView) -> Commands:
        layout = view.layout
        room = layout.panels["minimap"].left - 2 * MARGIN
        shelf = min(len(self._varieties) * (SLOT + 2), room - REST)
        middle = min(layout.width / 2, MARGIN + room - (shelf + REST) / 2)
        with layout.panel("palette", middle, layout.height - MARGIN, (0.5, 1), padding=7):
            yield from self._shelf(view, shelf)
            imgui.same_line()
            imgui.set_cursor_pos_y(imgui.get_cursor_pos_y() + 9)
            yield from self._speech_box(view)
        if view.hand.item:
            corner = layout.width - MARGIN, layout.panels["minimap"].top - MARGIN
            tallest = corner[1] - layout.panels["views"].bottom - MARGIN
            with layout.panel("item", *corner, (1, 1), width=RIGHT_WIDTH, tallest=tallest):
                yield from self._item(view, view.hand.item)

    def _shelf(self, view: PanelView, width: float) -> Commands:
        item = view.hand.item
        fitting = width // max(len(self._varieties), 1) - 2
        crowded, slot = fitting < SMALLEST_SLOT, max(fitting, SMALLEST_SLOT)
        scrolling = imgui.WindowFlags_.horizontal_scrollbar if crowded else imgui.WindowFlags_.no_scrollbar
        imgui.begin_child("shelf", (max(width, 1), SLOT), 0, scrolling)
        imgui.push_style_var(imgui.StyleVar_.frame_padding, (0, 0))
        imgui.set_cursor_pos_y(0 if crowded else (SLOT - slot) // 2)
        imgui.begin_group()
        for kind, attributes in self._varieties.items():
            chosen = item is not None and item.attributes is attributes
            with coloured(button=theme.SPROUT if chosen else theme.CLEAR):
                imgui.image_button(kind, view.pictures.thing(look_of(view.session.sim, attributes)), (slot, slot))
            if imgui.is_item_activated():
                yield Take(attributes)
            tooltip(kind.capitalize())
            if kind == self.food:
                view.layout.mark("food")
            imgui.same_line(spacing=2)
        imgui.end_group()
        imgui.pop_style_var()
        imgui.end_child()

    def _speech_box(self, view: PanelView) -> Commands:
        hand, top = view.hand, imgui.get_cursor_pos_y()
        hint = f"Name this {hand.item.attributes['kind']} (T)" if hand.item and hand.pointing else "Say something (T)"
        entered, self._speech = view.layout.text_field("speech", self._speech, hint, SPEECH_WIDTH)
        view.layout.mark("speech")
        imgui.same_line()
        imgui.set_cursor_pos_y(top)
        if button(
            f"{Icon.PAW} Tricks###tricks", "Show a trick, throw or lure (K)", on=hand.training, size=(TRICKS_WIDTH, 0)
        ):
            yield Do.TRICKS
        view.layout.mark("tricks")
        if entered:
            yield Say(self._speech)
            self._speech = ""

    def _item(self, view: PanelView, item: Item) -> Commands:
        hand, kind = view.hand, item.attributes["kind"]
        write_within(describe(item.attributes).capitalize(), 34, size=17, font=view.gui.bold, spare=26)
        imgui.same_line(RIGHT_WIDTH - 34)
        if icon_button(Icon.CLOSE, "let go", "Put it away (Esc)", side=22):
            yield Do.LET_GO
        imgui.push_font(None, 14)
        imgui.push_style_var(imgui.StyleVar_.frame_padding, (7, 3))
        open_to_change = view.session.sim.spec.kinds[kind].attributes if item.thing is None else {}
        chosen = {name: _options(name, list(values), item.attributes[name]) for name, values in open_to_change.items()}
        verb = _options("invite to", hand.verbs_for(kind), item.verb)
        if (item.attributes | chosen, verb) != (item.attributes, item.verb):
            yield Specify(chosen, verb)
        imgui.pop_style_var()
        imgui.pop_font()

        life, deed = view.session.selected_creature, with_object(item.verb, "it")
        size = ((imgui.get_content_region_avail().x - 7) / 2, 30)
        invitation = f"Invite {life.name if life else 'the selected creature'} to {deed} (O)"
        if button(f"{Icon.OFFER}  Offer###offer", invitation, colour=theme.LEAF if life else None, size=size):
            yield Do.OFFER
        imgui.same_line()
        if button(f"{Icon.EYE}  Show###show", f"You {deed}, and those who watch take the lesson (D)", size=size):
            yield Do.SHOW
        if hand.holding:
            write_within("Click a creature to offer it, or the ground to place it.", FOOTER, theme.MUTED, 14)
        elif item.thing is None:
            write_within("Offer another, or take one from the bar to place it.", FOOTER, theme.MUTED, 14)
        elif button(f"{Icon.BIN}  Remove###remove", size=(-1, FOOTER)):
            yield Do.REMOVE_THING


def _options(subject: str, values: list[str], chosen: str) -> str:
    imgui.align_text_to_frame_padding()
    write(subject.capitalize(), theme.MUTED, wrap=-1)
    imgui.same_line(max(66, imgui.get_item_rect_size().x + 18))
    imgui.begin_group()
    chosen = choice(subject, {value: value for value in values}, chosen)
    imgui.end_group()
    return chosen
