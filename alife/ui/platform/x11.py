"""Where pyglet 2.1 under X11 differs from the other desktops."""

from collections.abc import Callable
from typing import Any

from alife.ui.platform.base import DesktopWindow


class X11Window(DesktopWindow):
    _xdnd_atoms: dict[str, int]
    _xdnd_format: int | None

    def dispatch_event(self, *event: Any) -> None:
        """pyglet counts a sideways scroll to the right, where imgui and macOS count it to the left."""
        match event:
            case "on_mouse_scroll", x, y, right, up:
                event = "on_mouse_scroll", x, y, -right, up
        super().dispatch_event(*event)

    def watch_for_shutdown(self, may_end: Callable[[], bool], end: Callable[[], None]) -> None:
        """Logging out stops the X server, at which Xlib calls its handler and then ends the process."""
        from pyglet.libs.x11 import xlib

        def on_lost_display(display: object) -> int:
            end()
            return 0

        self._io_error_handler = xlib.XIOErrorHandler(on_lost_display)
        xlib.XSetIOErrorHandler(self._io_error_handler)

    def _event_drag_enter(self, event: Any) -> None:
        """pyglet raises on a drag that offers three types or fewer."""
        source, flags, *types = event.xclient.data.l
        if flags & 1:  # the types are listed elsewhere
            super()._event_drag_enter(event)  # type: ignore[misc]
        else:
            files = self._xdnd_atoms["text/uri-list"]
            self._xdnd_source, self._xdnd_version = source, flags >> 24
            self._xdnd_format = files if files in types else None

    def _event_drag_drop(self, event: Any) -> None:
        """pyglet raises on a drop that holds no file."""
        if self._xdnd_format:
            super()._event_drag_drop(event)  # type: ignore[misc]
