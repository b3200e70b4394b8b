"""The genome format of the Creatures games: genes between markers, with no lengths and no checksum."""

import re
from typing import NamedTuple

from alife.core.errors import AlifeError

MAX_SOURCE_GENES = 3_000  # a real genome has up to about a thousand

OPENING = re.compile(rb"dna([0-9])gen[ed]|gene[\x00-\x03]")
_MARKER = re.compile(rb"gen[ed]")
_HEADER_SIZE = {1: 10, 2: 11, 3: 12}
_MALE, _FEMALE, _DORMANT = 8, 16, 32
LAST_STAGE = 6

# By type and subtype: the gene's name, and the size of its body in versions 1, 2 and 3.
_LAYOUTS = {
    (0, 0): ("lobe", 112, 112, 121),  # one of version 2 may be longer: the next marker settles it
    (0, 1): ("brain organ", 5, 5, 5),
    (0, 2): ("tract", 128, 128, 128),
    (1, 0): ("receptor", 8, 8, 8),
    (1, 1): ("emitter", 8, 8, 8),
    (1, 2): ("reaction", 9, 9, 9),
    (1, 3): ("half-lives", 256, 256, 256),
    (1, 4): ("starting level", 2, 2, 2),
    (1, 5): ("neuro-emitter", 15, 15, 15),
    (2, 0): ("stimulus", 13, 13, 13),
    (2, 1): ("genus", 9, 9, 65),
    (2, 2): ("appearance", 2, 3, 3),
    (2, 3): ("pose", 16, 16, 17),
    (2, 4): ("gait", 9, 9, 9),
    (2, 5): ("instinct", 9, 9, 9),
    (2, 6): ("pigment", 2, 2, 2),
    (2, 7): ("pigment bleed", 2, 2, 2),
    (2, 8): ("expression", 11, 11, 11),
    (3, 0): ("organ", 5, 5, 5),
}


class Strand(NamedTuple):
    """One gene of the original game."""

    place: int  # in the file, from 0
    type: str
    stage: int  # when it switches on: baby, child, adolescent, youth, adult, old, senile
    sex: str | None
    variant: int  # 0 for all
    fault: str  # why the game itself could not use it, if so
    body: bytes  # everything up to the next marker


class Dna(NamedTuple):
    version: int
    strands: tuple[Strand, ...]


def parse(content: bytes) -> Dna:
    """The genes up to the first end marker. Real files often have junk after it."""
    opening = OPENING.match(content)
    if not opening:
        raise AlifeError("the genome is damaged: it does not start with a gene")
    start = 4 if opening[1] else 0
    version = int(opening[1]) if opening[1] else _unmarked_version(content)
    if version not in _HEADER_SIZE:
        raise AlifeError(f"a Creatures genome of version {version}; only versions 1 to 3 are known")
    strands: list[Strand] = []
    while not content.startswith(b"gend", start):
        if len(strands) == MAX_SOURCE_GENES:
            raise AlifeError(f"too many genes: the limit is {MAX_SOURCE_GENES:,}")
        strand, start = _strand(content, start, version, len(strands))
        strands.append(strand)
    if not strands:
        raise AlifeError("the genome holds no genes")
    return Dna(version, tuple(strands))


def _unmarked_version(content: bytes) -> int:
    """Version 1 has no signature, and an export may leave it off a later one: the first gene's length tells."""
    fitting = (version for version in _HEADER_SIZE if _MARKER.match(content, _layout(content, 0, version)[1]))
    return next(fitting, 1)


def _layout(content: bytes, start: int, version: int) -> tuple[str, int]:
    """The type of the gene at `start`, and where it should end."""
    name, *sizes = _LAYOUTS.get(tuple(content[start + 4 : start + 6]), ("unknown", 0, 0, 0))  # type: ignore[arg-type]
    return name, start + _HEADER_SIZE[version] + sizes[version - 1]


def _strand(content: bytes, start: int, version: int, place: int) -> tuple[Strand, int]:
    """A gene, and where the next starts. Its size is tried before a search, as a body may spell a marker by chance."""
    name, due = _layout(content, start, version)
    body = start + _HEADER_SIZE[version]
    following = _MARKER.match(content, due) or _MARKER.search(content, body)
    if not following:
        raise AlifeError("the genome is cut short: it has no end marker")
    stage, flags = content[start + 8], content[start + 9]
    faults = {
        "damaged, or of no known type": name == "unknown" or following.start() < due,
        "never switches on in the game either": stage > LAST_STAGE or (version > 1 and flags & _DORMANT),
    }
    fault = next((why for why, holds in faults.items() if holds), "")
    sex = {_MALE: "male", _FEMALE: "female"}.get(flags & (_MALE | _FEMALE))
    variant = content[start + 11] if version == 3 else 0
    return Strand(place, name, stage, sex, variant, fault, content[body : following.start()]), following.start()


def text(raw: bytes, longest: int) -> str:
    """A string of the game's as one printable line. Stale bytes may follow its first NUL."""
    decoded = raw.partition(b"\0")[0][: 4 * longest].decode("cp1252", "replace")
    return " ".join("".join(c if c.isprintable() else " " for c in decoded).split())[:longest].strip()
