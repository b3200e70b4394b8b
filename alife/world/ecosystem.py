"""A world at rest: all of its state, and none of its tick. Commands, scripts and saves work on this."""

from alife.core.vocabulary import Vocabulary
from alife.world.environment.climate import turn_year
from alife.world.environment.sky import turn_sky
from alife.world.spec.world import WorldSpec
from alife.world.state.album import Album
from alife.world.state.census import Census
from alife.world.state.population import Population
from alife.world.state.storage import Storage
from alife.world.state.story import Story
from alife.world.state.tables import State


class Ecosystem:
    def __init__(self, spec: WorldSpec, seed: int, vocabulary: Vocabulary | None = None) -> None:
        """Bare land."""
        self.spec, self.seed, self.vocabulary = spec, seed, vocabulary or Vocabulary()
        self.storage = Storage(spec, seed, self.vocabulary)
        self.population = Population(self.storage)
        self.story, self.album = Story(), Album()
        self.sky, self.chemicals = self.storage.sky, self.population.chemicals
        self.life, self.life_in, self.rows = self.population.life, self.population.life_in, self.population.rows
        turn_year(self.sky, spec.climate, seed)
        turn_sky(self.sky)

    @property
    def state(self) -> State:
        return self.storage.state

    @property
    def census(self) -> Census:
        return self.population.census

    @property
    def tick(self) -> int:
        return self.storage.tick
