"""Paints a picture egg with no window on the screen, for the command line."""

import os
import sys

import pyglet
from PIL import Image

from alife.core.errors import AlifeError
from alife.genetics.breeding import Egg
from alife.ui.platform.opening import open_window


def paint_unseen(egg: Egg, whole: bool) -> Image.Image:
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        pyglet.options.headless = True
    try:
        window = open_window(visible=False)
    except AlifeError as error:
        raise AlifeError(
            "painting a picture egg needs OpenGL 3.3, from a display or from EGL (on Debian or Ubuntu: apt install "
            "libegl1 libegl-mesa0 libgl1-mesa-dri). A plain .egg file needs neither"
        ) from error
    from alife.ui.art import Renderer
    from alife.ui.hatchery.card import paint_card

    try:
        return paint_card(egg, Renderer(), whole)
    finally:
        window.close()
