"""Who runs a run's islands: this process, or workers that are sent each island's save and send back the next."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, wait
from typing import Any, Protocol

from alife.core.limits import MINUTE
from alife.lab.runs.design import GLANCE, Design
from alife.lab.runs.islands import Founding, Island, Leg, Orders, advance_saved
from alife.lab.workers import minding_workers

LONGEST_LEG = 20 * MINUTE  # so that packing and unpacking a save costs little
MOST_LOGGED = 10**7  # creature-ticks in one leg, whose events are all held in memory


class IslandExecutor(Protocol):
    stride: int  # the most ticks that it is asked for at once

    def advance(self, orders: Sequence[Orders], meanwhile: Callable[[], None]) -> list[Leg] | None:
        """None if it was told to stop, and the islands are as they were. `meanwhile` is done while workers work."""

    def last_events(self) -> list[Any]:
        """Those that have been in no leg."""

    def saves(self) -> list[bytes]: ...

    def islands(self) -> list[Island]: ...


class LocalExecutor:
    stride = GLANCE

    def __init__(self, design: Design, saves: Sequence[bytes | Founding], threads: int) -> None:
        self._islands = [Island(design, number, save, threads) for number, save in enumerate(saves)]

    def advance(self, orders: Sequence[Orders], meanwhile: Callable[[], None]) -> list[Leg] | None:
        meanwhile()
        return [island.advance(order) for island, order in zip(self._islands, orders, strict=True)]

    def last_events(self) -> list[Any]:
        return [events for island in self._islands for events in island.last_events()]

    def saves(self) -> list[bytes]:
        return [island.save() for island in self._islands]

    def islands(self) -> list[Island]:
        return self._islands


class WorkerExecutor:
    def __init__(
        self, design: Design, saves: Sequence[bytes | Founding], threads: int, workers: Executor, stop: threading.Event
    ) -> None:
        self._design, self._saves, self._threads = design, list(saves), threads
        self._workers, self._stop, self._living = workers, stop, [0] * len(saves)
        self.stride = LONGEST_LEG

    def advance(self, orders: Sequence[Orders], meanwhile: Callable[[], None]) -> list[Leg] | None:
        with minding_workers():
            largest_first = sorted(range(len(orders)), key=lambda number: -self._living[number])  # so they end together
            tasks = {
                n: self._workers.submit(advance_saved, self._design, n, self._saves[n], self._threads, orders[n])
                for n in largest_first
            }
            meanwhile()
            while wait(tasks.values(), timeout=0.1).not_done:
                if self._stop.is_set():
                    return None
            results = [tasks[number].result() for number in sorted(tasks)]
        self._living = [leg.living for leg, _ in results]
        if self._design.events:
            self.stride = min(max(MOST_LOGGED // (sum(self._living) + 1) // MINUTE, 1) * MINUTE, LONGEST_LEG)
        self._saves = [save for _, save in results]
        return [leg for leg, _ in results]

    def last_events(self) -> list[Any]:
        return []

    def saves(self) -> list[bytes]:
        return [save for save in self._saves if isinstance(save, bytes)]

    def islands(self) -> list[Island]:
        return [Island(self._design, number, save) for number, save in enumerate(self._saves)]
