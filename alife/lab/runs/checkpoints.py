"""A run's checkpoints: for each, a folder named by its tick, with a save of every island.

`checkpoint.json` is written last and in one step, so a folder without it was cut short and does not count.
"""

import hashlib
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from alife.core.errors import AlifeError
from alife.files.disk import naming, read, write
from alife.files.packets import SAVE
from alife.lab.runs.books import Books
from alife.lab.runs.design import JSON_LIMIT
from alife.lab.runs.ledger import Mark

SEAL = "checkpoint.json"


class Seal(BaseModel):
    saves: list[str]  # the SHA-256 of each
    tables: dict[str, Mark]
    books: Books


class Checkpoint(NamedTuple):
    tick: int
    saves: list[bytes]
    marks: dict[str, Mark]
    books: Books


def save_names(islands: int) -> list[str]:
    return ["world.save"] if islands == 1 else [f"island-{number + 1}.save" for number in range(islands)]


def write_checkpoint(run: Path, checkpoint: Checkpoint, keep: int) -> None:
    """Older ones go only once it is whole. That of tick 0 stays, as the record of the founders."""
    folder = _folder(run, checkpoint.tick)
    seal = Seal(saves=list(map(_hash, checkpoint.saves)), tables=checkpoint.marks, books=checkpoint.books)
    try:
        with naming(folder):
            folder.mkdir(parents=True, exist_ok=True)
        for name, save in zip(save_names(len(checkpoint.saves)), checkpoint.saves, strict=True):
            write(folder / name, save)
        write(folder / SEAL, seal.model_dump_json().encode())
    except AlifeError:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    for tick in [tick for tick in _ticks(run) if 0 < tick <= checkpoint.tick][keep:]:
        with naming(run):
            (_folder(run, tick) / SEAL).unlink()
        shutil.rmtree(_folder(run, tick), ignore_errors=True)


def read_checkpoint(run: Path, tick: int, islands: int) -> Checkpoint:
    folder = _folder(run, tick)
    content = read(folder / SEAL, JSON_LIMIT)
    with naming(folder / SEAL):
        seal = Seal.model_validate_json(content)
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
