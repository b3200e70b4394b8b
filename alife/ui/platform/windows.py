"""Where pyglet 2.1 on Windows differs from the other desktops."""

import codecs
import ctypes
from collections.abc import Callable
from ctypes import wintypes
from functools import cached_property
from typing import Any

from alife.ui.platform.base import Area, DesktopWindow

WM_ENDSESSION = 0x16
CTRL_CLOSE_EVENT = 2
MONITOR_DEFAULTTONEAREST = 2


class MonitorInfo(ctypes.Structure):
    _fields_ = (("size", wintypes.DWORD), ("whole", wintypes.RECT), ("work", wintypes.RECT), ("flags", wintypes.DWORD))


class WindowsWindow(DesktopWindow):
    _hwnd: int
    _event_handlers: dict[int, Callable[[int, int, int], int]]
    _client_to_window_pos: Callable[[int, int], tuple[int, int]]
    _client_to_window_size_dpi: Callable[[int, int], tuple[int, int]]

    @cached_property
    def _typing(self) -> codecs.IncrementalDecoder:
        return codecs.getincrementaldecoder("utf-16-le")("ignore")

    def dispatch_event(self, *event: Any) -> None:
        """An emoji is typed as two halves, which pyglet passes on one at a time."""
        if event[0] != "on_text":
            super().dispatch_event(*event)
        elif text := self._typing.decode(event[1].encode("utf-16-le", "surrogatepass")):
            super().dispatch_event("on_text", text)

    def set_clipboard_text(self, text: str) -> None:
        """pyglet allows two bytes a character, and an emoji takes four."""
        super().set_clipboard_text(text.ljust(len(text.encode("utf-16-le")) // 2, "\0"))

    def room(self) -> Area:
        """The monitor, less the taskbar and the window's own frame."""
        user32, info = _library("user32"), MonitorInfo(ctypes.sizeof(MonitorInfo))
        user32.MonitorFromWindow.restype = wintypes.HMONITOR
        monitor = user32.MonitorFromWindow(wintypes.HWND(self._hwnd), MONITOR_DEFAULTTONEAREST)
        user32.GetMonitorInfoW(wintypes.HMONITOR(monitor), ctypes.pointer(info))
        (left, top), (wider, taller) = self._client_to_window_pos(0, 0), self._client_to_window_size_dpi(0, 0)
        work = info.work
        return Area(work.left - left, work.top - top, work.right - work.left - wider, work.bottom - work.top - taller)

    def watch_for_shutdown(self, may_end: Callable[[], bool], end: Callable[[], None]) -> None:
        """Windows ends the process as soon as it has answered a log-off, a shutdown or the closing of its console."""

        def on_end_session(message: int, ending: int, reason: int) -> int:
            if ending:
                end()
            return 0

        def on_console_event(event: int) -> bool:
            """This runs on a thread of its own, which waits here until the window's thread has answered."""
            if event == CTRL_CLOSE_EVENT:
                _library("user32").SendMessageW(wintypes.HWND(self._hwnd), WM_ENDSESSION, 1, 0)
            return False

        self._event_handlers[WM_ENDSESSION] = on_end_session
        self._console_handler = ctypes.CFUNCTYPE(wintypes.BOOL, wintypes.DWORD)(on_console_event)
        _library("kernel32").SetConsoleCtrlHandler(self._console_handler, True)


def _library(name: str) -> Any:
    """A handle apart from pyglet's, which declares argument types of its own."""
    return ctypes.WinDLL(name)  # type: ignore[attr-defined, unused-ignore]
