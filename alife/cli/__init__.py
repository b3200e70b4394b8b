"""The `alife` command. Each subcommand imports the simulation only when it runs, so that `--help` is quick."""

import gc
import sys
from typing import Annotated

import typer

from alife.cli import assay, bench, breed, contest, egg, experiment, explain, genome, play, report, run, school, show
from alife.cli.common import Commands, warn
from alife.core.errors import AlifeError

app = typer.Typer(cls=Commands, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (
    play.play,
    run.run,
    run.resume,
    report.report,
    report.export,
    experiment.experiment,
    contest.contest,
    contest.knockout,
    breed.breed,
    contest.compete,
    show.story,
    show.show,
    explain.explain,
    school.school,
    assay.assay,
    bench.bench,
):
    app.command()(command)
app.add_typer(egg.app, name="egg")
app.add_typer(genome.app, name="genome")


@app.callback(invoke_without_command=True)
def alife(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False
) -> None:
    """An artificial-life creature sandbox. With no command, opens your last world, or a new meadow."""
    if version:
        from alife import __version__

        print(__version__)
        raise typer.Exit
    if context.invoked_subcommand is None:
        play.play()


def main() -> None:
    """Exit with 0 when done, 2 for bad input and 130 when interrupted."""
    sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]  # whatever the locale
    gc.set_threshold(20_000)  # or a tenth of the start goes on searching the libraries' objects for cycles
    try:
        status = app(standalone_mode=False)
    except (AlifeError, typer.TyperException) as error:
        warn(error.format_message() if isinstance(error, typer.TyperException) else str(error))
        status = 2
    except (KeyboardInterrupt, typer.Abort):
        status = 130
    gc.freeze()  # and as much again at the exit
    sys.exit(status)
