"""`alife run`: a headless run."""

from pathlib import Path
from typing import Annotated

import typer

from alife.cli.common import Json, Seed, Storyteller, Threads, progress_bar, report, warn
from alife.core.errors import AlifeError

DEFAULT_TICKS = 36_000  # an hour of world time


def run(
    world: Annotated[str, typer.Argument(metavar="WORLD", help="A shipped name, such as meadow, or a world file.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder for the results.")],
    seed: Seed = 0,
    ticks: Annotated[int | None, typer.Option(min=0, metavar="N", help="Ten to a second. [default: 36000]")] = None,
    generations: Annotated[
        float | None, typer.Option(min=0, metavar="N", help="Run until the mean generation of the living is N.")
    ] = None,
    genome: Annotated[
        list[str] | None, typer.Option(metavar="GENOME", help="Found the colony from this; repeat to mix breeds.")
    ] = None,
    threads: Threads = 1,
    no_learning: Annotated[bool, typer.Option("--no-learning", help="Keep only instincts and exploration.")] = False,
    storyteller: Storyteller = None,
    as_json: Json = False,
) -> None:
    """Run a world with no window, and leave its save, statistics, pedigree and best egg in a folder."""
    from alife.files.saves import plan_world
    from alife.lab.runs import Goal, check_folder, run_world
    from alife.world.simulation import Simulation
    from alife.world.storyteller.settings import chosen_difficulty
    from alife.world.storyteller.telling import SetDifficulty

    if ticks is not None and generations is not None:
        raise AlifeError("give --ticks or --generations, not both")
    goal = Goal(DEFAULT_TICKS if ticks is None and generations is None else ticks, generations)
    check_folder(out)
    plan = plan_world(world, genome or (), **({"learning": False} if no_learning else {}))
    difficulty = None if storyteller is None else chosen_difficulty(storyteller, plan.spec.storyteller)
    for warning in plan.warnings():
        warn(warning)
    with progress_bar(plan.spec.name) as progress:
        sim = Simulation.create(plan.spec, seed, plan.breeds)
        if difficulty:
            sim.do(SetDifficulty(difficulty=difficulty))
        sim.use_threads(threads)
        summary = run_world(sim, goal, out, progress)
    report(summary, as_json)
    if summary["interrupted"]:
        raise KeyboardInterrupt
