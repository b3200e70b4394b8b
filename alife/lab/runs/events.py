"""A run's event log: a folder of Parquet files, one for the time from each checkpoint to the next."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from alife.files.storage.disk import naming

FOLDER, DRAFT = "events", ".alife-draft"


def parts(run: Path) -> dict[int, Path]:
    """By the tick at which each begins, in order."""
    with naming(run):
        files = (run / FOLDER).glob(f"{'[0-9]' * 10}.parquet")
        return {int(file.stem): file for file in sorted(files)}


class EventWriter:
    def __init__(self, run: Path, tick: int) -> None:
        """It goes on from a checkpoint, and drops whatever was logged after that."""
        self._folder, self._start = run / FOLDER, tick
        self._writer: Any = None
        for start, file in parts(run).items():
            if start >= tick:
                with naming(file):
                    file.unlink()

    def write(self, tables: Iterable[Any]) -> None:
        for table in filter(len, tables):
            from pyarrow import parquet  # slow to import

            with naming(self._folder):
                if self._writer is None:
                    self._folder.mkdir(exist_ok=True)
                    self._writer = parquet.ParquetWriter(self._folder / DRAFT, table.schema)
                self._writer.write_table(table)

    def seal(self, tick: int) -> None:
        """Finish the file that ends at a checkpoint."""
        if self._writer:
            with naming(self._folder):
                self._writer.close()
                with (self._folder / DRAFT).open("ab") as file:
                    os.fsync(file.fileno())
                (self._folder / DRAFT).replace(self._folder / f"{self._start:010}.parquet")
        self._writer, self._start = None, tick
