"""Naming and writing the files that people pass around."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from PIL.Image import Image

from alife.files.binary.creatures import decode_creature, encode_creature, read_creature
from alife.files.binary.eggs import decode_egg, encode_egg, load_egg
from alife.files.binary.packets import CREATURE, PARCEL, head_of, kind_of, read_packet
from alife.files.binary.parcels import unwrap
from alife.files.binary.pictures import embed
from alife.files.storage.disk import naming
from alife.files.storage.outputs import IN_A_PICTURE, Output, Tell, check_output, kind_of_packet, untaken, write_output
from alife.genetics.breeding import Egg
from alife.world.persistence.travel import Traveller

UNSAFE = re.compile(r'[<>:"/\\|?*.~]')
DEVICE = re.compile(r"con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]", re.IGNORECASE)  # as Windows names them


def free_path(folder: Path, title: str, suffix: str) -> Path:
    """A file name in the folder that is not taken, and is safe on any system whatever the title holds."""
    return next(free_paths(folder, title, suffix))


def free_paths(folder: Path, title: str, suffix: str) -> Iterator[Path]:
    words = UNSAFE.sub(" ", "".join(filter(str.isprintable, title))).split()
    stem = " ".join(words).lstrip("- ") or "unnamed"
    stem += "_" if DEVICE.fullmatch(stem) else ""
    return untaken(folder, stem, suffix)


def packet_of(egg: Egg, traveller: Traveller | None = None) -> bytes:
    """An egg file; or a creature file, which takes its name and note from the egg."""
    return encode_creature(replace(traveller, egg=egg)) if traveller else encode_egg(egg)


def read_shared(path: Path) -> tuple[Egg, Traveller | None]:
    """The egg in an egg, a picture, a creature, a parcel or a genome, and the whole creature if there is one."""
    if kind_of(path) is PARCEL:
        with naming(path):
            return opened(unwrap(read_packet(path)).content)
    traveller = read_creature(path) if kind_of(path) is CREATURE else None
    return traveller.egg if traveller else load_egg(path.absolute()), traveller


def opened(packet: bytes) -> tuple[Egg, Traveller | None]:
    """The same, from the bytes of an egg file or a creature file."""
    traveller = decode_creature(packet) if head_of(packet)[0] is CREATURE else None
    return traveller.egg if traveller else decode_egg(packet), traveller


def shared_kind(path: Path, kind: Output) -> Output:
    """What an egg or a creature is written as under some name."""
    return IN_A_PICTURE[kind] if path.suffix.lower() == ".png" else kind


def write_shared(
    path: Path, packet: bytes, paint: Callable[[], Image], force: bool = False, tell: Tell | None = None
) -> None:
    """Write an egg or a creature; a PNG has it inside what `paint` makes."""
    kind = shared_kind(path, kind_of_packet(packet))
    check_output(path, kind)
    write_output(path, embed(paint(), packet) if kind in IN_A_PICTURE.values() else packet, kind, force, tell)
