"""The recent past, by replay: a few copies of the world are kept, and run forward through the log of commands."""

import math
import time
from collections import deque
from itertools import takewhile
from typing import NamedTuple

from alife.core.errors import AlifeError
from alife.core.limits import TICKS_PER_SECOND
from alife.world.persistence.snapshot import take_snapshot
from alife.world.simulation import Simulation

SPACING = 45 * TICKS_PER_SECOND
KEYFRAMES = 3  # so the past reaches back 90 to 135 s
LARGEST = 2_000  # creatures; a larger world is not copied


def fork(sim: Simulation) -> Simulation:
    """A world with the same future."""
    return Simulation.restore(take_snapshot(sim))


class Keyframe(NamedTuple):
    sim: Simulation
    obeyed: int  # how many of the commands logged at its tick it already holds


class Replay:
    def __init__(self, sim: Simulation) -> None:
        self._sim = sim
        self._keyframes: deque[Keyframe] = deque(maxlen=KEYFRAMES)
        self._past: Simulation | None = None
        self._horizon = 0  # `_past` has been given the commands before this tick
        self.record()

    def record(self) -> None:
        """Call it after every tick."""
        sim = self._sim
        if self._keyframes and sim.tick - self._keyframes[-1].sim.tick < SPACING:
            return
        if len(sim.census.living) > LARGEST:
            self._keyframes.clear()
            return
        obeyed = sum(1 for _ in takewhile(lambda entry: entry[0] == sim.tick, reversed(sim.log)))
        try:
            self._keyframes.append(Keyframe(fork(sim), obeyed))
        except AlifeError:  # there is no memory to spare
            self._keyframes.clear()

    @property
    def earliest(self) -> int:
        """The first tick that can be revisited."""
        return next((keyframe.sim.tick for keyframe in self._usable()), self._sim.tick)

    def seek(self, tick: int, seconds: float = math.inf) -> Simulation:
        """The world as it was at a tick, or as near to it as `seconds` of replay get. It is a copy."""
        tick = max(tick, self.earliest)
        if tick >= self._sim.tick:
            return self._sim
        start = [keyframe for keyframe in self._usable() if keyframe.sim.tick <= tick][-1]
        if self._past is None or not start.sim.tick <= self._past.tick <= tick <= self._horizon:
            try:
                self._past, self._horizon = fork(start.sim), self._sim.tick
            except AlifeError:
                self._keyframes.clear()
                return self._sim
            since = [entry for entry in self._sim.log if entry[0] >= start.sim.tick]
            for when, command in since[start.obeyed :]:
                self._past.schedule(when, command)
        deadline = time.perf_counter() + seconds
        while self._past.tick < tick and time.perf_counter() < deadline:
            self._past.step()
        return self._past

    def release(self) -> None:
        """Let go of the copy that `seek` made."""
        self._past = None

    def _usable(self) -> list[Keyframe]:
        """Those that the log still reaches back to."""
        log = self._sim.log
        return [keyframe for keyframe in self._keyframes if len(log) != log.maxlen or log[0][0] < keyframe.sim.tick]
