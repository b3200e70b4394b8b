"""What a file that was dropped on the window, or chosen in its dialog, turns out to hold."""

from pathlib import Path
from typing import NamedTuple

from alife.core.errors import AlifeError
from alife.files.binary.packets import SAVE
from alife.files.binary.sharing import read_shared
from alife.files.creatures_games import Descendant, import_creature, is_classic
from alife.files.storage.disk import naming
from alife.files.storage.vault import presumed_kind
from alife.files.text.toml import CLASSIC_SUFFIXES, hint_at, is_genome, read_toml
from alife.ui.hatchery.entry import Entry


class WorldFile(NamedTuple):
    """A save or a world file, which is not read until it is opened."""

    path: Path


def arrival(path: Path) -> WorldFile | Descendant | Entry:
    """By its contents, whatever it is called."""
    with naming(path):
        if not path.is_file():
            raise AlifeError("not a file")
    path = path.absolute()  # so that it is never taken for a shipped name
    if (kind := presumed_kind(path)) is SAVE:
        return WorldFile(path)
    if kind is None:
        if is_classic(path) or path.suffix.lower() in CLASSIC_SUFFIXES:
            return import_creature(path)
        if path.suffix.lower() != ".toml":
            hint = f": {hint}" if (hint := hint_at(path)) else ""
            raise AlifeError(f"{path.name} is not an egg, a creature, a genome, a world or a save{hint}")
        if not is_genome(read_toml(path)):
            return WorldFile(path)
    return Entry(*read_shared(path))
