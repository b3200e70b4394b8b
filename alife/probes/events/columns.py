"""The log's entries as an Arrow table, with names in place of numbers."""

import re
from collections.abc import Callable, Sequence

import numpy as np
import pyarrow as pa

from alife.body.state import FIXED_CHEMICALS
from alife.core.names import CALLS, CAUSES, DRIVES, STAGES
from alife.core.records import Ints, Table
from alife.core.verbs import VERBS
from alife.probes.events.gathering import DIED, MISSED, Entry
from alife.probes.events.names import EVENT_NAMES
from alife.probes.tables import attribute_columns
from alife.world.ecosystem import Ecosystem
from alife.world.perception.description import describe
from alife.world.state.records import CALLED, DID, GREW, NOBODY, TAUGHT, WATCHED

VALUED = (DID, TAUGHT, WATCHED, MISSED)


def tabulate(world: Ecosystem, entries: Table) -> pa.Table:
    what, drive, outcome = (np.ascontiguousarray(entries[name]) for name in ("what", "drive", "outcome"))
    sorts, samples = _grouped(entries["variety"])
    targets = [world.vocabulary.decode(row["attributes"][: row["count"]]) for row in entries[samples]]
    results, samples = _grouped(np.where(what == DID, outcome, -1 - what - len(EVENT_NAMES) * (outcome + 1)))
    outcomes = [_result(world, *pair) for pair in zip(what[samples].tolist(), outcome[samples].tolist(), strict=True)]

    def of_targets(words: Callable[[dict[str, str]], str | None]) -> pa.Array:
        return _texts([words(target) if target else None for target in targets], sorts)

    columns = {
        "tick": entries["tick"],
        "event": _texts(EVENT_NAMES, what),
        "creature": entries["creature"],
        "verb": _texts((None, *VERBS), entries["verb"] + 1),
        "kind": of_targets(lambda target: target["kind"]),
        "target": of_targets(lambda target: re.sub("^(an?|some) ", "", describe(target))),
        **{name: pa.array(entries[name], mask=entries[name] == NOBODY) for name in ("thing", "other")},
        "result": _texts(outcomes, results),
        "drive": _texts((None, *DRIVES), drive + 1),
        "change": pa.array(entries["change"], mask=drive == NOBODY),
        "value": pa.array(entries["value"], mask=~np.isin(what, VALUED)),
        "x": entries["x"],
        "y": entries["y"],
    }
    for subject, name in attribute_columns(world, ("island", *columns)).items():
        columns[name] = _texts([target.get(subject) for target in targets], sorts)
    return pa.table(columns)


def _grouped(codes: Ints) -> tuple[Ints, Ints]:
    """Each code's group, and a member of each group."""
    encoded = pa.array(codes).dictionary_encode()
    groups, members = encoded.indices.to_numpy(), np.zeros(len(encoded.dictionary), int)
    members[groups] = np.arange(len(groups))
    return groups, members


def _texts(names: Sequence[str | None], places: Ints) -> pa.Array:
    return pa.array(names, pa.string()).take(places)


def _result(world: Ecosystem, what: int, outcome: int) -> str | None:
    if what == DID:
        names = ("hurt", *FIXED_CHEMICALS[1:], *world.chemicals)
        return ", ".join(name for place, name in enumerate(names) if outcome >> place & 1) or None
    outcomes = {GREW: STAGES, DIED: CAUSES, CALLED: CALLS}.get(what)
    return outcomes[outcome] if outcomes else None


def on_island(events: pa.Table, island: int, run_id: Callable[[Ints], Ints]) -> pa.Table:
    """With the ids that a run's records use, and the island's number from 1."""
    for name in ("creature", "other"):
        ids = events[name].combine_chunks()
        renumbered = pa.array(run_id(ids.fill_null(0).to_numpy()), mask=ids.is_null().to_numpy(zero_copy_only=False))
        events = events.set_column(events.schema.get_field_index(name), name, renumbered)
    return events.add_column(1, "island", pa.array(np.full(len(events), island + 1)))


def no_events(world: Ecosystem) -> pa.Table:
    """The columns of a run's log."""
    return on_island(tabulate(world, Entry.table(0)), 0, lambda ids: ids)
