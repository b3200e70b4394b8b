"""`alife play`: the window."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from alife.cli.common import Force, Portal, Storyteller, warn
from alife.core.limits import MAX_SEED


def play(
    world: Annotated[
        str | None,
        typer.Argument(metavar="[WORLD|SAVE]", help="A shipped name, a world file or a save. [default: your last]"),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(min=0, max=MAX_SEED, metavar="N", help="Start a new world from this seed.")
    ] = None,
    inspect: Annotated[bool, typer.Option("--inspect", help="Open the inspector too.")] = False,
    view: Annotated[
        str | None,
        typer.Option(metavar="SCREEN", help="Open on the map, species, editor, designer, journal, shows or portal."),
    ] = None,
    screenshot: Annotated[
        Path | None, typer.Option(metavar="PNG", help="Write a picture of the window, and exit without saving.")
    ] = None,
    ticks: Annotated[int, typer.Option(min=0, metavar="N", help="Run this many ticks first.")] = 0,
    storyteller: Storyteller = None,
    portal: Portal = None,
    force: Force = False,
) -> None:
    """Open a world in the window."""
    from alife.files.storage.outputs import Output, replacing
    from alife.ui.app.launch import launch
    from alife.ui.app.options import Wish

    with replacing(screenshot, Output.PICTURE, force, warn) if screenshot else nullcontext():
        launch(Wish(world, seed, inspect, screenshot, ticks, storyteller, view and view.casefold(), portal))
