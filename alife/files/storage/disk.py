"""Getting bytes to and from the disk, with errors that name the file."""

import os
import secrets
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from alife.core.errors import AlifeError
from alife.files.validation import explain

Source = str | os.PathLike[str]
Stamp = tuple[int, ...]


def read(path: Path, limit: int) -> bytes:
    """A file's bytes, unless there are more than `limit` of them."""
    with naming(path):
        if path.stat().st_size > limit:
            raise AlifeError(f"too large: the limit for this kind of file is {limit / 2**20:g} MB")
        with path.open("rb") as file:
            return file.read(limit)


def write(path: Path, content: bytes, draft: Path | None = None) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one whole.

    A caller that holds a lock may name the `draft`, so that one left by a crash is used again.
    """
    with naming(path):
        target = followed(path)
        draft = draft or target.parent / f".alife-{secrets.token_hex(8)}"
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            _replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)


def followed(path: Path) -> Path:
    """The file that a symbolic link leads to, which is the one to write, so that the link stays."""
    if not path.is_symlink():
        return path
    with suppress(FileNotFoundError):
        path.stat()  # refuses a circle of links
    return path.resolve()


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while anything has the file open, as a virus scanner may for a moment."""
    for _ in range(20 if os.name == "nt" else 0):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.05)
    draft.replace(path)


def is_held(path: Path) -> bool:
    """Whether a file cannot be written for now, as on Windows while a spreadsheet has it open."""
    with naming(path):
        try:
            if path.is_file():
                path.open("ab").close()
        except PermissionError:
            return True
    return False


@contextmanager
def making_folder(folder: Path) -> Iterator[None]:
    """Around code that adds to a folder, which need not exist. If that fails, all that was added is taken away."""
    with naming(folder):
        real = Path(os.path.realpath(folder))
        missing = [place for place in (real, *real.parents) if not place.exists()]
        before = set() if missing else set(real.iterdir())
    try:
        with naming(folder):
            real.mkdir(parents=True, exist_ok=True)
        yield
    except BaseException:
        with suppress(OSError):
            for made in set(real.iterdir()) - before:
                shutil.rmtree(made) if made.is_dir() else made.unlink()
        for place in missing:
            with suppress(OSError):
                place.rmdir()
        raise


def stamp(path: Path) -> Stamp:
    """What changes whenever a file is written, or nothing if there is no such file."""
    with naming(path):
        if not path.exists():
            return ()
        status = path.stat()
    return status.st_mtime_ns, status.st_size, status.st_ino


@contextmanager
def naming(source: object, data: Any = None, other_keys: Sequence[str] = ()) -> Iterator[None]:
    """Turn what goes wrong with a file into one line that starts with its name. The rest is for `explain`."""
    try:
        yield
    except OSError as error:
        raise AlifeError(f"{source}: {(error.strerror or str(error)).lower()}") from error
    except ValidationError as error:
        raise AlifeError(f"{source}: {explain(error, data, other_keys)}") from error
    except AlifeError as error:
        raise AlifeError(f"{source}: {str(error).removeprefix(f'{source}: ')}") from error
