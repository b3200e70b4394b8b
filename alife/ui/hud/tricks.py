"""The tray of tricks, above the bottom bar."""

from imgui_bundle import imgui

from alife.brain.state import CUED
from alife.core.verbs import TRICKS
from alife.core.vocabulary import AT_ONCE
from alife.probes.wording import spaced
from alife.ui.commands import Commands, Do, ShowTrick
from alife.ui.platform import theme
from alife.ui.view import PanelView
from alife.ui.widgets.controls import MARGIN, button, write_within

WIDTH, ACROSS = 440, 5


def draw(view: PanelView) -> Commands:
    layout, hand, pet = view.layout, view.hand, view.session.selected_creature
    if not hand.training:
        return
    middle, width = layout.aisle(WIDTH)
    with layout.panel("tricks", middle, layout.panels["palette"].top - MARGIN / 2, (0.5, 1), width=width, padding=9):
        write_within(_advice(view) if pet else "Click a creature first.", 18, theme.MUTED, 14)
        size = ((imgui.get_content_region_avail().x - 4 * (ACROSS - 1)) / ACROSS, 28)
        imgui.push_font(None, 15)
        for number, name in enumerate((*TRICKS, "throw", "lure")):
            if number % ACROSS:
                imgui.same_line(spacing=4)
            if name in TRICKS:
                if button(f"{spaced(name).capitalize()}###{name}", size=size):
                    yield ShowTrick(name)
            elif button(f"{name.capitalize()}…###{name}", on=hand.aiming == name, size=size):
                yield Do.THROW if name == "throw" else Do.LURE
            layout.mark(f"trick {name}")
        imgui.pop_font()


def _advice(view: PanelView) -> str:
    sim, pet = view.session.sim, view.session.selected_creature
    assert pet
    cue = sim.rows(pet)[2].cue
    if view.hand.aiming:
        return f"Click the ground to {view.hand.aiming} {'a toy' if view.hand.aiming == 'throw' else pet.name} there."
    if not (word := view.hand.open_word(pet)):
        return f"Say a word (T), and then click the trick that it means, to show {pet.name}."
    if cue.after == AT_ONCE and sim.rows(pet)[2].intent.bidding == CUED:
        return f"{pet.name} knows what to do. Stroke it for that."
    if cue.after == AT_ONCE:
        return f"Click a trick, to show {pet.name} what to do on “{word}”."
    return f"Stroke {pet.name} for that. Or click the next trick of a routine for “{word}”."
