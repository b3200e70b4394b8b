"""A family tree of portraits: grandparents, parents, the creature among its brothers and sisters, and its children."""

from itertools import pairwise
from typing import NamedTuple

from imgui_bundle import imgui

from alife.pets.family import children_of, parent_of
from alife.ui.pets.faces import paint_face
from alife.ui.platform import theme
from alife.ui.platform.theme import packed
from alife.ui.view import PanelView
from alife.ui.widgets.controls import shortened, tooltip, write
from alife.world.state.album import Biography, Likeness
from alife.world.state.census import Life

MOST_IN_A_ROW, NAME = 7, 18  # and the height of a name
Point = tuple[float, float]


class Relative(NamedTuple):
    likeness: Likeness
    life: Life | None = None


def draw_tree(view: PanelView, story: Biography, life: Life | None) -> Life | None:
    """Returns whoever has been clicked on."""
    sim, (left, top), (width, height) = (
        view.session.sim,
        imgui.get_cursor_screen_pos(),
        imgui.get_content_region_avail(),
    )
    children = [_relative(view, one) for one in (children_of(sim, life) if life else [])[-MOST_IN_A_ROW:]]
    children = children or [Relative(m.other) for m in story.moments if m.what == "child" and m.other][-MOST_IN_A_ROW:]
    mother = _forebear(view, life, "m") if "m" in story.ancestors else None
    siblings = [one for one in children_of(sim, mother) if one is not life][-4:] if mother else []
    step = height / 4
    side = min(step - NAME - 16, width / MOST_IN_A_ROW - 8)

    def at(share: float, row: int) -> Point:
        return left + share * width, top + row * step

    places = {"": at(0.5, 2), "m": at(0.3, 1), "f": at(0.7, 1)}
    places |= {way: at(0.2 * (place + 1), 0) for place, way in enumerate(("mm", "mf", "fm", "ff"))}
    tiles = [(Relative(story.likeness, life), places[""])]
    for way, likeness in story.ancestors.items():
        if way and way in places:
            _join(places[way], places[way[:-1]], side)
            tiles.append((Relative(likeness, _forebear(view, life, way)), places[way]))
    for sibling, share in zip(siblings, (0.34, 0.66, 0.18, 0.82), strict=False):
        _join(places["m"], at(share, 2), side)
        tiles.append((_relative(view, sibling), at(share, 2)))
    for place, child in enumerate(children):
        tiles.append((child, at(0.5 + (place - (len(children) - 1) / 2) / MOST_IN_A_ROW, 3)))
        _join(places[""], tiles[-1][1], side)
    if not story.ancestors:
        write(
            f"{story.likeness.name} is one of the first of its line, so nothing is known of its parents.", theme.MUTED
        )
    clicked = [one.life for number, (one, place) in enumerate(tiles) if _tile(view, one, place, side, number)]
    return next(iter(clicked), None)


def _relative(view: PanelView, life: Life) -> Relative:
    return Relative(view.session.sim.album.of(life).likeness, life)


def _forebear(view: PanelView, life: Life | None, way: str) -> Life | None:
    for parent in way:
        life = life and parent_of(view.session.sim, life, parent)
    return life


def _join(upper: Point, lower: Point, side: float) -> None:
    bend = lower[1] - 7
    corners = [(upper[0], upper[1] + side + NAME), (upper[0], bend), (lower[0], bend), lower]
    for start, end in pairwise(corners):
        imgui.get_window_draw_list().add_line(start, end, packed(theme.BARK), 2)


def _tile(view: PanelView, one: Relative, place: Point, side: float, number: int) -> bool:
    sim, life, corner = view.session.sim, one.life, (place[0] - side / 2, place[1])
    imgui.set_cursor_screen_pos(corner)
    clicked = imgui.invisible_button(f"relative {number}", (side, side))
    here = life is not None and life.id in sim.census.living
    age = float(sim.state.bodies["age"][life.slot]) if life and here else 0.3
    fill = theme.HONEY if number == 0 else theme.SPROUT if here else theme.SAND
    paint_face(view, one.likeness, corner, side, fill, age)
    name = shortened(life.name if life else one.likeness.name, side + 12, 14, view.gui.bold)
    imgui.push_font(view.gui.bold, 14)
    imgui.get_window_draw_list().add_text(
        (place[0] - imgui.calc_text_size(name).x / 2, place[1] + side + 1), packed(theme.INK), name
    )
    imgui.pop_font()
    if number:
        tooltip("Click to open its story" if life else "It is not of this world, or is long gone")
    return clicked and life is not None
