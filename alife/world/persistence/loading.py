"""Turns stored columns back into a running world."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from alife.body.growth import chemical_names
from alife.body.state import ALWAYS as NO_CHEMICAL
from alife.core.annexes import Annex
from alife.core.limits import MAX_THINGS
from alife.core.records import Ints, Table, raw
from alife.genetics.genome import Genome
from alife.world.ecosystem import Ecosystem
from alife.world.life.building import express
from alife.world.life.development import hatch
from alife.world.life.interventions import regrow
from alife.world.persistence.bounds import require
from alife.world.persistence.columns import FROM_GENES, TARGET, rule_for
from alife.world.persistence.consistency import check_census, check_world, most_slots
from alife.world.persistence.schema import Arrays, Names, names_now
from alife.world.persistence.snapshot import GROWING, TABLES, derive, in_use, lay_tables, named_columns, seat, table_of
from alife.world.persistence.translation import Translation
from alife.world.state.census import Census, Life
from alife.world.state.kinds import kinds_of
from alife.world.state.records import FIRST_THING, handle_of
from alife.world.state.storage import CREATURE_TABLES

LEAST_STORED = 0.25  # of the size of a brain today, for each creature


def load_world(world: Ecosystem, census: Census, names: Names, arrays: Arrays, as_stored: Mapping[int, Genome]) -> None:
    """Fill bare land, whose vocabulary begins with the stored inputs.

    `as_stored` holds, by id, the genome that a living creature had, if it has since been given more genes.
    """
    spec = world.spec
    check_census(census, spec)
    _check_sizes(world, arrays, len(census.living))
    slots, now = _slots_named(arrays, census), names_now(world.vocabulary.names, list(kinds_of(spec)))
    blank = {name: in_use(world, name) for name in (*TABLES, *GROWING)}
    if names == now and _layout(arrays) == _layout(dict(named_columns(blank))) and not as_stored:
        check_world(arrays, now, census, spec)
        tables = {name: _assembled(name, table, arrays) for name, table in blank.items()}
        lay_tables(world, census, slots, tables)
    else:
        seat(world, census, slots, len(arrays["things.kind"]))
        _translate_world(world, names, Translation(names, now), arrays, as_stored)
        derive(world)
        arrays = dict(named_columns({name: in_use(world, name) for name in blank}))
        check_world(arrays, names_now(world.vocabulary.names, now["kinds"]), census, spec)
        for slot in world.state.order.tolist():
            regrow(world.state, slot)


def _assembled(name: str, blank: Table, arrays: Arrays) -> Table:
    first = next(column for column, _ in named_columns({name: blank}))
    table = np.zeros((len(arrays[first]), *blank.shape[1:]), blank.dtype)
    for column, view in named_columns({name: table}):
        view[...] = arrays[column]
    return table


def _check_sizes(world: Ecosystem, arrays: Arrays, living: int) -> None:
    """Before anything is built: the file must hold about as much as it asks to have built."""
    rows = {table: len(getattr(world.state, table)) for table in TABLES} | dict.fromkeys(CREATURE_TABLES, living)
    rows["things"] = len(arrays["things.kind"])
    require(FIRST_THING <= rows["things"] <= MAX_THINGS, "the number of things is out of range")
    stored = sum(array.nbytes for array in arrays.values())
    require(LEAST_STORED * living * world.state.brains.itemsize <= stored, "its creatures are missing")
    check_lengths(arrays, rows)


def check_lengths(arrays: Arrays, rows: Mapping[str, int]) -> None:
    """Hold each column to the length of its table. That of a growing one is the sum of its counts."""
    lengths = dict(rows)
    for table, annex in GROWING.items():
        counts = _counts(arrays, annex)
        require((counts >= 0) & (counts <= annex.most), f"the count of {table} is out of range")
        lengths[table] = int(counts.sum())
    for name, array in arrays.items():
        require(len(array) == lengths.get(table_of(name), len(array)), f"{name} has the wrong length")


def _counts(arrays: Arrays, annex: Annex) -> Ints:
    """A file from before there was such a table has no rows of it."""
    return arrays.get(f"brains.{annex.part}.{annex.counter}", np.zeros_like(arrays["bodies.stage"]))


def _slots_named(arrays: Arrays, census: Census) -> int:
    """A memory may be of one who has since died, and whose empty row is then looked at."""
    handles = (int(array.min(initial=0)) for name, array in arrays.items() if rule_for(name) == TARGET)
    return min(handle_of(min(handles, default=0)) + 1, most_slots(census))


def _translate_world(
    world: Ecosystem, names: Names, translation: Translation, arrays: Arrays, as_stored: Mapping[int, Genome]
) -> None:
    """Each creature is hatched afresh, so that what was never stored is as it should be, and the rest is laid over."""
    for name, column in named_columns(_tables(world, [table for table in TABLES if table not in CREATURE_TABLES])):
        if name in arrays:
            translation.lay(name, arrays[name], column)
    ends = dict.fromkeys(CREATURE_TABLES, np.arange(len(world.census.living) + 1))
    ends |= {table: np.append(0, np.cumsum(_counts(arrays, annex))) for table, annex in GROWING.items()}
    own = {name: ends[table_of(name)] for name in arrays if table_of(name) in ends}
    for row, (_, life) in enumerate(sorted(world.census.living.items())):
        stored = {name: arrays[name][end[row] : end[row + 1]] for name, end in own.items()}
        blood = chemical_names(as_stored.get(life.id, life.egg.genome), world.chemicals, names["chemicals"])
        translation.for_blood(blood, chemical_names(life.egg.genome, world.chemicals))
        _hatch_afresh(world, life)
        overlay(world, life, translation, stored)
        world.state.brains[life.slot].opinions.node_count = 0  # each tree has its root at its verb's number


def _hatch_afresh(world: Ecosystem, life: Life) -> None:
    """Fill a creature's rows as if it had just hatched, leaving the census as it is."""
    nursery, twin = Ecosystem(world.spec, world.seed, world.vocabulary), replace(life, x=0, y=0)
    hatch(nursery.population, twin)
    for table in CREATURE_TABLES:
        raw(getattr(world.state, table))[life.slot] = raw(getattr(nursery.state, table))[twin.slot]
    world.storage.annexes.adopt(world.state.brains[life.slot])


def overlay(world: Ecosystem, life: Life, translation: Translation, stored: Arrays) -> None:
    """Lay one stored row over a newly hatched creature, apart from what its genes build at that stage of life."""
    translation.lay("bodies.stage", stored["bodies.stage"], creature_columns(world, life)["bodies.stage"])
    express(world.population, life)
    brain = world.state.brains[life.slot]
    world.storage.annexes.free(brain)
    for annex in GROWING.values():
        brain[annex.part][annex.counter] = _counts(stored, annex).item()
    world.population.fit(life)
    columns = creature_columns(world, life)
    for name, column in columns.items():
        if name in stored and name not in FROM_GENES:
            translation.lay(name, stored[name], column)
    columns["bodies.gut.amount"][columns["bodies.gut.chemical"] == NO_CHEMICAL] = 0


def creature_columns(world: Ecosystem, life: Life) -> Arrays:
    """A living creature's row of each column, as a view."""
    rows = {name: getattr(world.state, name)[life.slot : life.slot + 1] for name in CREATURE_TABLES}
    return dict(named_columns(rows | {name: annex.in_use(rows["brains"][0]) for name, annex in GROWING.items()}))


def _tables(world: Ecosystem, names: Sequence[str]) -> dict[str, Table]:
    return {name: getattr(world.state, name) for name in names}


def _layout(arrays: Arrays) -> dict[str, tuple[np.dtype, tuple[int, ...]]]:
    return {name: (array.dtype, array.shape[1:]) for name, array in arrays.items()}
