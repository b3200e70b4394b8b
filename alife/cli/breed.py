"""`alife breed`: artificial selection."""

from typing import Annotated

import typer

from alife.cli.common import Force, Json, Scheduler, Seed, Workers, progress_bar, readable, report, table
from alife.cli.egg import Output, check_egg_output, lay


def breed(
    genomes: Annotated[list[str], typer.Argument(metavar="GENOME...", help="The founders: genomes or eggs.")],
    select: Annotated[
        str, typer.Option(metavar="TRAIT|ASSAY", help="A gene's value, such as legs.speed, or an assay's name.")
    ],
    output: Output,
    lowest: Annotated[bool, typer.Option("--lowest", help="Prefer low scores.")] = False,
    population: Annotated[int, typer.Option(min=2, max=5000, metavar="N", help="Eggs in each generation.")] = 50,
    generations: Annotated[int, typer.Option(min=1, max=100_000, metavar="N", help="How long to breed.")] = 20,
    tournament: Annotated[int, typer.Option(min=1, max=100, metavar="N", help="Each parent is the best of N.")] = 3,
    mutation: Annotated[int, typer.Option(min=0, max=25, metavar="N", help="Times the usual rate.")] = 10,
    seed: Seed = 0,
    workers: Workers = None,
    scheduler: Scheduler = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Breed for a trait or an assay, beside a control line with random parents, and keep the best egg."""
    from alife.assays import selection
    from alife.files.binary.eggs import load_egg
    from alife.lab.breeder import check_kinds
    from alife.lab.workers import cores, hire

    founders = list(map(load_egg, genomes))
    check_kinds(founders)
    check_egg_output(output)
    judge, rows = selection.Judge(select, founders), []
    plan = selection.Programme(population, generations, tournament, lowest, mutation, seed)
    with hire(workers or cores() if judge.assay else 1, scheduler) as hired, progress_bar("Breeding") as progress:
        for last in selection.select(founders, judge, plan, hired):
            rows.append({"generation": last.generation, "mean": last.mean, "best": last.best})
            progress(last.generation / generations, f"generation {last.generation}, mean {readable(last.mean)}")
    lay(last.champion, output, force)
    text = f"{table(rows)}\n\nWith random parents the mean ends at {readable(last.control)}. The best egg: {output}"
    report({"select": judge.name, "generations": rows, "control": last.control, "path": str(output)}, as_json, text)
