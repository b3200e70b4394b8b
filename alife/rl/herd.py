"""One world, and the creatures in it that a policy drives, all handled at once as arrays."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from alife.api import World
from alife.core.limits import GLANCE_TICKS
from alife.core.records import Floats, Ints
from alife.core.verbs import NO_VERB, VERB_COUNT
from alife.files.world_setup import Plan
from alife.genetics.breeding import Egg
from alife.rl.layout import ACTIONS, CARRY_ON, Layout, action_for, masks
from alife.world.commands.husbandry import Introduce
from alife.world.commands.steering import Release, Steer
from alife.world.simulation import Simulation
from alife.world.storyteller.wellbeing import welfare_of

YOUNG_ADULT = 0.3  # lifespans


class Herd:
    def __init__(self, plan: Plan, seed: int, egg: Egg, chosen: int | Sequence[int], layout: Layout) -> None:
        """`chosen` is how many young adults to add, or else the ids of founders."""
        sim = self._sim = Simulation.create(plan.spec, seed, plan.breeds)
        self.world, self._egg, self._layout = World(sim), egg, layout
        ids = [self._newcomer() for _ in range(chosen)] if isinstance(chosen, int) else list(dict.fromkeys(chosen))
        self.ids, self._slots = np.array(ids), np.array([sim.life(creature).slot for creature in ids])
        self._verbs, self._targets = np.full(len(ids), NO_VERB), np.zeros(len(ids), int)
        self._allowed = np.zeros((len(ids), ACTIONS), np.int8)
        self.step(np.full(len(ids), CARRY_ON))  # so that each has looked around

    @property
    def alive(self) -> NDArray[np.bool_]:
        return self._sim.state.creatures["id"][self._slots] == self.ids

    def step(self, actions: Ints) -> None:
        """Half a second. They are bound only while it runs, so that a save made between steps holds free creatures."""
        sim, new = self._sim, (actions != CARRY_ON) & (self._allowed[np.arange(len(actions)), actions] != 0)
        places, self._verbs[new] = np.divmod(actions[new] - 1, VERB_COUNT)
        self._targets[new] = sim.state.brains["percept"]["candidates"]["sight"]["target"][self._slots[new], places]
        alive = self.alive
        sim.do(Steer(self._slots[alive], self._verbs[alive], self._targets[alive]))
        sim.step(GLANCE_TICKS)
        alive = self.alive
        self._verbs[alive] = np.where(sim.do(Release(self._slots[alive])), self._verbs[alive], NO_VERB)
        sim.log.clear()  # nothing replays it, and it would grow with the herd
        self._allowed = masks(sim.state, self._slots, alive)

    def replace_the_dead(self) -> None:
        """With young adults, as far as the world has room."""
        room = self._sim.spec.settings.capacity - len(self._sim.census.living)
        for member in np.flatnonzero(~self.alive)[:room].tolist():
            self.ids[member] = creature = self._newcomer()
            self._slots[member], self._verbs[member] = self._sim.life(creature).slot, NO_VERB

    def observations(self) -> dict[str, NDArray[np.generic]]:
        """A row for each. The dead see nothing."""
        seen = self._layout.observe(self._sim.state, self._sim.vocabulary, self._slots, self.alive)
        return {"observation": seen, "action_mask": self._allowed.copy()}

    def rewards(self) -> Floats:
        return welfare_of(self._sim.state.bodies, self._slots) * self.alive

    def own_choices(self) -> Ints:
        """The action that each one's brain would take."""
        state, slots = self._sim.state, self._slots
        best = action_for(state.brains["options"]["candidate"][slots, 0], state.brains["options"]["verb"][slots, 0])
        chooses = self.alive & (state.brains["option_count"][slots] > 0) & (state.bodies["asleep"][slots] == 0)
        return np.where(chooses, best, CARRY_ON)

    def _newcomer(self) -> int:
        return self._sim.do(Introduce(egg=self._egg, age=YOUNG_ADULT))
