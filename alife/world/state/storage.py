"""Owns a world's tables, and grows them."""

import numpy as np

from alife.body.state import Body
from alife.brain.state import Brain, Workspace
from alife.core import pages
from alife.core.limits import TICKS_PER_SECOND
from alife.core.records import Table
from alife.core.verbs import NO_VERB
from alife.core.vocabulary import Vocabulary
from alife.world.spec.world import WorldSpec
from alife.world.state.kinds import tabulate_kinds
from alife.world.state.records import CELL, NOBODY, PROJECTS_A_PACK, Creature, Diary, Project, Sky, Spot, Survey, Thing
from alife.world.state.tables import State, interrupt

CREATURE_TABLES = {"creatures": Creature, "bodies": Body, "brains": Brain, "diaries": Diary}
BYTES_A_CREATURE = 150_000


class Storage:
    """The tables, with what is needed to read them: the world's description, its seed, and the names of its inputs."""

    def __init__(self, spec: WorldSpec, seed: int, vocabulary: Vocabulary) -> None:
        self.spec, self.seed, self.vocabulary = spec, seed, vocabulary
        kinds, effects = tabulate_kinds(spec, self.vocabulary)
        land = spec.land
        rows, columns = land.depth // CELL + 1, land.width // CELL + 1
        self.state = State(
            sky=Sky.table(1),
            order=np.zeros(0, np.int32),
            things=Thing.table(0),
            kinds=kinds,
            effects=effects,
            subjects=self.vocabulary.subjects,
            blocked=np.zeros((land.depth, land.width), np.uint8),
            havens=np.zeros((land.depth, land.width), np.uint8),
            scents=np.zeros((len(spec.scents), rows, columns), np.float32),
            soil=np.zeros((rows, columns), np.float32),
            projects=Project.table(PROJECTS_A_PACK * len(spec.packs())),
            cells=np.zeros(rows * columns + 1, np.int32),
            tallies=np.zeros((1, rows * columns + 1), np.int32),
            listing=Spot.table(0),
            spots=Spot.table(0),
            thinkers=np.zeros(0, np.int32),
            workspaces=Workspace.table(1),
            surveys=Survey.table(1),
            **{name: record.table(0) for name, record in CREATURE_TABLES.items()},
        )
        self.sky: Sky = self.state.sky[0]
        settings, minute = spec.settings, 60 * TICKS_PER_SECOND
        self.sky.day_ticks, self.sky.ageing = settings.day * minute, 1 / (settings.lifespan * minute)
        self.sky.noon_temperature, self.sky.night_temperature = settings.noon_temperature, settings.night_temperature
        self.sky.contagion = settings.contagion

    @property
    def tick(self) -> int:
        return int(self.state.sky["tick"][0])

    def forget_target(self, target: int) -> None:
        """End every action on a thing or creature that is gone, and every memory of where it was."""
        state = self.state
        intents = state.brains["intent"]
        aimed = (intents["verb"][state.order] != NO_VERB) & (intents["sight"]["target"][state.order] == target)
        for slot in state.order[aimed]:
            interrupt(state, slot)
        places = state.creatures["places"]
        places[state.order] = np.where(places[state.order] == target, NOBODY, places[state.order])
        duties = state.brains["duty"]
        duties["urge"][state.order[duties["target"][state.order] == target]] = 0
        state.creatures["load"][state.order[state.creatures["load"][state.order] == target]] = NOBODY

    def use_threads(self, threads: int) -> None:
        tallies = np.zeros((threads, len(self.state.cells)), np.int32)
        self.state = self.state._replace(
            tallies=tallies, workspaces=Workspace.table(threads), surveys=Survey.table(threads)
        )

    def reserve(self, slots: int) -> None:
        """Make room in the arrays for this many creatures."""
        added = slots - len(self.state.creatures)
        if added <= 0:
            return
        saving = slots * sum(record.dtype.itemsize for record in CREATURE_TABLES.values())  # a save copies every row
        pages.check_memory(added * BYTES_A_CREATURE + saving, f"a world of {slots:,} creatures")
        grown = {"brains": pages.lengthened(self.state.brains, slots)}
        for name in CREATURE_TABLES.keys() - grown.keys():
            old = getattr(self.state, name)
            grown[name] = CREATURE_TABLES[name].table(slots)
            _bytes(grown[name])[: len(old)] = _bytes(old)
        self.replace_tables(**grown)

    def replace_tables(self, **tables: Table) -> None:
        state = self.state._replace(**tables)
        listing, spots = (Spot.table(len(state.things) + len(state.creatures)) for _ in range(2))
        self.state = state._replace(listing=listing, spots=spots, thinkers=np.zeros(len(state.creatures), np.int32))


def _bytes(table: Table) -> Table:
    return table.view(np.uint8).reshape(len(table), table.itemsize)
