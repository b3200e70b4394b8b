"""Adds things to the land, and takes them away."""

import math
import zlib
from collections.abc import Mapping
from heapq import heappop
from typing import Any

from numpy.random import Generator

from alife.core.errors import AlifeError
from alife.core.limits import MAX_THINGS, TICKS_PER_SECOND
from alife.core.records import Ints, fill
from alife.core.rng import new_key
from alife.core.vocabulary import ALWAYS
from alife.world.spec.habitat import Kind, Timer
from alife.world.state.kinds import kinds_of
from alife.world.state.records import REMOVED, Thing
from alife.world.state.storage import Storage
from alife.world.state.tables import loosen
from alife.world.terrain.land import nearest_open, survey_land


def add_thing(storage: Storage, kind: str, attributes: Mapping[str, str], x: float, y: float, rng: Generator) -> int:
    """Put down one more thing, and return its index. Attributes that are not given are picked at random."""
    storage.spec.kind(kind).check(dict(attributes))
    row = new_thing(storage, kind, attributes, *nearest_open(storage.state, x, y), 0.0, rng)
    if storage.vacant:
        index = heappop(storage.vacant)
        fill(storage.state.things[index : index + 1], [row])
    else:
        index = len(storage.state.things)
        append_things(storage, [row])
    loosen(storage.state, index)
    if shapes_land(storage, index):
        survey_land(storage.state, storage.spec)
    return index


def thing_attributes(storage: Storage, index: int) -> dict[str, str]:
    if not 0 <= index < len(storage.state.things) or storage.state.things[index].kind == REMOVED:
        raise AlifeError("that thing is no longer there")
    thing = storage.state.things[index]
    return storage.vocabulary.decode(thing.attributes[: thing.count])


def remove_things(storage: Storage, indices: Ints) -> None:
    things, solid = storage.state.things, any(shapes_land(storage, index) for index in indices.tolist())
    things["kind"][indices], things["portions"][indices], things["regrown_at"][indices] = REMOVED, 0, 0
    for index in indices.tolist():
        take_out(storage, index)
        loosen(storage.state, index)
    storage.forget_things(indices)
    if solid:
        survey_land(storage.state, storage.spec)


def append_things(storage: Storage, rows: list[dict[str, Any]]) -> None:
    known = len(storage.state.things)
    if known + len(rows) > MAX_THINGS:
        raise AlifeError(f"a world holds at most {MAX_THINGS} things")
    storage.reserve_things(known + len(rows))
    fill(storage.state.things[known:], rows)


def new_thing(
    storage: Storage, name: str, given: Mapping[str, str], x: float, y: float, heading: float, rng: Generator
) -> dict[str, Any]:
    kinds = kinds_of(storage.spec)
    kind = kinds[name]
    attributes = {subject: values[rng.integers(len(values))] for subject, values in kind.attributes.items()}
    inputs = storage.vocabulary.encode({"kind": name} | attributes | dict(given))
    left = rng.uniform(0.75 if storage.tick else 0.05, 1.25) if kind.lives else 0  # a new world has things of every age
    return {
        "withers": storage.tick + math.ceil(left * kind.lives * TICKS_PER_SECOND) if kind.lives else 0,
        "kind": list(kinds).index(name),
        "portions": kind.portions or 1,
        **dict.fromkeys(("x", "was_x", "home_x"), x),
        **dict.fromkeys(("y", "was_y", "home_y"), y),
        "heading": heading,
        "appeared": storage.tick,
        "variety": variety_of(inputs),
        "changes_at": next_change(kind, attributes | dict(given), storage.tick),
        "dice": (new_key(rng), 0),
        "count": len(inputs),
        "attributes": inputs + [ALWAYS] * (Thing.dtype["attributes"].shape[0] - len(inputs)),
    }


def variety_of(inputs: list[int]) -> int:
    return zlib.crc32(str(inputs).encode()) >> 1


def running_timer(kind: Kind, attributes: Mapping[str, str]) -> Timer | None:
    return next((timer for timer in kind.timers if timer.when.items() <= attributes.items()), None)


def next_change(kind: Kind, attributes: Mapping[str, str], tick: int) -> int:
    return tick + round(timer.after * TICKS_PER_SECOND) if (timer := running_timer(kind, attributes)) else 0


def take_out(storage: Storage, index: int) -> None:
    """Part a thing from any container that it is in, and from anything that is in it."""
    things = storage.state.things
    for box, content in ((index, int(things[index].content)), (int(things[index].inside), index)):
        if box and content:
            things[box].content = things[content].inside = 0
            things[content].appeared = storage.tick
            loosen(storage.state, content)


def shapes_land(storage: Storage, index: int) -> bool:
    """Whether the land must be surveyed again when this thing comes, goes or moves."""
    kind = list(storage.spec.kinds.values())[storage.state.things[index].kind]
    return kind.blocks > 0 or kind.is_haven()
