"""Puts things on the land, as a world file or a command describes them, and takes them away."""

from __future__ import annotations

import math
import zlib
from collections.abc import Iterator, Mapping
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.random import Generator

from alife.core.chance import new_key
from alife.core.errors import AlifeError
from alife.core.limits import MAX_THINGS, TICKS_PER_SECOND
from alife.core.records import fill
from alife.core.vocabulary import ALWAYS
from alife.world.kinds import kinds_of
from alife.world.land import cover, nearest_open, open_ground, shapes_land, survey_land, within
from alife.world.paths import is_open
from alife.world.spec import Placement
from alife.world.state import FIRST_THING, REMOVED, Thing

if TYPE_CHECKING:
    from alife.world.simulation import Simulation

SHORE = 0.75  # how far from the water a thing on the shore stands


def furnish(sim: Simulation, rng: Generator) -> None:
    """Put down the things that a new world starts with. Solids and havens go first, so nothing lies inside them."""

    def turn(placement: Placement) -> tuple[bool, bool, bool]:
        kind = sim.spec.kinds[placement.kind]
        return not kind.blocks, not kind.is_haven(), kind.is_haven() and not placement.at

    unplaced = [*list(kinds_of(sim.spec))[len(sim.spec.kinds) :], *["danger"] * FIRST_THING][:FIRST_THING]
    _append(sim, [_thing(sim, name, {}, 0, 0, 0, rng) | {"portions": 0} for name in unplaced])
    for _, placements in groupby(sorted(sim.spec.place, key=turn), turn):
        survey_land(sim)
        rows = []
        for placement in placements:
            kind = sim.spec.kinds[placement.kind]
            for x, y, heading in _sites(sim, placement, rng):
                rows.append(_thing(sim, placement.kind, placement.attributes, x, y, heading, rng))
                if kind.is_haven():
                    cover(sim.state.havens, x, y, kind.radius, kind.radius)
        _append(sim, rows)
    survey_land(sim)


def add_thing(sim: Simulation, kind: str, attributes: Mapping[str, str], x: float, y: float, rng: Generator) -> int:
    """Put down one more thing, and return its index. Attributes that are not given are picked at random."""
    sim.spec.kind(kind).check(dict(attributes))
    row = _thing(sim, kind, attributes, *nearest_open(sim, x, y), 0.0, rng)
    vacant = np.flatnonzero(sim.state.things["kind"] == REMOVED)
    index = int(vacant[0]) if len(vacant) else len(sim.state.things)
    if len(vacant):
        sim.forget_target(index)
        requests = sim.state.brains["request"]
        requests["offered_until"][sim.state.order[requests["offered"][sim.state.order] == index]] = 0
        fill(sim.state.things[index : index + 1], [row])
    else:
        _append(sim, [row])
    if shapes_land(sim, index):
        survey_land(sim)
    return index


def thing_attributes(sim: Simulation, index: int) -> dict[str, str]:
    if not 0 <= index < len(sim.state.things) or sim.state.things[index].kind == REMOVED:
        raise AlifeError("that thing is no longer there")
    thing = sim.state.things[index]
    return sim.vocabulary.decode(thing.attributes[: thing.count])


def remove_thing(sim: Simulation, index: int) -> None:
    thing = sim.state.things[index]
    solid = shapes_land(sim, index)
    thing.kind, thing.portions, thing.regrown_at = REMOVED, 0, 0
    sim.forget_target(index)
    if solid:
        survey_land(sim)


def _append(sim: Simulation, rows: list[dict[str, Any]]) -> None:
    known = len(sim.state.things)
    if known + len(rows) > MAX_THINGS:
        raise AlifeError(f"a world holds at most {MAX_THINGS} things")
    things = Thing.table(known + len(rows))
    things[:known] = sim.state.things
    fill(things[known:], rows)
    sim.replace_tables(things=things)


def _thing(
    sim: Simulation, name: str, given: Mapping[str, str], x: float, y: float, heading: float, rng: Generator
) -> dict[str, Any]:
    kinds = kinds_of(sim.spec)
    kind = kinds[name]
    attributes = {subject: values[rng.integers(len(values))] for subject, values in kind.attributes.items()}
    inputs = sim.vocabulary.encode({"kind": name} | attributes | dict(given))
    left = rng.uniform(0.75 if sim.tick else 0.05, 1.25) if kind.lives else 0  # a new world has things of every age
    return {
        "withers": sim.tick + math.ceil(left * kind.lives * TICKS_PER_SECOND) if kind.lives else 0,
        "kind": list(kinds).index(name),
        "portions": kind.portions or 1,
        **dict.fromkeys(("x", "was_x", "home_x"), x),
        **dict.fromkeys(("y", "was_y", "home_y"), y),
        "heading": heading,
        "variety": zlib.crc32(str(inputs).encode()) >> 1,
        "dice": (new_key(rng), 0),
        "count": len(inputs),
        "attributes": inputs + [ALWAYS] * (Thing.dtype["attributes"].shape[0] - len(inputs)),
    }


def _sites(sim: Simulation, placement: Placement, rng: Generator) -> Iterator[tuple[float, float, float]]:
    """Each position and heading that a placement calls for."""
    land = sim.spec.land
    if placement.line:
        for (x, y), (to_x, to_y) in pairwise(placement.line):
            posts = max(math.ceil(math.hypot(to_x - x, to_y - y)), 1)
            for share in (np.arange(posts) + 0.5) / posts:
                yield *within(land, x + (to_x - x) * share, y + (to_y - y) * share), math.atan2(to_y - y, to_x - x)
    elif placement.shore:
        for pond in land.ponds:
            for angle in 2 * math.pi * (np.arange(placement.count) + rng.random()) / max(placement.count, 1):
                x, y = pond.x + (pond.rx + SHORE) * math.cos(angle), pond.y + (pond.ry + SHORE) * math.sin(angle)
                if is_open(sim.state.blocked, x, y):
                    yield *within(land, x, y), 0.0
    else:
        kind = sim.spec.kinds[placement.kind]
        room = kind.radius if kind.is_haven() else 0.5
        for _ in range(placement.count):
            yield *(within(land, *placement.at) if placement.at else open_ground(sim, placement.area, rng, room)), 0.0
