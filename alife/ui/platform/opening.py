"""Opens a window, or says in one line why it cannot."""

from typing import TYPE_CHECKING

import pyglet

from alife.core.errors import AlifeError

if TYPE_CHECKING:
    from alife.ui.platform.base import DesktopWindow


SIZE, LEAST = (1280, 720), (240, 140)  # points


def open_window(visible: bool = True) -> "DesktopWindow":
    pyglet.options.debug_gl = False
    pyglet.options.shadow_window = pyglet.compat_platform == "win32"  # where it takes a context to ask for a core one
    try:
        from alife.ui.platform.window import Window

        window = Window(SIZE, "alife", visible)
    except Exception as error:  # each platform and driver fails in a way of its own
        lack = "no display" if "Display" in type(error).__name__ else "no OpenGL 3.3"
        raise AlifeError(
            f"cannot open a window: there is {lack} here. To run a world without one: alife run meadow --out DIR"
        ) from error
    window.set_minimum_size(*LEAST)
    return window
