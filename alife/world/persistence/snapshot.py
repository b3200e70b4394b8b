"""A copy of a world's whole state, and its digest."""

import hashlib
import json
from collections.abc import Callable, Iterator
from dataclasses import fields
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alife.core.records import Table, columns
from alife.genetics.genome import Genome
from alife.world.ecosystem import Ecosystem
from alife.world.scenario.runner import resume_story
from alife.world.spec.world import WorldSpec
from alife.world.state.census import GROUPS, Census, Life
from alife.world.state.storage import CREATURE_TABLES
from alife.world.state.story import Story
from alife.world.state.tables import State
from alife.world.storyteller.director import check_hindsight
from alife.world.terrain.land import survey_land

# The parts of `State` that are worked out from the rest, or are scratch space. Every other is saved and digested.
GRID = ("cells", "tallies", "listing", "spots")
DERIVED = (*GRID, "thinkers", "order", "kinds", "effects", "subjects", "blocked", "havens", "workspaces", "surveys")
TABLES = tuple(name for name in State._fields if name not in DERIVED)


class Snapshot(NamedTuple):
    """Everything that a world's future depends on. It shares nothing that changes, so any thread may read it."""

    spec: WorldSpec
    seed: int
    inputs: list[str]
    story: Story
    census: Census
    slots: int
    tables: dict[str, Table]  # those about creatures hold only the living, by id


def take_snapshot(world: Ecosystem) -> Snapshot:
    tables = {}
    for name in TABLES:
        table = getattr(world.state, name)
        tables[name] = _taken(table, world.state.order if name in CREATURE_TABLES else np.arange(len(table)))
    story = world.story.model_copy(deep=True)
    return Snapshot(
        world.spec,
        world.seed,
        list(world.vocabulary.names),
        story,
        world.census.copy(),
        len(world.state.creatures),
        tables,
    )


def fill_from(world: Ecosystem, snapshot: Snapshot) -> None:
    """Fill bare land that has the snapshot's description, seed and inputs."""
    load_story(world, snapshot.story.model_copy(deep=True))
    seat(world, snapshot.census.copy(), snapshot.slots, {name: len(table) for name, table in snapshot.tables.items()})
    for name, table in snapshot.tables.items():
        raw(getattr(world.state, name))[rows_in_use(world, name)] = raw(table)
    survey_land(world.state, world.spec)


def load_story(world: Ecosystem, story: Story) -> None:
    world.story = story
    check_hindsight(world)
    resume_story(world)


def seat(world: Ecosystem, census: Census, slots: int, lengths: dict[str, int]) -> None:
    """Give bare land a census, and at least `slots` empty rows for it. Make the other tables as long as they were."""
    world.population.census = census
    order = np.array([census.living[creature].slot for creature in sorted(census.living)], np.int32)
    world.storage.reserve(max(int(order.max(initial=-1)) + 1, slots))
    resized = {
        name: np.zeros((length, *table.shape[1:]), table.dtype)
        for name, length in lengths.items()
        if name not in CREATURE_TABLES and len(table := getattr(world.state, name)) != length
    }
    world.storage.replace_tables(order=order, **resized)


def rows_in_use(world: Ecosystem, table: str) -> Any:
    return world.state.order if table in CREATURE_TABLES else slice(None)


def named_columns(tables: dict[str, Table]) -> Iterator[tuple[str, NDArray[Any]]]:
    """Every plain array in some tables, as a view under its dotted name. A grid is one column."""
    for name, table in tables.items():
        yield from columns(table, f"{name}.") if table.dtype.names else [(name, table)]


def census_data(census: Census, genome_data: Callable[[Genome], Any]) -> dict[str, Any]:
    def life_data(life: Life) -> dict[str, Any]:
        egg = life.egg.model_dump(mode="json", exclude={"genome"}) | {"genome": genome_data(life.egg.genome)}
        return vars(life) | {"egg": egg}

    data = {field.name: getattr(census, field.name) for field in fields(census) if field.name != "listeners"}
    groups = {group: [[key, life_data(life)] for key, life in data[group].items()] for group in GROUPS}
    return data | groups | {"deaths": dict(census.deaths), "news": [list(news) for news in census.news]}


def digest(world: Ecosystem) -> str:
    """A hash of the whole state."""
    plain = [
        world.spec.model_dump(mode="json"),
        world.seed,
        world.vocabulary.names,
        world.story.model_dump(mode="json"),
    ]
    state = hashlib.sha256(json.dumps([*plain, census_data(world.census, Genome.digest)], sort_keys=True).encode())
    for table in TABLES:
        for _, column in named_columns({table: getattr(world.state, table)}):
            state.update(np.ascontiguousarray(column[rows_in_use(world, table)]).tobytes())
    return state.hexdigest()[:32]


def raw(table: Table) -> Table:
    """A table with each row as one run of bytes, which numpy copies far faster than field by field."""
    return table.view(f"V{table.itemsize}") if table.dtype.names else table


def _taken(table: Table, rows: NDArray[Any]) -> Table:
    return raw(table)[rows].view(table.dtype)
