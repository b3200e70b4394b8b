"""The files in a run's folder that are written afresh each time, such as `best.egg` and `report.html`.

Their checksums are noted, so that one which the user has changed is told from the run's own, and is kept.
"""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from alife.core.errors import AlifeError
from alife.files.storage.disk import is_held, naming, stamp, write
from alife.files.storage.outputs import Output, Tell, check_output, replacing

RECORD = ".alife-written"
GROWING = "growing"  # in place of the checksum of a table that a run is adding to
PULSE, SLACK = ".alife-pulse", 2  # touched before each write to a table, and the seconds that the write may take
KINDS = {".egg": Output.EGG, ".save": Output.SAVE}


def check_products(folder: Path, names: Sequence[str]) -> None:
    for name in names:
        check_output(folder / name, _kind(name))
        if is_held(folder / name):
            raise AlifeError(f"{folder / name}: another program has this file open: close it there, and try again")


@contextmanager
def renewing(folder: Path, names: Sequence[str], tell: Tell) -> Iterator[None]:
    """Around code that writes these files."""
    stamps = {name: stamp(folder / name) for name in names}
    try:
        with ExitStack() as stack:
            for name in names:
                stack.enter_context(replacing(folder / name, _kind(name), is_own(folder, name), tell))
            yield
    finally:
        claim(folder, [name for name in names if stamp(folder / name) != stamps[name]])


def is_noted(folder: Path, name: str) -> bool:
    return name in _record(folder)


def is_own(folder: Path, name: str) -> bool:
    """Whether nothing of the user's would go with a file."""
    path, pulse = folder / name, folder / PULSE
    with naming(path):
        if not path.exists():
            return True
        if (noted := _record(folder).get(name)) == GROWING:  # its run was killed, with rows that no checksum covers
            return pulse.exists() and path.stat().st_mtime <= pulse.stat().st_mtime + SLACK
    return checksum(path) == noted


def claim(folder: Path, names: Sequence[str], growing: bool = False) -> None:
    """Note that these files are as the run made them."""
    known = _record(folder)
    if (now := known | {name: GROWING if growing else checksum(folder / name) for name in names}) != known:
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
