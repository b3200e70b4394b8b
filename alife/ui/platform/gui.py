"""Gives a pyglet window an imgui context of its own.

Panels are laid out in points, from the top left. A point is `pixels_per_point` pixels, which counts the screen's
density and the user's UI scale, once each, so no panel needs to know either.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from string import ascii_lowercase, digits

import pyglet
from imgui_bundle import imgui
from PIL import Image
from pyglet import gl
from pyglet.window import key, mouse

from alife.ui.platform.base import DesktopWindow
from alife.ui.platform.fonts import load_font
from alife.ui.platform.theme import apply_style

BUTTONS = {mouse.LEFT: 0, mouse.RIGHT: 1, mouse.MIDDLE: 2}
SAME_KEYS = ("tab", "home", "end", "insert", "delete", "backspace", "space", "enter", "escape", "minus", "equal")
KEYS: dict[int, imgui.Key] = {
    **{getattr(key, name.upper()): getattr(imgui.Key, name) for name in (*ascii_lowercase, *SAME_KEYS, "period")},
    **{getattr(key, f"_{digit}"): getattr(imgui.Key, f"_{digit}") for digit in digits},
    **{getattr(key, way.upper()): getattr(imgui.Key, f"{way}_arrow") for way in ("left", "right", "up", "down")},
    key.PAGEUP: imgui.Key.page_up,
    key.PAGEDOWN: imgui.Key.page_down,
    key.NUM_ENTER: imgui.Key.keypad_enter,
}
MODIFIERS = {
    imgui.Key.mod_ctrl: (key.MOD_CTRL, key.LCTRL, key.RCTRL),
    imgui.Key.mod_shift: (key.MOD_SHIFT, key.LSHIFT, key.RSHIFT),
    imgui.Key.mod_alt: (key.MOD_ALT, key.LALT, key.RALT),
    imgui.Key.mod_super: (key.MOD_COMMAND, key.LCOMMAND, key.RCOMMAND),
}
CHORDS = key.MOD_CTRL | key.MOD_COMMAND
BUSY = 0.3  # seconds for which input keeps it from being idle
TINY = 0.25  # a scale at which nothing could be read
NOWHERE = -imgui.FLT_MAX


class Gui:
    """Draw with `with gui.frame(): imgui...`, then flip the window. Its event handlers only queue input."""

    def __init__(self, window: DesktopWindow, scale: float = 1.0) -> None:
        self.window, self.scale = window, scale
        window.switch_to()
        self.context = imgui.create_context()
        imgui.set_current_context(self.context)
        self.io = imgui.get_io()
        self.io.set_ini_filename("")
        self.io.config_debug_highlight_id_conflicts = False
        platform = imgui.get_platform_io()
        platform.platform_get_clipboard_text_fn = lambda _: window.get_clipboard_text()
        platform.platform_set_clipboard_text_fn = lambda _, text: window.set_clipboard_text(text)
        self.regular, self.bold = load_font("Regular"), load_font("Bold")
        apply_style()
        imgui.backends.opengl3_init("#version 330 core")
        self._drawn_at = self._touched_at = time.perf_counter()
        window.push_handlers(self)

    @property
    def pixels_per_point(self) -> float:
        return self.scale * self.window.scale

    @property
    def size(self) -> tuple[float, float]:
        """The window's width and height in points."""
        width, height = self.window.get_framebuffer_size()
        return width / self.pixels_per_point, height / self.pixels_per_point

    def is_idle(self, drawn_within: float) -> bool:
        """Whether a frame was begun in the last so many seconds, and nobody has lately touched a key or the mouse."""
        now = time.perf_counter()
        return (
            now - self._drawn_at < drawn_within
            and now - self._touched_at > BUSY
            and not len(self.context.input_events_queue)
        )

    def resize(self, width: float, height: float) -> None:
        """Ask for a size in points, or as near to it as fits on the screen."""
        self.window.fit_on_screen(width * self.scale, height * self.scale)

    def fit(self, wanted: float, smallest: tuple[float, float]) -> None:
        """Take the wanted scale, or a lower one if the window would then have fewer points than the panels need."""
        room = min(have / need for have, need in zip(self.window.get_framebuffer_size(), smallest, strict=True))
        self.scale = max(min(wanted, room / self.window.scale), TINY)

    def point(self, x: float, y: float) -> tuple[float, float]:
        """Where a pyglet mouse event is, in points from the top left."""
        width, height = self.window.get_size()
        per_unit = self.size[0] / max(width, 1)
        return x * per_unit, (height - y) * per_unit

    @contextmanager
    def frame(self) -> Iterator[None]:
        """Make this window's contexts current, and on leaving paint the panels over what is there."""
        self.activate()
        now = time.perf_counter()
        self.io.delta_time, self._drawn_at = max(now - self._drawn_at, 1e-4), now
        self.io.display_size = imgui.ImVec2(*self.size)
        self.io.display_framebuffer_scale = imgui.ImVec2(self.pixels_per_point, self.pixels_per_point)
        imgui.backends.opengl3_new_frame()
        imgui.new_frame()
        yield
        imgui.render()
        imgui.backends.opengl3_render_draw_data(imgui.get_draw_data())

    def activate(self) -> None:
        if gl.current_context is not self.window.context:
            self.window.switch_to()
        imgui.set_current_context(self.context)

    def screenshot(self) -> Image.Image:
        """What has been drawn since the last flip."""
        self.activate()
        size = self.window.get_framebuffer_size()
        pixels = (gl.GLubyte * (4 * size[0] * size[1]))()
        gl.glReadPixels(0, 0, *size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
        return Image.frombytes("RGBA", size, bytes(pixels), "raw", "RGBA", 0, -1).convert("RGB")

    def close(self) -> None:
        """Let go of imgui. Call it before the window closes."""
        self.activate()
        self.window.remove_handlers(self)
        imgui.backends.opengl3_shutdown()
        imgui.destroy_context(self.context)

    @contextmanager
    def _input(self) -> Iterator[imgui.IO]:
        """Events arrive under whichever context drew last."""
        other, self._touched_at = imgui.get_current_context(), time.perf_counter()
        imgui.set_current_context(self.context)
        yield self.io
        if other is not None:
            imgui.set_current_context(other)

    def on_mouse_motion(self, x: float, y: float, *_: float) -> None:
        with self._input() as io:
            io.add_mouse_pos_event(*self.point(x, y))

    on_mouse_drag = on_mouse_enter = on_mouse_motion

    def on_mouse_leave(self, x: float, y: float) -> None:
        width, height = self.window.get_size()
        if not (0 < x < width - 1 and 0 < y < height - 1):  # window managers also send one with each click
            with self._input() as io:
                io.add_mouse_pos_event(NOWHERE, NOWHERE)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int, down: bool = True) -> None:
        self.on_mouse_motion(x, y)
        if button in BUTTONS:
            with self._input() as io:
                io.add_mouse_button_event(BUTTONS[button], down)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.on_mouse_press(x, y, button, modifiers, down=False)

    def on_mouse_scroll(self, x: float, y: float, across: float, up: float) -> None:
        with self._input() as io:
            io.add_mouse_wheel_event(across, up)

    def on_key_press(self, symbol: int, modifiers: int, down: bool = True) -> bool | None:
        with self._input() as io:
            for modifier, (mask, *symbols) in MODIFIERS.items():
                if down and symbol in KEYS and modifiers & mask & CHORDS:
                    io.add_key_event(modifier, False)  # pressed afresh, it cannot be let go in the key's own frame
                io.add_key_event(modifier, down if symbol in symbols else bool(modifiers & mask))
            if symbol in KEYS:
                io.add_key_event(KEYS[symbol], down)
        return pyglet.event.EVENT_HANDLED if symbol == key.ESCAPE else None  # or pyglet would close the window

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.on_key_press(symbol, modifiers, down=False)

    def on_text(self, text: str) -> None:
        with self._input() as io:
            io.add_input_characters_utf8("".join(c for c in text if c >= " "))

    def on_activate(self) -> None:
        with self._input() as io:
            io.add_focus_event(True)

    def on_deactivate(self) -> None:
        with self._input() as io:
            io.add_focus_event(False)
