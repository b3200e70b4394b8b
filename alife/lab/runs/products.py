"""The files in a run's folder that are written afresh each time, such as `best.egg` and `report.html`.

Their checksums are noted, so that one which the user has changed is told from the run's own, and is kept.
"""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from alife.files.disk import naming, stamp, write
from alife.files.outputs import Output, Tell, check_output, replacing

RECORD = ".alife-written"
KINDS = {".egg": Output.EGG, ".save": Output.SAVE}


def check_products(folder: Path, names: Sequence[str]) -> None:
    for name in names:
        check_output(folder / name, _kind(name))


@contextmanager
def renewing(folder: Path, names: Sequence[str], tell: Tell) -> Iterator[None]:
    """Around code that writes these files."""
    known, stamps = _record(folder), {name: stamp(folder / name) for name in names}
    try:
        with ExitStack() as stack:
            for name in names:
                own = known.get(name) == checksum(folder / name)
                stack.enter_context(replacing(folder / name, _kind(name), own, tell))
            yield
    finally:
        claim(folder, [name for name in names if stamp(folder / name) != stamps[name]])


def claim(folder: Path, names: Sequence[str]) -> None:
    """Note that these files are as the run made them."""
    known = _record(folder)
    if (now := known | {name: checksum(folder / name) for name in names}) != known:
        write(folder / RECORD, json.dumps(now, indent=1).encode())


def checksum(path: Path) -> str:
    """A file's SHA-256, or nothing if there is no such file."""
    with naming(path):
        if not path.is_file():
            return ""
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()


def _record(folder: Path) -> dict[str, str]:
    """Without one, every file counts as the user's."""
    with suppress(OSError, ValidationError):
        return TypeAdapter(dict[str, str]).validate_json((folder / RECORD).read_bytes())
    return {}


def _kind(name: str) -> Output:
    return KINDS.get(Path(name).suffix, Output.TEXT)
