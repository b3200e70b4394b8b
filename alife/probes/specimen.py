"""One creature at one moment, copied out of its world."""

from copy import copy
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from alife.body.growth import chemical_names
from alife.body.state import Body
from alife.brain.room import ANNEXES, NEURONS
from alife.brain.state import Brain, Neuron, Sight
from alife.core.annexes import Annexes
from alife.core.limits import MAX_CONCEPTS
from alife.core.records import Table, raw
from alife.core.verbs import NO_VERB
from alife.genetics.genome import Expression
from alife.probes.mind.explanation import explain, name_thing
from alife.probes.surroundings import surroundings
from alife.world.simulation import Simulation
from alife.world.state.census import Life
from alife.world.state.records import Creature, Diary


def clone(table: Table) -> Table:
    """A copy made byte for byte, which is far quicker than numpy's copy field by field."""
    return table.view(np.uint8).copy().view(table.dtype)


class Row:
    """A record that remembers each field it is asked for. numpy takes microseconds over every attribute."""

    def __init__(self, record: np.void) -> None:
        self._record = record

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._record, name)
        setattr(self, name, remembering(value) if isinstance(value, np.void) else value)
        return getattr(self, name)


def remembering(record: Any) -> Any:
    """A record that will not change, made quick to read."""
    return Row(record)


class Chosen(NamedTuple):
    verb: int
    sight: Sight


class Specimen:
    """It stays as it is while the world moves on, and after the creature has died."""

    def __init__(self, sim: Simulation, life: Life, earlier: "Specimen | None" = None) -> None:
        """What the genes come to is taken over from an `earlier` specimen, if it is of the same creature and stage."""
        state, row = sim.state, slice(life.slot, life.slot + 1)
        self.life, self.tick = copy(life), sim.tick
        self.spec, self.vocabulary = sim.spec, sim.vocabulary
        self.brains = clone(state.brains[row])
        self._annexes = Annexes(ANNEXES)
        self._annexes.adopt(self.brains[0])
        self.brain: Brain = remembering(self.brains[0])
        self.body: Body = remembering(clone(state.bodies[row])[0])
        self.creature: Creature = remembering(clone(state.creatures[row])[0])
        self.surroundings = surroundings(sim, life)
        self.kinds = [sim.vocabulary.value(kind) for kind in set(state.creatures["kind"][state.order].tolist())]
        self.diary: Diary = remembering(clone(state.diaries[row])[0])
        self.sentence: str = explain(sim, life)["sentence"]
        sights = self.brain.percept.candidates["sight"][: self.brain.percept.count]
        self.sights: list[Sight] = [remembering(sight) for sight in sights]
        self.in_mind = [name_thing(sim, sight) for sight in self.sights]
        if (
            earlier
            and earlier.life.egg is life.egg
            and (earlier.life.id, earlier.body.stage, earlier.life.lesions) == (life.id, self.body.stage, life.lesions)
        ):
            self.genes, self.chemicals = earlier.genes, earlier.chemicals

    @property
    def name(self) -> str:
        return self.life.name

    @cached_property
    def genes(self) -> Expression:
        return Expression(self.life.egg.genome, self.life.sex, self.body.stage, self.life.lesions)

    @cached_property
    def chemicals(self) -> list[str]:
        return chemical_names(self.life.egg.genome, self.spec.chemicals())

    @cached_property
    def concepts(self) -> Table:
        """Every neuron of the pool, the unused ones too, by its place."""
        pool, wired = Neuron.table(MAX_CONCEPTS), NEURONS.in_use(self.brains[0])
        raw(pool)[wired["place"]] = raw(wired)
        return pool[: self.brain.concepts.count]

    @cached_property
    def chosen(self) -> Chosen | None:
        """What its last choice came to, which is not its best option if it is being steered."""
        brain = self.brain
        if brain.duty.binding:
            return None if brain.intent.verb == NO_VERB else Chosen(int(brain.intent.verb), brain.intent.sight)
        if not brain.option_count:
            return None
        return Chosen(int(brain.options["verb"][0]), self.sights[brain.options["candidate"][0]])
