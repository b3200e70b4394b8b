"""The pieces that panels are made of."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from imgui_bundle import imgui

from alife.ui.platform import theme
from alife.ui.platform.theme import Colour, packed

MARGIN = 10.0  # between panels, and from the window's edge
WIDEST_TIP = 440
SMALLEST_TYPE = 11
UNDRAWABLE = re.compile(r"[\x00-\x1f\ud800-\udfff]")


def text_area(name: str, text: str, hint: str, height: float) -> str:
    """A field of several lines."""
    (x, y), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
    with writing_paper(), coloured(frame_bg=theme.CLEAR):
        paint = imgui.get_window_draw_list()
        paint.add_rect_filled((x, y), (x + width, y + height), packed(theme.WHITE), 9)
        if not text:
            paint.add_text((x + 9, y + 5), packed(theme.MUTED), hint)
        drawable = "\n".join(map(plain, text.split("\n")))
        return imgui.input_text_multiline(f"##{name}", drawable, (width, height), imgui.InputTextFlags_.word_wrap)[1]


@contextmanager
def writing_paper() -> Iterator[None]:
    imgui.push_style_var(imgui.StyleVar_.frame_border_size, 1.5)
    with coloured(frame_bg=theme.WHITE, border=theme.STRAW):
        yield
    imgui.pop_style_var()


@contextmanager
def coloured(**colours: Colour) -> Iterator[None]:
    for use, colour in colours.items():
        imgui.push_style_color(getattr(imgui.Col_, use), colour)
    yield
    imgui.pop_style_color(len(colours))


def bring_to_front() -> None:
    """The present panel, over any that has been clicked on."""
    imgui.internal.bring_window_to_display_front(imgui.internal.get_current_window())


def plain(text: str) -> str:
    """Text from outside, such as a file's name, made fit to draw."""
    return UNDRAWABLE.sub(" ", text)


def shortened(text: str, width: float, size: float, font: imgui.ImFont | None = None) -> str:
    """Text from outside, cut to fit a width."""
    text = shown = plain(text)
    imgui.push_font(font, size)
    while text and imgui.calc_text_size(shown).x > width:
        text = text[:-1]
        shown = f"{text.rstrip()}…"
    imgui.pop_font()
    return shown


def write(
    text: str, colour: Colour = theme.INK, size: float = 0, font: imgui.ImFont | None = None, wrap: float = 0
) -> None:
    """Text that wraps at the panel's edge, or at `wrap` points; -1 never wraps."""
    imgui.push_font(font, size)
    imgui.push_text_wrap_pos(wrap)
    imgui.text_colored(colour, plain(text))
    imgui.pop_text_wrap_pos()
    imgui.pop_font()


def write_within(
    text: str,
    height: float,
    colour: Colour = theme.INK,
    size: float = 0,
    font: imgui.ImFont | None = None,
    spare: float = 0,
) -> None:
    """Text that takes the same room however long it is, so that what follows keeps still. Long text is set smaller."""
    text, size, width = plain(text), size or theme.TEXT, imgui.get_content_region_avail().x - spare
    imgui.push_font(font, size)
    while size > SMALLEST_TYPE and imgui.calc_text_size(text, wrap_width=width).y > height:
        imgui.pop_font()
        imgui.push_font(font, size := size - 1)
    x, y = imgui.get_cursor_screen_pos()
    room = imgui.ImVec4(x, y, x + width, y + height)
    imgui.get_window_draw_list().add_text(
        imgui.get_font(), size, (x, y), packed(colour), text, wrap_width=width, cpu_fine_clip_rect=room
    )
    imgui.pop_font()
    imgui.dummy((width, height))


def button(
    label: str, tip: str = "", *, on: bool = False, colour: Colour | None = None, size: tuple[float, float] = (0, 0)
) -> bool:
    """A button that is lit while `on`, or filled with a colour to stand out."""
    fill = colour or (theme.LEAF if on else None)
    if fill:
        lit = theme.faded(fill, 0.82)
        with coloured(button=fill, button_hovered=lit, button_active=lit, text=theme.WHITE):
            pressed = imgui.button(label, size)
    else:
        pressed = imgui.button(label, size)
    if tip:
        tooltip(tip)
    return pressed


def icon_button(icon: str, name: str, tip: str, on: bool = False, side: float = 32) -> bool:
    imgui.push_style_var(imgui.StyleVar_.frame_padding, (0, 0))
    pressed = button(f"{icon}###{name}", tip, on=on, size=(side, side))
    imgui.pop_style_var()
    return pressed


def tooltip(*lines: str) -> None:
    """The tips of a panel at the window's side go beside it, where they cover neither it nor its neighbours."""
    if not imgui.is_item_hovered():
        return
    left, level = imgui.get_window_pos().x, imgui.get_item_rect_min().y
    right = left + imgui.get_window_width()
    upward = level > 0.7 * imgui.get_io().display_size.y
    level = imgui.get_item_rect_max().y if upward else level
    if left <= MARGIN:
        imgui.set_next_window_pos((right + MARGIN / 2, level), pivot=(0, upward))
    elif right >= imgui.get_io().display_size.x - MARGIN - 1:
        imgui.set_next_window_pos((left - MARGIN / 2, level), pivot=(1, upward))
    if imgui.begin_tooltip():
        for line in lines:
            write(line, wrap=WIDEST_TIP)
        imgui.end_tooltip()


def meter(share: float, colour: Colour, width: float = 0, height: float = 8) -> None:
    (x, y), width = imgui.get_cursor_screen_pos(), width or imgui.get_content_region_avail().x
    imgui.dummy((width, height))
    paint_meter(x, y, width, height, share, colour)


def paint_meter(x: float, y: float, width: float, height: float, share: float, colour: Colour) -> None:
    paint = imgui.get_window_draw_list()
    paint.add_rect_filled((x, y), (x + width, y + height), packed(theme.SAND), height)
    if share > 0.01:
        paint.add_rect_filled((x, y), (x + max(width * min(share, 1), height), y + height), packed(colour), height)


def row_label(label: str) -> None:
    """The left of a row, whose right is the next widget."""
    imgui.align_text_to_frame_padding()
    left, room = imgui.get_cursor_pos_x(), imgui.get_content_region_avail().x
    write(shortened(label, 0.38 * room, 15), size=15, wrap=-1)
    imgui.same_line(left + 0.4 * room)
    imgui.set_next_item_width(-1)


def labelled_slider(
    label: str, name: str, value: float, span: tuple[float, float], places: int, tip: str = ""
) -> float:
    """One with a wide span is logarithmic. Ctrl and a click lets a number be typed."""
    row_label(label)
    flags = imgui.SliderFlags_.logarithmic * (span[1] - span[0] > 150)
    with coloured(slider_grab=theme.faded(theme.LEAF, 0.35), slider_grab_active=theme.faded(theme.LEAF, 0.7)):
        value = imgui.slider_float(f"##{name}", value, *span, f"%.{places}f", flags)[1]
    if tip and not imgui.is_item_active():
        imgui.set_item_tooltip(tip)
    return value


def choice(name: str, options: dict[str, str], chosen: str) -> str:
    """A row of buttons, one for each value and its label, that wraps if it must. Returns the chosen value."""
    for number, (value, label) in enumerate(options.items()):
        if number:
            imgui.same_line(spacing=4)
            if imgui.get_content_region_avail().x < imgui.calc_text_size(label).x + 18:
                imgui.new_line()
        if button(f"{label}###{name} {value}", on=value == chosen):
            chosen = value
    return chosen


def visible_rows(count: int, height: float = -1) -> Iterator[int]:
    """The rows of a long list that are scrolled into view."""
    clipper = imgui.ListClipper()
    clipper.begin(count, height)
    while clipper.step():
        yield from range(clipper.display_start, clipper.display_end)
