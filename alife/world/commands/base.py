"""What every command is."""

from typing import Any, Protocol

from alife.world.ecosystem import Ecosystem


class Command(Protocol):
    """A change made to a world from outside. Commands are the only way in, so a snapshot and a log replay it."""

    def apply(self, world: Ecosystem) -> Any: ...
