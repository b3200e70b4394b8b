"""Picture eggs: a PNG that carries an egg file, byte for byte, in a chunk of its own."""

from __future__ import annotations

import io
import struct
from typing import TYPE_CHECKING

from alife.core.errors import AlifeError

if TYPE_CHECKING:
    from PIL.Image import Image

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
PICTURE_LIMIT = 4 * 2**20  # bytes
CHUNK = b"alIf"  # by the case of its letters: ancillary, private, and safe for an editor to copy
CHECKSUM_SIZE = 4


def embed(picture: Image, payload: bytes) -> bytes:
    """A PNG file that shows the picture and carries the payload."""
    from PIL.PngImagePlugin import PngInfo

    extras, png = PngInfo(), io.BytesIO()
    extras.add(CHUNK, payload)
    picture.save(png, "PNG", pnginfo=extras)
    _check_size(png.tell())
    return png.getvalue()


def extract(png: bytes) -> bytes:
    """The payload of a PNG file. Other chunks are stepped over, so no pixel or text is ever unpacked."""
    from PIL.PngImagePlugin import ChunkStream

    _check_size(len(png))
    file = io.BytesIO(png)
    if file.read(len(PNG_SIGNATURE)) != PNG_SIGNATURE:
        raise AlifeError("not a PNG picture")
    chunks = ChunkStream(file)
    try:
        while True:
            name, start, length = chunks.read()
            if name == b"IEND":
                raise AlifeError(
                    "there is no egg in this picture. If it was a picture egg, a website or an editor has stripped "
                    "the egg out: ask for the original file"
                )
            file.seek(start + length)
            if name == CHUNK:
                payload = png[start : start + length]
                chunks.crc(name, payload)
                return payload
            file.seek(CHECKSUM_SIZE, io.SEEK_CUR)
    except (SyntaxError, struct.error) as error:  # how Pillow reports a broken chunk
        raise AlifeError("the picture is damaged or cut short") from error


def carries_payload(png: bytes) -> bool:
    """Whether a PNG file has the chunk, even if it is too large or too damaged to read."""
    return CHUNK + b"\x89ALIFE" in png


def _check_size(size: int) -> None:
    if size > PICTURE_LIMIT:
        raise AlifeError(f"too large: the limit for a picture egg is {PICTURE_LIMIT // 2**20} MB")
