"""`alife egg`: making egg files."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from alife.cli.common import Json, Seed, report

if TYPE_CHECKING:
    from alife.genetics.breeding import Egg

app = typer.Typer(help="Make egg files to share. Hatch one in the window, or found a run from it with --genome.")

Parent = Annotated[str, typer.Argument(help="A shipped name, a genome file or an egg.")]
Output = Annotated[Path, typer.Option("--output", "-o", metavar="EGG", help="The file to write.")]
Name = Annotated[str | None, typer.Option(metavar="TEXT", help="What the hatchling is called.")]


@app.command()
def new(genome: Parent, output: Output, name: Name = None, as_json: Json = False) -> None:
    """Make an egg with exactly the genes of a genome."""
    from alife.files.eggs import load_egg

    _lay(load_egg(genome), output, name, as_json)


@app.command()
def cross(
    mother: Parent, father: Parent, output: Output, seed: Seed = 0, name: Name = None, as_json: Json = False
) -> None:
    """Breed two genomes or eggs, with crossover and mutation."""
    from alife.core.chance import generator
    from alife.files.eggs import load_egg
    from alife.genetics.breeding import breed

    _lay(breed(load_egg(mother), load_egg(father), generator(seed, "cross")), output, name, as_json)


@app.command()
def export(
    save: Annotated[Path, typer.Argument()],
    creature: Annotated[int, typer.Option(metavar="ID", help="`alife show SAVE` lists the ids.")],
    output: Output,
    as_json: Json = False,
) -> None:
    """Copy the egg of a creature in a save, living or lately dead. The save is not changed."""
    from alife.files.saves import read_save

    sim = read_save(save)
    _lay((sim.census.find(creature) or sim.life(creature)).named_egg(), output, None, as_json)


def _lay(egg: "Egg", output: Path, name: str | None, as_json: bool) -> None:
    from alife.files.eggs import write_egg
    from alife.files.summaries import summarise_egg
    from alife.world.keeping import checked_name

    egg = egg if name is None else egg.model_copy(update={"name": checked_name(name)})
    write_egg(output, egg)
    report({"path": str(output)} | summarise_egg(egg), as_json)
