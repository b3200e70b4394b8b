"""`alife egg`: making egg files, picture eggs and creature files."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from alife.cli.common import Commands, Force, Json, Seed, report, warn
from alife.core.errors import AlifeError

if TYPE_CHECKING:
    from PIL.Image import Image

    from alife.genetics.breeding import Egg
    from alife.world.persistence.travel import Traveller

app = typer.Typer(
    cls=Commands, help="Make egg files to share. Hatch one in the window, or found a run from it with --genome."
)

Parent = Annotated[str, typer.Argument(help="A shipped name, a genome file or an egg.")]
Output = Annotated[
    Path, typer.Option("--output", "-o", metavar="EGG", help="The file to write. A .png is a picture egg.")
]
Name = Annotated[str | None, typer.Option(metavar="TEXT", help="What the hatchling is called.")]
Note = Annotated[str | None, typer.Option(metavar="TEXT", help="A note for whoever hatches it.")]


@app.command()
def new(
    genome: Parent, output: Output, name: Name = None, note: Note = None, force: Force = False, as_json: Json = False
) -> None:
    """Make an egg with exactly the genes of a genome, or of another egg."""
    from alife.files.binary.eggs import load_egg
    from alife.lab.breeder import labelled

    _lay(labelled(load_egg(genome), name, note), output, force, as_json)


@app.command()
def cross(
    mother: Parent, father: Parent, output: Output, seed: Seed = 0, name: Name = None, note: Note = None,
    force: Force = False, as_json: Json = False,
) -> None:  # fmt: skip
    """Breed two genomes or eggs of one kind, with crossover and mutation."""
    from alife.core.rng import generator
    from alife.files.binary.eggs import load_egg
    from alife.lab import breeder

    child = breeder.cross(load_egg(mother), load_egg(father), generator(seed, "cross"))
    _lay(breeder.labelled(child, name, note), output, force, as_json)


@app.command()
def export(
    save: Annotated[Path, typer.Argument()],
    creature: Annotated[int, typer.Option(metavar="ID", help="`alife show SAVE` lists the ids.")],
    output: Output,
    whole: Annotated[
        bool, typer.Option("--whole", help="Its body and all that it has learnt, too. A .pet file implies this.")
    ] = False,
    name: Name = None, note: Note = None, force: Force = False, as_json: Json = False,
) -> None:  # fmt: skip
    """Copy the egg of a creature in a save, living or lately dead. The save is not changed."""
    from alife.files.binary.saves import read_save
    from alife.lab.breeder import labelled
    from alife.world.persistence.travel import depart

    sim = read_save(save)
    life = sim.census.find(creature) or sim.life(creature)
    whole = whole or output.suffix.lower() == ".pet"
    if whole and life.id not in sim.census.living:
        reason = "has not hatched" if life.born is None else "has died"
        raise AlifeError(f"{life.name} {reason}: only its egg can be exported")
    _lay(labelled(life.named_egg(), name, note), output, force, as_json, depart(sim, life) if whole else None)


def check_egg_output(output: Path) -> None:
    from alife.files.binary.sharing import shared_kind
    from alife.files.storage import outputs

    if output.suffix.lower() == ".pet":
        raise AlifeError(f"{output}: a .pet file holds a whole creature, which only `alife egg export` makes")
    outputs.check_output(output, shared_kind(output, outputs.Output.EGG))


def lay(egg: "Egg", output: Path, force: bool, traveller: "Traveller | None" = None) -> None:
    from alife.files.binary.sharing import packet_of, write_shared

    if not traveller:
        check_egg_output(output)

    def paint() -> "Image":
        from alife.ui.offscreen import paint_unseen

        return paint_unseen(egg, whole=traveller is not None)

    write_shared(output, packet_of(egg, traveller), paint, force, warn)


def _lay(egg: "Egg", output: Path, force: bool, as_json: bool, traveller: "Traveller | None" = None) -> None:
    from alife.files.summaries import summarise

    lay(egg, output, force, traveller)
    report({"path": str(output)} | summarise(output.absolute()), as_json)
