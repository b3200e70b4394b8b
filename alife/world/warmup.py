"""Compiles the kernels ahead of their first use, so that the wait can be shown. Later runs load them from disk."""

from collections.abc import Callable, Iterator
from typing import Any

import numba

from alife.brain.upkeep import rehearse
from alife.world import living, nudges
from alife.world.actions import act
from alife.world.environment import run_environment, tend_things
from alife.world.senses import sense
from alife.world.simulation import Simulation
from alife.world.spec import Land, WorldSpec
from alife.world.walking import walk


def warm_up() -> Iterator[float]:
    """Make every kernel ready, yielding the share done after each. It is safe to run on another thread."""
    state = Simulation(WorldSpec(land=Land(width=8, depth=8)), 0).state
    calls: list[tuple[Callable[..., Any], tuple[Any, ...]]] = [
        (rehearse, (state.brains, 0)),
        (tend_things, (state, 0, 0, 0)),
        (run_environment, (state,)),
        *((phase, (state, 0, 0, 0)) for phase in (sense, living.think, walk, living.metabolise, living.learn)),
        (act, (state,)),
        (living.eventful_slot, (state, 0)),
        (nudges.feel, (state, 0, 0, 0.0)),
        (nudges.add_lesson, (state, 0, 0, 0.0, 0.0, 0)),
        (nudges.drop_lesson, (state, 0, 0)),
        (nudges.regrow, (state, 0)),
        (nudges.ponder, (state.brains, state.workspaces, 0)),
        (nudges.name, (state, 0, 0, 0, 0)),
    ]
    for done, (function, arguments) in enumerate(calls, 1):
        function.compile(tuple(map(numba.typeof, arguments)))  # type: ignore[attr-defined]
        yield done / len(calls)
