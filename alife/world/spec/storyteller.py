"""What a world file's `[storyteller]` says."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from alife.core.errors import AlifeError, unknown
from alife.genetics.values import Model, Name, one_of, tidy

DIFFICULTIES = ("off", "easy", "normal", "hard")

Difficulty = Annotated[Name, one_of("difficulty", DIFFICULTIES)]
Share = Annotated[float, Field(ge=0, le=1)]
Band = tuple[Share, Share]


class Storyteller(Model):
    difficulty: Difficulty = "normal"  # in the window, until the player chooses
    band: Band = (0.4, 0.55)  # of well-being, at normal difficulty
    step: Annotated[float, Field(gt=0, le=0.5)] = 0.15  # how far easy raises the band, and hard lowers it
    raid: Annotated[int, Field(ge=0, le=20)] = 3  # prowlers; 0 for no raids
    cold_snap: Annotated[float, Field(ge=0, le=60)] = 14  # degrees; 0 for none
    glut: Annotated[float, Field(ge=1, le=20)] = 4  # times the growth; 1 for none

    @model_validator(mode="after")
    def _band_has_room(self) -> Self:
        if self.band[0] >= self.band[1]:
            raise ValueError("a band is [low, high]")
        return self

    def band_at(self, difficulty: str) -> Band:
        shift = self.step * (DIFFICULTIES.index("normal") - DIFFICULTIES.index(difficulty))
        low, high = self.band
        shift = min(max(shift, -low), 1 - high)
        return low + shift, high + shift

    def events(self) -> list[str]:
        """What it may choose from."""
        usable = {"nothing": True, "raid": self.raid, "cold snap": self.cold_snap, "glut": self.glut > 1}
        return [event for event, can in usable.items() if can]


def chosen_difficulty(text: str, teller: Storyteller | None) -> str:
    """A difficulty as someone typed it, for a world with this storyteller."""
    if (difficulty := tidy(text)) not in DIFFICULTIES:
        raise unknown("difficulty", text, DIFFICULTIES)
    if difficulty != "off" and teller is None:
        raise AlifeError("this world has no storyteller: its file needs a [storyteller] table")
    return difficulty
