"""The pieces that panels are made of."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from imgui_bundle import imgui

from alife.ui import theme
from alife.ui.gui import Gui
from alife.ui.theme import Colour, packed

MARGIN = 10.0  # between panels, and from the window's edge
LEFT_WIDTH, RIGHT_WIDTH = 284, 262  # of the panels at each side
WIDEST_TIP = 440
UNDRAWABLE = re.compile(r"[\x00-\x1f\ud800-\udfff]")
FLAGS = imgui.WindowFlags_
FIXED = FLAGS.no_title_bar | FLAGS.no_move | FLAGS.no_resize | FLAGS.always_auto_resize | FLAGS.no_nav
FIXED |= FLAGS.no_focus_on_appearing | FLAGS.no_saved_settings


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Layout:
    """Where this frame's panels are, so that the hand keeps off them and the guide can point at them."""

    def __init__(self, gui: Gui) -> None:
        self._gui = gui
        self.width, self.height = gui.size
        self.panels: dict[str, Box] = {}
        self.marks: dict[str, Box] = {}
        self.modal = False
        self.sides = 0.0, self.width  # of the aisle
        self._focus = ""

    def begin(self) -> None:
        self.width, self.height = self._gui.size
        self.panels, self.marks, self.modal = {}, {}, False
        self.sides = LEFT_WIDTH + 2 * MARGIN, self.width - RIGHT_WIDTH - 2 * MARGIN

    def aisle(self, width: float) -> tuple[float, float]:
        """The middle and the width of a panel that keeps between those at the sides."""
        left, right = self.sides
        width = min(width, right - left)
        return min(max(self.width / 2, left + width / 2), right - width / 2), width

    def is_open(self, point: tuple[float, float]) -> bool:
        """Whether the world shows at a point."""
        x, y = point
        covered = any(box.left <= x <= box.right and box.top <= y <= box.bottom for box in self.panels.values())
        return 0 < x < self.width - 1 and 1 < y < self.height and not (covered or self.modal)

    @contextmanager
    def panel(
        self, name: str, x: float, y: float, pivot: tuple[float, float] = (0, 0), *,
        width: float = 0, tallest: float = 0, padding: float = 12, edge: Colour = theme.BARK, solid: bool = True,
    ) -> Iterator[None]:  # fmt: skip
        """A card as large as what is on it, with its `pivot` at a point. Clicks pass through one that is not solid."""
        imgui.set_next_window_pos((x, y), imgui.Cond_.always, pivot)
        imgui.set_next_window_size_constraints((width, 0), (width or self.width, tallest or self.height))
        imgui.push_style_var(imgui.StyleVar_.window_padding, (padding, round(0.85 * padding)))
        imgui.push_style_color(imgui.Col_.border, edge)
        imgui.begin(name, flags=FIXED | (0 if solid else FLAGS.no_inputs) | (0 if tallest else FLAGS.no_scrollbar))
        imgui.pop_style_color()
        imgui.pop_style_var()
        (left, top), (across, down) = imgui.get_window_pos(), imgui.get_window_size()
        if not imgui.is_window_appearing():
            shadow = (left + 1, top + down - 28), (left + across + 1, top + down + 4)
            imgui.get_background_draw_list().add_rect_filled(*shadow, packed(theme.INK, 0.22), 15)
        (self.panels if solid else self.marks)[name] = Box(left, top, left + across, top + down)
        yield
        imgui.end()

    def mark(self, name: str) -> None:
        """Remember where the last widget is."""
        self.marks[name] = Box(*imgui.get_item_rect_min(), *imgui.get_item_rect_max())

    def focus(self, field: str) -> None:
        """Give the keyboard to a text field when it is next drawn."""
        self._focus = field

    def text_field(self, name: str, text: str, hint: str = "", width: float = -1) -> tuple[bool, str]:
        """Whether Enter was pressed, and the text."""
        if self._focus == name:
            imgui.set_keyboard_focus_here()
            self._focus = ""
        imgui.set_next_item_width(width)
        flags = imgui.InputTextFlags_.enter_returns_true | imgui.InputTextFlags_.auto_select_all
        with _writing_paper():
            return imgui.input_text_with_hint(f"##{name}", hint, text, flags)


def text_area(name: str, text: str, hint: str, height: float) -> str:
    """A field of several lines."""
    (x, y), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
    with _writing_paper(), coloured(frame_bg=theme.CLEAR):
        paint = imgui.get_window_draw_list()
        paint.add_rect_filled((x, y), (x + width, y + height), packed(theme.WHITE), 9)
        if not text:
            paint.add_text((x + 9, y + 5), packed(theme.MUTED), hint)
        drawable = "\n".join(map(plain, text.split("\n")))
        return imgui.input_text_multiline(f"##{name}", drawable, (width, height), imgui.InputTextFlags_.word_wrap)[1]


@contextmanager
def _writing_paper() -> Iterator[None]:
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
    if left <= MARGIN:
        imgui.set_next_window_pos((right + MARGIN / 2, level))
    elif right >= imgui.get_io().display_size.x - MARGIN - 1:
        imgui.set_next_window_pos((left - MARGIN / 2, level), pivot=(1, 0))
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
