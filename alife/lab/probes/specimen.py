"""One creature at one moment, copied out of its world."""

from copy import copy
from functools import cached_property

import numpy as np

from alife.body.growth import chemical_names
from alife.body.state import Body
from alife.brain.state import Brain, Sight
from alife.core.records import Table
from alife.genetics.genome import Expression
from alife.world.census import Life
from alife.world.explanation import explain, name_thing
from alife.world.simulation import Simulation
from alife.world.state import Diary
from alife.world.teaching import describe


def clone(table: Table) -> Table:
    """A copy made byte for byte, which is far quicker than numpy's copy field by field."""
    return table.view(np.uint8).copy().view(table.dtype)


class Specimen:
    """It stays as it is while the world moves on, and after the creature has died."""

    def __init__(self, sim: Simulation, life: Life) -> None:
        state, row = sim.state, slice(life.slot, life.slot + 1)
        self.life, self.tick = copy(life), sim.tick
        self.spec, self.vocabulary = sim.spec, sim.vocabulary
        self.brains = clone(state.brains[row])
        self.brain: Brain = self.brains[0]
        self.body: Body = clone(state.bodies[row])[0]
        self.diary: Diary = clone(state.diaries[row])[0]
        self.sentence: str = explain(sim, life)["sentence"]
        percept = self.brain.percept
        self.in_mind = [name_thing(sim, candidate.sight) for candidate in percept.candidates[: percept.count]]

    @property
    def name(self) -> str:
        return self.life.name

    @cached_property
    def genes(self) -> Expression:
        return Expression(self.life.egg.genome, self.life.sex, self.body.stage)

    @cached_property
    def chemicals(self) -> list[str]:
        return chemical_names(self.life.egg.genome, self.spec.chemicals())

    def describe(self, sight: Sight) -> str:
        return describe(self.vocabulary.decode(sight.attributes[: sight.count]))
