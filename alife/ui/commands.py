"""What a key or a panel can ask for. They are data: `app/dispatch.py` carries each out."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from alife.world.commands.base import Command as WorldCommand
from alife.world.commands.credit import Deed
from alife.world.state.census import Life


class Command:
    pass


Commands = Iterator[Command]


class Do(Command, Enum):
    """Those that need no details. One about a creature is for whoever is selected."""

    UNDO = auto()
    OFFER = auto()
    SHOW = auto()
    TALK = auto()
    TRICKS = auto()
    THROW = auto()
    LURE = auto()
    CHALLENGES = auto()
    GRAB = auto()
    CARRY = auto()
    LET_GO = auto()
    REMOVE_THING = auto()
    HATCH = auto()
    MEDICATE = auto()
    PAIR = auto()
    TOGGLE_BREEDING = auto()
    NAME = auto()
    SELECT_NEXT = auto()
    DESELECT = auto()
    FOLLOW = auto()
    CLOSE_IN = auto()
    GO_HOME = auto()
    PAUSE = auto()
    STEP = auto()
    COLONY = auto()
    MEMORIAL = auto()
    SCENTS = auto()
    INSPECTOR = auto()
    MUTE = auto()
    ESCAPE = auto()
    MENU = auto()
    CLOSE_PAGE = auto()
    HATCHERY = auto()
    ATLAS = auto()
    JOURNAL = auto()
    PHOTO = auto()
    FAVOURITE = auto()
    SHOWS = auto()
    ASK_TO_ENTER = auto()
    PORTAL = auto()
    EDITOR = auto()
    DESIGNER = auto()
    ASK_TO_EDIT = auto()
    NEW_WORLD = auto()
    START_OVER = auto()
    RESTOCK = auto()
    ASK_TO_SAVE = auto()
    ASK_TO_IMPORT = auto()
    EXPORT_EGG = auto()
    SAVE_SETTINGS = auto()
    RESTART_GUIDE = auto()
    FINISH_GUIDE = auto()
    QUIT = auto()
    QUIT_UNSAVED = auto()


@dataclass
class Submit(Command):
    """Pass a command on to the world."""

    command: WorldCommand


@dataclass
class Select(Command):
    creature: int


@dataclass
class Click(Command):
    """On a creature or an egg in a list, to the same effect as in the world."""

    life: Life


@dataclass
class Touch(Command):
    strength: float
    deed: Deed | None = None


@dataclass
class Rename(Command):
    name: str


@dataclass
class Say(Command):
    text: str


@dataclass
class ShowTrick(Command):
    trick: str


@dataclass
class Mean(Command):
    """Say which meaning a word was meant to have."""

    creature: int
    word: str
    meaning: str


@dataclass
class Review(Command):
    """Show what the selected creature takes a word to mean."""

    word: str


@dataclass
class MarkWon(Command):
    challenge: str


@dataclass
class Take(Command):
    """Take a new thing into the hand."""

    attributes: dict[str, str]


@dataclass
class Specify(Command):
    """Change the chosen thing, or what offering it invites."""

    attributes: dict[str, str]
    verb: str


@dataclass
class MarkTried(Command):
    """Count steps of the guide as done, or as still to do."""

    deeds: tuple[str, ...]
    done: bool = True


@dataclass
class SetSpeed(Command):
    speed: float


@dataclass
class Pan(Command):
    across: float  # points
    down: float


@dataclass
class Zoom(Command):
    factor: float


@dataclass
class LookAt(Command):
    x: float
    y: float


@dataclass
class ShowScent(Command):
    source: str


@dataclass
class PlaySound(Command):
    name: str


@dataclass
class SetScale(Command):
    scale: float


@dataclass
class SetVolume(Command):
    volume: float


@dataclass
class OpenWorld(Command):
    source: str
    lifespan: float | None = None


@dataclass
class OpenFile(Command):
    """Do whatever suits it."""

    path: Path


@dataclass
class SaveWorld(Command):
    path: Path


@dataclass
class Read(Command):
    """Open the journal at someone's story."""

    creature: int


@dataclass
class OpenPortal(Command):
    folder: Path | None  # with none, close it
