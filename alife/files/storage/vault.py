"""Keeps one world's save safe from crashes, full disks, damage and other running copies.

A program that plays a world holds its vault for as long as it does:

    vault = Vault(path)                      # raises InUse if another running copy holds it
    if vault.saves():
        found = vault.newest_good(read_save) # raises AlifeError if none of them opens
        sim = found.value                    # if `found.trouble`, it came from the earlier save `found.path`
    done = save_later(vault, sim)            # in saves.py: copies the world now, and writes it on another thread
    done.result()                            # raises AlifeError if that failed; the last save is then as it was
    vault.close()                            # waits for the writing, and lets go of the lock

`write_save` does the same for a single save. Beside `home.save`, the folder `home.save.earlier` holds the last few
saves that it replaced, under rising numbers. It also holds, for good, each `unreadable-N.save` that was found there.
"""

import re
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

from alife.core.errors import AlifeError
from alife.files.binary.packets import SAVE, Kind, kind_of, unseal
from alife.files.storage.disk import followed, naming, write
from alife.files.storage.outputs import Output, check_output

KEPT = 3  # earlier saves
EARLIER = ".earlier"  # ends the name of their folder


class InUse(AlifeError):
    """Another running copy holds a save."""


class Found(NamedTuple):
    value: Any
    path: Path  # the file that it came from
    trouble: str  # why the newest save would not open, or nothing


def earlier_saves(path: Path) -> list[Path]:
    """The saves that a save has replaced, newest first."""
    return [earlier for _, earlier in _numbered(path, "")]


def presumed_kind(path: Path) -> Kind | None:
    """A file that has earlier saves is a save, even if it is damaged past telling."""
    return SAVE if earlier_saves(path) else kind_of(path)


class Vault:
    def __init__(self, path: Path, patience: float = 0) -> None:
        """Take the lock on a save, which need not exist yet, waiting up to `patience` seconds for it."""
        import filelock  # slow to import

        with naming(path):
            self.path = followed(path)
            self.path.parent.stat()  # the lock would make a missing folder
            if self.path.is_dir():
                raise AlifeError("is a directory")
            self._lock = filelock.FileLock(self._hidden("lock"), thread_local=False)
            with suppress(filelock.Timeout):
                self._lock.acquire(patience)
        if not self._lock.is_locked:
            raise InUse(f"{path}: another running copy of alife is using this world")
        self._unreadable = False  # the file at `path` has been refused
        self._writer = ThreadPoolExecutor(1, "alife-save")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._writer.shutdown()
        self._lock.release()

    def saves(self) -> list[Path]:
        """The save and those before it, newest first."""
        return [self.path] * self.path.exists() + earlier_saves(self.path)

    def newest_good(self, read: Callable[[Path], Any]) -> Found:
        """What `read` makes of the newest save that it does not refuse. The next write sets a refused save aside."""
        trouble = ""
        for path in self.saves():
            try:
                return Found(read(path), path, trouble)
            except AlifeError as error:
                trouble = trouble or str(error)
                self._unreadable |= path == self.path
        raise AlifeError(trouble or f"{self.path}: no such file")

    def write_later(self, content: Callable[[], bytes]) -> Future[None]:
        """Make the bytes and write them on another thread, after any that are waiting."""
        return self._writer.submit(lambda: self.write(content()))

    def write(self, content: bytes) -> None:
        """Replace the save in one step, once a copy of the old one is safe."""
        if not self._unreadable:
            check_output(self.path, Output.SAVE)
        with naming(self.path):
            old = self.path.read_bytes() if self.path.exists() else b""
        if old:
            self._put_by(old, "unreadable-" if self._unreadable or not _is_whole(old) else "")
        write(self.path, content, self._hidden("draft"))
        self._unreadable = False
        for path in earlier_saves(self.path)[KEPT:]:
            with suppress(OSError):  # Windows will not delete one that is open; the next save tries again
                path.unlink()

    def _put_by(self, content: bytes, prefix: str) -> None:
        with naming(_folder(self.path)):
            _folder(self.path).mkdir(exist_ok=True)
            number, last = next(iter(_numbered(self.path, prefix)), (0, None))
            if last and last.read_bytes() == content:  # the write that followed it failed
                return
        write(_folder(self.path) / f"{prefix}{number + 1}.save", content, _folder(self.path) / ".draft")

    def _hidden(self, what: str) -> Path:
        return self.path.with_name(f".{self.path.name}.{what}")


def _folder(path: Path) -> Path:
    return path.parent / (path.name + EARLIER)


def _numbered(path: Path, prefix: str) -> list[tuple[int, Path]]:
    with naming(path):
        files = list(_folder(path).glob("*.save"))
    matches = ((re.fullmatch(rf"{prefix}([0-9]+)\.save", file.name), file) for file in files)
    return sorted(((int(match[1]), file) for match, file in matches if match), reverse=True)


def _is_whole(content: bytes) -> bool:
    with suppress(AlifeError):
        unseal(content, SAVE)
        return True
    return False
