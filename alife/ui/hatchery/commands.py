"""The commands that are about an egg in the hatchery."""

from dataclasses import dataclass
from pathlib import Path

from alife.genetics.breeding import Egg
from alife.ui.commands import Command
from alife.ui.hatchery.entry import Entry


@dataclass
class HatchEgg(Command):
    egg: Egg
    sex: str | None


@dataclass
class Bring(Command):
    """Into the world in play."""

    entry: Entry


@dataclass
class Shelve(Command):
    entry: Entry


@dataclass
class AskToShare(Command):
    entry: Entry


@dataclass
class Export(Command):
    entry: Entry
    path: Path
