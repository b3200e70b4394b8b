"""One world, and its tick."""

from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from alife.core.limits import TICK, TICKS_PER_SECOND
from alife.core.rng import generator
from alife.core.threads import share_out
from alife.core.vocabulary import Vocabulary
from alife.genetics.breeding import Egg
from alife.world.actions.executor import act
from alife.world.actions.machines import work_machines
from alife.world.actions.selection import behave
from alife.world.commands.base import Command
from alife.world.ecosystem import Ecosystem
from alife.world.environment.climate import turn_year
from alife.world.environment.growth import GROWING_TICKS, grow_things, leave_remains
from alife.world.environment.mechanisms import run_timers
from alife.world.environment.placement import furnish
from alife.world.environment.scent import spread_scents
from alife.world.environment.update import run_environment, tend_things
from alife.world.life.founders import found_colony
from alife.world.life.lifecycle import hatch_due, run_lifecycle
from alife.world.life.living import live
from alife.world.life.reproduction import breed_all
from alife.world.persistence.snapshot import Snapshot, fill_from
from alife.world.scenario.runner import begin_story, run_story
from alife.world.social.contagion import break_out
from alife.world.social.packs import plan_projects
from alife.world.spec.terms import LOOK_TICKS
from alife.world.spec.world import WorldSpec
from alife.world.state.census import Life
from alife.world.state.tables import State
from alife.world.storyteller.director import run_storyteller
from alife.world.terrain.grid import FIXING_TICKS, fix_things, sort_spots

CREATURES_PER_THREAD = 300  # with fewer, a thread costs more than it gains
STRETCHES = 12  # of a phase's rows, for each thread
KEPT_COMMANDS = 10_000

Phase = Callable[[State, int, int, int], int | None]  # given the start and stop of a share, and its thread


class Simulation(Ecosystem):
    """A world in motion. The same description, seed and commands give the same history on any number of threads."""

    def __init__(self, spec: WorldSpec, seed: int, vocabulary: Vocabulary | None = None) -> None:
        """Bare land. `create` furnishes and settles it."""
        super().__init__(spec, seed, vocabulary)
        self.log: deque[tuple[int, Command]] = deque(maxlen=KEPT_COMMANDS)
        self.obeyed = 0  # commands since it was made or loaded; with the tick, it tells whether anything has changed
        self.watchers: list[Callable[[], None]] = []  # called when a tick's deeds are done, before the dead are cleared
        self._scheduled: defaultdict[int, list[Command]] = defaultdict(list)

    @classmethod
    def create(cls, spec: WorldSpec, seed: int, breeds: Sequence[Sequence[Egg]]) -> "Simulation":
        """A new world. `breeds` holds, for each of its colonies, the stock that the founders come from."""
        sim = cls(spec, seed)
        furnish(sim.storage, generator(seed, "things"))
        sim.population.make_room(sum(colony.count + colony.eggs for colony in spec.colony))
        for index, (colony, stock) in enumerate(zip(spec.colony, breeds, strict=True)):
            sim.census.stock[index] = Life(0, stock[0], "", 0, colony.tribe)
            found_colony(sim.population, colony, stock, generator(seed, "colony", index))
        begin_story(sim)
        return sim

    @classmethod
    def restore(cls, snapshot: Snapshot) -> "Simulation":
        """A world with the same future as the one that the snapshot was taken of."""
        sim = cls(snapshot.spec, snapshot.seed, Vocabulary(snapshot.inputs))
        fill_from(sim, snapshot)
        return sim

    def step(self, ticks: int = 1) -> None:
        for tick in range(self.tick, self.tick + ticks):
            self.population.make_room(len(self.census.eggs))
            self._tick(tick)
            self.storage.tick = tick + 1

    def _tick(self, tick: int) -> None:
        for command in self._scheduled.pop(tick, ()):
            self.do(command)
        if tick % LOOK_TICKS == 0:
            if self.spec.storyteller:
                run_storyteller(self, self.spec.storyteller)
            run_story(self)
        if tick % TICKS_PER_SECOND == 0:
            self._run_slow_processes(tick)
        state, threads = self.state, self._threads()
        slots = len(state.creatures)
        listed = int(state.loose_count[0]) + slots
        _share(tend_things, state, listed, threads)
        run_environment(state, threads)
        _share(sort_spots, state, listed, threads)
        _deal(behave, state, slots, threads)
        eggs: dict[int, Egg] = {}
        breeding = partial(breed_all, self.population, eggs) if act(state) else None
        if state.trigger_count[0]:
            work_machines(self.population)
            state = self.state
        eventful = _deal(live, state, slots, threads, breeding)
        self._be_watched()
        if eventful:
            for life, bulk in run_lifecycle(self.population, eggs):
                leave_remains(self.storage, life, bulk)
            self._be_watched()
        hatch_due(self.population, tick)

    def _be_watched(self) -> None:
        for watcher in self.watchers:
            watcher()

    def _run_slow_processes(self, tick: int) -> None:
        """What changes over seconds, not ticks, and so runs in Python."""
        spec = self.spec
        if tick:
            turn_year(self.sky, spec.climate, self.seed)
        if any(kind.timers for kind in spec.kinds.values()):
            run_timers(self.storage)
        if tick and spec.scents:
            spread_scents(self.state, spec.scents.values())
        if tick and tick % GROWING_TICKS == 0:
            grow_things(self.storage)
            if spec.settings.outbreaks:
                chance = spec.settings.outbreaks * GROWING_TICKS * TICK / 3600
                break_out(self.state, chance, generator(self.seed, "outbreak", tick))
        if tick % FIXING_TICKS == 0:
            fix_things(self.state)
        plan_projects(self.population)

    def do(self, command: Command) -> Any:
        """Carry out a command between ticks, log it, and return its result."""
        result = command.apply(self)
        self.log.append((self.tick, command))
        self.obeyed += 1
        return result

    def schedule(self, tick: int, command: Command) -> None:
        """Have a command carried out as a tick begins, as a replay does."""
        self._scheduled[tick].append(command)

    def _threads(self) -> int:
        most = len(self.state.workspaces)
        return max(min(most, len(self.census.living) // CREATURES_PER_THREAD), 1) if most > 1 else 1


def _share(phase: Phase, state: State, count: int, threads: int) -> int:
    """Run a phase over some rows, a stretch to each thread, and total what they return."""
    if threads == 1:
        return phase(state, 0, count, 0) or 0
    return share_out(lambda n: phase(state, count * n // threads, count * (n + 1) // threads, n) or 0, threads)


def _deal(phase: Phase, state: State, count: int, threads: int, first: Callable[[], None] | None = None) -> int:
    """The same, for a phase whose rows any thread may take, so none waits long. This one does `first` meanwhile."""
    if threads == 1:
        if first:
            first()
        return phase(state, 0, count, 0) or 0
    idle = threads - (first is not None)
    own = count * 3 // (4 * idle)  # rows that each takes in one go: between stretches it needs Python's lock
    size = max(count // (STRETCHES * threads), CREATURES_PER_THREAD)
    stretches = deque(range(own * idle, count, size))

    def work(thread: int) -> int:
        place, total = threads - 1 - thread, 0  # this thread's is the last
        if place < idle:
            total += phase(state, own * place, own * (place + 1), thread) or 0
        elif first:
            first()
        while True:
            try:
                start = stretches.pop()
            except IndexError:
                return total
            total += phase(state, start, min(start + size, count), thread) or 0

    return share_out(work, threads)
