"""Orders from an outside policy. One takes the place of a creature's own choice; it still senses, feels and learns."""

from typing import NamedTuple

import numpy as np

from alife.core.records import Ints
from alife.core.verbs import NO_VERB
from alife.world.ecosystem import Ecosystem
from alife.world.state.records import NOBODY, handle_of, is_creature


class Steer(NamedTuple):
    """Bind the creatures in some slots until they are released. With NO_VERB, or a target that has gone, one rests."""

    slots: Ints
    verbs: Ints
    targets: Ints

    def apply(self, world: Ecosystem) -> None:
        duties, whom = world.state.brains["duty"], _identities(world, self.targets)
        ordered = (self.verbs != NO_VERB) & ((whom != 0) == _are_creatures(self.targets))
        duties["binding"][self.slots], duties["urge"][self.slots] = True, ordered
        world.state.creatures["project"][self.slots] = NOBODY
        for name, column in (("verb", self.verbs), ("target", self.targets), ("whom", whom)):
            duties[name][self.slots[ordered]] = column[ordered]


class Release(NamedTuple):
    """Give them their own wills back. Returns whether each one's order still stands."""

    slots: Ints

    def apply(self, world: Ecosystem) -> np.ndarray:
        duties, slots = world.state.brains["duty"], self.slots
        standing = (duties["urge"][slots] > 0) & (duties["whom"][slots] == _identities(world, duties["target"][slots]))
        duties["binding"][slots], duties["urge"][slots] = False, 0
        return standing


def _are_creatures(targets: Ints) -> np.ndarray:
    return np.asarray(is_creature(targets))  # type: ignore[arg-type]


def _identities(world: Ecosystem, targets: Ints) -> Ints:
    """The id of each that is a living creature, or 0."""
    slots: Ints = handle_of(targets)  # type: ignore[arg-type, assignment]
    return np.where(slots >= 0, world.state.creatures["id"][np.maximum(slots, 0)], 0)
