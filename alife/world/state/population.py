"""Ties the census to the tables: which rows are whose."""

import numpy as np

from alife.body.state import Body
from alife.brain.state import Brain
from alife.core import pages
from alife.core.errors import AlifeError
from alife.world.state.census import Census, Life
from alife.world.state.records import NOBODY, Creature, handle_of
from alife.world.state.storage import CREATURE_TABLES, Storage
from alife.world.state.tables import State


class Population:
    def __init__(self, storage: Storage) -> None:
        self.storage, self.census = storage, Census()
        self.spec, self.seed, self.vocabulary, self.sky = storage.spec, storage.seed, storage.vocabulary, storage.sky
        self.chemicals = self.spec.chemicals()

    @property
    def state(self) -> State:
        return self.storage.state

    @property
    def tick(self) -> int:
        return self.storage.tick

    def life(self, creature: int) -> Life:
        """The living creature with an id."""
        if creature not in self.census.living:
            known = self.census.find(creature)
            fate = "" if known is None else f": {known.name} " + ("has died" if known.cause else "has not hatched")
            raise AlifeError(f"no living creature has the id {creature}{fate}")
        return self.census.living[creature]

    def life_in(self, slot: int) -> Life:
        return self.census.living[int(self.state.creatures[slot].id)]

    def rows(self, life: Life) -> tuple[Creature, Body, Brain]:
        """A living creature's rows. They are views, good until the next egg or birth."""
        return self.state.creatures[life.slot], self.state.bodies[life.slot], self.state.brains[life.slot]

    def admit(self, life: Life) -> None:
        """Give a life the lowest free slot, with its rows zeroed."""
        self.make_room(1)
        order = self.state.order
        free = np.ones(len(self.state.creatures), bool)
        free[order] = False
        life.slot = int(np.argmax(free))
        place = np.searchsorted(self.state.creatures["id"][order], life.id)
        self.storage.state = self.state._replace(order=np.insert(order, place, life.slot))
        self.census.living[life.id] = life

    def release(self, life: Life) -> None:
        """Take a dead creature out of the arrays."""
        self.storage.state = self.state._replace(order=self.state.order[self.state.order != life.slot])
        self.storage.forget_target(handle_of(life.slot))
        for name in CREATURE_TABLES:
            pages.wipe(getattr(self.state, name), life.slot)
        life.slot = NOBODY
        self.census.bury(life)

    def make_room(self, expected: int) -> None:
        """A tick begins with room for every egg, so that a want of memory stops the world between two ticks."""
        slots = min(len(self.state.order) + expected, self.spec.settings.capacity)
        if slots > len(self.state.creatures):
            self.storage.reserve(min(slots + max(slots // 8, 8), self.spec.settings.capacity))
