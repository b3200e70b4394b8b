"""A run's records read back, up to its last checkpoint. It may be finished, killed or still going."""

import sys
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from alife.core.errors import AlifeError
from alife.files.binary.saves import decode_save
from alife.genetics.breeding import Egg
from alife.lab.runs.checkpoints import last_checkpoint, read_checkpoint
from alife.lab.runs.design import read_design
from alife.lab.runs.islands import Island, Row
from alife.lab.runs.recorder import parents_in
from alife.lab.runs.results import summarise_run
from alife.lab.runs.tables import TableWriter
from alife.world.state.census import LEFT


class Fate(NamedTuple):
    """One row of the pedigree."""

    id: int
    parents: tuple[int, ...]  # its mother first
    born: int
    died: int | None
    kind: str
    name: str
    cause: str
    raider: bool = False
    inheritance: str = ""  # a run of the first release kept none

    @property
    def counted_from(self) -> int:
        """The first tick that begins with it alive."""
        return 0 if self.born <= 0 and not self.parents else self.born + 1

    @property
    def counted_until(self) -> int:
        return sys.maxsize if self.died is None else max(self.died, self.counted_from) + 1


class History:
    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self.folder, self.design = folder, read_design(folder)
        if (last := last_checkpoint(folder, self.design.islands, warn)) is None:
            raise AlifeError(f"{folder}: this run has not begun; `alife resume` starts it")
        islands = [Island(self.design, number, save) for number, save in enumerate(last.saves)]
        self.tick, self.panels = last.tick, self.design.panels()
        self.summary = summarise_run([island.sim for island in islands], len(last.recorder.at_sea))
        self._tables = TableWriter(folder, last.marks)
        self._closing = last.recorder.enter(self.design, self.panels, [island.close() for island in islands])

    def rows(self, table: str) -> Iterator[Row]:
        """Every cell is text, as in the file."""
        yield from self._tables.read(table)
        for row in self._closing[table]:
            yield {key: "" if cell is None else str(cell) for key, cell in row.items()}

    @cached_property
    def fates(self) -> list[Fate]:
        """In order of birth, so that parents come before their children."""
        fates = (
            Fate(
                int(row["id"]),
                parents_in(row["ancestor_list"]),
                int(row["origin_time"]),
                int(row["destruction_time"]) if row["destruction_time"] else None,
                row["kind"],
                row["name"],
                row["cause"],
                row.get("raider") == "1" or row["cause"] == LEFT,
                row.get("inheritance", ""),
            )
            for row in self.rows("pedigree")
        )
        return sorted(fates, key=lambda fate: (fate.born, fate.id))

    @cached_property
    def founders(self) -> dict[int, Egg]:
        """By id."""
        censuses = [decode_save(save).census for save in read_checkpoint(self.folder, 0, self.design.islands).saves]
        return {
            self.design.run_id(island, life.id): life.egg
            for island, census in enumerate(censuses)
            for life in (census.living | census.eggs).values()
        }

    def breeds(self, kind: str) -> list[Egg]:
        return [egg for stock in self.design.breeds for egg in stock if egg.genome.kind == kind]

    def newcomer(self, fate: Fate) -> Egg:
        """A founder's own egg, or the stock of one that a scenario brought in."""
        return self.founders.get(fate.id) or self.breeds(fate.kind)[0]
