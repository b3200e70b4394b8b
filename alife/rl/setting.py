"""What both forms of the environment are made from."""

import operator
from collections.abc import Sequence
from typing import Any, Literal

import numpy as np

from alife.api.genome import egg_of
from alife.core.limits import GLANCE_TICKS, TICKS_PER_SECOND
from alife.core.rng import checked_seed, generator, new_key
from alife.core.verbs import VERBS
from alife.files.storage.disk import Source
from alife.files.world_setup import plan_world
from alife.rl.herd import Herd
from alife.rl.layout import Layout

RenderMode = Literal["rgb_array"] | None
METADATA = {"name": "alife_v0", "render_modes": ["rgb_array"], "render_fps": TICKS_PER_SECOND // GLANCE_TICKS}
FRAME = (640, 400)  # pixels


class Setting:
    verbs = VERBS

    def __init__(self, world: Source, genome: object, render_mode: RenderMode, settings: dict[str, Any]) -> None:
        self._plan, self._egg, self.render_mode = plan_world(world, **settings), egg_of(genome), render_mode
        self._layout = Layout(self._plan, self._egg.genome.kind)
        self.features, self.thing_features = self._layout.rows
        self._seeds = np.random.default_rng()

    def _new_herd(self, seed: int | None, creatures: int | Sequence[int]) -> Herd:
        """A seed fixes this one, and those that follow with none."""
        if seed is None:
            seed = new_key(self._seeds)
        else:
            seed = checked_seed(operator.index(seed))
            self._seeds = generator(seed, "episodes")
        return Herd(self._plan, seed, self._egg, creatures, self._layout)

    def _frame(self, herd: Herd) -> np.ndarray:
        """About the first that is alive; or with none, of the whole land."""
        living = herd.ids[herd.alive].tolist()
        return np.array(herd.world.render(FRAME, at=herd.world.creature(living[0]) if living else None))
