"""A run's records read back, up to its last checkpoint. It may be finished, killed or still going."""

import io
import sys
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from alife.core.errors import AlifeError
from alife.files.binary.packets import damage
from alife.files.binary.saves import decode_save
from alife.files.storage.disk import naming
from alife.genetics.breeding import Egg
from alife.lab.runs.checkpoints import last_checkpoint, read_checkpoint
from alife.lab.runs.design import read_design
from alife.lab.runs.events import FOLDER as EVENTS
from alife.lab.runs.events import parts
from alife.lab.runs.islands import Island, Row
from alife.lab.runs.recorder import parents_in
from alife.lab.runs.results import champion, summarise_run
from alife.lab.runs.tables import TableWriter
from alife.world.state.census import LEFT, Life

if TYPE_CHECKING:
    from pandas import DataFrame

TEXTS = ["ancestor_list", "kind", "name", "sex", "breed", "cause", "inheritance", "gene", "how", "detail", "trait"]
TEXTS += ["change", "species", "parent"]
TYPES: Any = dict.fromkeys(TEXTS, str) | dict.fromkeys(("destruction_time", "adult_time"), "Int64")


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
    start: int = 0  # the tick at which its run began

    @property
    def counted_from(self) -> int:
        """The first tick that begins with it alive."""
        return self.start if self.born <= self.start and not self.parents else self.born + 1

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
        self.sims = [island.sim for island in islands]
        self.summary = summarise_run(self.sims, len(last.recorder.at_sea))
        self._censuses = {self.tick: [sim.census for sim in self.sims]}
        self._tables = TableWriter(folder, last.marks)
        self._closing = last.recorder.enter(self.design, self.panels, [island.close() for island in islands])

    def rows(self, table: str) -> Iterator[Row]:
        """Every cell is text, as in the file."""
        yield from self._tables.read(table)
        for row in self._closing[table]:
            yield {key: "" if cell is None else str(cell) for key, cell in row.items()}

    def frame(self, table: str) -> "DataFrame":
        """One of its CSV files, or its `events`, with numbers as numbers."""
        import pandas  # slow to import

        if table == EVENTS:
            return self._events()
        content = io.BytesIO(self._tables.content(table, self._closing[table]))
        frame = pandas.read_csv(content, dtype=TYPES, keep_default_na=False, na_values=[""])
        for name in frame.columns.intersection(TEXTS):
            frame[name] = frame[name].str.removeprefix("'")
        return frame

    def _events(self) -> "DataFrame":
        import pyarrow
        from pyarrow import parquet

        from alife.probes.events.columns import no_events

        if not self.design.events:
            raise AlifeError(f"{self.folder}: this run logged no events. Make one with --events all")
        tables = [no_events(self.sims[0])]
        for start, file in parts(self.folder).items():
            with naming(file), damage():
                tables += [parquet.read_table(file).cast(tables[0].schema)] if start < self.tick else []
        events = pyarrow.concat_tables(tables).sort_by([("tick", "ascending"), ("island", "ascending")])
        return events.to_pandas().astype({"thing": "Int64", "other": "Int64"})

    @property
    def champion(self) -> tuple[int, Life] | None:
        """The one whose egg is `best.egg`, with its id."""
        if best := champion(self.sims):
            island = next(number for number, sim in enumerate(self.sims) if sim.census.find(best.id) is best)
            return self.design.run_id(island, best.id), best
        return None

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
                self.design.start,
            )
            for row in self.rows("pedigree")
        )
        return sorted(fates, key=lambda fate: (fate.born, fate.id))

    @cached_property
    def founders(self) -> dict[int, Egg]:
        """By id."""
        first = read_checkpoint(self.folder, self.design.start, self.design.islands)
        censuses = [decode_save(save).census for save in first.saves]
        return {
            self.design.run_id(island, life.id): life.egg
            for island, census in enumerate(censuses)
            for group in (census.living, census.eggs, census.unborn)
            for life in group.values()
        }

    def eggs_at(self, tick: int, kind: str) -> list[Egg]:
        """Those of the living of one kind, at a checkpoint."""
        if tick not in self._censuses:
            saves = read_checkpoint(self.folder, tick, self.design.islands).saves
            self._censuses[tick] = [decode_save(save).census for save in saves]
        groups = (census.members(dict(sorted(census.living.items())), kind) for census in self._censuses[tick])
        return [life.egg for group in groups for life in group]

    def breeds(self, kind: str) -> list[Egg]:
        return [egg for egg in self.design.stock() if egg.genome.kind == kind]

    def newcomer(self, fate: Fate) -> Egg:
        """A founder's own egg, or the stock of one that a scenario brought in."""
        return self.founders.get(fate.id) or self.breeds(fate.kind)[0]
