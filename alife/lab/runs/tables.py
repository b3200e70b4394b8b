"""A run's CSV files. Rows stream to them, so the dead do not fill memory, and each can be wound back to a mark.

On Windows a spreadsheet keeps others from writing to a table that it has open. The rows then go to a stand-in: a hidden
copy of the table, which takes its place once it is free.
"""

import csv
import io
import os
import shutil
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from alife.core.errors import AlifeError
from alife.files.storage.disk import followed, is_held, naming
from alife.files.storage.outputs import Tell, keep_copy
from alife.lab.runs.products import PULSE, claim, is_own

HEADERS = {  # for a table that has no rows yet; its first rows bring their own
    "stats": "tick,island,population",
    "pedigree": "id,ancestor_list,origin_time,destruction_time,island,kind,name,sex,breed,generation,adult_time,cause,"
    "children,mutations,"
    "depth,raider,inheritance,meals",
    "mutations": "tick,id,gene,how,detail",
    "traits": "tick,island,kind,trait,count,mean,sd",
    "variants": "tick,island,kind,gene,change,share",
    "species": "tick,island,kind,species,parent,count",
}
TABLES = tuple(HEADERS)
FORMULA = ("=", "+", "-", "@", "\t", "\r", "'")
CHUNK = 2**20


class Mark(NamedTuple):
    """How much of a file had been written."""

    size: int = 0
    checksum: int = 0


def csv_bytes(rows: Iterable[Mapping[str, Any]], header: bool = True, columns: Sequence[str] = ()) -> bytes:
    """Text that a spreadsheet would take for a formula gets a quote mark before it. `columns` head an empty table."""
    text = io.StringIO()
    writer = csv.writer(text)
    for row in rows:
        if header and not text.tell():
            writer.writerow(map(_as_text, row))
        writer.writerow(map(_as_text, row.values()))
    if columns and not text.tell():
        writer.writerow(map(_as_text, columns))
    return text.getvalue().encode()


def held_up(path: Path) -> str:
    return (
        f"{path} is open in another program, or read-only, so it lacks its last rows. They are safe: once it is free, "
        f"`alife resume {path.parent}` brings it up to date"
    )


def _header(table: str) -> bytes:
    return csv_bytes([], columns=HEADERS[table].split(","))


def _as_text(cell: Any) -> Any:
    return f"'{cell}" if type(cell) is str and cell.startswith(FORMULA) else cell


class TableWriter:
    def __init__(self, folder: Path, marks: Mapping[str, Mark]) -> None:
        self._folder, self.marks = folder, {table: marks.get(table, Mark()) for table in TABLES}
        self._headers: dict[str, list[str]] = {}

    def check(self) -> None:
        """Refuse tables that a run cannot go on with. One that has been deleted starts again."""
        self.marks |= {table: Mark() for table in TABLES if not self._path(table).exists()}
        for table in TABLES:
            if self._path(table).is_dir():
                raise AlifeError(f"{self._path(table)}: this is a folder, where the run needs its table: move it away")
            self._check(table)

    def claim_ending_with(self, tables: Mapping[str, list[dict[str, Any]]]) -> None:
        """Take for the run's own each table that has just these rows after its mark."""
        for table in TABLES:
            if self._shown(table).exists() and not self._stand_in(table).exists():
                with naming(self._shown(table)), self._shown(table).open("rb") as file:
                    file.seek(self.marks[table].size)
                    if file.read() in (self._bytes(table, tables.get(table, [])), _header(table)):
                        claim(self._folder, [self._shown(table).name])

    def wind_back(self, tell: Tell) -> None:
        """Cut each table to its mark, once there is a copy of any in which the user has changed what follows that."""
        shown = {table: self._shown(table) for table in TABLES if not self._stand_in(table).exists()}
        for table, path in shown.items():
            with naming(path):
                if not is_own(self._folder, path.name) and path.stat().st_size > self.marks[table].size:
                    keep_copy(path, tell)
        claim(self._folder, [path.name for path in shown.values()], growing=True)
        for table, mark in self.marks.items():
            with self._appending(table) as file:
                file.truncate(mark.size)
                file.write(b"" if mark.size else _header(table))

    def append(self, tables: Mapping[str, list[dict[str, Any]]]) -> None:
        for table, rows in tables.items():
            if rows:
                (size, checksum), content = self.marks[table], self._bytes(table, rows)
                with self._appending(table) as file:
                    if not size:
                        file.truncate(0)
                    file.write(content)
                self.marks[table] = Mark(size + len(content), zlib.crc32(content, checksum))

    def sync(self, tell: Tell) -> None:
        """Have all that is written reach the disk, and bring up to date any table that has come free."""
        for table in TABLES:
            with self._appending(table) as file:
                os.fsync(file.fileno())
            if self._stand_in(table).exists() and not is_held(path := self._shown(table)):
                if not is_own(self._folder, path.name):
                    keep_copy(path, tell)
                    claim(self._folder, [path.name])
                with naming(path), suppress(PermissionError):  # even a reader stops this on Windows
                    self._stand_in(table).replace(followed(path))
                    claim(self._folder, [path.name], growing=True)

    def close(self, tell: Tell) -> None:
        self.sync(tell)
        behind = [table for table in TABLES if self._stand_in(table).exists()]
        claim(self._folder, [self._shown(table).name for table in TABLES if table not in behind])
        with naming(self._folder):
            (self._folder / PULSE).unlink()
        for table in behind:
            tell(held_up(self._shown(table)))

    def read(self, table: str) -> Iterator[dict[str, str]]:
        """A table's rows, up to its mark."""
        self._check(table)
        left = self.marks[table].size

        def lines(file: Iterable[bytes]) -> Iterator[str]:
            nonlocal left
            for line in file:
                if (left := left - len(line)) < 0:
                    return
                yield line.decode()

        if left:
            with naming(self._path(table)), self._path(table).open("rb") as file:
                for row in csv.DictReader(lines(file)):
                    yield {key: cell.removeprefix("'") for key, cell in row.items()}

    def content(self, table: str, last_rows: list[dict[str, Any]]) -> bytes:
        """A table up to its mark, and then some more rows."""
        self._check(table)
        if not (size := self.marks[table].size):
            return self._bytes(table, last_rows) or _header(table)
        with naming(self._path(table)), self._path(table).open("rb") as file:
            return file.read(size) + self._bytes(table, last_rows)

    def _shown(self, table: str) -> Path:
        return self._folder / f"{table}.csv"

    def _stand_in(self, table: str) -> Path:
        return self._folder / f".alife-{table}"

    def _path(self, table: str) -> Path:
        """The one that has all the rows."""
        return self._stand_in(table) if self._stand_in(table).exists() else self._shown(table)

    @contextmanager
    def _appending(self, table: str) -> Iterator[BinaryIO]:
        with naming(path := self._path(table)):
            (self._folder / PULSE).touch()
            try:
                file = path.open("ab")
            except PermissionError:
                if path == self._stand_in(table) or not path.exists():
                    raise
                claim(self._folder, [path.name])
                shutil.copyfile(path, self._folder / ".alife-draft").replace(self._stand_in(table))
                file = self._stand_in(table).open("ab")
            with file:
                yield file

    def _bytes(self, table: str, rows: list[dict[str, Any]]) -> bytes:
        if size := self.marks[table].size:  # a later version may have more columns than the run began with
            rows = [{key: row.get(key) for key in self._columns(table)} for row in rows]
        return csv_bytes(rows, header=not size)

    def _columns(self, table: str) -> list[str]:
        if table not in self._headers:
            with naming(self._path(table)), self._path(table).open(encoding="utf-8", newline="") as file:
                self._headers[table] = next(csv.reader(file))
        return self._headers[table]

    def _check(self, table: str) -> None:
        size, checksum = self.marks[table].size, 0
        if size:
            with naming(self._path(table)), self._path(table).open("rb") as file:
                for start in range(0, min(size, os.fstat(file.fileno()).st_size), CHUNK):
                    checksum = zlib.crc32(file.read(min(CHUNK, size - start)), checksum)
                if checksum != self.marks[table].checksum:
                    raise AlifeError(
                        "this has been changed since the run wrote it, perhaps by a spreadsheet. Put the original "
                        "back, or move it away to resume the run without its rows so far"
                    )
