"""The panel that tells of a favourite in danger."""

from imgui_bundle import imgui

from alife.pets.vigil import Vigil
from alife.ui.commands import Commands, Do, Select
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon
from alife.ui.view import PanelView
from alife.ui.widgets.controls import MARGIN, bring_to_front, button, write

WIDTH, MOST = 440, 2


def draw(view: PanelView, vigil: Vigil, in_atlas: bool = False) -> Commands:
    layout, living = view.layout, view.session.sim.census.living
    if not (dangers := [(living[id_], danger) for id_, danger in vigil.dangers.items() if id_ in living][:MOST]):
        return
    middle, width = layout.aisle(WIDTH)
    top = max((layout.panels[name].bottom for name in ("guide", "lesson") if name in layout.panels), default=0)
    with layout.panel("danger", middle, top + MARGIN, (0.5, 0), width=width, edge=theme.BERRY):
        bring_to_front()
        for life, danger in dangers:
            imgui.image(view.pictures.thumbnail(view.session.sim, life), (44, 44))
            imgui.same_line()
            imgui.begin_group()
            write(f"{life.name} {danger.trouble}", theme.BERRY, 18, view.gui.bold, wrap=width - 130)
            write(danger.remedy, size=14, wrap=width - 130)
            imgui.end_group()
            imgui.same_line(width - 122)
            label = f"{Icon.MEDICINE} Medicine" if danger.medicine else f"{Icon.FOLLOW} Go to it"
            if button(f"{label}###help {life.id}", colour=theme.BERRY, size=(110, 38)):
                yield from [Do.ATLAS] * in_atlas
                yield Select(life.id)
                yield from [Do.MEDICATE] * danger.medicine
