"""`alife egg`: making egg files, picture eggs and creature files."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from alife.cli.common import Json, Seed, report, warn

if TYPE_CHECKING:
    from PIL.Image import Image

    from alife.genetics.breeding import Egg

app = typer.Typer(help="Make egg files to share. Hatch one in the window, or found a run from it with --genome.")

Parent = Annotated[str, typer.Argument(help="A shipped name, a genome file or an egg.")]
Output = Annotated[
    Path, typer.Option("--output", "-o", metavar="EGG", help="The file to write. A .png is a picture egg.")
]
Name = Annotated[str | None, typer.Option(metavar="TEXT", help="What the hatchling is called.")]
Note = Annotated[str | None, typer.Option(metavar="TEXT", help="A note for whoever hatches it.")]
Force = Annotated[bool, typer.Option("--force", help="Keep no copy of an egg that the new one replaces.")]


@app.command()
def new(
    genome: Parent, output: Output, name: Name = None, note: Note = None, force: Force = False, as_json: Json = False
) -> None:
    """Make an egg with exactly the genes of a genome, or of another egg."""
    from alife.files.eggs import load_egg
    from alife.lab.breeder import labelled

    _lay(labelled(load_egg(genome), name, note), output, force, as_json)


@app.command()
def cross(
    mother: Parent, father: Parent, output: Output, seed: Seed = 0, name: Name = None, note: Note = None,
    force: Force = False, as_json: Json = False,
) -> None:  # fmt: skip
    """Breed two genomes or eggs of one kind, with crossover and mutation."""
    from alife.core.chance import generator
    from alife.files.eggs import load_egg
    from alife.lab import breeder

    child = breeder.cross(load_egg(mother), load_egg(father), generator(seed, "cross"))
    _lay(breeder.labelled(child, name, note), output, force, as_json)


@app.command()
def export(
    save: Annotated[Path, typer.Argument()],
    creature: Annotated[int, typer.Option(metavar="ID", help="`alife show SAVE` lists the ids.")],
    output: Output, name: Name = None, note: Note = None, force: Force = False, as_json: Json = False,
) -> None:  # fmt: skip
    """Copy the egg of a creature in a save, living or lately dead. The save is not changed."""
    from alife.files.saves import read_save
    from alife.lab.breeder import labelled

    sim = read_save(save)
    _lay(labelled((sim.census.find(creature) or sim.life(creature)).named_egg(), name, note), output, force, as_json)


def _lay(egg: "Egg", output: Path, force: bool, as_json: bool) -> None:
    from alife.files.eggs import encode_egg
    from alife.files.sharing import write_shared
    from alife.files.summaries import summarise_egg

    def paint() -> "Image":
        from alife.ui.hatchery.studio import paint_unseen

        return paint_unseen(egg)

    if kept := write_shared(output, encode_egg(egg), paint, keep=not force):
        warn(f"{output} held another egg, which is now {kept}")
    report({"path": str(output)} | summarise_egg(egg), as_json)
