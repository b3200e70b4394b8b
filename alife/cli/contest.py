"""`alife contest`: genomes side by side."""

from typing import Annotated, Any

import typer

from alife.cli.common import Changes, Json, Scheduler, Seed, Workers, progress_bar, report, table

Arena = Annotated[str, typer.Option("--world", metavar="WORLD", help="A shipped name or a world file.")]


def contest(
    sources: Annotated[
        list[str], typer.Argument(metavar="A B...", help="Genomes, eggs, or saves that stand for their living members.")
    ],
    world: Arena = "meadow",
    seeds: Annotated[int, typer.Option(min=2, max=1000, metavar="N", help="How many worlds to try them in.")] = 10,
    seed: Seed = 0,
    changes: Changes = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Hatch several genomes in the same worlds, and compare their lives and their offspring."""
    from alife.files.text.overrides import parse_changes
    from alife.files.world_setup import plan_world
    from alife.lab.experiments.contest import check_contest, read_entry, run_heat, standings
    from alife.lab.workers import cores, hire, share_out

    plan = plan_world(world, **parse_changes(changes or ()))
    entries, heats = [read_entry(source) for source in sources], []
    check_contest(plan, entries)
    with hire(min(workers or cores(), seeds), scheduler) as hired, progress_bar("Contest") as progress:
        for heat in share_out(hired, run_heat, [plan] * seeds, [entries] * seeds, range(seed, seed + seeds)):
            heats.append(heat)
            progress(len(heats) / seeds, f"{len(heats)} of {seeds} worlds")
    results = standings(entries, heats)
    text = f"{table(list(map(_row, results)))}\n\nMeans over {seeds} worlds, with 95% intervals."
    report({"entries": results}, as_json, text)


def with_interval(result: dict[str, Any], key: str) -> str:
    if result[key] is None:
        return "-"
    low, high = result[f"{key}_interval"]
    return f"{result[key]:.2f}" + f" ({low:.2f} to {high:.2f})" * (low < high)


def _row(result: dict[str, Any]) -> dict[str, Any]:
    return {
        "entry": result["name"],
        "minutes lived": with_interval(result, "lifespan"),
        "offspring": with_interval(result, "offspring"),
        "times the first's": with_interval(result, "ratio"),
        "wins": result["wins"],
    }
