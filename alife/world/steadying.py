"""The command for a hand that rests on a creature."""

from __future__ import annotations

from typing import TYPE_CHECKING

from alife.genetics.values import Model
from alife.world.keeping import HELD_TICKS

if TYPE_CHECKING:
    from alife.world.simulation import Simulation


class Steady(Model):
    """Keep a creature from walking off for a moment, so that it can be rubbed. It keeps its intention."""

    creature: int

    def apply(self, sim: Simulation) -> None:
        creature = sim.rows(sim.life(self.creature))[0]
        creature.walk_at = max(creature.walk_at, sim.tick + HELD_TICKS)
