"""`alife show` and `alife story`: what a file holds."""

from pathlib import Path
from typing import Annotated

import typer

from alife.cli.common import Force, Json, report, warn
from alife.core.errors import AlifeError


def show(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A path, or a shipped world or genome.")],
    as_json: Json = False,
) -> None:
    """Describe an egg, a creature, a save, a genome or a world."""
    from alife.files.summaries import summarise

    report(summarise(file), as_json)


def story(
    pet: Annotated[Path, typer.Argument(metavar="PET", help="A pet file.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="PAGE", help="Write it as one web page, with pictures.")
    ] = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Tell a pet's life story."""
    from alife.files.binary.sharing import read_shared
    from alife.files.storage.outputs import Output, check_output, write_output
    from alife.pets.character import character, favourites, in_words
    from alife.probes.wording import duration

    traveller = read_shared(pet)[1]
    if not (traveller and (life := traveller.story) and life.moments):
        raise AlifeError(f"{pet}: it has no story. One is kept in the window, and saved with a whole creature")
    if output:
        from alife.ui.offscreen import paint_story

        check_output(output, Output.TEXT)
        write_output(output, paint_story(life), Output.TEXT, force, warn)
    moments = [{"age": moment.age, "what": moment.what, "text": moment.text} for moment in life.moments]
    result = {"name": traveller.egg.name, "character": character(life.habits), "favourites": favourites(life.likes)}
    lines = [f"{duration(round(moment.age)):>12}  {moment.text or moment.what}" for moment in life.moments]
    report(
        result | {"moments": moments}, as_json, "\n".join([f"{traveller.egg.name}. {in_words(life.habits)}.", *lines])
    )
