"""A thing in a world."""

from dataclasses import dataclass, field

from alife.core.errors import AlifeError
from alife.world.environment.things import thing_attributes
from alife.world.perception.description import describe
from alife.world.simulation import Simulation
from alife.world.state.records import REMOVED


@dataclass(frozen=True)
class Thing:
    """A berry bush, a ball, a critter: anything that a world file declares.

    Once it is gone for good, as an offered one is after 45 s, `present` stays false and the other members raise.
    A later thing may then get its `id`.
    """

    _sim: Simulation = field(repr=False)
    id: int
    _key: int = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_key", int(self._sim.state.things[self.id].dice.key))

    def __str__(self) -> str:
        return describe(self.attributes)

    @property
    def attributes(self) -> dict[str, str]:
        """What a creature can see of it, its `kind` included."""
        return thing_attributes(self._sim.storage, self._index)

    @property
    def kind(self) -> str:
        """Such as `berry`."""
        return self.attributes["kind"]

    @property
    def position(self) -> tuple[float, float]:
        """Where it is."""
        thing = self._sim.state.things[self._index]
        return float(thing.x), float(thing.y)

    @property
    def present(self) -> bool:
        """False while it is eaten up, and once it is gone for good."""
        return self._exists and bool(self._sim.state.things[self.id].portions)

    @property
    def _exists(self) -> bool:
        thing = self._sim.state.things[self.id]
        return bool(thing.kind != REMOVED and thing.dice.key == self._key)

    @property
    def _index(self) -> int:
        if not self._exists:
            raise AlifeError("that thing is no longer there")
        return self.id
