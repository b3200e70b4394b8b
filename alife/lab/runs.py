"""A headless run, and the files that it leaves. Rows stream to disk, so the dead do not fill memory."""

import csv
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from alife.body.state import FAT
from alife.core.errors import AlifeError
from alife.core.names import CAUSES, DRIVES, SEXES
from alife.files.disk import naming
from alife.files.eggs import write_egg
from alife.files.saves import write_save
from alife.files.summaries import summarise_world
from alife.world.census import Life, News
from alife.world.simulation import Simulation
from alife.world.state import NOBODY

STATS_TICKS = 600  # a row a minute
STRIDE = 100  # ticks between looks at the goal

Progress = Callable[[float, str], None]


class Goal(NamedTuple):
    ticks: int | None = None
    generations: float | None = None

    def share_done(self, sim: Simulation) -> float:
        done, wanted = (sim.census.generation(), self.generations) if self.ticks is None else (sim.tick, self.ticks)
        return min(done / wanted, 1.0) if wanted else 1.0

    def advance(self, sim: Simulation) -> bool:
        """Run a short way toward the goal. False once it is reached, or the colony has died out."""
        if self.share_done(sim) >= 1 or sim.census.extinct:
            return False
        sim.step(STRIDE if self.ticks is None else min(STRIDE, self.ticks - sim.tick))
        return True


def check_folder(folder: Path) -> None:
    with naming(folder):
        if folder.exists() and any(folder.iterdir()):
            raise AlifeError("this folder is not empty; name a new one, so that nothing is overwritten")


def run_world(sim: Simulation, goal: Goal, folder: Path, progress: Progress) -> dict[str, Any]:
    """Run to a goal, or until Ctrl-C; either way the files are written."""
    with naming(folder):
        folder.mkdir(parents=True, exist_ok=True)
    with naming(folder), _table(folder / "stats.csv") as stats, _table(folder / "pedigree.csv") as pedigree:
        best: list[Life] = []

        def record(life: Life) -> None:
            pedigree(_pedigree_row(life))
            best[:] = [max([*best, life], key=lambda one: (one.children, one.egg.generation, one.id))]

        def on_news(news: News, life: Life) -> None:
            if news.what == "died":
                record(life)

        sim.census.listeners.append(on_news)
        stats(_stats_row(sim))
        with _catching_interrupt() as interrupted, _holding_refusal() as refusals:
            while not interrupted.is_set() and goal.advance(sim):
                if sim.tick % STATS_TICKS == 0:
                    stats(_stats_row(sim))
                remark = f"{len(sim.census.living)} alive, generation {sim.census.generation():.1f}"
                progress(goal.share_done(sim), remark)
        if sim.tick % STATS_TICKS:
            stats(_stats_row(sim))
        for life in sim.census.living.values():
            record(life)
    write_save(folder / "world.save", sim)
    for life in best:
        write_egg(folder / "best.egg", life.named_egg())
    for refusal in refusals:
        raise AlifeError(f"{refusal}. The run stopped at tick {sim.tick}, and its files are written")
    return summarise_world(sim) | {"interrupted": interrupted.is_set()}


@contextmanager
def _catching_interrupt() -> Iterator[threading.Event]:
    interrupted = threading.Event()
    previous = signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, previous)


@contextmanager
def _holding_refusal() -> Iterator[list[AlifeError]]:
    """A world that outgrows the memory stops between two ticks, and can still be saved."""
    refusals: list[AlifeError] = []
    try:
        yield refusals
    except AlifeError as error:
        refusals.append(error)


@contextmanager
def _table(path: Path) -> Iterator[Callable[[dict[str, Any]], None]]:
    """A function that adds a row to a CSV file, whose header is the first row's keys."""
    with path.open("w", newline="", encoding="utf-8", buffering=1) as file:
        writer = csv.writer(file)

        def add(row: dict[str, Any]) -> None:
            if not file.tell():
                writer.writerow(row)
            writer.writerow(row.values())

        yield add


def _stats_row(sim: Simulation) -> dict[str, Any]:
    census, state = sim.census, sim.state
    levels = {"fat": state.bodies["level"][state.order, FAT]}
    levels |= {drive: state.bodies["loci"][state.order, index] for index, drive in enumerate(DRIVES)}
    return {
        "tick": sim.tick,
        "population": len(census.living),
        "eggs": len(census.eggs),
        "generation": round(census.generation(), 3),
        "births": census.births,
        **{f"deaths_{cause.replace(' ', '_')}": census.deaths[cause] for cause in CAUSES},
        **{f"mean_{name}": f"{level.mean():.4f}" if len(level) else "" for name, level in levels.items()},
    }


def _pedigree_row(life: Life) -> dict[str, Any]:
    parents = [str(parent) for parent in (life.mother, life.father) if parent != NOBODY]
    return {
        "id": life.id,
        "ancestor_list": f"[{','.join(parents) or 'NONE'}]",
        "origin_time": life.born,
        "destruction_time": life.died,
        "name": _as_text(life.name),
        "sex": SEXES[life.sex],
        "breed": _as_text(life.egg.genome.breed),
        "generation": life.egg.generation,
        "adult_time": life.matured,
        "cause": life.cause,
        "children": life.children,
        "mutations": len(life.egg.mutations),
    }


def _as_text(cell: str) -> str:
    """Keep a spreadsheet from taking a name for a formula."""
    return "'" + cell if cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
