"""A headless run, or a batch of them."""

import threading
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from pydantic import PositiveInt

from alife.api.checks import checked
from alife.api.display import portrait_address
from alife.api.files import file_at
from alife.api.frames import chosen
from alife.api.genome import Genome, eggs_of
from alife.api.world import World
from alife.core.errors import AlifeError, unknown
from alife.files.storage.disk import Source
from alife.files.text.overrides import changes_in
from alife.genetics.values import tidy
from alife.lab.runs.batches import carry_on_all, design_batch, index_row, members, prepare_to_resume
from alife.lab.runs.design import check_unused, goal_of, read_design, read_manifest
from alife.lab.runs.history import History
from alife.lab.runs.planning import Planner, lay_out
from alife.lab.runs.runner import Means
from alife.lab.runs.tables import TABLES
from alife.lab.workers import hire


class Run:
    """The folder that `alife run` or `alife experiment` wrote. It is read up to its last checkpoint.

    A batch is a `Run` too, with others as its `runs`.
    """

    def __init__(self, folder: Path) -> None:
        """Use `open` or `create`."""
        self._folder = folder.absolute()

    def __repr__(self) -> str:
        runs = members(self._folder)
        return f"<Run {str(self._folder)!r}{f', a batch of {len(runs)}' * bool(runs)}>"

    @classmethod
    @checked
    def open(cls, folder: Source) -> Self:
        """One that exists."""
        read_manifest(file_at(folder))
        return cls(file_at(folder))

    @classmethod
    @checked
    def create(
        cls,
        world: Source,
        out: Source,
        *,
        seed: int | None = None,
        ticks: int | None = None,
        generations: float | None = None,
        genome: object = (),
        set: Mapping[str, Any] = {},
        sweep: Mapping[str, Sequence[Any]] = {},
        replicates: PositiveInt | None = None,
        events: str | Sequence[str] = (),
        islands: int | None = None,
        workers: PositiveInt = 1,
    ) -> Self:
        """Make a run in a new folder and wait for it, as `alife run` does. `world` may be a save or a checkpoint.

        A script that asks for several `workers` needs Python's `if __name__ == "__main__":`.
        """
        folder, fixed, goal = file_at(out), changes_in(set), goal_of(ticks, generations)
        sweeps = {next(iter(changes_in({key: 0}))): values for key, values in sweep.items()}
        for key, values in sweeps.items():
            if key in fixed or not values:
                raise AlifeError(f"sweep: {key} " + ("is in `set` too" if values else "has no values"))
        check_unused(folder)
        logged = [events] if isinstance(events, str) else events
        planner = Planner(world, eggs_of(genome), seed=seed, goal=goal, events=logged, islands=islands)
        if sweep or replicates:
            lay_out(
                folder, design_batch(lambda own: planner.design(fixed | own), sweeps, replicates or 1), planner.saves
            )
        else:
            lay_out(folder, planner.design(fixed), planner.saves)
        for warning in planner.warnings:
            _warn(warning)
        return cls(folder)._carry_on(workers)

    @checked
    def resume(self, *, ticks: int | None = None, generations: float | None = None, workers: PositiveInt = 1) -> None:
        """Go on from its last checkpoint, to its own goal or to another."""
        prepare_to_resume(self._folder, goal_of(ticks, generations))
        self._carry_on(workers)

    @property
    def folder(self) -> Path:
        """Where it is."""
        return self._folder

    @property
    def runs(self) -> list["Run"]:
        """Those of a batch; or for one run, itself."""
        return [Run(folder) for folder in members(self._folder)] or [self]

    @property
    def changes(self) -> dict[str, Any]:
        """What `set` and `sweep` gave it, or its `condition` in a study."""
        return dict(read_design(self._folder).treatment)

    @property
    def summary(self) -> dict[str, Any]:
        """How it stands, as in `alife run --json`."""
        history = self._history()
        origin = {"origin": history.design.origin.summary()} if history.design.origin else {}
        return history.summary | {"seed": history.design.seed} | origin

    @property
    def best(self) -> Genome:
        """That of whoever had the most children in the last lifespan, as in `best.egg`."""
        if not (best := self._history().champion):
            raise AlifeError(f"{self._folder}: nobody has lived in this run")
        return Genome(best[1].named_egg())

    @checked
    def world(self, island: PositiveInt = 1) -> World:
        """A copy of its world as it stands."""
        if island > len(sims := self._history().sims):
            raise AlifeError(f"this run has {len(sims)} island{'s' * (len(sims) > 1)}")
        sims[island - 1].census.listeners.clear()
        return World(sims[island - 1])

    @checked
    def table(self, name: str = "stats", columns: Sequence[str] | None = None) -> Any:
        """One of [its tables](../guide/evolution.md#what-a-run-leaves) as a pandas frame.

        A batch's has the rows of all its runs, after columns for the `run` and its changes.
        """
        import pandas

        if (wanted := tidy(name).removesuffix(".csv")) not in (known := (*TABLES, "events", "runs")):
            raise unknown("table", name, known)
        frames = []
        for run in self.runs:
            history = run._history()
            row = index_row(run.folder, history.design.treatment, history.summary | {"seed": history.design.seed})
            frame = pandas.DataFrame([row]) if wanted == "runs" else history.frame(wanted)
            if wanted != "runs" and run is not self:
                for place, key in enumerate(("run", *history.design.treatment)):
                    frame.insert(place, f"set {key}" if key in frame else key, row[key])
            frames.append(frame)
        return chosen(pandas.concat(frames, ignore_index=True), columns)

    @checked
    def compare(self, *traits: str) -> Any:
        """A frame of how a batch's conditions differ from its first, the clearest first. Name any trait you foresaw."""
        import pandas

        from alife.lab.report.batch import flat
        from alife.lab.report.reports import gathered

        if len({repr(run.changes) for run in self.runs}) < 2:
            raise AlifeError(f"{self._folder} has one condition, so there is nothing to compare: make a sweep")
        return pandas.DataFrame(map(flat, gathered(self._folder, traits, _quietly, _warn).compare()[1]))

    @checked
    def report(self, *traits: str) -> dict[str, Any]:
        """Write `report.html`, always showing these traits, and return what `alife report --json` prints."""
        from alife.lab.report.reports import report_on

        return report_on(self._folder, traits, _quietly, _warn, portrait_address)

    def _history(self) -> History:
        return History(self._folder, _warn)

    def _carry_on(self, workers: int) -> Self:
        with hire(workers) as hired:
            carry_on_all(self._folder, Means(hired, 1, threading.Event(), _warn), workers, _quietly)
        return self


def _quietly(share: float, remark: str) -> None:
    pass


def _warn(message: str) -> None:
    warnings.warn(message, stacklevel=2)
