"""Whose thought bubbles may show: a bubble never names one deed while a stroke would be for another."""

import numpy as np

from alife.core.records import Ints
from alife.ui.art import Camera, Creatures
from alife.ui.art.creatures.animator import MOST_THOUGHTS
from alife.ui.art.scene import NOTHING
from alife.world.commands.credit import Deed, credit, intention
from alife.world.simulation import Simulation


class Thoughts:
    def __init__(self, sim: Simulation) -> None:
        self._sim = sim
        self.judged: dict[int, Deed | None] = {}  # by id, the deed that a hand now on it is for
        self._moment: object = None
        self._agrees: dict[int, bool] = {}

    def vetted(self, creatures: Creatures, camera: Camera | None) -> Ints:
        """Their `intent`, without the thoughts that would mislead, or that are not drawn anyway."""
        if (moment := (self._sim.tick, self._sim.obeyed, self.judged)) != self._moment:
            self._moment, self._agrees = moment, {}
        rows = np.arange(len(creatures.id)) if camera is None else camera.sees(creatures.x, creatures.y, 1, 2)
        if len(rows) > MOST_THOUGHTS:
            rows = np.flatnonzero(creatures.selected)
        shown = creatures.performing.copy()  # these have no bubble, but may have a meal in their paws
        for row in rows[(creatures.intent[rows] != NOTHING) & ~shown[rows]]:
            if (creature := int(creatures.id[row])) not in self._agrees:
                self._agrees[creature] = self._has_the_credit(creature)
            shown[row] = self._agrees[creature]
        return np.where(shown, creatures.intent, NOTHING)

    def _has_the_credit(self, creature: int) -> bool:
        life = self._sim.life(creature)
        deed = self.judged[creature] if creature in self.judged else credit(self._sim, life)
        intent = intention(self._sim, life)
        return bool(deed and intent and (deed.verb, deed.thing) == (intent.verb, intent.thing))
