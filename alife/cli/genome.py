"""`alife genome`: reading genomes, comparing them, and bringing them from the Creatures games."""

from pathlib import Path
from typing import Annotated, Any

import typer

from alife.cli.common import Commands, Force, Json, report, warn
from alife.cli.egg import lay

app = typer.Typer(cls=Commands, help="Write a genome as text, compare two, or import one from the Creatures games.")

SOURCE = "A shipped name, a genome file or an egg."
Output = Annotated[Path, typer.Option("--output", "-o", metavar="TOML", help="The file to write.")]


@app.command()
def export(
    egg: Annotated[str, typer.Argument(metavar="EGG", help=SOURCE)],
    output: Output,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Write an egg's genes as a genome file to read and edit."""
    from alife.files.binary.eggs import load_egg
    from alife.files.text.genome_writer import write_genome

    found = load_egg(egg)
    write_genome(output, found, force, warn)
    genome = found.genome
    about = {"path": str(output), "breed": genome.breed, "genes": len(genome.genes), "genome_digest": genome.digest()}
    report(about, as_json)


@app.command()
def diff(
    a: Annotated[str, typer.Argument(metavar="A", help=SOURCE)],
    b: Annotated[str, typer.Argument(metavar="B", help=SOURCE)],
    as_json: Json = False,
) -> None:
    """List the genes in which two genomes differ."""
    from alife.files.binary.eggs import load_egg
    from alife.probes.heredity.comparison import compare, comparison_text

    result = compare(load_egg(a).genome, load_egg(b).genome)
    report(result, as_json, comparison_text(result, a, b))


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .gen, .creature or .exp file.")],
    output: Output,
    which: Annotated[
        int, typer.Option(min=1, metavar="N", help="Of several genomes in the file: 2 is a mother's unborn child.")
    ] = 1,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Breed a descendant of a norn, grendel or ettin from the Creatures games.

    An output that ends in .egg or .png is an egg, which keeps its name and parents.
    Creatures 2 files are read by a layout that has not been checked against a real one.
    """
    from alife.files.creatures_games import import_creature
    from alife.files.text.genome_writer import write_genome

    descendant = import_creature(file, which)
    if output.suffix.lower() in (".egg", ".png"):
        lay(descendant.egg, output, force)
    else:
        write_genome(output, descendant.egg, force, warn)
    result = descendant.report() | {"path": str(output), "genome_digest": descendant.egg.genome.digest()}
    report(result, as_json, _account(descendant.egg.note, result))


def _account(ancestry: str, result: dict[str, Any]) -> str:
    lines = [f"{ancestry} Of its {result['genes']} genes:"]
    for fate in ("mapped", "approximated", "dropped"):
        lines += ["", f"{result[fate]} {fate}"]
        lines += [
            f"  {row['genes']:4}  {row['type']:15} {row['note']}" for row in result["details"] if row["fate"] == fate
        ]
    lines += ["", *(f"Note: {warning}." for warning in result["warnings"])]
    lines += ["Choose another with --which N."] * (result["genomes"] > 1)
    return "\n".join([*lines, f"Wrote {result['path']}. `alife genome diff forager` with it shows what it inherited."])
