"""Starts the window, or says in one line why it cannot. The slow imports wait until the window is up."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pyglet

from alife.core.errors import AlifeError
from alife.files.packets import SAVE
from alife.files.texts import locate, read_world
from alife.files.vault import presumed_kind
from alife.world.spec.storyteller import Storyteller, chosen_difficulty

if TYPE_CHECKING:
    from alife.ui.desktop.base import DesktopWindow

SIZE, LEAST = (1280, 720), (240, 140)  # points


class Wish(NamedTuple):
    """What the command line asked for."""

    source: str | None = None
    seed: int | None = None
    inspect: bool = False
    screenshot: Path | None = None
    ticks: int = 0
    difficulty: str | None = None  # of the storyteller


def launch(wish: Wish) -> None:
    _check(wish)
    window = open_window()
    from alife.ui.app import App

    App(window, wish).run()


def open_window(visible: bool = True) -> DesktopWindow:
    pyglet.options.debug_gl = False
    pyglet.options.shadow_window = pyglet.compat_platform == "win32"  # where it takes a context to ask for a core one
    try:
        from alife.ui.desktop.window import Window

        window = Window(SIZE, "alife", visible)
    except Exception as error:  # each platform and driver fails in a way of its own
        lack = "no display" if "Display" in type(error).__name__ else "no OpenGL 3.3"
        raise AlifeError(
            f"cannot open a window: there is {lack} here. To run a world without one: alife run meadow --out DIR"
        ) from error
    window.set_minimum_size(*LEAST)
    return window


def _check(wish: Wish) -> None:
    """Catch the mistakes that are quick to find, before a window appears."""
    if wish.screenshot and not wish.screenshot.parent.is_dir():
        raise AlifeError(f"{wish.screenshot.parent}: no such folder")
    if wish.difficulty is not None:
        chosen_difficulty(wish.difficulty, Storyteller())
    if wish.source is not None:
        path = locate(wish.source, "world")
        kind = presumed_kind(path)
        if kind is None:
            chosen_difficulty(wish.difficulty or "off", read_world(path).storyteller)
        elif kind is not SAVE:
            raise AlifeError(f"{path}: this is an alife {kind.name}, not a world: run alife, and drop it on the window")
        elif wish.seed is not None:
            raise AlifeError("--seed is for a new world: a save keeps its own")
