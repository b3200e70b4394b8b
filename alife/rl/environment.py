"""The PettingZoo form: one world, with a name and a dictionary for each agent."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv
from pydantic import Field, PositiveInt

from alife.api import Creature, World
from alife.api.checks import checked
from alife.core.errors import AlifeError, unknown
from alife.core.limits import MAX_CREATURES
from alife.files.storage.disk import Source
from alife.rl.herd import Herd
from alife.rl.layout import ACTIONS, CARRY_ON
from alife.rl.setting import METADATA, RenderMode, Setting

ByAgent = dict[str, Any]


class Environment(Setting, ParallelEnv):
    metadata: ClassVar[dict[str, Any]] = METADATA
    agents: list[str]
    world: World  # from the first `reset`

    @checked
    def __init__(
        self,
        world: Source = "meadow",
        creatures: Annotated[int, Field(ge=1, le=MAX_CREATURES)] | Annotated[list[int], Field(min_length=1)] = 2,
        genome: object = "forager",
        max_steps: PositiveInt = 7200,
        render_mode: RenderMode = None,
        **settings: Any,
    ) -> None:
        """`creatures` is how many young adults of `genome` to add and drive, or else the ids of founders to drive."""
        super().__init__(world, genome, render_mode, settings)
        self._chosen, self._max_steps = creatures, max_steps
        count = creatures if isinstance(creatures, int) else len(set(creatures))
        self.possible_agents, self.agents = [f"creature_{number}" for number in range(count)], []
        self.observation_spaces = {agent: self._layout.space() for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self._places: dict[str, int] = {}

    def observation_space(self, agent: str) -> spaces.Space:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space:
        return self.action_spaces[agent]

    def creature(self, agent: str) -> Creature:
        return self.world.creature(int(self._herd.ids[self._place(agent)]))

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> tuple[ByAgent, ByAgent]:
        """A seed fixes this episode, and those that follow with none."""
        self._herd: Herd = self._new_herd(seed, self._chosen)
        self.world, self.agents, self._steps = self._herd.world, list(self.possible_agents), 0
        self._places = {agent: place for place, agent in enumerate(self.agents)}
        return self._observations(), self._infos()

    def step(self, actions: Mapping[str, int]) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        """Half a second. An agent with no action, or one that its mask forbids, carries on."""
        self._check_begun()
        chosen = np.full(len(self._places), CARRY_ON)
        for agent, action in actions.items():
            place = self._place(agent)
            if not self.action_spaces[agent].contains(action):
                raise AlifeError(f"an action is a whole number from 0 to {ACTIONS - 1}, not {action!r}")
            chosen[place] = action
        self._herd.step(chosen)
        self._steps += 1
        alive, late = self._by_agent(self._herd.alive), self._steps >= self._max_steps
        observations, rewards, infos = self._observations(), self._by_agent(self._herd.rewards()), self._infos()
        self.agents = [agent for agent in self.agents if alive[agent] and not late]
        ended, cut = {agent: not alive[agent] for agent in alive}, {agent: late and alive[agent] for agent in alive}
        return observations, rewards, ended, cut, infos

    def render(self) -> np.ndarray | None:
        """With a `render_mode`, the picture about its first living agent, as [row, column, red green blue]."""
        self._check_begun()
        return self._frame(self._herd) if self.render_mode else None

    def _check_begun(self) -> None:
        if not self._places:
            raise AlifeError("call reset first")

    def _place(self, agent: str) -> int:
        self._check_begun()
        if agent not in self._places:
            raise unknown("agent", agent, self._places)
        return self._places[agent]

    def _by_agent(self, values: np.ndarray) -> ByAgent:
        return {agent: values[self._places[agent]].item() for agent in self.agents}

    def _observations(self) -> ByAgent:
        parts = self._herd.observations()
        return {agent: {name: rows[self._places[agent]] for name, rows in parts.items()} for agent in self.agents}

    def _infos(self) -> ByAgent:
        return {agent: {"own_choice": action} for agent, action in self._by_agent(self._herd.own_choices()).items()}
