"""A run's checkpoints: for each, a folder named by its tick, with a save of every island.

`checkpoint.json` is written last and in one step, so a folder without it was cut short and does not count.
"""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from alife.core.errors import AlifeError
from alife.files.binary.packets import SAVE
from alife.files.storage.disk import making_folder, naming, read, write
from alife.files.storage.outputs import Tell, keep_copy
from alife.lab.runs.design import JSON_LIMIT
from alife.lab.runs.products import checksum
from alife.lab.runs.recorder import Recorder
from alife.lab.runs.tables import Mark

SEAL = "checkpoint.json"


class Seal(BaseModel):
    saves: list[str]  # the SHA-256 of each
    tables: dict[str, Mark]
    books: Recorder


class Checkpoint(NamedTuple):
    tick: int
    saves: list[bytes]
    marks: dict[str, Mark]
    recorder: Recorder


def save_names(islands: int) -> list[str]:
    return ["world.save"] if islands == 1 else [f"island-{number + 1}.save" for number in range(islands)]


def write_checkpoint(run: Path, checkpoint: Checkpoint, start: int, keep: int, tell: Tell) -> None:
    """Older ones go only once it is whole. The first stays, as the record of the founders."""
    folder, saves = _folder(run, checkpoint.tick), checkpoint.saves
    files = {folder / name: save for name, save in zip(save_names(len(saves)), saves, strict=True)}
    for path, save in files.items():
        if checksum(path) not in ("", _hash(b""), _hash(save)):
            keep_copy(path, tell)
    with making_folder(folder):
        for path, save in files.items():
            write(path, save)
        write_seal(run, checkpoint)
    for tick in [tick for tick in _ticks(run) if start < tick <= checkpoint.tick][keep:]:
        _remove(_folder(run, tick))


def write_seal(run: Path, checkpoint: Checkpoint) -> None:
    seal = Seal(saves=list(map(_hash, checkpoint.saves)), tables=checkpoint.marks, books=checkpoint.recorder)
    write(_folder(run, checkpoint.tick) / SEAL, seal.model_dump_json().encode())


def _remove(folder: Path) -> None:
    """Whatever the user has put there, or saved over, stays. So does what Windows will not delete while it is open."""
    with suppress(OSError, AlifeError):
        hashes = _read_seal(folder).saves
        (folder / SEAL).unlink()
        for name, own in zip(save_names(len(hashes)), hashes, strict=True):
            if checksum(folder / name) == own:
                (folder / name).unlink()
        for draft in folder.glob(".alife-*"):
            draft.unlink()
        folder.rmdir()


def _read_seal(folder: Path) -> Seal:
    content = read(folder / SEAL, JSON_LIMIT)
    with naming(folder / SEAL):
        return Seal.model_validate_json(content)


def read_checkpoint(run: Path, tick: int, islands: int) -> Checkpoint:
    folder = _folder(run, tick)
    seal = _read_seal(folder)
    saves = [read(folder / name, SAVE.limit) for name in save_names(islands)]
    if list(map(_hash, saves)) != seal.saves:
        raise AlifeError(f"{folder}: a save here is damaged, or has been saved over")
    return Checkpoint(tick, saves, seal.tables, seal.books)


def last_checkpoint(run: Path, islands: int, warn: Callable[[str], None]) -> Checkpoint | None:
    """The newest that is whole, or None if the run never got as far as writing one."""
    ticks = _ticks(run)
    for tick in ticks:
        try:
            return read_checkpoint(run, tick, islands)
        except AlifeError as error:
            if tick == ticks[-1]:
                raise
            warn(f"{error}. Going back to the checkpoint before it")
    return None


def _folder(run: Path, tick: int) -> Path:
    return run / "checkpoints" / str(tick)


def _ticks(run: Path) -> list[int]:
    """Newest first."""
    with naming(run):
        names = [seal.parent.name for seal in run.glob(f"checkpoints/*/{SEAL}")]
    return sorted((int(name) for name in names if name.isdecimal()), reverse=True)


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
