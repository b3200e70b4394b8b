"""Where a frame's panels are."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from imgui_bundle import imgui

from alife.ui.platform import theme
from alife.ui.platform.gui import Gui
from alife.ui.platform.theme import Colour, packed
from alife.ui.widgets.controls import MARGIN, writing_paper

LEFT_WIDTH, RIGHT_WIDTH = 284, 262  # of the panels at each side
OPENING_FRAMES = 5  # that typing waits for a text field to take the keyboard
NAME_TAG = 24  # points, under a creature
FLAGS = imgui.WindowFlags_
FIXED = FLAGS.no_title_bar | FLAGS.no_move | FLAGS.no_resize | FLAGS.always_auto_resize | FLAGS.no_nav
FIXED |= FLAGS.no_focus_on_appearing | FLAGS.no_saved_settings


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom


class Layout:
    """Where this frame's panels are, so that the hand keeps off them and the guide can point at them."""

    def __init__(self, gui: Gui) -> None:
        self._gui = gui
        self.width, self.height = gui.size
        self.panels: dict[str, Box] = {}
        self.marks: dict[str, Box] = {}
        self.modal = False
        self.sides = 0.0, self.width  # of the aisle
        self._focus, self._opening = "", 0
        self._before: dict[str, Box] = {}  # the last frame's panels
        self._pointed_at: set[str] = set()

    def begin(self) -> None:
        under = {name for name, box in self.panels.items() if box.holds(*imgui.get_mouse_pos())}
        settled = {name for name in under if self.panels[name] == self._before.get(name)}
        resized = (self.width, self.height) != self._gui.size
        self._pointed_at = set() if resized else settled | (under & self._pointed_at)
        self._before, self._opening = self.panels, max(self._opening - 1, 0)
        self.width, self.height = self._gui.size
        self.panels, self.marks, self.modal = {}, {}, False
        self.sides = LEFT_WIDTH + 2 * MARGIN, self.width - RIGHT_WIDTH - 2 * MARGIN

    def aisle(self, width: float) -> tuple[float, float]:
        """The middle and the width of a panel that keeps between those at the sides."""
        left, right = self.sides
        width = min(width, right - left)
        return min(max(self.width / 2, left + width / 2), right - width / 2), width

    def clearing(self) -> Box:
        """The middle of the window, where a creature is under no panel."""
        top = max(
            (self.panels[name].bottom for name in ("guide", "lesson", "danger") if name in self.panels), default=0
        )
        return Box(self.sides[0], top + MARGIN, self.sides[1], self.floor - NAME_TAG)

    @property
    def floor(self) -> float:
        """The top of the panels at the bottom of the middle."""
        return self.panels.get("tricks", self.panels["palette"]).top

    def is_pointed_at(self, panel: str) -> bool:
        """Then what is on it must keep still, or the next click would land on something else."""
        return panel in self._pointed_at

    @property
    def is_opening_field(self) -> bool:
        """A text field has been asked to take the keyboard, and has not got it yet."""
        return self._opening > 0

    def is_open(self, point: tuple[float, float]) -> bool:
        """Whether the world shows at a point."""
        x, y = point
        covered = any(box.holds(x, y) for box in self.panels.values())
        return 0 < x < self.width - 1 and 1 < y < self.height and not (covered or self.modal)

    @contextmanager
    def panel(
        self, name: str, x: float, y: float, pivot: tuple[float, float] = (0, 0), *,
        width: float = 0, tallest: float = 0, padding: float = 12, edge: Colour = theme.BARK, solid: bool = True,
    ) -> Iterator[None]:  # fmt: skip
        """A card as large as what is on it, with its `pivot` at a point. Clicks pass through one that is not solid."""
        if self.is_pointed_at(name):
            box = self._before[name]
            y, pivot = min(box.top, max(self.height - MARGIN - (box.bottom - box.top), 0)), (pivot[0], 0)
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

    @contextmanager
    def card(self, name: str, box: Box) -> Iterator[None]:
        """A panel that fills a box."""
        with self.panel(name, box.left, box.top, width=box.right - box.left):
            imgui.begin_child("inside", (0, max(box.bottom - box.top - 20, 1)), 0, FLAGS.no_scrollbar)
            yield
            imgui.end_child()

    def mark(self, name: str) -> None:
        """Remember where the last widget is."""
        self.marks[name] = Box(*imgui.get_item_rect_min(), *imgui.get_item_rect_max())

    def focus(self, field: str) -> None:
        """Give the keyboard to a text field when it is next drawn."""
        self._focus, self._opening = field, OPENING_FRAMES

    def text_field(self, name: str, text: str, hint: str = "", width: float = -1) -> tuple[bool, str]:
        """Whether Enter was pressed, and the text."""
        if self._focus == name:
            imgui.set_keyboard_focus_here()
            self._focus = ""
        imgui.set_next_item_width(width)
        flags = imgui.InputTextFlags_.enter_returns_true | imgui.InputTextFlags_.auto_select_all
        with writing_paper():
            result = imgui.input_text_with_hint(f"##{name}", hint, text, flags)
        if imgui.is_item_active() and not self._focus:
            self._opening = 0
        return result
