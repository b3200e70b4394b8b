"""Import from the Creatures games. docs/guide/creatures-import.md says what carries over."""

from pathlib import Path

from alife.files.creatures_games.containers import FILE_LIMIT, SNIFF, recognises
from alife.files.creatures_games.descent import Descendant, descend
from alife.files.storage.disk import naming, read
from alife.files.text.toml import stock_genome

__all__ = ["Descendant", "import_creature", "is_classic"]


def is_classic(path: Path) -> bool:
    """Whether a file starts as one from the Creatures games does, whatever its name."""
    with naming(path), path.open("rb") as file:
        return recognises(file.read(SNIFF))


def import_creature(path: Path, which: int = 1) -> Descendant:
    """A descendant of the creature in a .gen, .creature or .exp file. `which` picks among several genomes."""
    content, stock = read(path, FILE_LIMIT), stock_genome()
    with naming(path):
        return descend(content, stock, which)
