"""Who runs a run's islands: this process, or workers that are sent each island's save and send back the next."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, wait
from typing import Protocol

from alife.core.limits import MINUTE
from alife.lab.runs.design import GLANCE, Design
from alife.lab.runs.islands import Island, Leg, Orders, advance_saved
from alife.lab.workers import minding_workers


class IslandExecutor(Protocol):
    stride: int  # the most ticks that it is asked for at once

    def advance(self, orders: Sequence[Orders], meanwhile: Callable[[], None]) -> list[Leg] | None:
        """None if it was told to stop, and the islands are as they were. `meanwhile` is done while workers work."""

    def saves(self) -> list[bytes]: ...

    def islands(self) -> list[Island]: ...


class LocalExecutor:
    stride = GLANCE

    def __init__(self, design: Design, saves: Sequence[bytes | None], threads: int) -> None:
        self._islands = [Island(design, number, save, threads) for number, save in enumerate(saves)]

    def advance(self, orders: Sequence[Orders], meanwhile: Callable[[], None]) -> list[Leg] | None:
        meanwhile()
        return [island.advance(order) for island, order in zip(self._islands, orders, strict=True)]

    def saves(self) -> list[bytes]:
        return [island.save() for island in self._islands]

    def islands(self) -> list[Island]:
        return self._islands


class WorkerExecutor:
    stride = 20 * MINUTE  # long enough that packing and unpacking a save costs little

    def __init__(
        self, design: Design, saves: Sequence[bytes | None], threads: int, workers: Executor, stop: threading.Event
    ) -> None:
        self._design, self._saves, self._threads = design, list(saves), threads
        self._workers, self._stop, self._living = workers, stop, [0] * len(saves)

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
        self._saves = [save for _, save in results]
        return [leg for leg, _ in results]

    def saves(self) -> list[bytes]:
        return [save or b"" for save in self._saves]

    def islands(self) -> list[Island]:
        return [Island(self._design, number, save) for number, save in enumerate(self._saves)]
