"""How the window was asked for."""

from pathlib import Path
from typing import NamedTuple

VIEWS = ("map", "species", "editor", "designer", "journal", "shows", "portal")


class Wish(NamedTuple):
    """What the command line asked for."""

    source: str | None = None
    seed: int | None = None
    inspect: bool = False
    screenshot: Path | None = None
    ticks: int = 0
    difficulty: str | None = None  # of the storyteller
    view: str | None = None
    portal: Path | None = None
