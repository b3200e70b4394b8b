"""A portrait on a tile, for one who may be far away or long dead."""

from imgui_bundle import imgui

from alife.ui.platform import theme
from alife.ui.platform.theme import Colour, packed
from alife.ui.scene.appearance import GROWN_AT, figure_of
from alife.ui.view import PanelView
from alife.world.state.album import Likeness


def paint_face(
    view: PanelView,
    likeness: Likeness,
    at: tuple[float, float],
    side: float,
    fill: Colour = theme.SPROUT,
    age: float = GROWN_AT,
    bearing: float = 0.0,
) -> None:
    paint, end, pixels = imgui.get_window_draw_list(), (at[0] + side, at[1] + side), 176 if side < 100 else 352
    key = ("face", *likeness.looks.values(), *likeness.organs.values(), likeness.morphs, likeness.female, pixels)
    age, bearing = round(age, 1), round(bearing, 1)
    picture = view.pictures.painted(
        (key, age, bearing), lambda: view.renderer.portrait(figure_of(likeness, age, bearing=bearing), 0, pixels)
    )
    paint.add_rect_filled(at, end, packed(fill), side / 5)
    paint.add_image(picture, at, end, (0, 0), (1, 1), packed(theme.WHITE))
