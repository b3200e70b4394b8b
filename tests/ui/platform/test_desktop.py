"""Each desktop's window, fed what that desktop would send. What needs the real Windows is tested only there."""

import ctypes
import subprocess
import sys
from types import SimpleNamespace

import pyglet.app
import pytest
from pyglet.window import BaseWindow, key

from alife.ui.platform import macos, windows
from alife.ui.platform.base import Area, DesktopWindow
from alife.ui.platform.macos import MacWindow
from alife.ui.platform.opening import open_window
from alife.ui.platform.windows import WindowsWindow
from alife.ui.platform.x11 import X11Window

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="it calls Windows itself")


class Recorder(BaseWindow):
    """In the place of pyglet's window for a platform: it notes what reaches it."""

    scale, context = 1.0, None

    def __init__(self):
        self.events, self.extent, self.location, self._event_handlers = [], None, (0, 0), {}

    def __del__(self):
        pass

    def dispatch_event(self, *event):
        self.events.append(event)

    def flip(self):
        self.events.append("flip")

    def set_size(self, *size):
        self.extent = size

    def set_location(self, *location):
        self.location = location

    def get_location(self):
        return self.location

    def set_clipboard_text(self, text):
        self.clipboard = text.encode("utf-16-le")[: 2 * len(text)].decode("utf-16-le").rstrip("\0")


def fake(kind, **attributes):
    window = type("Fake", (kind, Recorder), attributes)
    window.__abstractmethods__ = frozenset()
    return window()


def keys_down(window):
    last = {symbol: name for name, symbol, _ in window.events}
    return {symbol for symbol, name in last.items() if name == "on_key_press"}


def test_on_macos_no_key_sticks_after_a_command_shortcut():
    window = fake(MacWindow)
    window.dispatch_event("on_key_press", key.LEFT, 0)
    assert keys_down(window) == {key.LEFT}
    window.dispatch_event("on_key_press", key.LCOMMAND, key.MOD_COMMAND)
    window.dispatch_event("on_key_press", key.V, key.MOD_COMMAND)
    assert ("on_key_press", key.V, key.MOD_COMMAND) in window.events
    assert keys_down(window) == {key.LCOMMAND}


@pytest.mark.parametrize(("kind", "sent"), [(MacWindow, (1, -1)), (X11Window, (-1, 1))])
def test_scrolling_up_and_left_is_positive_everywhere(kind, sent):
    window = fake(kind)
    window.dispatch_event("on_mouse_scroll", 5, 6, *sent)
    assert window.events == [("on_mouse_scroll", 5, 6, 1, 1)]


@pytest.mark.parametrize(("saved", "reply"), [(True, macos.TERMINATE_NOW), (False, macos.TERMINATE_CANCEL)])
def test_on_macos_quitting_waits_for_the_save(monkeypatch, saved, reply):
    methods, ended = {}, []
    delegate = SimpleNamespace(method=lambda _: lambda method: methods.update({method.__name__: method}))
    cocoa = SimpleNamespace(_AppDelegate_Implementation=SimpleNamespace(_AppDelegate=delegate))
    loop = SimpleNamespace(NSApp=SimpleNamespace(setDelegate_=lambda _: None), appdelegate=None)
    monkeypatch.setitem(sys.modules, "pyglet.app.cocoa", cocoa)
    monkeypatch.setattr(pyglet.app, "platform_event_loop", loop)
    fake(MacWindow).watch_for_shutdown(lambda: saved, lambda: ended.append(True))
    assert methods["applicationShouldTerminate_"](None, None) == reply
    assert bool(ended) == saved


def test_on_windows_an_emoji_is_typed_and_copied_whole():
    window = fake(WindowsWindow)
    for unit in ("a", "\ud83d", "\ude00", "\ud83d", "猫"):
        window.dispatch_event("on_text", unit)
    assert [text for _, text in window.events] == ["a", "😀", "猫"]
    window.set_clipboard_text("😀😀 Pip")
    assert window.clipboard == "😀😀 Pip"


def test_on_windows_logging_off_and_closing_the_console_end_the_game_but_a_cancelled_shutdown_does_not(monkeypatch):
    window, ended, console = fake(WindowsWindow, _hwnd=1), [], []

    def send(hwnd, message, *words):
        window._event_handlers[message](message, *words)

    system = SimpleNamespace(SendMessageW=send, SetConsoleCtrlHandler=lambda handler, _: console.append(handler))
    monkeypatch.setattr(windows, "_library", lambda name: system)
    window.watch_for_shutdown(lambda: True, lambda: ended.append(True))
    send(1, windows.WM_ENDSESSION, 0, 0)
    assert not console[0](0)  # Ctrl-C is left to Python
    assert not ended
    send(1, windows.WM_ENDSESSION, 1, 0)
    console[0](windows.CTRL_CLOSE_EVENT)
    assert len(ended) == 2


def test_a_window_that_is_being_dragged_is_not_flipped_unpainted(monkeypatch):
    window = fake(DesktopWindow)
    monkeypatch.setattr(pyglet.app, "windows", [window])
    pyglet.app.EventLoop._redraw_windows(0)
    assert not window.events


@pytest.mark.parametrize(
    ("scale", "size", "location"),
    [(1, (1280, 720), (200, 200)), (1.25, (1600, 900), (200, 120)), (1.5, (1904, 980), (8, 40))],
)
def test_a_window_lands_wholly_on_a_scaled_screen(scale, size, location):
    window = fake(DesktopWindow, scale=scale, room=lambda _: Area(8, 40, 1904, 980))
    window.location = 200, 200
    window.fit_on_screen(1280, 720)
    assert (window.extent, window.location) == (size, location)


@on_windows
def test_on_windows_the_context_is_a_core_one():
    check = """
from alife.ui.app.launch import open_window
window = open_window(visible=False)
from pyglet import gl
profile = gl.GLint()
gl.glGetIntegerv(gl.GL_CONTEXT_PROFILE_MASK, profile)
assert profile.value == gl.GL_CONTEXT_CORE_PROFILE_BIT, profile
"""
    result = subprocess.run([sys.executable, "-c", check], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


@pytest.fixture
def window(monkeypatch):
    window = open_window(visible=False)
    monkeypatch.setattr(window, "_enable_event_queue", False)  # as in the event loop
    yield window
    window.close()


@on_windows
def test_on_windows_a_window_too_large_is_framed_within_the_work_area(window):
    user32, frame, work = ctypes.WinDLL("user32"), ctypes.wintypes.RECT(), ctypes.wintypes.RECT()
    window.set_location(300, 300)
    window.fit_on_screen(9000, 9000)
    user32.GetWindowRect(window._hwnd, ctypes.byref(frame))
    user32.SystemParametersInfoW(0x30, 0, ctypes.byref(work), 0)  # SPI_GETWORKAREA
    assert bytes(frame) == bytes(work)


@on_windows
def test_on_windows_real_messages_reach_the_game(window):
    heard, send = [], ctypes.WinDLL("user32").SendMessageW
    window.push_handlers(on_text=heard.append)
    window.watch_for_shutdown(lambda: True, lambda: heard.append("end"))
    for message, word in ((0x102, 0xD83D), (0x102, 0xDE00), (windows.WM_ENDSESSION, 1)):  # 0x102 is WM_CHAR
        send(window._hwnd, message, word, 0)
    ctypes.WinDLL("kernel32").SetConsoleCtrlHandler(window._console_handler, False)
    assert heard == ["😀", "end"]
