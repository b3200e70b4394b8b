"""Opening a world to play in, at a pace that suits a pet."""

import secrets
from collections.abc import Collection
from functools import cache
from typing import Any

from alife.files.binary.saves import read_save
from alife.files.storage.vault import presumed_kind
from alife.files.text.toml import locate, read_world, shipped
from alife.files.world_setup import create_world
from alife.world.simulation import Simulation
from alife.world.spec.world import WorldSpec

PET_LIFESPAN = 180.0  # minutes, so that a taught pet lasts the evening
# The easiest first.
LESSONS = ("good-pup", "first-words", "toadstools", "showtime", "night-owl", "drummers")
PUZZLES = (
    "snack-machine",
    "nutcracker",
    "open-sesame",
    "shell-game",
    "windfall",
    "pass-it-on",
    "green-light",
    "the-vault",
)
CHALLENGES = LESSONS + PUZZLES


def open_world(source: str, seed: int | None = None, lifespan: float | None = None) -> Simulation:
    """A save, or a new world. A shipped world gets a pet's lifespan, unless it sets its own pace."""
    path = locate(source, "world")
    if presumed_kind(path):  # an egg is taken for a save, and then refused
        return read_save(path)
    if source.casefold() in shipped("world"):
        lifespan = None if sets_own_pace(read_world(path)) else lifespan or PET_LIFESPAN
    settings: dict[str, Any] = {"lifespan": lifespan} if lifespan else {}
    return create_world(source, _any_seed() if seed is None else seed, **settings)


def afresh(sim: Simulation) -> Simulation:
    """The same world from its beginning, with another seed."""
    return Simulation.create(sim.spec, _any_seed(), [[life.egg] for _, life in sorted(sim.census.stock.items())])


def _any_seed() -> int:
    return secrets.randbelow(10**6)


def sets_own_pace(spec: WorldSpec) -> bool:
    """Whether its goals or its balance of hunters and hunted count on the lifespan in its file."""
    return is_challenge(spec) or "lifespan" in spec.settings.model_fields_set


def is_challenge(spec: WorldSpec) -> bool:
    """Whether it sets goals, which are timed for the world's own lifespan."""
    return spec.scenario is not None and any(stage.goals for stage in spec.scenario.states.values())


@cache
def challenges() -> dict[str, WorldSpec]:
    return {name: read_world(locate(name, "world")) for name in CHALLENGES}


def next_challenge(won: Collection[str], after: str = "") -> str | None:
    """The easiest that has not been won, from those after a given one if there are any. Both go by worlds' names."""
    order = {spec.name: name for name, spec in challenges().items()}
    start = list(order).index(after) if after in order else 0
    return next((order[title] for title in [*list(order)[start:], *order] if title not in won), None)
