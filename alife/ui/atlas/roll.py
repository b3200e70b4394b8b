"""The traits and species of the living. Reading a genome is slow, so each is read once, and only so many a frame."""

from typing import NamedTuple

import numpy as np

from alife.core.records import Ints
from alife.genetics.traits import Matrix
from alife.lab.watching.chronicle import Chronicle
from alife.world.simulation import Simulation

A_FRAME = 250
UNKNOWN = -1


class Crowd(NamedTuple):
    """The living, in the order of their ids."""

    slots: Ints
    ids: Ints
    species: Ints  # the number of each one's taxon, or UNKNOWN
    values: Matrix  # of one trait; NaN for another kind, and for one not yet read


class Roll:
    def __init__(self, sim: Simulation) -> None:
        self._sim = sim
        self._ids, self._species, self._sorted_at = np.zeros((3, 0), int)  # by slot
        self._traits: dict[str, Matrix] = {}  # by kind: [slot, trait]

    def call(self, chronicle: Chronicle, kind: str, trait: str) -> Crowd:
        creatures, slots = self._sim.state.creatures, self._sim.state.order
        if len(self._ids) != len(creatures) or self._traits.keys() != chronicle.taxonomies.keys():
            self._ids, self._species, self._sorted_at = np.full((3, len(creatures)), UNKNOWN)
            widths = {name: len(one.panel.names) for name, one in chronicle.taxonomies.items()}
            self._traits = {name: np.zeros((len(creatures), width), np.float32) for name, width in widths.items()}
        ids = creatures["id"][slots]
        fresh = self._ids[slots] != ids
        stale = ~fresh & (self._sorted_at[slots] != chronicle.taken)
        self._read(chronicle, slots[fresh][:A_FRAME], slots[stale][:A_FRAME])
        known, values = self._ids[slots] == ids, np.full(len(slots), np.nan)
        if taxonomy := chronicle.taxonomies.get(kind):
            values[known] = self._traits[kind][slots[known], taxonomy.panel.names.index(trait)]
        return Crowd(slots, ids, np.where(known, self._species[slots], UNKNOWN), values)

    def _read(self, chronicle: Chronicle, fresh: Ints, stale: Ints) -> None:
        lives = [self._sim.life_in(slot) for slot in (*fresh.tolist(), *stale.tolist())]
        self._ids[fresh], self._species[fresh] = self._sim.state.creatures["id"][fresh], UNKNOWN
        self._sorted_at[fresh] = self._sorted_at[stale] = chronicle.taken
        for kind, taxonomy in chronicle.taxonomies.items():
            table, panel = self._traits[kind], taxonomy.panel
            table[fresh] = np.nan
            if unread := [life for life in lives[: len(fresh)] if life.is_member(kind)]:
                table[[life.slot for life in unread]] = panel.with_sums(panel.read([one.egg.genome for one in unread]))
            if own := [life.slot for life in lives if life.is_member(kind)]:
                names = taxonomy.species_of(table[own].astype(float))
                self._species[own] = [taxonomy.taxa[name].number if name else UNKNOWN for name in names]
