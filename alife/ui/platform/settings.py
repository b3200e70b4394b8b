"""The player's preferences, and the folder that they are kept in."""

import os
from pathlib import Path
from typing import Annotated, Self

import platformdirs
from pydantic import BaseModel, Field, FiniteFloat

from alife.files.storage.disk import naming, write

SCALES = (0.75, 1.0, 1.25, 1.5, 2.0)


def home_folder() -> Path:
    return Path(os.environ.get("ALIFE_HOME") or platformdirs.user_data_path("alife", appauthor=False)).absolute()


class Bookmark(BaseModel):
    """How a world stood in the window as the player left it."""

    tick: int
    selected: int | None
    following: bool
    minding: bool
    paused: bool
    x: FiniteFloat
    y: FiniteFloat
    zoom: Annotated[FiniteFloat, Field(gt=0)]
    colony: str  # the tab that was open, if any
    scent: str  # the one that was shown, if any


class Settings(BaseModel):
    scale: Annotated[float, Field(ge=SCALES[0], le=SCALES[-1])] = 1.0
    volume: Annotated[float, Field(ge=0, le=1)] = 0.5
    muted: bool = False
    guided: bool = False  # the first-run guide has been finished or skipped
    tried: set[str] = Field(default_factory=set)  # its steps that were done as the window closed
    won: set[str] = Field(default_factory=set)  # challenges, by their worlds' names
    pet: int | None = None  # who was selected as the window closed, for a last world with no bookmark
    portals: dict[str, str] = Field(default_factory=dict)  # folders, by the address of the world
    bookmarks: dict[str, Bookmark] = Field(default_factory=dict)  # by world, the latest last

    @classmethod
    def load(cls) -> Self:
        """The stored settings, or the usual ones if they are missing or damaged."""
        try:
            return cls.model_validate_json((home_folder() / "settings.json").read_bytes())
        except (OSError, ValueError):
            return cls()

    def save(self) -> None:
        with naming(home_folder()):
            home_folder().mkdir(parents=True, exist_ok=True)
        write(home_folder() / "settings.json", self.model_dump_json(indent=2).encode())
