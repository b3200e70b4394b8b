"""One world, and its tick."""

from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from typing import Any, Protocol

import numpy as np

from alife.body.state import Body
from alife.brain.state import Brain, Workspace
from alife.core import pages
from alife.core.chance import generator
from alife.core.errors import AlifeError
from alife.core.limits import TICKS_PER_SECOND
from alife.core.records import Table
from alife.core.threads import share_out
from alife.core.verbs import NO_VERB
from alife.core.vocabulary import Vocabulary
from alife.genetics.breeding import Egg
from alife.world.actions import act
from alife.world.census import Census, Life
from alife.world.climate import turn_year
from alife.world.environment import run_environment, tend_things, turn_sky
from alife.world.grid import sort_spots
from alife.world.kinds import tabulate_kinds
from alife.world.land import survey_land
from alife.world.lifecycle import found_colony, run_lifecycle
from alife.world.living import learn, metabolise, think
from alife.world.nature import run_nature
from alife.world.packs import plan_projects
from alife.world.scenario.running import begin_story, resume_story, run_story
from alife.world.senses import sense
from alife.world.spec import WorldSpec
from alife.world.state import (
    CELL,
    NOBODY,
    PROJECTS_A_PACK,
    Creature,
    Diary,
    Project,
    Sky,
    Spot,
    State,
    Survey,
    Thing,
    handle_of,
)
from alife.world.story import Story
from alife.world.things import furnish
from alife.world.walking import interrupt, walk

CREATURE_TABLES = {"creatures": Creature, "bodies": Body, "brains": Brain, "diaries": Diary}
CREATURES_PER_THREAD = 100  # with fewer, a thread costs more than it gains
BYTES_A_CREATURE = 150_000
KEPT_COMMANDS = 10_000

Phase = Callable[[State, int, int, int], int | None]  # given the start and stop of a share, and its thread


class Command(Protocol):
    """A change made to a world from outside. Commands are the only way in, so a snapshot and a log replay it."""

    def apply(self, sim: "Simulation") -> Any: ...


class Simulation:
    """A world's whole state. The same description, seed and commands give the same history on any number of threads."""

    def __init__(self, spec: WorldSpec, seed: int, vocabulary: Vocabulary | None = None) -> None:
        """Bare land. `create` furnishes and settles it."""
        self.spec, self.seed = spec, seed
        self.vocabulary = vocabulary or Vocabulary()
        self.chemicals = spec.chemicals()
        self.census = Census()
        self._story = Story()
        self.log: deque[tuple[int, Command]] = deque(maxlen=KEPT_COMMANDS)
        self.obeyed = 0  # commands since it was made or loaded; with the tick, it tells whether anything has changed
        self._scheduled: defaultdict[int, list[Command]] = defaultdict(list)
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
        turn_year(self)
        turn_sky(self.sky)

    @classmethod
    def create(cls, spec: WorldSpec, seed: int, breeds: Sequence[Sequence[Egg]]) -> "Simulation":
        """A new world. `breeds` holds, for each of its colonies, the stock that the founders come from."""
        sim = cls(spec, seed)
        furnish(sim, generator(seed, "things"))
        survey_land(sim)
        sim.reserve(sum(colony.count + colony.eggs for colony in spec.colony))
        for index, (colony, stock) in enumerate(zip(spec.colony, breeds, strict=True)):
            sim.census.stock[index] = Life(0, stock[0], "", 0, colony.tribe)
            found_colony(sim, colony, stock, generator(seed, "colony", index))
        begin_story(sim)
        return sim

    def step(self, ticks: int = 1) -> None:
        for _ in range(ticks):
            self._make_room(len(self.census.eggs))
            self._tick()
            self.state.sky["tick"] += 1

    def _tick(self) -> None:
        self._obey_commands()
        run_story(self)
        self._run_environment()
        plan_projects(self)
        self._each(sense, think, walk)
        act(self.state)
        eventful = self._each(metabolise)
        self._each(learn)
        run_lifecycle(self, eventful)

    def _run_environment(self) -> None:
        run_nature(self)
        listed = len(self.state.things) + len(self.state.order)
        self._each(tend_things, count=listed)
        run_environment(self.state, self._threads())
        self._each(sort_spots, count=listed)

    @property
    def tick(self) -> int:
        return int(self.state.sky["tick"][0])

    @property
    def story(self) -> Story:
        return self._story

    @story.setter
    def story(self, story: Story) -> None:
        self._story = story
        resume_story(self)

    def do(self, command: Command) -> Any:
        """Carry out a command between ticks, log it, and return its result."""
        result = command.apply(self)
        self.log.append((self.tick, command))
        self.obeyed += 1
        return result

    def schedule(self, tick: int, command: Command) -> None:
        """Have a command carried out as a tick begins, as a replay does."""
        self._scheduled[tick].append(command)

    def _obey_commands(self) -> None:
        for command in self._scheduled.pop(self.tick, ()) if self._scheduled else ():
            self.do(command)

    def use_threads(self, threads: int) -> None:
        tallies = np.zeros((threads, len(self.state.cells)), np.int32)
        self.state = self.state._replace(
            tallies=tallies, workspaces=Workspace.table(threads), surveys=Survey.table(threads)
        )

    def _threads(self) -> int:
        return max(min(len(self.state.workspaces), len(self.state.order) // CREATURES_PER_THREAD), 1)

    def _each(self, *phases: Phase, count: int | None = None) -> int:
        """Run phases over the population, or `count` spots, a share to each thread, and total what they return.

        A thread goes from one of them to the next without waiting for the others. So none of them may read, of another
        creature, anything that one of them writes.
        """
        state, threads = self.state, self._threads()
        count = len(state.order) if count is None else count

        def run_share(thread: int) -> int:
            start, stop = count * thread // threads, count * (thread + 1) // threads
            return sum([phase(state, start, stop, thread) or 0 for phase in phases])

        return share_out(run_share, threads) if threads > 1 else run_share(0)

    def life(self, creature: int) -> Life:
        """The living creature with an id."""
        if creature not in self.census.living:
            known = self.census.find(creature)
            fate = "" if known is None else f": {known.name} " + ("has died" if known.cause else "has not hatched")
            raise AlifeError(f"no living creature has the id {creature}{fate}")
        return self.census.living[creature]

    def life_in(self, slot: int) -> Life:
        return self.census.living[int(self.state.creatures[slot].id)]

    def rows(self, life: Life) -> tuple[Creature, Body, Brain]:
        """A living creature's rows. They are views, good until the next egg or birth."""
        return self.state.creatures[life.slot], self.state.bodies[life.slot], self.state.brains[life.slot]

    def admit(self, life: Life) -> None:
        """Give a life the lowest free slot, with its rows zeroed."""
        self._make_room(1)
        order = self.state.order
        free = np.ones(len(self.state.creatures), bool)
        free[order] = False
        life.slot = int(np.argmax(free))
        place = np.searchsorted(self.state.creatures["id"][order], life.id)
        self.state = self.state._replace(order=np.insert(order, place, life.slot))
        self.census.living[life.id] = life

    def release(self, life: Life) -> None:
        """Take a dead creature out of the arrays."""
        self.state = self.state._replace(order=self.state.order[self.state.order != life.slot])
        self.forget_target(handle_of(life.slot))
        for name in CREATURE_TABLES:
            pages.wipe(getattr(self.state, name), life.slot)
        life.slot = NOBODY
        self.census.bury(life)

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

    def _make_room(self, expected: int) -> None:
        """A tick begins with room for every egg, so that a want of memory stops the world between two ticks."""
        slots = min(len(self.state.order) + expected, self.spec.settings.capacity)
        if slots > len(self.state.creatures):
            self.reserve(min(slots + max(slots // 8, 8), self.spec.settings.capacity))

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
