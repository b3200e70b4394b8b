"""A thing in a world."""

from dataclasses import dataclass, field

from alife.world.simulation import Simulation
from alife.world.teaching import describe
from alife.world.things import thing_attributes


@dataclass(frozen=True)
class Thing:
    """A berry bush, a ball, a critter: anything that a world file declares."""

    _sim: Simulation = field(repr=False)
    id: int

    def __str__(self) -> str:
        return describe(self.attributes)

    @property
    def attributes(self) -> dict[str, str]:
        """What a creature can see of it, its `kind` included."""
        return thing_attributes(self._sim, self.id)

    @property
    def kind(self) -> str:
        return self.attributes["kind"]

    @property
    def position(self) -> tuple[float, float]:
        thing = self._sim.state.things[self.id]
        return float(thing.x), float(thing.y)

    @property
    def present(self) -> bool:
        """False while it is eaten up."""
        return bool(self._sim.state.things[self.id].portions)
