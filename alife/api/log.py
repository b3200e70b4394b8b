"""A world's event log."""

import secrets
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from alife.api.frames import frame
from alife.core.errors import AlifeError
from alife.files.storage.disk import followed, naming
from alife.files.storage.outputs import Output, check_output, replacing
from alife.world.simulation import Simulation

if TYPE_CHECKING:
    from pandas import DataFrame


class Log:
    """What has happened in a world since `World.record`. It stops at the end of a `with` block, or at `stop`."""

    def __init__(self, sim: Simulation, events: Collection[str], file: Path | None, force: bool) -> None:
        """Use `World.record`."""
        from alife.probes.events.recording import Recording  # Arrow is slow to import

        if file:
            check_output(file, Output.EVENTS)
            self._draft = followed(file).absolute().with_name(f".alife-{secrets.token_hex(8)}")
        self._file, self._force, self._tables = file and file.absolute(), force, list[Any]()
        self._writer: Any = None
        self._recording: Recording | None = Recording(sim, events, self._write if file else self._tables.append)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def events(self) -> "DataFrame":
        """A row for each event, in order. A log that goes to a file has to stop before it can be read."""
        import pyarrow
        from pyarrow import parquet

        if self._file and self._recording:
            raise AlifeError(f"{self._file} is still being written: read it after the `with` block, or after stop()")
        if self._recording:
            self._recording.flush()
        with naming(self._file):
            return frame(parquet.read_table(self._file) if self._file else pyarrow.concat_tables(self._tables))

    def stop(self) -> None:
        """Record no more, and finish any file."""
        recording, self._recording = self._recording, None
        if recording:
            recording.stop()
        if recording and self._file:
            with naming(self._file), replacing(self._file, Output.EVENTS, self._force):
                self._writer.close()
                self._draft.replace(followed(self._file))

    def _write(self, table: Any) -> None:
        from pyarrow import parquet

        with naming(self._file):
            self._writer = self._writer or parquet.ParquetWriter(self._draft, table.schema)
            self._writer.write_table(table)
