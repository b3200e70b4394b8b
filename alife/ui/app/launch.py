"""Checks what the command line asked for, and starts the window. The slow imports wait until it is up."""

from alife.core.errors import AlifeError, unknown
from alife.files.binary.packets import SAVE
from alife.files.storage.vault import presumed_kind
from alife.files.text.toml import locate, read_world
from alife.ui.app.options import VIEWS, Wish
from alife.ui.platform.opening import open_window
from alife.world.spec.storyteller import Storyteller, chosen_difficulty


def launch(wish: Wish) -> None:
    _check(wish)
    window = open_window()
    from alife.ui.app.application import App

    App(window, wish).run()


def _check(wish: Wish) -> None:
    """Catch the mistakes that are quick to find, before a window appears."""
    if wish.screenshot and not wish.screenshot.parent.is_dir():
        raise AlifeError(f"{wish.screenshot.parent}: no such folder")
    if wish.view is not None and wish.view not in VIEWS:
        raise unknown("view", wish.view, VIEWS)
    if wish.portal:
        from alife.pets.portal.folder import Folder

        Folder(wish.portal.expanduser().absolute())
    if wish.difficulty is not None:
        chosen_difficulty(wish.difficulty, Storyteller())
    if wish.source is not None:
        path = locate(wish.source, "world")
        kind = presumed_kind(path)
        if kind is None:
            chosen_difficulty(wish.difficulty or "off", read_world(path).storyteller)
        elif kind is not SAVE:
            raise AlifeError(f"{path}: this is an alife {kind.name}, not a world: run alife, and drop it on the window")
        elif wish.view == "editor":
            raise AlifeError("the editor is for world files, and this is a save")
        elif wish.seed is not None:
            raise AlifeError("--seed is for a new world: a save keeps its own")
