"""An egg's portrait on a button, for the shelf and the nest."""

from imgui_bundle import imgui

from alife.ui.art.colours import lighter
from alife.ui.hatchery.entry import Entry
from alife.ui.hatchery.portraits import tint
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon, packed
from alife.ui.scene.thumbnails import Pictures
from alife.ui.widgets.layout import Box


def paint_tile(pictures: Pictures, entry: Entry, box: Box, picked: bool, hovered: bool) -> None:
    """The portrait fills a square at the top of the box."""
    paint, side = imgui.get_window_draw_list(), box.right - box.left
    paint.add_rect_filled(box[:2], box[2:], packed(tint(entry.adult, lighter, 0.58 if hovered else 0.72)), 14)
    if picked:
        paint.add_rect((box.left + 1.5, box.top + 1.5), (box.right - 1.5, box.bottom - 1.5), packed(theme.LEAF), 13, 3)
    if face := pictures.in_turn(entry, entry.adult):
        hop = 3 * hovered
        paint.add_image(face, (box.left, box.top - hop), (box.right, box.top + side - hop))
    else:
        paint_centred(Icon.EGG, box.left + side / 2, box.top + 0.3 * side, 0.4 * side, theme.faded(theme.WHITE, 0.7))


def paint_centred(
    text: str, x: float, top: float, size: float, colour: theme.Colour, font: imgui.ImFont | None = None
) -> None:
    imgui.push_font(font, size)
    imgui.get_window_draw_list().add_text((x - imgui.calc_text_size(text).x / 2, top), packed(colour), text)
    imgui.pop_font()
