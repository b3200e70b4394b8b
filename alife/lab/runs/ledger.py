"""A run's CSV files. Rows stream to them, so the dead do not fill memory, and each can be wound back to a mark."""

import csv
import io
import os
import zlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from alife.core.errors import AlifeError
from alife.files.disk import naming

TABLES = ("stats", "pedigree", "mutations", "traits", "variants", "species")
FORMULA = ("=", "+", "-", "@", "\t", "\r", "'")
CHUNK = 2**20


class Mark(NamedTuple):
    """How much of a file had been written."""

    size: int = 0
    checksum: int = 0


def csv_bytes(rows: Iterable[Mapping[str, Any]], header: bool = True) -> bytes:
    """Text that a spreadsheet would take for a formula gets a quote mark before it."""
    text = io.StringIO()
    writer = csv.writer(text)
    for row in rows:
        if header and not text.tell():
            writer.writerow(map(_as_text, row))
        writer.writerow(map(_as_text, row.values()))
    return text.getvalue().encode()


def _as_text(cell: Any) -> Any:
    return f"'{cell}" if type(cell) is str and cell.startswith(FORMULA) else cell


class Ledger:
    def __init__(self, folder: Path, marks: Mapping[str, Mark]) -> None:
        self._folder, self.marks = folder, {table: marks.get(table, Mark()) for table in TABLES}
        self._headers: dict[str, list[str]] = {}

    def wind_back(self) -> None:
        """Cut each file to its mark. One that has been deleted starts again."""
        self.marks |= {table: Mark() for table in TABLES if not self._path(table).exists()}
        for table in TABLES:
            self._check(table)
        for table, mark in self.marks.items():
            with naming(self._path(table)), self._path(table).open("ab") as file:
                file.truncate(mark.size)

    def append(self, tables: Mapping[str, list[dict[str, Any]]]) -> None:
        for table, rows in tables.items():
            if rows:
                size, checksum = self.marks[table]
                if size:  # a later version may have more columns than the run began with
                    rows = [{key: row.get(key) for key in self._columns(table)} for row in rows]
                content = csv_bytes(rows, header=not size)
                with naming(self._path(table)), self._path(table).open("ab") as file:
                    file.write(content)
                self.marks[table] = Mark(size + len(content), zlib.crc32(content, checksum))

    def sync(self) -> None:
        """Have all that is written reach the disk."""
        for table in TABLES:
            with naming(self._path(table)), self._path(table).open("ab") as file:
                os.fsync(file.fileno())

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

    def _path(self, table: str) -> Path:
        return self._folder / f"{table}.csv"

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
