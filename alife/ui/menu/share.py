"""The menu's page for writing an egg to a file, in a form of the player's choosing."""

from pathlib import Path
from typing import NamedTuple

from imgui_bundle import imgui
from PIL import Image

from alife.ui.commands import Commands
from alife.ui.hatchery import card
from alife.ui.hatchery.commands import Export
from alife.ui.hatchery.entry import Entry
from alife.ui.platform.theme import Icon
from alife.ui.view import PanelView
from alife.ui.widgets.controls import choice, write
from alife.ui.widgets.file_chooser import Chooser
from alife.world.persistence.travel import depart

WIDTH = 820
PREVIEW = (280, 280 * card.HEIGHT // card.WIDTH)


class Form(NamedTuple):
    label: str
    suffix: str
    about: str


FORMS = {
    "picture": Form(
        f"{Icon.PICTURE}  Picture egg",
        ".png",
        "This card, with the egg hidden inside it. Send it as a file: a site that shrinks it strips the egg out.",
    ),
    "egg": Form(
        f"{Icon.EGG}  Egg", ".egg", "Its genes, name, parents and note, in a small file. It hatches knowing nothing."
    ),
    "creature": Form(
        f"{Icon.BRAIN}  Whole creature", ".pet", "A copy of it as it is now, with its body and all that it has learnt."
    ),
}


class Share:
    def __init__(self, view: PanelView, folder: Path, entry: Entry, form: str) -> None:
        sim, self._form = view.session.sim, form
        self._stays = entry.life is not None and sim.census.living.get(entry.life.id) is entry.life
        traveller = depart(sim, entry.life) if entry.life and self._stays else entry.traveller
        self._egg, self._whole = Entry(entry.egg), Entry(entry.egg, traveller)
        self._labels = {name: form.label for name, form in FORMS.items() if traveller or name != "creature"}
        self._chooser = Chooser(view.layout, folder, (FORMS[form].suffix,), entry.title)

    def draw(self, view: PanelView) -> Commands:
        imgui.image(view.pictures.painted(self._egg, lambda: self._preview(view)), PREVIEW)
        imgui.same_line(spacing=16)
        imgui.begin_group()
        if (form := choice("form", self._labels, self._form)) != self._form:
            self._form = form
            self._chooser.ask_for(FORMS[form].suffix)
        top = imgui.get_cursor_pos_y()
        write(FORMS[form].about + f" {self._egg.title} stays in this world." * self._stays, size=15)
        imgui.set_cursor_pos_y(max(imgui.get_cursor_pos_y(), top + 52))  # so that the page keeps its size
        if path := self._chooser.draw():
            yield Export(self._whole if self._form == "creature" else self._egg, path)
        imgui.end_group()

    def _preview(self, view: PanelView) -> Image.Image:
        width, height = (round(side * view.gui.pixels_per_point) for side in PREVIEW)
        return card.paint_card(self._egg.egg, view.renderer).resize((width, height), Image.Resampling.LANCZOS)
