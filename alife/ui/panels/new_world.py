"""The menu's page for beginning a world: a postcard from each of those that are shipped."""

from __future__ import annotations

from collections import Counter
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from imgui_bundle import imgui
from PIL import Image

from alife.files.saves import Plan, plan_world
from alife.files.texts import shipped
from alife.ui import theme
from alife.ui.art import Camera, Ground, Look, Renderer, Scene, Things
from alife.ui.hatchery.sitters import posed, sitter, together
from alife.ui.home import PET_LIFESPAN, is_timed
from alife.ui.panels.widgets import button, choice, duration, shortened, write
from alife.ui.theme import Icon, packed

if TYPE_CHECKING:
    from alife.ui.game import Game

WIDTH = 860
COLUMNS, GAP = 4, 10
CARD = (WIDTH - 36 - (COLUMNS - 1) * GAP) // COLUMNS
VIEW, CAPTION = 108, 30  # heights
LIFESPANS = (20.0, 40.0, PET_LIFESPAN, 600.0, 1440.0)  # minutes
FIRST = "meadow"
SPOTS = ((-1.5, 2.6), (1.7, 2.2), (-2.6, 1.0), (2.9, 0.7), (0.7, 0.5))  # where a postcard's things stand


class NewWorld:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._chosen, self._lifespan = FIRST, PET_LIFESPAN

    def draw(self) -> None:
        game, plans = self._game, _plans()
        imgui.begin_child("worlds", (0, min(2 * (VIEW + CAPTION + 30), game.layout.height - 215)))
        for heading, timed in (("Places to live in", False), ("Challenges", True)):
            for place, name in enumerate(name for name, plan in plans.items() if is_timed(plan.spec) == timed):
                if place == 0:
                    write(heading, theme.MUTED, font=game.gui.bold)
                elif place % COLUMNS:
                    imgui.same_line(spacing=GAP)
                self._card(name)
        imgui.end_child()
        spec, top = plans[self._chosen].spec, imgui.get_cursor_pos_y()
        write(spec.about, size=17)
        imgui.set_cursor_pos_y(max(imgui.get_cursor_pos_y(), top + 42))  # so that the page keeps its size
        self._lifespans(is_timed(spec))
        imgui.same_line(WIDTH - 218)
        if button(
            f"Begin  {Icon.NEXT}###Begin", "Your present world is kept, under Open", colour=theme.LEAF, size=(200, 48)
        ):
            game.filing.open(self._chosen, self._lifespan)

    def _card(self, name: str) -> None:
        game, paint, (x, y) = self._game, imgui.get_window_draw_list(), imgui.get_cursor_screen_pos()
        if imgui.invisible_button(f"world {name}", (CARD, VIEW + CAPTION)):
            self._chosen = name
        chosen, corner = name == self._chosen, (x + CARD, y + VIEW + CAPTION)
        fill = theme.LEAF if chosen else theme.STRAW if imgui.is_item_hovered() else theme.SAND
        paint.add_rect_filled((x, y), corner, packed(fill), 13)
        view = game.pictures.painted(("world", name), lambda: _postcard(name, game.renderer))
        paint.add_image_rounded(view, (x + 4, y + 4), (x + CARD - 4, y + VIEW), (0, 0), (1, 1), packed(theme.WHITE), 10)
        title = shortened(_plans()[name].spec.name, CARD - 24, 17, game.gui.bold)
        paint.add_text(game.gui.bold, 17, (x + 12, y + VIEW + 6), packed(theme.WHITE if chosen else theme.INK), title)

    def _lifespans(self, fixed: bool) -> None:
        imgui.begin_group()
        if fixed:
            write("A challenge has goals to reach, and sets its own pace.", theme.MUTED, 14)
        else:
            write("How long a creature lives. Long suits a pet, and short lets you watch evolution.", theme.MUTED, 14)
            spans = {f"{minutes:g}": duration(60 * minutes) for minutes in LIFESPANS}
            self._lifespan = float(choice("lifespan", spans, f"{self._lifespan:g}"))
        imgui.end_group()


@cache
def _plans() -> dict[str, Plan]:
    """The gentlest first, and then from small to large."""
    plans = {name: plan_world(name) for name in shipped("world")}
    order = sorted(plans, key=lambda name: (name != FIRST, plans[name].spec.land.width * plans[name].spec.land.depth))
    return {name: plans[name] for name in order}


def _postcard(name: str, renderer: Renderer) -> Image.Image:
    """Its breeds, among the things that fewest other worlds have."""
    (spec, breeds), place = _plans()[name], list(_plans()).index(name)
    worlds_with = Counter(kind for plan in _plans().values() for kind in {p.kind for p in plan.spec.place})
    sorts = dict.fromkeys((placement.kind, tuple(placement.attributes.items())) for placement in spec.place)
    looks = []
    for kind, attributes in sorted(sorts, key=lambda sort: worlds_with[sort[0]])[: len(SPOTS)]:
        usual = {subject: values[-1] for subject, values in spec.kinds[kind].attributes.items()}
        looks.append(Look(spec.kinds[kind].look or kind, usual | dict(attributes)))
    x, spots = 20.0 + 7 * place, np.array(SPOTS[: len(looks)]).reshape(-1, 2)
    eggs = list({stock[0].genome.breed: stock[0] for stock in breeds}.values())[:2]
    cast = [
        posed(sitter(egg), joy=0.5, id=number, x=x + 1.3 * number - 0.2, y=3.3 - 0.4 * number, facing=1 - 2 * number)
        for number, egg in enumerate(eggs)
    ]
    things = Things.of(len(looks), x=x + spots[:, 0], y=spots[:, 1], look=np.arange(len(looks)))
    scene = Scene(Ground(100, 30, seed=place), things=things, looks=looks, time_of_day=0.3 + 0.07 * place % 0.42)
    camera = Camera(2 * (CARD - 8), 2 * (VIEW - 4), x, 0.3, zoom=58)
    return renderer.picture(scene._replace(creatures=together(cast)) if cast else scene, camera)
