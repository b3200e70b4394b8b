"""Portraits of eggs, as the adults that they would be."""

from imgui_bundle import imgui

from alife.genetics.breeding import Egg
from alife.ui.hatchery.portraits import adult_of, posed
from alife.ui.platform import theme
from alife.ui.platform.theme import Colour, packed
from alife.ui.view import PanelView


def portrait(view: PanelView, egg: Egg, key: object, at: tuple[float, float], side: float, fill: Colour) -> None:
    """It is painted once for each `key`."""
    paint, end, pixels = imgui.get_window_draw_list(), (at[0] + side, at[1] + side), 128 if side < 70 else 320
    paint.add_rect_filled(at, end, packed(fill), side / 5)
    picture = view.pictures.painted(
        ("likeness", key, pixels), lambda: view.renderer.portrait(posed(adult_of(egg), joy=0.4), 0, pixels)
    )
    paint.add_image(picture, at, end, (0, 0), (1, 1), packed(theme.WHITE))
