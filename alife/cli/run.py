"""`alife run` and `alife resume`: headless runs."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from alife.cli.common import (
    Changes,
    Json,
    RunFolder,
    Scheduler,
    Seed,
    Storyteller,
    Threads,
    Workers,
    progress_bar,
    report,
    table,
    warn,
)
from alife.core.errors import AlifeError
from alife.core.limits import MAX_ISLANDS

if TYPE_CHECKING:
    from collections.abc import Callable

    from alife.lab.runs.design import Design, Goal

DEFAULT_TICKS = 36_000  # an hour of world time
MOST = 2 * 10**9  # a brain notes when it learnt things in 32 bits

Ticks = Annotated[int | None, typer.Option(min=0, max=MOST, metavar="N", help="Run to this tick; ten to a second.")]
Generations = Annotated[
    float | None, typer.Option(min=0, max=MOST, metavar="N", help="Run until the mean generation of the living is N.")
]


def run(
    world: Annotated[str, typer.Argument(metavar="WORLD", help="A shipped name, such as meadow, or a world file.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder for the results.")],
    seed: Seed = 0,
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
    islands: Annotated[int, typer.Option(min=1, max=MAX_ISLANDS, metavar="N", help="Copies of the world.")] = 1,
    migration: Annotated[
        float, typer.Option(min=0, max=1, metavar="SHARE", help="Of the eggs, those that go to another island.")
    ] = 0.02,
    migrate_every: Annotated[int, typer.Option(min=100, metavar="TICKS", help="How often those eggs land.")] = 12_000,
    checkpoint_every: Annotated[
        int | None, typer.Option(min=1, metavar="TICKS", help="[default: every two minutes, by the clock]")
    ] = None,
    keep: Annotated[int, typer.Option(min=1, metavar="N", help="Checkpoints to keep, besides the first.")] = 3,
    threads: Threads = 1,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Run a world with no window, by default for an hour of its time, and leave its records in a folder."""
    from alife.files.storage.disk import making_folder, naming
    from alife.files.text.overrides import gives, parse_changes, parse_sweeps
    from alife.files.world_setup import plan_world
    from alife.lab.runs.batches import design_batch, write_batch
    from alife.lab.runs.design import Design, Goal, check_unused, write_design
    from alife.lab.runs.runner import check_startable
    from alife.world.spec.storyteller import chosen_difficulty

    goal = _goal(ticks, generations) or Goal(ticks=DEFAULT_TICKS)
    check_unused(out)
    fixed = parse_changes(changes or ())
    sweeps = parse_sweeps(sweep or (), fixed)
    warnings: dict[str, None] = {}

    def design_for(swept: dict[str, Any]) -> Design:
        given = fixed | swept
        if storyteller is not None and gives(given, "storyteller.difficulty"):
            raise AlifeError("--storyteller would overrule the change to storyteller.difficulty. Leave one out")
        if no_learning and not gives(given, "learning"):
            given = fixed | {"learning": False} | swept
        plan = plan_world(world, genome or (), **given)
        if no_learning and plan.spec.settings.learning:
            raise AlifeError("--no-learning cannot go with a --set or --sweep that turns learning on. Leave one out")
        named = [n for n in range(len(plan.breeds)) if genome and gives(given, f"colony.{n + 1}.genome")]
        if any(plan_world(world, **given).breeds[n] != plan.breeds[n] for n in named):
            raise AlifeError("--genome would overrule the change to a colony's genome. Leave one out")
        warnings.update(dict.fromkeys(plan.warnings()))
        with naming("the run"):
            return Design(
                world=plan.spec,
                breeds=plan.breeds,
                seed=seed,
                goal=goal,
                storyteller=None if storyteller is None else chosen_difficulty(storyteller, plan.spec.storyteller),
                islands=islands,
                migration=migration,
                migrate_every=migrate_every,
                checkpoint_every=checkpoint_every,
                keep=keep,
                changes=given,
            )

    batch = bool(sweep or replicates)
    designs = design_batch(design_for, sweeps, replicates or 1) if batch else []
    first = designs[0] if batch else design_for({})
    for warning in warnings:
        warn(warning)

    def begin() -> None:
        for design in designs or [first]:
            check_startable(design)
        check_unused(out)  # again, since compiling may have taken a while
        with making_folder(out):
            write_batch(out, designs) if batch else write_design(out, first)

    _carry_on(out, first, len(designs), threads, workers, scheduler, as_json, begin)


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
    from alife.lab.runs.design import read_design

    goal, runs = _goal(ticks, generations), members(folder)
    first = read_design(runs[0] if runs else folder)
    _carry_on(folder, first, len(runs), threads, workers, scheduler, as_json, lambda: prepare_to_resume(folder, goal))


def _goal(ticks: int | None, generations: float | None) -> "Goal | None":
    from alife.files.storage.disk import naming
    from alife.lab.runs.design import Goal

    if ticks is not None and generations is not None:
        raise AlifeError("give --ticks or --generations, not both")
    with naming("the goal"):
        return None if ticks is None and generations is None else Goal(ticks=ticks, generations=generations)


def _carry_on(
    folder: Path,
    first: "Design",
    batch: int,
    threads: int,
    workers: int | None,
    scheduler: str | None,
    as_json: bool,
    begin: "Callable[[], None]",
) -> None:
    """`batch` is the number of runs in the folder, or 0 if it is one itself. `begin` checks and prepares it."""
    from alife.lab.progress import catching_interrupt
    from alife.lab.runs.batches import carry_on_batch, update_index
    from alife.lab.runs.runner import Means, carry_on
    from alife.lab.workers import cores, hire

    workers = min(workers or (batch if scheduler else 0) or max(cores() // threads, 1), first.islands * (batch or 1))
    with hire(workers, scheduler) as hired, progress_bar(first.world.name) as progress:
        begin()
        with catching_interrupt() as stop:
            means = Means(hired, threads, stop, warn)
            result = carry_on_batch(folder, means, workers, progress) if batch else carry_on(folder, means, progress)
    if batch:
        columns = ("tick", "population", "generation", "extinct")
        rows = [{"run": one["run"]} | one["changes"] | {key: one[key] for key in columns} for one in result["runs"]]
        report(result, as_json, table(rows))
    else:
        update_index(folder, result, warn)
        report(result if as_json else _for_people(result), as_json)
    if result["interrupted"]:
        warn(f"stopped, and nothing is lost. To go on: alife resume {folder}")
        raise KeyboardInterrupt


def _for_people(summary: dict[str, Any]) -> dict[str, Any]:
    islands = {"islands": [part["population"] for part in summary["islands"]]} if "islands" in summary else {}
    stories = {key: summary[key] for key in ("scenario", "storyteller") if key in summary}
    return summary | islands | {key: {k: v for k, v in story.items() if v} for key, story in stories.items()}
