"""The envelope that eggs and saves share: a signature, then msgpack with a kind, a format and a compressed body."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import msgpack
import numpy as np
import zstandard

from alife.core.errors import AlifeError
from alife.files.disk import check_format, naming, read, write

SIGNATURE = b"\x89ALIFE\r\n"
ARRAY = 1  # the msgpack extension type of a numpy array
ARRAY_TYPES = ("|b1", "|i1", "<i2", "<i4", "<i8", "<f4", "<f8")


class Kind(NamedTuple):
    name: str
    format: int  # the newest, which is the one written
    limit: int  # bytes, packed or unpacked


EGG = Kind("egg", 1, 2**20)
SAVE = Kind("save", 1, 2**32 - 1)
KINDS = {kind.name: kind for kind in (EGG, SAVE)}


def write_packet(path: Path, kind: Kind, body: dict[str, Any]) -> None:
    if path.exists() and path.stat().st_size and kind_of(path) is not kind:
        raise AlifeError(f"{path}: will not write over this file, which is not an alife {kind.name}")
    squeezer = zstandard.ZstdCompressor(level=1 if kind is SAVE else 15, write_checksum=True)
    packed = squeezer.compress(msgpack.packb(body, default=_pack_array))
    write(path, SIGNATURE + msgpack.packb({"kind": kind.name, "format": kind.format, "body": packed}))


def kind_of(path: Path) -> Kind | None:
    """What a file holds, or None if it is not a packet."""
    with naming(path), path.open("rb") as file, _damage():
        if file.read(len(SIGNATURE)) != SIGNATURE:
            return None
        head = msgpack.Unpacker(file, max_buffer_size=256)
        _, _, name = head.read_map_header(), head.unpack(), head.unpack()
        if name not in KINDS:
            raise AlifeError("damaged, or of a kind that only a newer alife reads")
        return KINDS[name]


@contextmanager
def open_packet(path: Path, kind: Kind) -> Iterator[dict[str, Any]]:
    """A packet's body. Whatever goes wrong while the caller makes sense of it is reported as damage."""
    found = kind_of(path)
    if found is not kind:
        raise AlifeError(f"{path}: not an alife {kind.name}" + (f" (it is an alife {found.name})" if found else ""))
    content = read(path, kind.limit)
    with naming(path), _damage():
        envelope = msgpack.unpackb(memoryview(content)[len(SIGNATURE) :])
        check_format(envelope["format"], kind.format)
        if not 0 <= zstandard.frame_content_size(envelope["body"]) <= kind.limit:
            raise AlifeError(f"damaged, or larger than the limit of {kind.limit / 2**20:.0f} MB")
        yield msgpack.unpackb(zstandard.decompress(envelope["body"]), ext_hook=_unpack_array)


@contextmanager
def _damage() -> Iterator[None]:
    try:
        yield
    except AlifeError:
        raise
    except (ValueError, LookupError, TypeError, OverflowError, msgpack.UnpackException, zstandard.ZstdError) as error:
        raise AlifeError("the file is damaged or cut short") from error


def _pack_array(array: np.ndarray) -> msgpack.ExtType:
    return msgpack.ExtType(ARRAY, msgpack.packb([array.dtype.str, array.shape, array.tobytes()]))


def _unpack_array(code: int, payload: bytes) -> np.ndarray:
    dtype, shape, content = msgpack.unpackb(payload)
    if code != ARRAY or dtype not in ARRAY_TYPES:
        raise ValueError(dtype)
    return np.frombuffer(content, dtype, math.prod(shape)).reshape(shape)
