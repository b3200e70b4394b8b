"""The Gymnasium vector form: some worlds, and a row in each array for each creature that is driven."""

from typing import Annotated, Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike
from pydantic import Field, PositiveInt

from alife.api import Creature, World
from alife.api.checks import checked
from alife.core.errors import AlifeError
from alife.core.limits import MAX_CREATURES
from alife.files.storage.disk import Source
from alife.rl.herd import Herd
from alife.rl.layout import ACTIONS, CARRY_ON
from alife.rl.setting import METADATA, RenderMode, Setting

Arrays = dict[str, Any]


class BatchedEnvironment(Setting, VectorEnv):  # type: ignore[misc]
    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    @checked
    def __init__(
        self,
        world: Source = "meadow",
        creatures: Annotated[int, Field(ge=1, le=MAX_CREATURES)] = 16,
        worlds: Annotated[int, Field(ge=1, le=1024)] = 1,
        genome: object = "forager",
        max_steps: PositiveInt = 7200,
        render_mode: RenderMode = None,
        **settings: Any,
    ) -> None:
        """It adds so many young adults of `genome` to each of the `worlds`."""
        super().__init__(world, genome, render_mode, settings)
        self._shape, self._max_steps, self.num_envs = (worlds, creatures), max_steps, worlds * creatures
        self.single_observation_space, self.single_action_space = self._layout.space(), spaces.Discrete(ACTIONS)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._herds: list[Herd] = []

    @property
    def worlds(self) -> list[World]:
        return [herd.world for herd in self._herds]

    @checked
    def creature(self, row: Annotated[int, Field(ge=0)]) -> Creature:
        if row >= self.num_envs:
            raise AlifeError(f"the rows go from 0 to {self.num_envs - 1}")
        herd = self._begun()[row // self._shape[1]]
        return herd.world.creature(int(herd.ids[row % self._shape[1]]))

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Arrays, Arrays]:
        """A seed fixes these worlds, and all that follow with none."""
        self._herds = [self._new_herd(None if n else seed, self._shape[1]) for n in range(self._shape[0])]
        self._steps = 0
        return self._observations(), self._infos()

    def step(self, actions: ArrayLike) -> tuple[Arrays, Any, Any, Any, Arrays]:
        """Half a second. A row whose episode has just ended begins another, and its action is ignored."""
        herds, chosen = self._begun(), np.asarray(actions)
        whole = chosen.shape == (self.num_envs,) and chosen.dtype.kind in "iu"
        if not (whole and 0 <= chosen.min() <= chosen.max() < ACTIONS):
            raise AlifeError(f"the actions are {self.num_envs} whole numbers, each from 0 to {ACTIONS - 1}")
        if self._steps >= self._max_steps:
            observations, infos = self.reset()
            ended, cut = np.zeros((2, self.num_envs), bool)
            return observations, np.zeros(self.num_envs, np.float32), ended, cut, infos
        had = self._alive()
        for herd, own in zip(herds, np.where(had, chosen, CARRY_ON).astype(int).reshape(self._shape), strict=True):
            herd.replace_the_dead()
            herd.step(own)
        self._steps += 1
        rewards, alive = np.concatenate([herd.rewards() for herd in herds]) * had, self._alive()
        late = self._steps >= self._max_steps
        return self._observations(), rewards, had & ~alive, (alive | ~had) & late, self._infos()

    def render(self) -> Any:
        """With a `render_mode`, a picture of each world, about its first living row."""
        return tuple(map(self._frame, self._begun())) if self.render_mode else None

    def _begun(self) -> list[Herd]:
        if not self._herds:
            raise AlifeError("call reset first")
        return self._herds

    def _alive(self) -> np.ndarray:
        return np.concatenate([herd.alive for herd in self._herds])

    def _observations(self) -> Arrays:
        parts = [herd.observations() for herd in self._herds]
        return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}

    def _infos(self) -> Arrays:
        choices = np.concatenate([herd.own_choices() for herd in self._herds])
        return {"own_choice": choices, "_own_choice": np.ones(self.num_envs, bool)}
