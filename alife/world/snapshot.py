"""A copy of a world's whole state, and its digest."""

import hashlib
import json
from collections.abc import Callable, Iterator
from dataclasses import fields
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alife.core.records import Table, columns
from alife.core.vocabulary import Vocabulary
from alife.genetics.genome import Genome
from alife.world.census import GROUPS, Census, Life
from alife.world.land import survey_land
from alife.world.simulation import CREATURE_TABLES, Simulation
from alife.world.spec import WorldSpec
from alife.world.state import State
from alife.world.story import Story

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


def take_snapshot(sim: Simulation) -> Snapshot:
    tables = {}
    for name in TABLES:
        table = getattr(sim.state, name)
        tables[name] = _taken(table, sim.state.order if name in CREATURE_TABLES else np.arange(len(table)))
    story = sim.story.model_copy(deep=True)
    return Snapshot(
        sim.spec, sim.seed, list(sim.vocabulary.names), story, sim.census.copy(), len(sim.state.creatures), tables
    )


def restore(snapshot: Snapshot) -> Simulation:
    """A world with the same future as the one that the snapshot was taken of."""
    sim = Simulation(snapshot.spec, snapshot.seed, Vocabulary(snapshot.inputs))
    sim.story = snapshot.story.model_copy(deep=True)
    seat(sim, snapshot.census.copy(), snapshot.slots, {name: len(table) for name, table in snapshot.tables.items()})
    for name, table in snapshot.tables.items():
        raw(getattr(sim.state, name))[rows_in_use(sim, name)] = raw(table)
    survey_land(sim)
    return sim


def seat(sim: Simulation, census: Census, slots: int, lengths: dict[str, int]) -> None:
    """Give bare land a census, and at least `slots` empty rows for it. Make the other tables as long as they were."""
    sim.census = census
    order = np.array([census.living[creature].slot for creature in sorted(census.living)], np.int32)
    sim.reserve(max(int(order.max(initial=-1)) + 1, slots))
    resized = {
        name: np.zeros((length, *table.shape[1:]), table.dtype)
        for name, length in lengths.items()
        if name not in CREATURE_TABLES and len(table := getattr(sim.state, name)) != length
    }
    sim.replace_tables(order=order, **resized)


def rows_in_use(sim: Simulation, table: str) -> Any:
    return sim.state.order if table in CREATURE_TABLES else slice(None)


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


def digest(sim: Simulation) -> str:
    """A hash of the whole state."""
    plain = [sim.spec.model_dump(mode="json"), sim.seed, sim.vocabulary.names, sim.story.model_dump(mode="json")]
    state = hashlib.sha256(json.dumps([*plain, census_data(sim.census, Genome.digest)], sort_keys=True).encode())
    for table in TABLES:
        for _, column in named_columns({table: getattr(sim.state, table)}):
            state.update(np.ascontiguousarray(column[rows_in_use(sim, table)]).tobytes())
    return state.hexdigest()[:32]


def raw(table: Table) -> Table:
    """A table with each row as one run of bytes, which numpy copies far faster than field by field."""
    return table.view(f"V{table.itemsize}") if table.dtype.names else table


def _taken(table: Table, rows: NDArray[Any]) -> Table:
    return raw(table)[rows].view(table.dtype)
