"""`alife show`: what a file holds."""

from typing import Annotated

import typer

from alife.cli.common import Json, report


def show(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A path, or a shipped world or genome.")],
    as_json: Json = False,
) -> None:
    """Describe an egg, a creature, a save, a genome or a world."""
    from alife.files.summaries import summarise

    report(summarise(file), as_json)
