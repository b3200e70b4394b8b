"""`alife contest`, `alife knockout` and `alife compete`: genomes and pets side by side."""

from pathlib import Path
from textwrap import shorten
from typing import Annotated, Any

import typer

from alife.cli.common import Changes, Json, Scheduler, Seed, Workers, progress_bar, report, table
from alife.core.errors import unknown

Arena = Annotated[str, typer.Option("--world", metavar="WORLD", help="A shipped name or a world file.")]
SHOWN_WORDS = 70  # characters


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
    text += " A win is a world in which it alone had the most offspring."
    report({"entries": results}, as_json, text)


def knockout(
    genome: Annotated[
        str,
        typer.Argument(metavar="GENOME", help="A shipped name, a genome file, an egg, or a run's folder for its best."),
    ],
    world: Arena = "meadow",
    ancestor: Annotated[
        str | None,
        typer.Option(
            metavar="GENOME", help="Put back this one's version of each gene that differs, instead of cutting."
        ),
    ] = None,
    genes: Annotated[
        list[str] | None, typer.Option("--gene", metavar="ID", help="Try only this gene; may be repeated.")
    ] = None,
    seeds: Annotated[int, typer.Option(min=2, max=1000, metavar="N", help="How many worlds to try each in.")] = 5,
    seed: Seed = 0,
    changes: Changes = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Rank a genome's genes by what losing each one costs in a contest with the whole genome."""
    from alife.files.binary.eggs import load_egg
    from alife.files.text.overrides import parse_changes
    from alife.files.world_setup import plan_world
    from alife.lab.experiments.contest import Entry, check_contest, run_heat
    from alife.lab.experiments.knockout import SUSPECTS, fixtures, is_costly, mutants, ranking, suspects
    from alife.lab.workers import cores, hire, share_out

    if Path(genome, "best.egg").is_file():
        genome = str(Path(genome, "best.egg"))
    plan, whole = plan_world(world, **parse_changes(changes or ())), Entry(genome, [load_egg(genome)])
    earlier = Entry(ancestor, [load_egg(ancestor)]) if ancestor else None
    check_contest(plan, [whole, earlier or whole])
    found = mutants(whole.eggs[0].genome, earlier and earlier.eggs[0].genome, genes or ())
    words = {name: meaning for name, (_, meaning) in found.items()}

    def trial(names: list[str], worlds: range, title: str) -> list[dict[str, Any]]:
        played, heats = fixtures(plan, whole, [found[name][0] for name in names], worlds), []
        numbers, entries = zip(*played, strict=True)
        with hire(min(workers or cores(), len(played)), scheduler) as hired, progress_bar(title) as progress:
            for heat in share_out(hired, run_heat, [plan] * len(played), entries, numbers):
                heats.append(heat)
                progress(len(heats) / len(played), f"{len(names)} genes; {len(heats)} of {len(played)} worlds")
        return ranking(played, heats, words)

    results = again = trial(list(found), range(seed, seed + seeds), "Knockouts")
    how = f"has {ancestor}'s version of one gene" if ancestor else "lacks one gene"
    parts = [table([_gene_row(one, bool(ancestor)) for one in results])]
    parts += [f"Each row is a copy of {genome} that {how}. 1 is as good as the original. Intervals are 95%."]
    if len(found) > 2 * SUSPECTS:
        again = trial(suspects(results), range(seed + seeds, seed + 4 * seeds), "The costliest again")
        parts += [
            f"The costliest, again in {3 * seeds} fresh worlds:",
            table([_gene_row(one, bool(ancestor)) for one in again]),
        ]
    costly = [one["id"] for one in again if is_costly(one)]
    parts += [
        f"Clearly costly: {', '.join(costly)}." if costly else "No one gene was clearly costly. Try more --seeds."
    ]
    report({"genes": results, "costly": costly, "retried": again * (again is not results)}, as_json, "\n\n".join(parts))


def _gene_row(gene: dict[str, Any], changed: bool) -> dict[str, Any]:
    return {
        "gene": gene["id"],
        "offspring": _with_interval(gene, "ratio"),
        "minutes lived": _with_interval(gene, "lifespan_ratio"),
        "its change" if changed else "what it does": shorten(gene["gene"], SHOWN_WORDS, placeholder=" …"),
    }


def _with_interval(result: dict[str, Any], key: str) -> str:
    if result[key] is None:
        return "-"
    low, high = result[f"{key}_interval"]
    return f"{result[key]:.2f}" + f" ({low:.2f} to {high:.2f})" * (low < high)


def _row(result: dict[str, Any]) -> dict[str, Any]:
    return {
        "entry": result["name"],
        "minutes lived": _with_interval(result, "lifespan"),
        "as times the first's": _with_interval(result, "lifespan_ratio"),
        "offspring": _with_interval(result, "offspring"),
        "times the first's": _with_interval(result, "ratio"),
        "wins": result["wins"],
    }


def compete(
    show: Annotated[str, typer.Argument(metavar="SHOW", help="obstacles, tricks, foraging or tussle.")],
    pets: Annotated[
        list[str], typer.Argument(metavar="PET...", help="Pet files. An egg or a genome enters as an untrained adult.")
    ],
    twins: Annotated[bool, typer.Option("--twins", help="Enter an untrained twin of each too.")] = False,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Hold a show with no window. In the tussle, the entrants join the two teams in turn. No file is changed."""
    from alife.files.binary.sharing import read_shared
    from alife.files.text.toml import locate
    from alife.lab.breeder import title
    from alife.pets.shows import SHOWS
    from alife.pets.shows.ring import Entrant, Ring

    if (name := show.casefold()) not in SHOWS:
        raise unknown("show", show, SHOWS)
    entrants = []
    for egg, traveller in (read_shared(locate(pet, "genome")) for pet in pets):
        entrant = Entrant(title(egg), egg, traveller)
        entrants += [entrant, entrant.untrained_twin()] if twins else [entrant]
    placings = [placing._asdict() for placing in Ring(SHOWS[name], entrants, seed).run()]
    rows = [{key: one[key] for key in ("rank", "name", "points", "ribbon", "remarks")} for one in placings]
    report({"show": name, "seed": seed, "placings": placings}, as_json, table(rows))
