"""The menu's page for writing an egg to a file, in a form of the player's choosing."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from imgui_bundle import imgui
from PIL import Image

from alife.genetics.breeding import Egg
from alife.lab.breeder import title
from alife.ui import theme
from alife.ui.hatchery import card
from alife.ui.panels.chooser import Chooser
from alife.ui.panels.widgets import choice, write
from alife.ui.theme import Icon
from alife.world.census import Life

if TYPE_CHECKING:
    from alife.ui.game import Game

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
}


class Share:
    def __init__(self, game: Game, egg: Egg, life: Life | None, form: str) -> None:
        self._game, self._egg, self._life, self._form = game, egg, life, form
        self._chooser = Chooser(game.layout, game.filing.home.exports, (FORMS[form].suffix,), self._write, title(egg))

    def draw(self) -> None:
        game = self._game
        imgui.image(game.pictures.painted(self, self._preview), PREVIEW)
        imgui.same_line(spacing=16)
        imgui.begin_group()
        form = choice("form", {name: form.label for name, form in FORMS.items()}, self._form)
        if form != self._form:
            self._form = form
            self._chooser.ask_for(FORMS[form].suffix)
        top = imgui.get_cursor_pos_y()
        write(FORMS[form].about, size=15)
        imgui.set_cursor_pos_y(max(imgui.get_cursor_pos_y(), top + 42))  # so that the page keeps its size
        self._chooser.draw()
        if self._life and self._life.died is None:
            write(f"{self._life.name} stays in this world.", theme.MUTED, 14)
        imgui.end_group()

    def _preview(self) -> Image.Image:
        size = [round(side * self._game.gui.pixels_per_point) for side in PREVIEW]
        return card.paint_card(self._egg, self._game.renderer).resize((size[0], size[1]), Image.Resampling.LANCZOS)

    def _write(self, path: Path) -> None:
        self._game.filing.export(self._egg, path, self._game.menu.close)
