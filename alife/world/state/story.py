"""How far a world's scenario and its storyteller have got."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from alife.world.spec.storyteller import Difficulty

KEPT_MESSAGES = 4
KEPT_TOUCHES = 32

Evidence = Annotated[float, Field(ge=-1e6, le=1e6)]


class Hindsight(BaseModel):
    """What the storyteller has learnt of this colony, as the sums that `storyteller/forecast.py` keeps."""

    features: list[Evidence] = []  # of the turn under way
    gram: list[list[Evidence]] = []  # [feature, feature]
    errors: list[list[Evidence]] = []  # [feature, vital]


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
    given: int = 0  # how many times it has had commands from outside

    keeper_away: bool = False
    strokes: int = 0  # the scripted keeper's
    slaps: int = 0
    touches: Annotated[list[tuple[int, float]], Field(max_length=KEPT_TOUCHES)] = []  # its latest: who, and how hard

    difficulty: Difficulty | None = None  # the storyteller's; it is off until one is chosen
    wellbeing: Annotated[float, Field(ge=0, le=1)] | None = None
    plan: list[tuple[str, float]] = []  # the events of this turn and the next few, with the well-being expected of each
    hindsight: Hindsight = Hindsight()
