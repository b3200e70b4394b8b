"""A copy of a world's whole state, and its digest."""

import hashlib
import json
from collections.abc import Callable, Iterator
from dataclasses import fields
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alife.brain.room import ANNEXES
from alife.core.pages import Room
from alife.core.records import Table, columns, raw
from alife.genetics.genome import Genome
from alife.world.ecosystem import Ecosystem
from alife.world.scenario.runner import resume_story
from alife.world.spec.world import WorldSpec
from alife.world.state.album import Album
from alife.world.state.census import GROUPS, Census, Life
from alife.world.state.records import REMOVED
from alife.world.state.storage import CREATURE_TABLES
from alife.world.state.story import Story
from alife.world.state.tables import State, loosen_all
from alife.world.storyteller.director import check_hindsight
from alife.world.terrain.land import survey_land

# The parts of `State` that are worked out from the rest, or are scratch space. Every other is saved and digested.
FIXED_GRID = ("fixed_cells", "fixed_kinds", "fixed", "berths", "loose", "loose_count")
GRID = ("cells", "spots", "listing", "listed_in", "tallies")
SCRATCH = ("ready", "mated", "due", "outcomes", "triggers", "trigger_count", "workspaces", "surveys")
DERIVED = (
    *FIXED_GRID,
    *GRID,
    *SCRATCH,
    "kinds",
    "effects",
    "inputs",
    "blocked",
    "ground",
    "patches",
    "regions",
    "havens",
)
TABLES = tuple(name for name in State.names if name not in DERIVED)
GROWING = {f"brains.{annex.path}": annex for annex in ANNEXES}  # each holds every creature's rows, end to end


class Snapshot(NamedTuple):
    """Everything that a world's future depends on. It shares nothing that changes, so any thread may read it."""

    spec: WorldSpec
    seed: int
    inputs: list[str]
    story: Story
    census: Census
    slots: int
    tables: dict[str, Table]  # those about creatures hold only the living, by id
    album: Album


def take_snapshot(world: Ecosystem, room: Room | None = None) -> Snapshot:
    """One that is taken in a room lasts until the next is."""
    tables = {name: in_use(world, name, room) for name in (*TABLES, *GROWING)}
    story = world.story.model_copy(deep=True)
    return Snapshot(
        world.spec,
        world.seed,
        list(world.vocabulary.names),
        story,
        world.census.copy(),
        len(world.state.creatures),
        tables,
        world.album.copy(),
    )


def fill_from(world: Ecosystem, snapshot: Snapshot) -> None:
    """Fill bare land that has the snapshot's description, seed and inputs."""
    load_story(world, snapshot.story.model_copy(deep=True))
    lay_tables(world, snapshot.census.copy(), snapshot.slots, snapshot.tables)
    world.album = snapshot.album.copy()


def lay_tables(world: Ecosystem, census: Census, slots: int, tables: dict[str, Table]) -> None:
    seat(world, census, slots, len(tables["things"]))
    order = np.array([life.slot for _, life in sorted(world.census.living.items())], np.int64)
    for name in TABLES:
        raw(getattr(world.state, name))[order if name in CREATURE_TABLES else ...] = raw(tables[name])
    for name, annex in GROWING.items():
        world.storage.annexes.scatter(world.state.brains, order, annex, tables[name])
    derive(world)


def derive(world: Ecosystem) -> None:
    """Work out what is never saved."""
    things = world.state.things
    world.storage.vacant = np.flatnonzero((things["kind"] == REMOVED) & (things["count"] == 0)).tolist()
    world.state.forget_order()
    survey_land(world.state, world.spec)
    loosen_all(world.state)


def load_story(world: Ecosystem, story: Story) -> None:
    world.story = story
    check_hindsight(world)
    resume_story(world)


def seat(world: Ecosystem, census: Census, slots: int, things: int) -> None:
    """Give bare land a census, at least `slots` empty rows for it, and empty rows for its things."""
    world.population.seat(census, slots)
    world.storage.reserve_things(things)


def in_use(world: Ecosystem, name: str, room: Room | None = None) -> Table:
    """A copy of one of the saved tables. One about creatures holds only the living, by id."""
    if name in GROWING:
        return world.storage.annexes.gather(world.state.brains, world.state.order, GROWING[name], room)
    table = getattr(world.state, name)
    rows = world.state.order if name in CREATURE_TABLES else np.arange(len(table))
    copied = (room or Room()).table(name, (len(rows), *table.shape[1:]), table.dtype)
    np.take(raw(table), rows, axis=0, out=raw(copied), mode="clip")  # any other mode copies twice
    return copied


def table_of(column: str) -> str:
    return next((name for name in GROWING if column.startswith(f"{name}.")), column.partition(".")[0])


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
    state = hashlib.sha256(
        json.dumps(
            [*plain, census_data(world.census, lambda genome: genome.genes.fingerprint())], sort_keys=True
        ).encode()
    )
    for name in (*TABLES, *GROWING):
        for _, column in named_columns({name: in_use(world, name)}):
            state.update(np.ascontiguousarray(column).data)
    return state.hexdigest()[:32]
