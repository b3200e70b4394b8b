"""The one rule for every file that alife writes for its user.

1. A file of another kind is never replaced. Its contents tell its kind.
2. A new file does not take a suffix that belongs to another kind.
3. A different file of the same kind is first copied, as `pip (replaced).egg`. `force` does without the copy, and means
   nothing else. A writer passes it too for a file of its own that nobody has changed.
"""

import filecmp
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import Enum
from itertools import count
from pathlib import Path

from alife.core.errors import AlifeError
from alife.files.binary import packets
from alife.files.binary.pictures import PNG_SIGNATURE, carries_payload
from alife.files.storage.disk import followed, naming, write
from alife.files.text.toml import CLASSIC_SUFFIXES, is_genome, read_toml

Tell = Callable[[str], None]
KEPT = "what {} held before is now in {}"


class Output(Enum):
    """A kind of file that alife writes: what it is called, and its suffixes, the usual one first."""

    EGG = "an egg", ".egg"
    CREATURE = "a whole creature", ".pet", ".egg"  # it serves as an egg too
    SAVE = "a save", ".save"
    PARCEL = "a parcel", ".parcel"
    PICTURE_EGG = "a picture egg", ".png"
    PICTURE_CREATURE = "a picture with a whole creature in it", ".png"
    PICTURE = "a plain picture", ".png"
    GENOME = "a genome", ".toml", ".txt"
    EVENTS = "an event log", ".parquet"
    TEXT = "a table or other text", ".csv", ".html", ".nwk", ".txt"

    def __init__(self, title: str, *suffixes: str) -> None:
        self.title, self.suffixes = title, suffixes


PACKETS = {packets.EGG: Output.EGG, packets.CREATURE: Output.CREATURE, packets.SAVE: Output.SAVE}
PACKETS[packets.PARCEL] = Output.PARCEL
IN_A_PICTURE = {Output.EGG: Output.PICTURE_EGG, Output.CREATURE: Output.PICTURE_CREATURE}
PHOTOGRAPHS = (".jpg", ".jpeg", ".gif", ".webp", ".avif", ".bmp", ".tif", ".tiff", ".svg")
DOCUMENTS = (".pdf", ".htm", ".json", ".tsv", ".md", ".py", ".zip", ".docx", ".xlsx")
TAKEN = {*PHOTOGRAPHS, *DOCUMENTS, *CLASSIC_SUFFIXES, *(suffix for kind in Output for suffix in kind.suffixes)}


def check_output(path: Path, kind: Output) -> None:
    """Refuse, before any work and with no trace, a place where this kind of file may not go."""
    with naming(path):
        target = followed(path)
        if not target.parent.is_dir():
            raise AlifeError("no such folder")
        if target.exists() and not target.is_file():
            raise AlifeError("this is a folder: name a file" if target.is_dir() else "this is not an ordinary file")
        if not all(os.access(place, os.W_OK) for place in (target, target.parent) if place.exists()):
            raise AlifeError("this file or its folder is read-only")
        if not _is_blank(target):
            if (found := _kind_at(target)) is not kind:
                what = f"{found.title}, not" if found else "not"
                raise AlifeError(f"will not write over this file, which is {what} {kind.title}")
        elif {path.suffix.lower(), target.suffix.lower()} & TAKEN.difference(kind.suffixes):
            raise AlifeError(f"that name is for another kind of file: {kind.title} ends in {kind.suffixes[0]}")


@contextmanager
def replacing(path: Path, kind: Output, force: bool = False, tell: Tell | None = None) -> Iterator[None]:
    """Apply the rule around code that writes a file in one step. If the file ends as it was, no copy is left."""
    check_output(path, kind)
    target = followed(path)
    if force or _is_blank(target):
        yield
        return
    copy = _copy_aside(target)
    try:
        yield
    finally:
        with naming(path):
            filecmp.clear_cache()
            if target.exists() and filecmp.cmp(target, copy, shallow=False):
                copy.unlink()
            elif tell:
                tell(KEPT.format(path, copy))


def write_output(path: Path, content: bytes, kind: Output, force: bool = False, tell: Tell | None = None) -> None:
    with replacing(path, kind, force, tell):
        write(path, content)


def keep_copy(path: Path, tell: Tell) -> None:
    """Before a run writes under a name of its own, keep whatever someone else has put there."""
    tell(KEPT.format(path, _copy_aside(followed(path))))


def kind_of_packet(packet: bytes) -> Output:
    kind, _ = packets.head_of(packet)
    assert kind
    return PACKETS[kind]


def untaken(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    """Those of `pip.egg`, `pip 2.egg` and so on that are free."""
    paths = (folder / f"{stem}{f' {number}' if number > 1 else ''}{suffix}" for number in count(1))
    return (path for path in paths if not os.path.lexists(path))


def _copy_aside(path: Path) -> Path:
    copy = next(untaken(path.parent, f"{path.stem} (replaced)", path.suffix))
    with naming(path):
        write(copy, path.read_bytes())
        with suppress(OSError):  # not every disk can keep its date
            shutil.copystat(path, copy)
    return copy


def _is_blank(path: Path) -> bool:
    return not (path.exists() and path.stat().st_size)


def _kind_at(path: Path) -> Output | None:
    """None for what alife does not write, such as a world file or a photograph, and for what is past telling."""
    with path.open("rb") as file:
        start = file.read(packets.HEAD)
    with suppress(AlifeError):
        if start.startswith(PNG_SIGNATURE):
            if not carries_payload(path.read_bytes()):
                return Output.PICTURE
            inside = packets.kind_of(path)
            return IN_A_PICTURE.get(PACKETS[inside]) if inside else None
        if start.startswith(b"PAR1"):
            return Output.EVENTS
        if start.startswith(packets.SIGNATURE):
            return kind_of_packet(start)
        if data := read_toml(path):
            return Output.GENOME if is_genome(data) else None
    return None if start.startswith((packets.SIGNATURE, PNG_SIGNATURE)) or b"\0" in start else Output.TEXT
