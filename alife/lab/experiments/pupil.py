"""A newborn's brain at a desk. It meets one thing at a time, through the same kernels that run it in a world."""

from collections.abc import Mapping, Sequence

import numpy as np

from alife.brain.choice import begin_percept, choose
from alife.brain.experience import conclude, drop_intent, go_without
from alife.brain.opinions.doubt import doubt_about, fit_lessons
from alife.brain.opinions.lessons import FRESH_TICKS
from alife.brain.room import is_cramped
from alife.brain.state import HAND, UNBIDDEN, Sight
from alife.core.jit.kernels import entry
from alife.core.names import DRIVES
from alife.core.records import Floats, Table
from alife.core.verbs import EAT
from alife.core.vocabulary import Vocabulary
from alife.genetics.breeding import Egg
from alife.world.commands.credit import write_occasion
from alife.world.commands.husbandry import Introduce
from alife.world.commands.teaching import write_sight
from alife.world.life.interventions import add_lesson, regrow
from alife.world.simulation import Simulation
from alife.world.spec.habitat import Settings
from alife.world.spec.land import Land
from alife.world.spec.world import WorldSpec
from alife.world.state.census import Life
from alife.world.state.tables import State

Attributes = Mapping[str, str]

HUNGRY = {"hunger": 0.5}


class Pupil:
    """No world time passes for it, so nothing fades."""

    def __init__(self, egg: Egg, seed: int, learns: bool = True, vocabulary: Vocabulary | None = None) -> None:
        spec = WorldSpec(land=Land(width=8, depth=8), settings=Settings(learning=learns))
        self.sim = Simulation(spec, seed, vocabulary)
        self.life = self.sim.life(self.sim.do(Introduce(egg=egg, age=0)))
        _, self._body, self.brain = self.sim.rows(self.life)
        self._stale = False

    @classmethod
    def copy_of(cls, sim: Simulation, life: Life) -> "Pupil":
        """A living creature's brain, to be examined without touching the creature."""
        pupil = cls(life.egg, sim.seed, vocabulary=Vocabulary(sim.vocabulary.names))
        pupil.sim.storage.annexes.free(pupil.brain)
        pupil.sim.state.brains[pupil.life.slot] = sim.state.brains[life.slot]
        pupil.sim.storage.annexes.adopt(pupil.brain)
        pupil.sim.sky.tick = sim.tick
        pupil.brain.request.until = pupil.brain.request.offered_until = pupil.brain.cue.until = 0
        pupil.brain.percept.context.cue = pupil.brain.fasting = 0
        return pupil

    def appetite(self, thing: Attributes, drives: Mapping[str, float] = HUNGRY) -> float:
        """The score that it gives to eating a thing, where leaving it scores 0. This teaches nothing."""
        if self._stale:
            regrow(self.sim.state, self.life.slot)
            self._stale = False
        self._consider(self.sim.vocabulary.lookup(thing), drives)
        return float(self.brain.options[0].score)

    def would_eat(self, thing: Attributes, drives: Mapping[str, float] = HUNGRY) -> bool:
        return self.appetite(thing, drives) > 0

    def refuse(self) -> None:
        """Have it pass over the thing that it has just considered, and go hungry."""
        go_without(self.brain)

    def look_over(self, things: Sequence[Attributes]) -> Table:
        """Some things as it sees them, for `doubts`."""
        sights = Sight.table(len(things))
        for sight, thing in zip(sights, things, strict=True):
            write_sight(sight, self.sim.vocabulary.encode(thing), self.brain.wiring.attributes)
        return sights

    def doubts(self, sights: Table) -> Floats:
        """How much it would learn from a verdict on eating each. They are all of one kind."""
        self.sleep_on_it()
        regrow(self.sim.state, self.life.slot)
        _doubt(self.sim.state, self.life.slot, sights, doubts := np.zeros(len(sights), np.float32))
        return doubts

    def sleep_on_it(self) -> None:
        """Let its lessons settle, so that the last counts for no more than the others."""
        self.brain.opinions.lessons["tick"] = self.sim.tick - 8 * FRESH_TICKS
        self._stale = True

    def expects(self, thing: Attributes, drive: str) -> float:
        """The change in a drive that it predicts from eating a thing."""
        self.appetite(thing)
        return float(self.sim.state.workspaces[0].expected[0, EAT, DRIVES.index(drive)])

    def eat(self, thing: Attributes, felt: Mapping[str, float], drives: Mapping[str, float] = HUNGRY) -> None:
        """Have it eat a thing, and feel these pushes on its drives."""
        self._consider(self.sim.vocabulary.encode(thing), drives)
        self._body.push[:] = [felt.get(drive, 0.0) for drive in DRIVES]
        if _finish(self.sim.state, self.life.slot):
            self.sim.population.fit(self.life)
        self.brain.sated[:] = 0

    def judge(self, thing: Attributes, strength: float) -> None:
        """Have it try a thing, which does nothing to its body, and stroke or slap it for that."""
        self.eat(thing, {}, {})
        if strength:
            deed = self.sim.state.workspaces[0].episode
            write_sight(deed.sight, self.sim.vocabulary.encode(thing), self.brain.wiring.attributes)
            write_occasion(deed.sight, deed.context, ())
            deed.verb, deed.bidding = EAT, UNBIDDEN
            add_lesson(self.sim.state, self.life.slot, float(strength), 1.0, HAND)
            self.sim.population.fit(self.life)
            self._stale = True

    def _consider(self, inputs: list[int], drives: Mapping[str, float]) -> None:
        self._body.loci[: len(DRIVES)] = [drives.get(drive, 0.0) for drive in DRIVES]
        write_sight(self.brain.percept.candidates[0].sight, inputs, self.brain.wiring.attributes)
        _choose(self.sim.state, self.life.slot)


@entry
def _choose(state: State, slot: int) -> None:
    brain = state.brains[slot]
    deeds = brain.deeds
    drop_intent(brain)
    brain.deeds = deeds  # so that asking again gives the same whim
    begin_percept(brain, state.bodies[slot].loci)
    brain.percept.count, brain.percept.candidates[0].accepts, brain.percept.candidates[0].distance = 1, 1 << EAT, 0
    choose(brain, state.workspaces[0], state.inputs, state.sky[0].tick)


@entry
def _doubt(state: State, slot: int, sights: Table, doubts: Floats) -> None:
    opinions, context, work = state.brains[slot].opinions, state.brains[slot].percept.context, state.workspaces[0]
    fitted = fit_lessons(opinions, work, state.inputs, EAT, sights[0].attributes[0])
    for index in range(len(sights)):
        doubts[index] = (
            doubt_about(opinions, work, state.inputs, EAT, sights[index], context, fitted)[0] if fitted else 0
        )


@entry
def _finish(state: State, slot: int) -> bool:
    """Returns whether the brain needs more room."""
    conclude(state.brains[slot], state.workspaces[0], state.bodies[slot].push, state.sky[0].tick)
    return is_cramped(state.brains[slot])
