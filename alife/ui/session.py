"""The running world that both windows share: its clock, the selection, and the queue of commands."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from alife.core.errors import AlifeError
from alife.core.limits import TICK
from alife.world.commands.base import Command
from alife.world.simulation import Simulation
from alife.world.state.census import Life

SPEEDS = (1.0, 3.0, 10.0, math.inf)
TICK_BUDGET = 0.025  # seconds of each frame that ticks may take, so that input stays responsive
KEPT_MESSAGES = 50


class Message(NamedTuple):
    text: str
    at: float  # by time.monotonic
    problem: bool


class Session:
    def __init__(self, sim: Simulation) -> None:
        self.messages: deque[Message] = deque(maxlen=KEPT_MESSAGES)
        self.after_tick: list[Callable[[], None]] = []  # one may set `paused` to stop the run at once
        self._queue: deque[tuple[Command, Callable[[Any], object] | None]] = deque()
        self.open(sim)

    def open(self, sim: Simulation) -> None:
        """Turn to another world, dropping what was meant for the last."""
        self.sim = sim
        self.paused = False
        self.speed = 1.0  # seconds of world time a second; infinity is as fast as it goes
        self.slowed = False  # the hand is reaching for a creature, which holds the world at 1x
        self.selected: int | None = None  # a life's id: living, egg or dead
        self.between = 1.0  # how far drawing is from the last tick's start to its end
        self._steps = 0
        self._queue.clear()
        self.messages.clear()

    @property
    def life(self) -> Life | None:
        """Whoever is selected."""
        return None if self.selected is None else self.sim.census.find(self.selected)

    @property
    def selected_creature(self) -> Life | None:
        """Whoever is selected, if hatched and alive."""
        return self.sim.census.living.get(self.selected or 0)

    def submit(self, command: Command, then: Callable[[Any], object] | None = None) -> None:
        """Queue a command. `then` gets its result; if it is refused, the reason becomes a message."""
        self._queue.append((command, then))

    def tell(self, message: str, problem: bool = False) -> None:
        if self.messages and self.messages[-1].text == message:
            self.messages.pop()
        self.messages.append(Message(message, time.monotonic(), problem))

    def complain(self, error: Exception) -> None:
        self.tell(str(error), problem=True)

    @contextmanager
    def trying(self) -> Iterator[None]:
        """Whatever is refused inside becomes a message."""
        try:
            yield
        except AlifeError as error:
            self.complain(error)

    def set_speed(self, speed: float) -> None:
        self.speed, self.paused = speed, False

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def step_once(self) -> None:
        """Pause, one tick further on. It waits for `advance`, so that no tick runs while a frame is half drawn."""
        self.paused, self._steps = True, self._steps + 1

    def advance(self, dt: float) -> None:
        """Carry out the queue, and run the ticks that `dt` seconds are worth. What will not fit is dropped."""
        self._obey()
        while self._steps:
            self._steps, self.between = self._steps - 1, 1.0
            self._tick()
        if self.paused:
            return
        speed = min(self.speed, 1.0) if self.slowed else self.speed
        owed = self.between + dt * speed / TICK if speed < math.inf else math.inf
        deadline = time.perf_counter() + TICK_BUDGET
        while owed > 1:
            self._tick()
            owed -= 1
            if self.paused or time.perf_counter() > deadline:
                break
        self.between = 1.0 if self.paused else min(owed, 1.0)

    def _obey(self) -> None:
        while self._queue:
            command, then = self._queue.popleft()
            with self.trying():
                result = self.sim.do(command)
                if then:
                    then(result)

    def _tick(self) -> None:
        try:
            self.sim.step()
        except AlifeError as error:  # it has outgrown the memory, and has stopped between two ticks
            self.paused = True
            self.complain(error)
            return
        for hook in self.after_tick:
            hook()
