"""What the atlas can ask for, beyond `ui/commands.py`."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from alife.lab.watching.checkpoints import Checkpoint
from alife.ui.commands import Command


@dataclass
class Visit(Command):
    """Leave the atlas, and look at a creature."""

    creature: int


@dataclass
class Branch(Command):
    """Play on from a checkpoint. The present world is kept among the saves."""

    checkpoint: Checkpoint


@dataclass
class Publish(Command):
    """Write a new file among the exports."""

    name: str
    suffix: str
    write: Callable[[Path], object]
