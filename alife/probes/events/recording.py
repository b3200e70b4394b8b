"""Listens to a world, and hands on its events a batch at a time. It changes nothing in the world."""

from collections.abc import Callable, Collection

import numpy as np
import pyarrow as pa

from alife.core.names import CAUSES
from alife.core.verbs import NO_VERB
from alife.probes.events.columns import tabulate
from alife.probes.events.gathering import DIED, LEFT, Entry, gather
from alife.probes.events.names import EVENT_NAMES
from alife.world.simulation import Simulation
from alife.world.state.census import Life, News
from alife.world.state.records import DIARY_LENGTH, HATCHED, LAID, NOBODY

BATCH = 2**15  # events
ANNOUNCED = {"hatched": HATCHED, "laid": LAID, "died": DIED, "left": LEFT}  # the census tells of these


class Recording:
    def __init__(self, sim: Simulation, events: Collection[str], deliver: Callable[[pa.Table], None]) -> None:
        self._sim, self._deliver = sim, deliver
        self._wanted = sum(1 << EVENT_NAMES.index(name) for name in set(events))
        self._in_diaries = self._wanted & ~sum(1 << what for what in ANNOUNCED.values())
        self._entries, self._count = Entry.table(BATCH), 0
        self._bookmarks = np.column_stack([sim.state.creatures["id"], sim.state.diaries["count"]])
        sim.watchers.append(self._read_diaries)
        sim.census.listeners.append(self._hear)

    def stop(self) -> None:
        try:
            self.flush()
        finally:
            self._sim.watchers.remove(self._read_diaries)
            self._sim.census.listeners.remove(self._hear)

    def flush(self) -> None:
        """Deliver all that has happened so far, even if that is nothing."""
        self._read_diaries()
        self._empty()

    def _empty(self) -> None:
        count, self._count = self._count, 0
        self._deliver(tabulate(self._sim, self._entries[:count].copy()))

    def _read_diaries(self) -> None:
        state = self._sim.state
        if (added := len(state.creatures) - len(self._bookmarks)) > 0:
            self._bookmarks = np.pad(self._bookmarks, ((0, added), (0, 0)))
        while True:
            self._count = gather(state, self._bookmarks, self._in_diaries, self._entries, self._count)
            if self._count + DIARY_LENGTH < BATCH:
                return
            self._empty()

    def _hear(self, news: News, life: Life) -> None:
        if (what := ANNOUNCED.get(news.what)) is None or not self._wanted >> what & 1:
            return
        if self._count == BATCH:
            self._empty()
        who, other = {LAID: (life.mother, life.id), HATCHED: (life.id, life.mother)}.get(what, (life.id, NOBODY))
        cause = CAUSES.index(life.cause) if what == DIED else NOBODY
        fields = news.tick, who, other, NOBODY, NOBODY, cause, what, NO_VERB, NOBODY, 0, 0, 0, 0, life.x, life.y
        self._entries[self._count] = fields
        self._count += 1
