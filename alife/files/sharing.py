"""Naming and writing the files that people pass around, without losing one that is already there."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from PIL.Image import Image

from alife.core.errors import AlifeError
from alife.files.creatures import encode_creature, read_creature
from alife.files.disk import naming, write
from alife.files.eggs import encode_egg, load_egg
from alife.files.packets import CREATURE, head_of, kind_of, read_packet
from alife.files.pictures import embed
from alife.genetics.breeding import Egg
from alife.world.archive.travel import Traveller

UNSAFE = re.compile(r'[<>:"/\\|?*.~]')
MISLEADING = (".toml", ".jpg", ".jpeg", ".gif", ".webp", ".csv", ".json", ".txt")
DEVICE = re.compile(r"con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]", re.IGNORECASE)  # as Windows names them


def free_path(folder: Path, title: str, suffix: str) -> Path:
    """A file name in the folder that is not taken, and is safe on any system whatever the title holds."""
    return next(free_paths(folder, title, suffix))


def free_paths(folder: Path, title: str, suffix: str) -> Iterator[Path]:
    words = UNSAFE.sub(" ", "".join(filter(str.isprintable, title))).split()
    stem = " ".join(words).lstrip("- ") or "unnamed"
    stem += "_" if DEVICE.fullmatch(stem) else ""
    paths = (folder / f"{stem}{f' {number}' if number > 1 else ''}{suffix}" for number in count(1))
    return (path for path in paths if not path.exists())


def packet_of(egg: Egg, traveller: Traveller | None = None) -> bytes:
    """An egg file; or a creature file, which takes its name and note from the egg."""
    return encode_creature(replace(traveller, egg=egg)) if traveller else encode_egg(egg)


def read_shared(path: Path) -> tuple[Egg, Traveller | None]:
    """The egg in an egg, a picture, a creature or a genome, and the whole creature if there is one."""
    traveller = read_creature(path) if kind_of(path) is CREATURE else None
    return traveller.egg if traveller else load_egg(path.absolute()), traveller


def write_shared(path: Path, packet: bytes, paint: Callable[[], Image], keep: bool = True) -> Path | None:
    """Write an egg or a creature; a PNG has it inside what `paint` makes. Only a file of the same kind is replaced.

    With `keep`, a different one that was there is first copied to a new name, which is returned.
    """
    old = _replaced(path, packet)
    content, kept = embed(paint(), packet) if path.suffix.lower() == ".png" else packet, None
    if keep and old not in (None, packet):
        with naming(path):
            kept, whole = free_path(path.parent, f"{path.stem} (replaced)", path.suffix), path.read_bytes()
        write(kept, whole)
    write(path, content)
    return kept


def check_shareable(path: Path, packet: bytes) -> None:
    """Refuse, before long work, a path that `write_shared` would."""
    with naming(path):
        path.parent.stat()
    _replaced(path, packet)


def _replaced(path: Path, packet: bytes) -> bytes | None:
    """The packet that a file holds, which must be of the same kind as the new one."""
    with naming(path):
        if not (path.exists() and path.stat().st_size):
            if path.suffix.lower() in MISLEADING:
                raise AlifeError("that is the name of another sort of file: end it with .egg, .pet or .png")
            return None
        kind = head_of(packet)[0]
        with suppress(AlifeError):  # such as a picture with no egg in it
            if head_of(old := read_packet(path))[0] is kind:
                return old
        raise AlifeError(f"will not write over this file, which is not an alife {kind and kind.name}")
