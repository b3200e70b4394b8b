"""How far a world's scenario has got."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

KEPT_MESSAGES = 4
KEPT_TOUCHES = 32


class Story(BaseModel):
    """Saved with the world. Times are ticks."""

    model_config = ConfigDict(allow_inf_nan=False)

    state: str = ""  # none, until the scenario begins
    entered: int = 0
    generation: float = 0  # the colony's, when the state was entered
    gestures: int = 0  # the hand's, likewise
    readings: list[float] = []  # for each of the state's conditions, at the last look
    met: list[int] = []  # the state's goals
    fired: dict[int, int] = {}  # the state's rules, and when each last did
    messages: Annotated[list[tuple[int, str]], Field(max_length=KEPT_MESSAGES)] = []
    outcome: Literal["won", "lost"] | None = None
    verdict: str = ""  # what the scenario said of that
    shifts: dict[str, dict[str, int]] = {}  # by kind and attribute: how many values along its effects have moved

    keeper_away: bool = False
    strokes: int = 0  # the scripted keeper's
    slaps: int = 0
    touches: Annotated[list[tuple[int, float]], Field(max_length=KEPT_TOUCHES)] = []  # its latest: who, and how hard
