"""The envelope that eggs, creatures and saves share: a signature, then msgpack with a kind, a format and a body."""

import io
import math
from collections.abc import Iterator, Sized
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import msgpack
import numpy as np
import zstandard

from alife.core.errors import AlifeError
from alife.files.binary.pictures import PICTURE_LIMIT, PNG_SIGNATURE, extract
from alife.files.storage.disk import naming
from alife.files.versions import check_version, newest, upgrade

SIGNATURE = b"\x89ALIFE\r\n"
HEAD = 256  # bytes that are enough to tell a packet's kind and format
ARRAY = 2  # the msgpack extension type of a compressed numpy array
IN_AN_ARRAY = 3  # what one counts for among a body's lists and maps: itself, its list and its shape
ARRAY_TYPES = ("|b1", "|i1", "|u1", "<i2", "<u2", "<i4", "<u4", "<i8", "<f4", "<f8")


class Kind(NamedTuple):
    name: str
    limit: int  # bytes

    @property
    def format(self) -> int:
        """The newest, which is the one written."""
        return newest(self.name)


EGG = Kind("egg", 2**20)
CREATURE = Kind("creature", 2**21)
SAVE = Kind("save", 2**32 - 1)
PARCEL = Kind("parcel", 2**21 + 2**12)
KINDS = {kind.name: kind for kind in (EGG, CREATURE, SAVE, PARCEL)}


class Allowance(NamedTuple):
    """How far a file may unfold for its size, so that a small one cannot fill memory."""

    free: int
    a_byte: int

    def of(self, size: int) -> int:
        return self.free + self.a_byte * size

    def size_for(self, amount: int) -> int:
        return -((self.free - amount) // self.a_byte)


BODY_BYTES, ARRAY_BYTES, CONTAINERS = Allowance(2**22, 20), Allowance(2**26, 200), Allowance(2**18, 1)


def pack(kind: Kind, body: dict[str, Any]) -> bytes:
    """A file's bytes. It is padded if it would otherwise unfold further than a reader allows."""
    squeezer = zstandard.ZstdCompressor(level=1 if kind in (SAVE, PARCEL) else 15, write_checksum=True)
    sizes = []

    def pack_array(array: np.ndarray) -> msgpack.ExtType:
        sizes.append(array.nbytes)
        frame = squeezer.compress(np.ascontiguousarray(array).reshape(-1).view(np.uint8).data)
        return msgpack.ExtType(ARRAY, msgpack.packb([array.dtype.str, array.shape, frame]))

    plain = msgpack.packb(body, default=pack_array)
    packed = squeezer.compress(plain)
    containers = _count_containers(plain) + IN_AN_ARRAY * len(sizes)
    least = BODY_BYTES.size_for(len(plain)), ARRAY_BYTES.size_for(sum(sizes)), CONTAINERS.size_for(containers)
    padding = max(least) - len(packed)
    envelope = {"kind": kind.name, "format": kind.format, "body": packed}
    return SIGNATURE + msgpack.packb(envelope | ({"padding": bytes(padding)} if padding > 0 else {}))


@contextmanager
def unpack(content: bytes, kind: Kind) -> Iterator[dict[str, Any]]:
    """A packet's body, in the newest format. Whatever goes wrong while the caller makes sense of it is damage."""
    with damage():
        version, plain = unseal(content, kind)
        yield upgrade(kind.name, _parse(plain, len(content)), version)


def unseal(content: bytes, kind: Kind) -> tuple[int, bytes]:
    """A packet's version and the bytes of its body, which have passed their checksum."""
    found, version = head_of(content)
    if found is not kind:
        raise AlifeError(f"not an alife {kind.name}" + (f" (it is an alife {found.name})" if found else ""))
    check_version(kind.name, version)
    with damage():
        envelope = msgpack.unpackb(memoryview(content)[len(SIGNATURE) :], max_array_len=0, max_map_len=4)
        return version, _decompress(envelope["body"], BODY_BYTES.of(len(content)))


def head_of(content: bytes) -> tuple[Kind | None, int]:
    """The kind and version of a packet, from its first bytes; or None if it is not one."""
    if not content.startswith(SIGNATURE):
        return None, 0
    with damage():
        head = msgpack.Unpacker(io.BytesIO(content[len(SIGNATURE) : HEAD]), max_buffer_size=HEAD)
        _, _, name, _, version = head.read_map_header(), *(head.unpack() for _ in range(4))
        if name not in KINDS:
            raise AlifeError("damaged, or of a kind that only a newer alife reads")
        return KINDS[name], version


def kind_of(path: Path) -> Kind | None:
    """What a file or a picture holds, or None if it is neither a packet nor a picture."""
    with naming(path):
        return head_of(read_packet(path, HEAD))[0]


def read_packet(path: Path, most: int | None = None) -> bytes:
    """The bytes of a packet file, or of the packet in a picture. With `most`, that many are enough."""
    with path.open("rb") as file:
        start = file.read(HEAD)
        if start.startswith(PNG_SIGNATURE):
            return extract(start + file.read(PICTURE_LIMIT))
        kind, _ = head_of(start)
        if kind is None or most is not None:
            return start
        if path.stat().st_size > kind.limit:
            raise AlifeError(f"too large: the limit for an alife {kind.name} is {kind.limit / 2**20:.0f} MB")
        file.seek(0)
        return file.read()


@contextmanager
def damage() -> Iterator[None]:
    try:
        yield
    except AlifeError:
        raise
    except (
        ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError,
        msgpack.UnpackException, zstandard.ZstdError,
    ) as error:  # fmt: skip
        raise AlifeError("the file is damaged or cut short") from error
    except MemoryError as error:
        raise AlifeError("there is not enough memory to open it") from error


def _count_containers(plain: bytes) -> int:
    lengths: list[int] = []

    def note(container: Sized) -> None:
        lengths.append(len(container))

    msgpack.unpackb(plain, list_hook=note, object_hook=note)
    return max(len(lengths), max(lengths))


def _parse(plain: bytes, size: int) -> dict[str, Any]:
    containers, array_bytes = CONTAINERS.of(size), ARRAY_BYTES.of(size)

    def count(container: Sized) -> Sized:
        nonlocal containers
        if (containers := containers - 1) < 0:
            raise _too_much()
        return container

    def unpack_array(code: int, payload: bytes) -> np.ndarray:
        nonlocal array_bytes
        dtype, shape, content = msgpack.unpackb(count(payload), max_array_len=8, max_map_len=0, list_hook=count)
        if code != ARRAY or dtype not in ARRAY_TYPES or not all(type(n) is int for n in shape):
            raise ValueError(dtype)
        content = _decompress(content, array_bytes)
        array_bytes -= len(content)
        return np.frombuffer(content, dtype, math.prod(shape)).reshape(shape)

    limits = {"max_array_len": containers, "max_map_len": containers}
    return msgpack.unpackb(plain, ext_hook=unpack_array, list_hook=count, object_hook=count, **limits)


def _decompress(frame: bytes, most: int) -> bytes:
    if not 0 <= zstandard.frame_content_size(frame) <= most:
        raise _too_much()
    return zstandard.decompress(frame)


def _too_much() -> AlifeError:
    return AlifeError("the file is damaged: it would unfold to more than a file of its size may")
