"""What a file that was dropped on the window, or chosen in its dialog, turns out to hold."""

from pathlib import Path
from typing import NamedTuple

from alife.core.errors import AlifeError
from alife.files.classic import Descendant, import_creature, is_classic
from alife.files.disk import naming
from alife.files.packets import SAVE, kind_of
from alife.files.sharing import read_shared
from alife.files.texts import read_toml
from alife.files.vault import earlier_saves
from alife.ui.hatchery.entry import Entry

CLASSIC_SUFFIXES = (".gen", ".creature", ".exp")
EGG_SUFFIXES = (".egg", ".png", ".pet", ".toml", *CLASSIC_SUFFIXES)
WORLD_SUFFIXES = (".save", ".toml")


class WorldFile(NamedTuple):
    """A save or a world file, which is not read until it is opened."""

    path: Path


def arrival(path: Path) -> WorldFile | Descendant | Entry:
    """By its contents, whatever it is called."""
    with naming(path):
        if not path.is_file():
            raise AlifeError("not a file")
    path = path.absolute()  # so that it is never taken for a shipped name
    if earlier_saves(path) or (kind := kind_of(path)) is SAVE:
        return WorldFile(path)
    if kind is None:
        if is_classic(path) or path.suffix.lower() in CLASSIC_SUFFIXES:
            return import_creature(path)
        if path.suffix.lower() != ".toml":
            raise AlifeError(f"{path.name} is not an egg, a creature, a genome, a world or a save{_hint(path)}")
        if "land" in read_toml(path):
            return WorldFile(path)
    return Entry(*read_shared(path))


def _hint(path: Path) -> str:
    converted = path.suffix.lower() in (".jpg", ".jpeg", ".webp", ".avif", ".gif")
    return ". A picture egg is a PNG, and loses its egg if it is converted: ask for the original file" * converted
