"""Mends file drops under X11, where pyglet 2.1 raises on a drag that offers three types or fewer, or no file."""

from typing import Any


def mend_file_drops(window: Any) -> None:
    if not hasattr(window, "_event_drag_enter"):
        return
    enter, drop = window._event_drag_enter, window._event_drag_drop

    def on_enter(event: Any) -> None:
        source, flags, *types = event.xclient.data.l
        if flags & 1:  # the types are listed elsewhere
            enter(event)
        else:
            files = window._xdnd_atoms["text/uri-list"]
            window._xdnd_source, window._xdnd_version = source, flags >> 24
            window._xdnd_format = files if files in types else None

    window._event_drag_enter = on_enter
    window._event_drag_drop = lambda event: drop(event) if window._xdnd_format else None
