"""`alife run` and `alife resume`: headless runs."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from alife.cli.common import (
    Changes,
    Json,
    Portal,
    RunFolder,
    Scheduler,
    Storyteller,
    Threads,
    Workers,
    progress_bar,
    report,
    table,
    warn,
)
from alife.core.errors import AlifeError
from alife.core.limits import MAX_ISLANDS, MAX_SEED

if TYPE_CHECKING:
    from collections.abc import Callable

    from alife.lab.runs.design import Design

MOST = 2 * 10**9  # a brain notes when it learnt things in 32 bits

Ticks = Annotated[
    int | None, typer.Option(min=0, max=MOST, metavar="N", help="Run until it is this long; ten to a second.")
]
Generations = Annotated[
    float | None, typer.Option(min=0, max=MOST, metavar="N", help="Run until the mean generation of the living is N.")
]


def run(
    world: Annotated[
        str,
        typer.Argument(
            metavar="WORLD|SAVE", help="A shipped name or a world file; or a save, a run's folder or a checkpoint's."
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder for the results.")],
    seed: Annotated[
        int | None,
        typer.Option(min=0, max=MAX_SEED, metavar="N", help="Fixes every random choice. [default: 0, or a save's own]"),
    ] = None,
    ticks: Ticks = None,
    generations: Generations = None,
    genome: Annotated[
        list[str] | None, typer.Option(metavar="GENOME", help="Found the colony from this; repeat to mix breeds.")
    ] = None,
    changes: Changes = None,
    no_learning: Annotated[bool, typer.Option("--no-learning", help="Keep only instincts and exploration.")] = False,
    storyteller: Storyteller = None,
    replicates: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Make N runs with independent seeds.")
    ] = None,
    sweep: Annotated[
        list[str] | None, typer.Option(metavar="KEY=A,B", help="Make a run for each value; repeat to cross keys.")
    ] = None,
    events: Annotated[
        list[str] | None, typer.Option(metavar="NAME,NAME", help="Log these events, such as act,birth,death; or all.")
    ] = None,
    islands: Annotated[
        int | None, typer.Option(min=1, max=MAX_ISLANDS, metavar="N", help="Copies of the world. [default: 1]")
    ] = None,
    migration: Annotated[
        float | None,
        typer.Option(
            min=0,
            max=1,
            metavar="SHARE",
            help="Of the eggs, those that go to another island or world. [default: 0.02, or 0.1 by a portal]",
        ),
    ] = None,
    migrate_every: Annotated[
        int | None,
        typer.Option(min=100, metavar="TICKS", help="How often those eggs land. [default: 12000, or 600 by a portal]"),
    ] = None,
    portal: Portal = None,
    checkpoint_every: Annotated[
        int | None, typer.Option(min=1, metavar="TICKS", help="[default: every two minutes, by the clock]")
    ] = None,
    keep: Annotated[int, typer.Option(min=1, metavar="N", help="Checkpoints to keep, besides the first.")] = 3,
    threads: Threads = 1,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Run a world with no window, by default for an hour of its time, and leave its records in a folder.

    From a save, ticks and generations count from there.
    """
    from alife.files.text.overrides import parse_changes, parse_sweeps
    from alife.lab.runs.batches import design_batch
    from alife.lab.runs.design import check_unused, goal_of
    from alife.lab.runs.planning import Planner, lay_out
    from alife.probes.events.names import chosen_events

    goal = goal_of(ticks, generations)
    check_unused(out)
    fixed = parse_changes(changes or ())
    sweeps = parse_sweeps(sweep or (), fixed)
    logged = chosen_events(name for names in events or () for name in names.split(","))
    options: dict[str, Any] = {"islands": islands, "migration": migration, "migrate_every": migrate_every}
    options |= {"events": logged, "seed": seed, "goal": goal, "checkpoint_every": checkpoint_every, "keep": keep}
    batch = bool(sweep or replicates)
    if portal and (batch or scheduler):
        raise AlifeError("--portal is for one run on this computer: leave out --replicates, --sweep and --scheduler")
    if portal and (portal := portal.expanduser().resolve()).is_relative_to(out.resolve()):
        raise AlifeError("the portal must be outside the run's own folder")
    planner = Planner(world, genome or (), no_learning, storyteller, portal=portal and str(portal), **options)
    designs = design_batch(lambda swept: planner.design(fixed | swept), sweeps, replicates or 1) if batch else []
    first = designs[0] if batch else planner.design(fixed)
    for warning in planner.warnings:
        warn(warning)
    begin = partial(lay_out, out, designs or first, planner.saves)
    _conclude(out, carry_out(out, first, len(designs), threads, workers, scheduler, begin), as_json)


def resume(
    folder: RunFolder,
    ticks: Ticks = None,
    generations: Generations = None,
    threads: Threads = 1,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Go on with a run from its last checkpoint: to its own goal, or to another."""
    from alife.lab.runs.batches import members, prepare_to_resume
    from alife.lab.runs.design import goal_of, read_design

    goal, runs = goal_of(ticks, generations), members(folder)
    first, begin = read_design(runs[0] if runs else folder), partial(prepare_to_resume, folder, goal)
    _conclude(folder, carry_out(folder, first, len(runs), threads, workers, scheduler, begin), as_json)


def carry_out(
    folder: Path,
    first: "Design",
    batch: int,
    threads: int,
    workers: int | None,
    scheduler: str | None,
    begin: "Callable[[], None]",
) -> dict[str, Any]:
    """`batch` is the number of runs in the folder, or 0 if it is one itself. `begin` checks and prepares it."""
    from alife.lab.progress import catching_interrupt
    from alife.lab.runs.batches import carry_on_all
    from alife.lab.runs.runner import Means
    from alife.lab.workers import cores, hire

    workers = min(workers or (batch if scheduler else 0) or max(cores() // threads, 1), first.islands * (batch or 1))
    with hire(workers, scheduler) as hired, progress_bar(first.world.name) as progress:
        begin()
        with catching_interrupt() as stop:
            return carry_on_all(folder, Means(hired, threads, stop, warn), workers, progress)


def _conclude(folder: Path, result: dict[str, Any], as_json: bool) -> None:
    if "runs" in result:
        columns = ("tick", "population", "generation", "extinct")
        rows = [{"run": one["run"]} | one["changes"] | {key: one[key] for key in columns} for one in result["runs"]]
        report(result, as_json, table(rows))
    else:
        report(result if as_json else _for_people(result), as_json)
    if result["interrupted"]:
        warn(f"stopped, and nothing is lost. To go on: alife resume {folder}")
        raise KeyboardInterrupt


def _for_people(summary: dict[str, Any]) -> dict[str, Any]:
    islands = {"islands": [part["population"] for part in summary["islands"]]} if "islands" in summary else {}
    stories = {key: summary[key] for key in ("scenario", "storyteller") if key in summary}
    return summary | islands | {key: {k: v for k, v in story.items() if v} for key, story in stories.items()}
