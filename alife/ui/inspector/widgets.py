"""The small pieces that panels are made of."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from imgui_bundle import imgui

from alife.ui.inspector.palette import CARD, ink
from alife.ui.platform.theme import HEADING, INK, LEAF, MUTED, SAND, SMALL, SPROUT, STRAW, TEXT, Colour

NUMBER = 46  # the room beside a slider
REGULAR, BOLD = range(2)  # the order in which a Gui loads its fonts


def literal(text: str) -> str:
    """A label in which a user's `##` is shown, and not taken for the start of an id."""
    return text.replace("#", "#\u200b")


@contextmanager
def type_of(size: float = TEXT, weight: int = REGULAR) -> Iterator[None]:
    imgui.push_font(imgui.get_io().fonts.fonts[weight], size)
    yield
    imgui.pop_font()


def heading(text: str, size: float = TEXT + 1) -> None:
    with type_of(size, BOLD):
        imgui.text_wrapped(text)


def section(title: str) -> None:
    imgui.dummy((0, 4))
    with type_of(SMALL, BOLD):
        imgui.text_colored(MUTED, title.upper())


def note(text: str, colour: Colour = MUTED) -> None:
    imgui.push_style_color(imgui.Col_.text, colour)
    imgui.text_wrapped(text)
    imgui.pop_style_color()


def notice(title: str, detail: str = "") -> None:
    """What a panel says when it has nothing else to show."""
    width, height = imgui.get_content_region_avail()
    imgui.dummy((0, max(height / 2 - 60, 0)))
    for text, size, colour in ((title, HEADING, INK), (detail, TEXT, MUTED)):
        with type_of(size):
            imgui.set_cursor_pos_x(imgui.get_cursor_pos_x() + max(width - imgui.calc_text_size(text).x, 0) / 2)
            note(text, colour)


@contextmanager
def card(name: str, width: float = 0, height: float = 0) -> Iterator[None]:
    """A pale box that scrolls. A size of 0 takes what is left, and a negative one leaves that much."""
    imgui.push_style_color(imgui.Col_.child_bg, CARD)
    imgui.push_style_color(imgui.Col_.border, STRAW)
    imgui.begin_child(name, (width, height), imgui.ChildFlags_.borders)
    imgui.pop_style_color(2)
    yield
    imgui.end_child()


def wrap_before(label: str) -> None:
    """Stay on this line if a button with this label fits."""
    imgui.same_line(0, 4)
    if imgui.get_content_region_avail().x < imgui.calc_text_size(label, hide_text_after_double_hash=True).x + 20:
        imgui.new_line()


def chip(label: str, colour: Colour, chosen: bool = False) -> bool:
    """A small tinted button."""
    imgui.push_style_color(imgui.Col_.button, ink(colour, 0.42 if chosen else 0.22))
    imgui.push_style_color(imgui.Col_.button_hovered, ink(colour, 0.42))
    imgui.push_style_var(imgui.StyleVar_.frame_padding, (8, 3))
    pressed = imgui.button(label)
    imgui.pop_style_var()
    imgui.pop_style_color(2)
    if chosen:
        corners = imgui.get_item_rect_min(), imgui.get_item_rect_max()
        imgui.get_window_draw_list().add_rect(*corners, ink(colour), 9, 2)
    return pressed


def toggle(label: str, on: bool, width: float = 0) -> bool:
    """A button that shows whether it is the chosen one."""
    imgui.push_style_color(imgui.Col_.button, SPROUT if on else SAND)
    imgui.push_style_color(imgui.Col_.button_hovered, SPROUT if on else STRAW)
    pressed = imgui.button(label, (width, 0))
    imgui.pop_style_color(2)
    return pressed


def pressed(key: imgui.Key) -> bool:
    """As a shortcut, and not while typing."""
    return imgui.is_key_pressed(key, repeat=False) and not imgui.get_io().want_text_input


def pick(name: str, chosen: str, choices: Sequence[str], width: float = 150) -> str:
    """A drop-down list."""
    imgui.set_next_item_width(width)
    if imgui.begin_combo(f"##{name}", literal(chosen), imgui.ComboFlags_.height_large):
        for choice in choices:
            if imgui.selectable(literal(choice), choice == chosen)[0]:
                chosen = choice
        imgui.end_combo()
    return chosen


def slider(
    name: str,
    value: float,
    low: float = 0,
    high: float = 1,
    form: str = "%.2f",
    colour: Colour = LEAF,
    width: float = -1,
) -> tuple[bool, float]:
    """Its number stands beside it, where the knob cannot hide it."""
    imgui.set_next_item_width(width - NUMBER)
    imgui.push_style_color(imgui.Col_.slider_grab, colour)
    moved, value = imgui.slider_float(f"##{name}", value, low, high, "", imgui.SliderFlags_.no_input)
    imgui.pop_style_color()
    value = float(form % value) if moved else value
    imgui.same_line()
    imgui.text(form % value)
    return moved, value


def label(text: str, width: float = 0) -> None:
    """Words before a control, on its line."""
    imgui.align_text_to_frame_padding()
    imgui.text(text)
    imgui.same_line(width)


def meter(share: float, width: float, colour: Colour = LEAF) -> None:
    """A bar from 0 to 1, as tall as a line of text."""
    (x, y), height = imgui.get_cursor_screen_pos(), imgui.get_text_line_height()
    draw, top, bottom = imgui.get_window_draw_list(), y + height / 2 - 4, y + height / 2 + 4
    draw.add_rect_filled((x, top), (x + width, bottom), ink(SAND), 4)
    if share > 0.004:
        draw.add_rect_filled((x, top), (x + max(min(share, 1) * width, 3), bottom), ink(colour), 4)
    imgui.dummy((width, height))


def balance(value: float, width: float, below: Colour, above: Colour) -> None:
    """A bar from -1 to 1, which grows from its middle."""
    (x, y), height = imgui.get_cursor_screen_pos(), imgui.get_text_line_height()
    draw, top, bottom, middle = imgui.get_window_draw_list(), y + height / 2 - 4, y + height / 2 + 4, x + width / 2
    draw.add_rect_filled((x, top), (x + width, bottom), ink(SAND), 4)
    left, right = sorted((middle, middle + max(min(value, 1), -1) * width / 2))
    draw.add_rect_filled((left, top), (right, bottom), ink(above if value > 0 else below), 3)
    draw.add_line((middle, top - 2), (middle, bottom + 2), ink(MUTED))
    imgui.dummy((width, height))


def bullet(colour: Colour) -> None:
    (x, y), height = imgui.get_cursor_screen_pos(), imgui.get_text_line_height()
    imgui.get_window_draw_list().add_circle_filled((x + 5, y + height / 2), 4, ink(colour))
    imgui.dummy((10, height))
    imgui.same_line()


def to_the_right(width: float) -> None:
    imgui.same_line()
    imgui.set_cursor_pos_x(imgui.get_cursor_pos_x() + max(imgui.get_content_region_avail().x - width, 0))


def shortened(text: str, width: float) -> str:
    """Text that fits a width, in the current type."""
    return _shortened(text, max(round(width), 1), imgui.get_font_size(), imgui.get_font().font_id)


@lru_cache(maxsize=512)
def _shortened(text: str, width: int, size: float, font: int) -> str:
    full = imgui.calc_text_size(text).x
    return text if full <= width else text[: max(int(len(text) * width / full) - 2, 1)] + "…"
