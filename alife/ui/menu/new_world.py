"""The menu's page for beginning a world: a gallery, with a postcard from each of those that are shipped."""

import math
import re
from collections import Counter
from functools import cache

import numpy as np
from imgui_bundle import imgui
from PIL import Image

from alife.files.text.toml import shipped
from alife.files.world_setup import Plan, plan_world
from alife.lab.studies.study import read_study
from alife.probes.wording import duration
from alife.ui.art import Camera, Ground, Look, Renderer, Scene, Things, Weather
from alife.ui.commands import Commands, OpenWorld
from alife.ui.hatchery.portraits import adult_of, fitting, posed, together
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon, packed
from alife.ui.view import PanelView
from alife.ui.widgets.controls import button, choice, shortened, write
from alife.ui.worlds import CHALLENGES, PET_LIFESPAN, sets_own_pace
from alife.world.spec.world import WorldSpec

WIDTH = 860
COLUMNS, GAP = 4, 10
VIEW, CAPTION = 112, 92  # heights
SHELVES = {
    "homes": "Places to live",
    "evolution": "Watch evolution",
    "studies": "Famous experiments",
    "challenges": "Challenges",
}
LIFESPANS = (20.0, 40.0, PET_LIFESPAN, 600.0, 1440.0)  # minutes
AUTUMN = 0.62  # of a year
WATERY = 0.15  # of the land
BRIEF = 12  # minutes: a lifespan that is made for evolution
FIRST = "meadow"
SPOTS = ((-1.9, 2.7), (2.0, 2.5), (-1.0, 0.9), (1.1, 0.6), (-2.8, 0.8))  # where a postcard's things stand


class NewWorld:
    def __init__(self) -> None:
        self._shelf, self._chosen, self._lifespan = "homes", FIRST, PET_LIFESPAN

    def draw(self, view: PanelView) -> Commands:
        shelf = choice("shelf", SHELVES, self._shelf)
        names = [name for name in plans() if _shelf_of(name) == shelf]
        self._shelf, self._chosen = shelf, self._chosen if shelf == self._shelf else names[0]
        imgui.begin_child(f"worlds {shelf}", (0, min(view.layout.height - 240, 2.2 * (VIEW + CAPTION + GAP))))
        for place, name in enumerate(names):
            if place % COLUMNS:
                imgui.same_line(spacing=GAP)
            self._card(view, name, (WIDTH - 50 + GAP) // COLUMNS - GAP)
        imgui.end_child()
        self._lifespans(plans()[self._chosen].spec)
        imgui.same_line(WIDTH - 218)
        if button(
            f"Begin  {Icon.NEXT}###Begin", "Your present world is kept, under Open", colour=theme.LEAF, size=(200, 48)
        ):
            yield OpenWorld(self._chosen, self._lifespan)

    def _card(self, view: PanelView, name: str, width: int) -> None:
        paint, (x, y), spec = imgui.get_window_draw_list(), imgui.get_cursor_screen_pos(), plans()[name].spec
        if imgui.invisible_button(f"world {name}", (width, VIEW + CAPTION)):
            self._chosen = name
        if not imgui.is_item_visible():
            return
        chosen, corner = name == self._chosen, (x + width, y + VIEW + CAPTION)
        fill = theme.LEAF if chosen else theme.STRAW if imgui.is_item_hovered() else theme.SAND
        paint.add_rect_filled((x, y), corner, packed(fill), 13)
        picture = postcard_of(view, name, width - 8, VIEW - 4)
        paint.add_image_rounded(
            picture, (x + 4, y + 4), (x + width - 4, y + VIEW), (0, 0), (1, 1), packed(theme.WHITE), 10
        )
        title, ink = shortened(spec.name, width - 20, 17, view.gui.bold), packed(theme.WHITE if chosen else theme.INK)
        paint.add_text(view.gui.bold, 17, (x + 10, y + VIEW + 4), ink, title)
        about = spec.about.partition(": ")[2] if name in CHALLENGES else spec.about
        paint.add_text(
            view.gui.regular, 13, (x + 10, y + VIEW + 23), ink, about[:1].upper() + about[1:],
            wrap_width=width - 18, cpu_fine_clip_rect=imgui.ImVec4(x, y, *corner),
        )  # fmt: skip

    def _lifespans(self, spec: WorldSpec) -> None:
        imgui.begin_group()
        if sets_own_pace(spec):
            write(f"Life here is in balance at a lifespan of {duration(60 * spec.settings.lifespan)}.", theme.MUTED, 14)
            if self._shelf in ("evolution", "studies"):
                write(f"To skip generations and see what changes, open the atlas: {Icon.MAP} or A.", theme.MUTED, 14)
        else:
            write("How long a creature lives. Long suits a pet, and short lets you watch evolution.", theme.MUTED, 14)
            spans = {f"{minutes:g}": duration(60 * minutes) for minutes in LIFESPANS}
            self._lifespan = float(choice("lifespan", spans, f"{self._lifespan:g}"))
        imgui.end_group()


@cache
def plans() -> dict[str, Plan]:
    """The gentlest first, and then from small to large."""
    found = {name: plan_world(name) for name in shipped("world") if name not in CHALLENGES}
    order = sorted(found, key=lambda name: (name != FIRST, found[name].spec.land.width * found[name].spec.land.depth))
    return {name: found[name] for name in order} | {name: plan_world(name) for name in CHALLENGES}


def _shelf_of(name: str) -> str:
    if name in CHALLENGES:
        return "challenges"
    if name in _studied() and not name.startswith("lab"):
        return "studies"
    return "evolution" if plans()[name].spec.settings.lifespan <= BRIEF else "homes"


@cache
def _studied() -> set[str | None]:
    studies = [read_study(name)[0] for name in shipped("study")]
    return {setup.world for study in studies for setup in (study, *study.conditions.values())}


def postcard_of(view: PanelView, name: str, width: int, height: int) -> imgui.ImTextureRef:
    return view.pictures.painted(("world", name, width), lambda: _postcard(name, width, height, view.renderer))


def _postcard(name: str, width: int, height: int, renderer: Renderer) -> Image.Image:
    """Its breeds among its sights, in autumn if it has seasons, and by the water if it has much."""
    (spec, breeds), place = plans()[name], list(plans()).index(name)
    x, looks, land = 20.0 + 7 * place, _sights(spec)[: len(SPOTS)], spec.land
    spots = np.array(SPOTS[: len(looks)]).reshape(-1, 2) * (width / 200, 1)
    watery = sum(math.pi * pond.rx * pond.ry for pond in land.ponds) > WATERY * land.width * land.depth
    scene = Scene(
        Ground(100, 30, [(x + 1, 0.4, 9, 1.5)] * watery, seed=place, lightness=land.lightness),
        things=Things.of(len(looks), x=x + spots[:, 0], y=spots[:, 1] + watery, look=np.arange(len(looks))),
        looks=looks,
        time_of_day=0.4 + 0.11 * place % 0.3,
        weather=Weather(year=AUTUMN if spec.climate.year else None),
    )
    eggs = list({stock[0].genome.breed: stock[0] for stock in breeds}.values())[:2]
    cast = [
        posed(
            adult,
            joy=0.5,
            size=float(adult.size[0]) * fitting(adult),
            id=number,
            x=x + 1.6 * number - 0.7 * (len(eggs) - 1),
            y=3.5,
            facing=1 - 2 * number,
        )
        for number, adult in enumerate(map(adult_of, eggs))
    ]
    camera = Camera(2 * width, 2 * height, x, 0.6, zoom=0.53 * height)
    return renderer.picture(scene._replace(creatures=together(cast)) if cast else scene, camera)


def _sights(spec: WorldSpec) -> list[Look]:
    """Varieties of the things that its description names, and then the things that fewest other worlds have."""
    worlds_with = Counter(kind for plan in plans().values() for kind in {part.kind for part in plan.spec.place})
    named = [kind for kind in spec.kinds if re.search(rf"\b{re.escape(kind.removesuffix('y'))}", spec.about.casefold())]
    others = sorted(dict.fromkeys(p.kind for p in spec.place if p.kind not in named), key=worlds_with.__getitem__)
    varieties = [(kind, variety) for variety in range(1, 4 if len(named) == 1 else 2) for kind in named]
    return [
        Look(
            spec.kinds[kind].look or kind,
            {subject: values[-variety % len(values)] for subject, values in spec.kinds[kind].attributes.items()},
            height=spec.kinds[kind].height,
            hardness=spec.kinds[kind].hardness or 0.0,
        )
        for kind, variety in (*varieties, *((kind, 1) for kind in others))
    ]
