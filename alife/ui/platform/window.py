"""The window of the desktop that this is. Importing it connects to the display."""

import sys

import pyglet
from pyglet import gl

if pyglet.options.headless:
    from alife.ui.platform.base import DesktopWindow as Native
elif sys.platform == "darwin":
    from alife.ui.platform.macos import MacWindow as Native
elif sys.platform == "win32":
    from alife.ui.platform.windows import WindowsWindow as Native
else:
    from alife.ui.platform.x11 import X11Window as Native

SURFACE = {"major_version": 3, "minor_version": 3, "forward_compatible": True, "double_buffer": True}
SURFACE |= {"red_size": 8, "green_size": 8, "blue_size": 8}  # or the pale tints band


class Window(Native, pyglet.window.Window):
    """Resizable, open to dropped files, and with an OpenGL 3.3 core context."""

    def __init__(self, size: tuple[int, int], caption: str, visible: bool = True, vsync: bool = True) -> None:
        config = gl.Config(**SURFACE)  # type: ignore[abstract]
        super().__init__(*size, caption, resizable=True, visible=visible, vsync=vsync, file_drops=True, config=config)
        if not self.context.get_info().have_version(3, 3):
            raise gl.ContextException
