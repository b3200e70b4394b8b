"""Ties the census to the tables: which rows are whose."""

from bisect import bisect, insort
from functools import cached_property
from heapq import heappop, heappush

import numpy as np

from alife.body.state import Body
from alife.brain.state import Brain
from alife.core.errors import AlifeError
from alife.genetics.variation.repertoire import Repertoire
from alife.world.state.census import Census, Life
from alife.world.state.kinds import repertoire_of
from alife.world.state.nursery import Nursery
from alife.world.state.records import NOBODY, Creature
from alife.world.state.storage import CREATURE_TABLES, Storage
from alife.world.state.tables import State


class Population:
    def __init__(self, storage: Storage) -> None:
        self.storage, self.census = storage, Census()
        self.spec, self.seed, self.vocabulary, self.sky = storage.spec, storage.seed, storage.vocabulary, storage.sky
        self.chemicals = self.spec.chemicals()
        self.nursery = Nursery.for_blood(self.chemicals)
        self._free: list[int] = []  # the empty slots, in order
        self._clutch: list[tuple[int, int]] = []  # a heap of when each egg is due, and its id

    def seat(self, census: Census, slots: int) -> None:
        """Take over a census, with at least this many empty rows for it."""
        self.census, taken = census, {life.slot for life in census.living.values()}
        self.storage.reserve(max(max(taken, default=-1) + 1, slots))
        self._free = [slot for slot in range(len(self.state.creatures)) if slot not in taken]
        self._clutch = sorted((life.due or 0, life.id) for life in census.eggs.values())

    @cached_property
    def repertoire(self) -> Repertoire:
        return repertoire_of(self.spec, (life.egg.genome.kind for _, life in sorted(self.census.stock.items())))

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

    def fit(self, life: Life) -> None:
        """Give its brain room for what it may learn next."""
        self.storage.annexes.fit(self.state.brains[life.slot])

    def rows(self, life: Life) -> tuple[Creature, Body, Brain]:
        """A living creature's rows. They are views, good until the next egg or birth."""
        return self.state.creatures[life.slot], self.state.bodies[life.slot], self.state.brains[life.slot]

    def incubate(self, life: Life) -> None:
        self.census.eggs[life.id] = life
        heappush(self._clutch, (life.due or 0, life.id))

    def next_due(self, tick: int) -> Life | None:
        """An egg whose time has come, the earliest first. Each is given once."""
        while self._clutch and self._clutch[0][0] <= tick:
            if life := self.census.eggs.get(heappop(self._clutch)[1]):
                return life
        return None

    def admit(self, life: Life) -> None:
        """Give a life a free slot, with its rows zeroed."""
        self.make_room(1)
        mother = self.census.living.get(life.mother)
        life.slot = self._free.pop(self._nearest_free(mother.slot) if mother else 0)
        self.state.creatures[life.slot].id = life.id
        self.state.forget_order()
        self.census.living[life.id] = life

    def _nearest_free(self, slot: int) -> int:
        """A place in `_free`. Neighbours with rows near each other save a large world much waiting for memory."""
        free, above = self._free, bisect(self._free, slot)
        if above == len(free) or free[above] + len(free) - above == len(self.state.creatures):
            return max(above - 1, 0)  # the rows past the last creature come last: a loaded world may not have them
        return above - (above > 0 and slot - free[above - 1] < free[above] - slot)

    def release(self, life: Life) -> None:
        """Take a dead creature out of the arrays. Any who aim at it find out when they next move."""
        self.storage.annexes.free(self.state.brains[life.slot])
        for name in CREATURE_TABLES:
            getattr(self.state, name)[life.slot : life.slot + 1].view(np.uint8)[:] = 0
        self.state.forget_order()
        insort(self._free, life.slot)
        life.slot = NOBODY
        self.census.bury(life)

    def make_room(self, expected: int) -> None:
        """A tick begins with room for every egg, so that a want of memory stops the world between two ticks."""
        if expected > len(self._free) and (had := len(self.state.creatures)) < self.spec.settings.capacity:
            slots = len(self.census.living) + expected
            self.storage.reserve(min(slots + min(max(slots // 8, 8), 1024), self.spec.settings.capacity))
            self._free += range(had, len(self.state.creatures))
