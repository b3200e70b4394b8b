"""Takes a run from its last checkpoint to its goal."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, NamedTuple

from alife.core.errors import AlifeError
from alife.files.binary.eggs import read_egg, write_egg
from alife.files.binary.packets import SAVE
from alife.files.storage.disk import naming, read
from alife.files.storage.vault import Vault
from alife.lab.progress import Progress
from alife.lab.runs.checkpoints import Checkpoint, last_checkpoint, save_names, write_checkpoint, write_seal
from alife.lab.runs.design import Design, Goal, read_design, versions
from alife.lab.runs.events import EventWriter
from alife.lab.runs.executors import IslandExecutor, LocalExecutor, WorkerExecutor
from alife.lab.runs.islands import Founding, Island, Leg, Orders
from alife.lab.runs.origins import foundings
from alife.lab.runs.products import check_products, claim, is_noted, renewing
from alife.lab.runs.recorder import Recorder
from alife.lab.runs.results import best_egg, mean_generation, summarise_run
from alife.lab.runs.tables import TableWriter
from alife.pets.portal.trade import Trade

BEST, LOCK = "best.egg", ".alife-lock"
CHECKPOINT_SECONDS = 120  # by the clock, unless the run asks for them by ticks
TRADING_SECONDS = 5  # the same, with a portal


class Means(NamedTuple):
    """How a run is carried out this time. None of it changes the result."""

    workers: Executor | None
    threads: int
    stop: threading.Event  # set to end it cleanly
    warn: Callable[[str], None]


def check_startable(design: Design) -> None:
    """Some faults, such as a world with no dry land, show only when its islands are settled. A pair of each will do."""
    if design.origin:
        return
    pairs = tuple(colony.model_copy(update={"count": min(colony.count, 2)}) for colony in design.world.colony)
    trial = design.model_copy(update={"world": design.world.model_copy(update={"colony": pairs})})
    for island in range(design.islands):
        Island(trial, island, Founding()).sim.population.make_room(sum(colony.count for colony in design.world.colony))


def check_resumable(folder: Path, goal: Goal | None) -> None:
    """Refuse, with no trace, whatever would keep a run from going on."""
    with _locked(folder) if (folder / LOCK).exists() else nullcontext():
        design = read_design(folder)
        last = last_checkpoint(folder, design.islands, lambda _: None)
        if last is None:
            check_startable(design)
            foundings(folder, design)
        elif goal and goal.ticks is not None and goal.ticks < (done := last.tick - design.start):
            where = f"{done} ticks from its origin" if design.origin else f"at tick {done}"
            raise AlifeError(f"{folder}: this run is already {where}, which is past {goal.ticks}")
        with naming(folder):
            for number, save in enumerate(last.saves if last else ()):
                Island(design, number, save)
        TableWriter(folder, last.marks if last else {}).check()
        check_products(folder, [*save_names(design.islands), BEST])


def carry_on(folder: Path, means: Means, progress: Progress) -> dict[str, Any]:
    """Run to its goal, or until told to stop. Returns its summary."""
    with _locked(folder):
        run = Run(folder, means)
        try:
            run.go(progress)
            return run.finish()
        except AlifeError as error:
            kept = "nothing" if run.saved is None else f"its checkpoint at tick {run.saved:,}"
            raise AlifeError(f"{error}. The run has stopped with {kept} safe: `alife resume` goes on") from error


class Run:
    def __init__(self, folder: Path, means: Means) -> None:
        self._folder, self._means = folder, means
        design = self._design = read_design(folder)
        self._panels = design.panels()
        last = last_checkpoint(folder, design.islands, means.warn)
        self.saved = last.tick if last else None
        self._tick = last.tick if last else design.start
        self._recorder = last.recorder if last else Recorder(at_sea=design.origin.at_sea if design.origin else [])
        if others := [f"{name} {was}" for name, was in design.versions.items() if versions().get(name) != was]:
            means.warn(f"this run began with {', '.join(others)}, so it may not end as an unbroken one would")
        self._tables = TableWriter(folder, last.marks if last else {})
        self._tables.check()
        if last and not is_noted(folder, "stats.csv"):
            self._claim_what_ended(last)
        if last and self._tables.marks != last.marks:  # a table has been deleted
            write_seal(folder, last._replace(marks=self._tables.marks))
        self._tables.wind_back(means.warn)
        self._events = EventWriter(folder, self._tick)
        saves = last.saves if last else foundings(folder, design)
        self._executor: IslandExecutor = (
            WorkerExecutor(design, saves, means.threads, means.workers, means.stop)
            if means.workers and not design.portal
            else LocalExecutor(design, saves, means.threads)
        )
        self._trade = Trade(Path(design.portal), self._executor.islands()[0].sim, means.warn) if design.portal else None
        self._legs: list[Leg] = []
        self._unwritten: list[Leg] = []

    def go(self, progress: Progress) -> None:
        progress(0, "waiting for a worker" if self._means.workers else "")
        if not self._advance(self._tick):  # a leg of no ticks settles new islands, and tells how old ones stand
            raise KeyboardInterrupt
        every, saved_at = self._design.checkpoint_every, time.monotonic()
        patience = TRADING_SECONDS if self._trade else CHECKPOINT_SECONDS
        if self._trade and self.saved is not None:
            self._trade.after_checkpoint(closing=False)
        while True:
            overdue = self._tick % every == 0 if every else time.monotonic() - saved_at > patience
            if overdue or self.saved is None:
                self._checkpoint()
                saved_at = time.monotonic()
            progress(self._share_done(), self._remark())
            if self._is_over() or self._means.stop.is_set() or not self._advance(self._next_stop()):
                return

    def finish(self) -> dict[str, Any]:
        """What is written after the last checkpoint is written again if the run goes on."""
        saves, islands = self._checkpoint(closing=True), self._executor.islands()
        self._tables.append(self._recorder.enter(self._design, self._panels, [island.close() for island in islands]))
        self._tables.close(self._means.warn)
        sims, names = [island.sim for island in islands], save_names(len(saves))
        with renewing(self._folder, [*names, BEST], self._means.warn):
            for name, save in zip(names, saves, strict=True):
                with Vault(self._folder / name) as vault:
                    vault.write(save)
            if best := best_egg(sims):
                write_egg(self._folder / BEST, best)
        kinds = {life.egg.genome.kind for sim in sims for life in sim.census.living.values()}
        species = [one.name for kind, known in self._recorder.species.items() if kind in kinds for one in known]
        summary = summarise_run(sims, len(self._recorder.at_sea))
        summary |= {"origin": origin.summary()} if (origin := self._design.origin) else {}
        summary |= self._trade.summary() if self._trade else {}
        return summary | {"species": species, "seed": self._design.seed, "interrupted": not self._is_over()}

    def _claim_what_ended(self, last: Checkpoint) -> None:
        """In a folder with no record of its files, the run's own are those that its last checkpoint gives again."""
        folder, design = self._folder, self._design
        islands = [Island(design, number, save) for number, save in enumerate(last.saves)]
        recorder = last.recorder.model_copy(deep=True)
        self._tables.claim_ending_with(recorder.enter(design, self._panels, [island.close() for island in islands]))
        with suppress(AlifeError):
            if read_egg(folder / BEST) == best_egg([island.sim for island in islands]):
                claim(folder, [BEST])
        for name, save in zip(save_names(design.islands), last.saves, strict=True):
            with suppress(AlifeError):
                if read(folder / name, SAVE.limit) == save:
                    claim(folder, [name])

    def _next_stop(self) -> int:
        design, migrating = self._design, self._design.islands > 1 or self._trade
        beats = [self._executor.stride, design.checkpoint_every, design.migrate_every if migrating else None]
        stops = [(self._tick // beat + 1) * beat for beat in beats if beat]
        return min(stops if design.last_tick is None else [*stops, design.last_tick])

    def _advance(self, until: int) -> bool:
        design, recorder = self._design, self._recorder
        crossing = until > self._tick and self._tick % design.migrate_every == 0
        if self._trade and (crossing or until > self._tick == design.start):
            self._trade.let_in()
        orders = [Orders(until, recorder.land(island) if crossing else []) for island in range(design.islands)]
        if (legs := self._executor.advance(orders, self._catch_up)) is None:
            return False
        if crossing:
            recorder.at_sea.clear()
        recorder.launch(legs)
        self._legs, self._unwritten, self._tick = legs, legs, legs[0].tick
        return True

    def _catch_up(self) -> None:
        """Write the last legs' rows. That waits until the next are under way, so that no worker waits for it."""
        legs, self._unwritten = self._unwritten, []
        self._tables.append(self._recorder.enter(self._design, self._panels, legs))
        self._events.write(events for leg in legs for events in leg.events)

    def _checkpoint(self, closing: bool = False) -> list[bytes]:
        self._catch_up()
        closing = closing or self._is_over()
        if self._trade and self.saved != self._tick:
            self._trade.before_checkpoint(closing)
        saves = self._executor.saves()
        if self.saved != self._tick:
            self._events.write(self._executor.last_events())
            self._events.seal(self._tick)
            self._tables.sync(self._means.warn)
            checkpoint = Checkpoint(self._tick, saves, self._tables.marks, self._recorder)
            write_checkpoint(self._folder, checkpoint, self._design.start, self._design.keep, self._means.warn)
            self.saved = self._tick
        if self._trade:
            self._trade.after_checkpoint(closing)
        return saves

    def _generation(self) -> float:
        return mean_generation([leg.generation for leg in self._legs], [leg.members for leg in self._legs])

    def _share_done(self) -> float:
        return self._design.share_done(self._tick, self._generation())

    def _is_over(self) -> bool:
        if (last := self._design.last_tick) is not None and self._tick >= last:
            return True
        extinct = all(leg.extinct for leg in self._legs) and not self._recorder.at_sea
        return self._tick % self._design.glance == 0 and (extinct or self._share_done() >= 1)

    def _remark(self) -> str:
        deaths = sum((leg.deaths for leg in self._legs), Counter[str]())
        parts = [
            f"tick {self._tick:,}",
            f"generation {self._generation():.1f}",
            f"{sum(leg.living for leg in self._legs):,} alive",
            f"{sum(leg.births for leg in self._legs):,} born",
            f"{sum(map(len, self._recorder.species.values()))} species",
            *(f"{count / deaths.total():.0%} of deaths {cause}" for cause, count in deaths.most_common(1)),
        ]
        return ", ".join(parts)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    import filelock  # slow to import

    lock = filelock.FileLock(folder / LOCK, timeout=0)
    with naming(folder):
        try:
            lock.acquire()
        except filelock.Timeout:
            raise AlifeError("another copy of alife is running this run") from None
    try:
        yield
    finally:
        lock.release()
