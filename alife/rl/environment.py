"""The environment itself."""

import operator
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv
from pydantic import Field, PositiveInt

from alife.api import Creature, World
from alife.api.checks import checked
from alife.core.errors import AlifeError, unknown
from alife.core.limits import GLANCE_TICKS, MAX_CREATURES
from alife.core.rng import checked_seed, generator, new_key
from alife.core.verbs import VERBS
from alife.files.binary.eggs import load_egg
from alife.files.storage.disk import Source
from alife.files.world_setup import plan_world
from alife.rl.layout import ACTIONS, CARRY_ON, Layout, action_for, mask, order_for
from alife.world.commands.husbandry import Introduce
from alife.world.commands.steering import Order, Release, Steer
from alife.world.simulation import Simulation
from alife.world.storyteller.wellbeing import welfare_of

YOUNG_ADULT = 0.3  # lifespans

ByAgent = dict[str, Any]


class Environment(ParallelEnv):
    metadata: ClassVar[dict[str, Any]] = {"name": "alife_v0", "render_modes": []}
    render_mode = None
    verbs = VERBS
    agents: list[str]
    world: World  # from the first `reset`

    @checked
    def __init__(
        self,
        world: Source = "meadow",
        creatures: Annotated[int, Field(ge=1, le=MAX_CREATURES)] | Annotated[list[int], Field(min_length=1)] = 2,
        genome: Source = "forager",
        max_steps: PositiveInt = 7200,
        render_mode: None = None,
        **settings: Any,
    ) -> None:
        """`creatures` is how many young adults of `genome` to add and drive, or else the ids of founders to drive."""
        self._plan, self._egg, self._chosen = plan_world(world, **settings), load_egg(genome), creatures
        self._max_steps, self._layout = max_steps, Layout(self._plan, self._egg.genome.kind)
        self.features, self.thing_features = self._layout.rows
        count = creatures if isinstance(creatures, int) else len(set(creatures))
        self.possible_agents, self.agents = [f"creature_{number}" for number in range(count)], []
        self.observation_spaces = {agent: self._layout.space() for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self._seeds = np.random.default_rng()
        self._ids: dict[str, int] = {}

    def observation_space(self, agent: str) -> spaces.Space:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space:
        return self.action_spaces[agent]

    def creature(self, agent: str) -> Creature:
        if agent not in self._ids:
            raise unknown("agent", agent, self._ids)
        return self.world.creature(self._ids[agent])

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> tuple[ByAgent, ByAgent]:
        """A seed fixes this episode, and those that follow with none."""
        if seed is None:
            seed = new_key(self._seeds)
        else:
            seed = checked_seed(operator.index(seed))
            self._seeds = generator(seed, "episodes")
        sim = self._sim = Simulation.create(self._plan.spec, seed, self._plan.breeds)
        if isinstance(self._chosen, int):
            ids = [sim.do(Introduce(egg=self._egg, age=YOUNG_ADULT)) for _ in range(self._chosen)]
        else:
            ids = [sim.life(creature).id for creature in dict.fromkeys(self._chosen)]
        self.world, self.agents, self._steps = World(sim), list(self.possible_agents), 0
        self._ids = dict(zip(self.agents, ids, strict=True))
        self._orders: dict[str, Order | None] = {}
        self._advance()  # so that each has looked around
        return self._observations(), self._infos()

    def step(self, actions: Mapping[str, int]) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        """Half a second. An agent with no action, or one that its mask forbids, carries on."""
        if not self._ids:
            raise AlifeError("call reset before step")
        for agent, action in actions.items():
            if agent not in self._ids:
                raise unknown("agent", agent, self._ids)
            if not self.action_spaces[agent].contains(action):
                raise AlifeError(f"an action is a whole number from 0 to {ACTIONS - 1}, not {action!r}")
        for agent, (_, body, brain) in self._living().items():
            if (action := int(actions.get(agent, CARRY_ON))) != CARRY_ON and mask(body, brain)[action]:
                self._orders[agent] = order_for(action, brain)
        self._advance()
        self._steps += 1
        living, late = self._living(), self._steps >= self._max_steps
        observations, infos = self._observations(), self._infos()
        slots = [self._sim.life(self._ids[agent]).slot for agent in living]
        rewards = dict(zip(living, welfare_of(self._sim.state.bodies, np.array(slots, int)).tolist(), strict=True))
        acted, self.agents = self.agents, [] if late else list(living)
        return (
            observations,
            {agent: rewards.get(agent, 0.0) for agent in acted},
            {agent: agent not in living for agent in acted},
            {agent: late and agent in living for agent in acted},
            infos,
        )

    def _advance(self) -> None:
        """They are bound only while it runs, so that a save made between steps holds free creatures."""
        for agent in self._living():
            self._sim.do(Steer(self._ids[agent], self._orders.get(agent)))
        self._sim.step(GLANCE_TICKS)
        self._orders = {agent: self._sim.do(Release(self._ids[agent])) for agent in self._living()}

    def _living(self) -> ByAgent:
        lives = ((agent, self._sim.census.living.get(self._ids[agent])) for agent in self.agents)
        return {agent: self._sim.rows(life) for agent, life in lives if life}

    def _observations(self) -> ByAgent:
        layout, vocabulary = self._layout, self._sim.vocabulary
        seen = {agent: layout.observe(body, brain, vocabulary) for agent, (_, body, brain) in self._living().items()}
        return {agent: seen.get(agent) or layout.nothing() for agent in self.agents}

    def _infos(self) -> ByAgent:
        infos = {agent: {"own_choice": CARRY_ON} for agent in self.agents}
        for agent, (_, body, brain) in self._living().items():
            if brain.option_count and not body.asleep:
                infos[agent]["own_choice"] = action_for(brain.options[0].candidate, brain.options[0].verb)
        return infos
