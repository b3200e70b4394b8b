"""Finding the genomes in a Creatures file, which is known by its first bytes and never by its extension."""

import re
import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from alife.core.errors import AlifeError
from alife.core.limits import MAX_NAME
from alife.files.creatures_games.dna import OPENING, text

FILE_LIMIT = 32 * 2**20  # an export carries its photo album
BLOCK_LIMIT = 2 * 2**20  # a genome or a creature's tags, unpacked
MAX_BLOCKS = 10_000
SNIFF = 16  # bytes that tell the kind of file

_EXPORT = re.compile(rb"\xff\xff..\x08\x00Creature", re.DOTALL)
_GENOME_CLASS = re.compile(rb"\xff\xff..\x07\x00CGenome(.{4})(.{4})", re.DOTALL)  # and then its size and moniker
_PREAMBLE = 48  # at most this many bytes of an archive's own come before a genome
_BLOCK = struct.Struct("<4s128sIII")  # type, name, stored size, full size, flags
_TAG_BLOCKS = (b"EXPC", b"DSEX", b"warp", b"SFAM", b"DFAM")


class Found(NamedTuple):
    """One genome, and what the file says of its owner."""

    dna: bytes
    genomes: int = 1  # in the whole file
    name: str = ""
    variant: int = 1


class _Block(NamedTuple):
    type: bytes
    name: bytes
    data: memoryview
    squeezed: bool

    @property
    def moniker(self) -> bytes:
        return self.name.partition(b".")[0].lower()

    def content(self) -> bytes:
        inflater = zlib.decompressobj()
        try:
            content = inflater.decompress(self.data, BLOCK_LIMIT + 1) if self.squeezed else bytes(self.data)
        except zlib.error as error:
            raise AlifeError("the file is damaged: a block does not unpack") from error
        if len(content) > BLOCK_LIMIT:
            raise AlifeError(f"too large: the limit for one block is {BLOCK_LIMIT // 2**20} MB")
        if self.squeezed and not inflater.eof:
            raise AlifeError("the file is damaged: a block is cut short")
        return content


def recognises(opening: bytes) -> bool:
    return bool(opening.startswith(b"PRAY") or _EXPORT.match(opening) or OPENING.match(opening))


def find_genome(content: bytes, which: int = 1) -> Found:
    """The creature's own genome is the first. Any others are its unborn young, or the rest of a family or breed."""
    if not recognises(content):
        what = "not a Creatures genome (.gen) or exported creature (.creature, .exp)"
        raise AlifeError(what if content else "the file is empty")
    if content.startswith(b"PRAY"):
        return _from_pray(content, which)
    if _EXPORT.match(content):
        return _from_archive(content, which)
    _check_choice(which, 1)
    return Found(content)


def _check_choice(which: int, genomes: int) -> None:
    if not genomes:
        raise AlifeError("there is no genome in this Creatures file")
    if not 1 <= which <= genomes:
        raise AlifeError(f"there is no genome {which}: the file holds {genomes}")


def _from_archive(content: bytes, which: int) -> Found:
    """An export of Creatures 1 or 2: an MFC archive that ends with the genome, and then that of any unborn child."""
    record = _GENOME_CLASS.search(content)
    own = record and OPENING.search(content, record.end(), record.end() + _PREAMBLE)
    if not (record and own):
        raise AlifeError("the export is damaged or cut short: there is no genome in it")
    end = max(own.start() + int.from_bytes(record[1], "little") - 4, own.end())  # its size may count a signature
    child = OPENING.search(content, end, end + _PREAMBLE)
    starts = [own.start(), child.start()] if child else [own.start()]
    _check_choice(which, len(starts))
    name = _name_in_archive(content[: record.start()], record[2]) if which == 1 else ""
    return Found(content[starts[which - 1] :], len(starts), name)


def _name_in_archive(creature: bytes, moniker: bytes) -> str:
    """The owner's record closes a creature: counted strings, of which the first is its moniker in hexadecimal."""
    _, found, rest = creature.rpartition(b"\x08" + moniker[::-1].hex().encode())
    return _given(rest[1 : 1 + rest[0]]) if found and rest and rest[0] < 255 else ""


def _given(raw: bytes) -> str:
    """A name, unless it is the game's own <placeholder> for none."""
    name = text(raw, MAX_NAME)
    return "" if name.startswith("<") and name.endswith(">") else name


def _from_pray(content: bytes, which: int) -> Found:
    """An export of Creatures 3 or Docking Station, or a pack of eggs."""
    blocks = list(_blocks(content))
    owners = {block.moniker for block in blocks if block.type in (*_TAG_BLOCKS, b"CREA")}
    genomes = [b for b in blocks if b.type == b"GENE" or (b.type == b"FILE" and b.name.lower().endswith(b".gen"))]
    genomes.sort(key=lambda block: block.moniker not in owners)
    _check_choice(which, len(genomes))
    genome = genomes[which - 1]
    card = next((block for block in blocks if block.type in _TAG_BLOCKS and block.moniker == genome.moniker), None)
    numbers, strings = _tags(card.content()) if card else ({}, {})
    return Found(genome.content(), len(genomes), _given(strings.get(b"Creature Name", b"")), numbers.get(b"Variant", 1))


def _blocks(content: bytes) -> Iterator[_Block]:
    start = len(b"PRAY")
    for _ in range(MAX_BLOCKS + 1):
        if start + _BLOCK.size > len(content):
            return
        block_type, name, size, _, flags = _BLOCK.unpack_from(content, start)
        start += _BLOCK.size + size
        if start > len(content):
            raise AlifeError("the file is damaged or cut short")
        yield _Block(block_type, name.partition(b"\0")[0], memoryview(content)[start - size : start], bool(flags & 1))
    raise AlifeError(f"too many blocks: the limit is {MAX_BLOCKS:,}")


def _tags(content: bytes) -> tuple[dict[bytes, int], dict[bytes, bytes]]:
    """A count of named numbers, and then of named strings."""
    start = 0

    def take(size: int) -> bytes:
        nonlocal start
        start += size
        if start > len(content):
            raise AlifeError("the file is damaged: the creature's details are cut short")
        return content[start - size : start]

    def number() -> int:
        return int.from_bytes(take(4), "little")

    numbers = {take(number()): number() for _ in range(number())}
    return numbers, {take(number()): take(number()) for _ in range(number())}
