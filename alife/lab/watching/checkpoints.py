"""Moments of a running world to go back to. They are kept in memory, and thinned as they pile up."""

from typing import NamedTuple

import numpy as np

from alife.lab.watching.chronicle import Chronicle
from alife.world.persistence.snapshot import Snapshot, take_snapshot
from alife.world.simulation import Simulation
from alife.world.state.storage import BYTES_A_CREATURE

MOST, ROOM = 12, 300_000_000  # checkpoints, and bytes


class Checkpoint(NamedTuple):
    tick: int
    generation: float
    snapshot: Snapshot
    chronicle: Chronicle


class Checkpoints:
    def __init__(self, kept: tuple[Checkpoint, ...] = ()) -> None:
        self.kept = list(kept)

    def take(self, sim: Simulation, chronicle: Chronicle) -> None:
        """A world too large for two has none."""
        room = min(ROOM // (BYTES_A_CREATURE * max(len(sim.census.living), 1)), MOST)
        if room < 2 or (self.kept and self.kept[-1].tick == sim.tick):
            return
        self.kept.append(Checkpoint(sim.tick, sim.census.generation(), take_snapshot(sim), chronicle.copy()))
        while len(self.kept) > room:  # the one to go leaves the least gap for its age
            ticks = np.array([one.tick for one in self.kept])
            del self.kept[1 + int(((ticks[2:] - ticks[:-2]) / (sim.tick - ticks[1:-1]) ** 0.5).argmin())]

    def until(self, checkpoint: Checkpoint) -> "Checkpoints":
        return Checkpoints(tuple(one for one in self.kept if one.tick <= checkpoint.tick))
