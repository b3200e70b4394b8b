"""The debugger's commands: clamp a neuron, and knock out a gene. Each lasts until it is taken back."""

from typing import Annotated

from pydantic import Field

from alife.brain.room import NEURONS
from alife.brain.state import BY_DEBUGGER
from alife.core.errors import AlifeError, unknown
from alife.core.names import DRIVES
from alife.genetics.values import Model, Name, one_of
from alife.world.ecosystem import Ecosystem
from alife.world.life.building import express
from alife.world.life.interventions import regrow


class ClampConcept(Model):
    """Hold a concept neuron firing or silent in every choice, or with None let it go. It learns on underneath."""

    creature: int
    neuron: int
    firing: bool | None

    def apply(self, world: Ecosystem) -> None:
        life = world.life(self.creature)
        _, _, brain = world.rows(life)
        if not 0 <= self.neuron < brain.concepts.count:
            raise AlifeError(f"{life.name} has {brain.concepts.count} concept neurons, numbered from 0")
        neurons = NEURONS.in_use(brain)
        if self.neuron not in neurons["place"]:
            raise AlifeError(f"{life.name}'s concept neuron {self.neuron} is unused, so it has nothing to say")
        neurons["clamp"][neurons["place"] == self.neuron] = {True: 1, False: -1, None: 0}[self.firing]
        brain.prompt = BY_DEBUGGER


class ClampDrive(Model):
    """Hold a drive neuron at a level, whatever the body says, or with None let it go."""

    creature: int
    drive: Annotated[Name, one_of("drive", DRIVES)]
    level: Annotated[float, Field(ge=0, le=1)] | None

    def apply(self, world: Ecosystem) -> None:
        _, _, brain = world.rows(world.life(self.creature))
        drive = DRIVES.index(self.drive)
        brain.clamped[drive], brain.clamped_at[drive] = self.level is not None, self.level or 0
        brain.prompt = BY_DEBUGGER


class Lesion(Model):
    """Knock a gene out of one creature, or put it back. Its offspring are unaffected.

    A lobe takes its tracts with it, and comes back with what it had learnt.
    """

    creature: int
    gene: Name
    cut: bool = True

    def apply(self, world: Ecosystem) -> None:
        life = world.life(self.creature)
        genes = [gene.id for gene in life.egg.genome.genes.samples()]
        if self.gene not in genes:
            raise unknown("gene", self.gene, genes, listed=False)
        life.lesions = tuple(gene for gene in genes if (self.cut if gene == self.gene else gene in life.lesions))
        express(world.population, life)
        regrow(world.state, life.slot)
        world.rows(life)[2].prompt = BY_DEBUGGER
