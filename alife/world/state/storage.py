"""Owns a world's tables, and grows them."""

from functools import partial
from heapq import heappush

import numpy as np

from alife.body.state import Body
from alife.brain.room import ANNEXES
from alife.brain.state import Brain
from alife.brain.workspace import Workspace
from alife.core import pages
from alife.core.annexes import Annexes
from alife.core.limits import TICKS_PER_SECOND
from alife.core.records import Ints
from alife.core.verbs import NO_VERB
from alife.core.vocabulary import Vocabulary
from alife.world.spec.world import WorldSpec
from alife.world.state.kinds import tabulate_kinds, tabulate_patches
from alife.world.state.records import (
    CELL,
    MAX_TRIGGERS,
    NOBODY,
    PROJECTS_A_PACK,
    SIGHTINGS_A_PACK,
    Creature,
    Diary,
    Project,
    Sighting,
    Sky,
    Spot,
    Survey,
    Thing,
    Trigger,
)
from alife.world.state.tables import State, interrupt

CREATURE_TABLES = {"creatures": Creature, "bodies": Body, "brains": Brain, "diaries": Diary}
BYTES_A_CREATURE = 55_000


class Storage:
    """The tables, with what is needed to read them: the world's description, its seed, and the names of its inputs."""

    def __init__(self, spec: WorldSpec, seed: int, vocabulary: Vocabulary) -> None:
        self.spec, self.seed, self.vocabulary = spec, seed, vocabulary
        kinds, effects = tabulate_kinds(spec, self.vocabulary)
        land = spec.land
        rows, columns = land.depth // CELL + 1, land.width // CELL + 1
        self.annexes = Annexes(ANNEXES)
        self.vacant: list[int] = []  # a heap of the rows of things that are gone and forgotten
        self.state = State(
            sky=Sky.table(1),
            things=Thing.table(0),
            kinds=kinds,
            effects=effects,
            inputs=self.vocabulary.inputs,
            blocked=np.zeros((land.depth, land.width), np.uint8),
            ground=np.zeros((land.depth, land.width), np.uint8),
            patches=tabulate_patches(land),
            regions=np.zeros(
                (2 * any(k.opens() and k.blocks > 0 for k in spec.kinds.values()), land.depth, land.width), np.int32
            ),
            triggers=Trigger.table(MAX_TRIGGERS),
            trigger_count=np.zeros(1, np.int32),
            havens=np.zeros((land.depth, land.width), np.uint8),
            scents=np.zeros((len(spec.scents), rows, columns), np.float32),
            soil=np.zeros((rows, columns), np.float32),
            projects=Project.table(PROJECTS_A_PACK * len(spec.packs())),
            sightings=Sighting.table(SIGHTINGS_A_PACK * len(spec.packs())),
            workspaces=Workspace.table(1),
            surveys=Survey.table(1),
            **{name: np.zeros(0, np.uint8) for name in ("ready", "due")},
            **{name: record.table(0) for name, record in CREATURE_TABLES.items()},
            **{name: np.zeros(rows * columns + 1, np.int32) for name in ("fixed_cells", "cells")},
            **{name: Spot.table(0) for name in ("fixed", "listing", "spots")},
            **{name: np.zeros(0, np.int32) for name in ("berths", "loose", "listed_in")},
            fixed_kinds=np.zeros(rows * columns + 1, np.int64),
            outcomes=np.zeros(0, np.int64),
            mated=np.zeros(1, np.int32),
            loose_count=np.zeros(1, np.int32),
            tallies=np.zeros((1, rows * columns + 1), np.int32),
        )
        self.sky: Sky = self.state.sky[0]
        self._clock = self.state.sky["tick"]  # quicker than by way of the row
        self.set_sky()

    def set_sky(self) -> None:
        """Copy into it the settings that kernels read."""
        settings, minute = self.spec.settings, 60 * TICKS_PER_SECOND
        self.sky.day_ticks, self.sky.ageing = settings.day * minute, 1 / (settings.lifespan * minute)
        self.sky.noon_temperature, self.sky.night_temperature = settings.noon_temperature, settings.night_temperature
        self.sky.contagion = settings.contagion

    @property
    def tick(self) -> int:
        return self._clock.item()

    @tick.setter
    def tick(self, tick: int) -> None:
        self._clock[0] = tick

    def forget_things(self, things: Ints) -> None:
        """End every action on some things that are gone, and every memory of them, so that their rows can be reused."""
        state, gone = self.state, partial(np.isin, test_elements=things)
        creatures, brains = state.creatures, state.brains
        aimed = (brains["intent"]["verb"] != NO_VERB) & gone(brains["intent"]["sight"]["target"])
        for slot in np.flatnonzero(aimed).tolist():
            interrupt(state, slot)
        for column in (creatures["places"], creatures["load"]):
            column[gone(column)] = NOBODY
        brains["duty"]["urge"][gone(brains["duty"]["target"])] = 0
        brains["request"]["offered_until"][gone(brains["request"]["offered"])] = 0
        brains["question"]["until"][gone(brains["question"]["target"])] = 0
        for column in (brains["foresight"]["places"], brains["memory"]["items"]["thing"]):
            column[gone(column)] = 0
        state.things["count"][things] = 0
        for thing in things.tolist():
            heappush(self.vacant, thing)

    def use_threads(self, threads: int) -> None:
        tallies = np.zeros((threads, len(self.state.cells)), np.int32)
        self.state = self.state.replaced(
            tallies=tallies, workspaces=Workspace.table(threads), surveys=Survey.table(threads)
        )

    def reserve(self, slots: int) -> None:
        """Make room in the arrays for this many creatures."""
        if (added := slots - len(self.state.creatures)) > 0:
            saving = slots * BYTES_A_CREATURE  # a save copies what is in use
            pages.check_memory(added * BYTES_A_CREATURE + saving, f"a world of {slots:,} creatures")
            lengths = dict.fromkeys((*CREATURE_TABLES, "ready", "due", "outcomes"), slots) | {"mated": slots + 1}
            self._lengthen(lengths, slots + len(self.state.things))

    def reserve_things(self, rows: int) -> None:
        """Add zeroed rows for things, up to this many."""
        self._lengthen(dict.fromkeys(("things", "fixed", "berths", "loose"), rows), rows + len(self.state.creatures))

    def _lengthen(self, lengths: dict[str, int], listed: int) -> None:
        lengths |= dict.fromkeys(("listing", "listed_in", "spots"), listed)
        longer = {name: pages.lengthened(getattr(self.state, name), rows) for name, rows in lengths.items()}
        self.state = self.state.replaced(**longer)
