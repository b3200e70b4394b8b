"""Puts down the things that a new world starts with."""

import math
from collections.abc import Iterator
from itertools import groupby, pairwise

import numpy as np
from numpy.random import Generator

from alife.core.errors import AlifeError
from alife.core.maths import atan2, cos, hypot, sin
from alife.core.names import a
from alife.core.records import Ints
from alife.world.environment.mechanisms import fill_containers
from alife.world.environment.things import append_things, new_thing
from alife.world.spec.habitat import Placement
from alife.world.state.kinds import kinds_of
from alife.world.state.records import FIRST_THING, WATER
from alife.world.state.storage import Storage
from alife.world.terrain.land import cover, open_ground, survey_land, within
from alife.world.terrain.paths import is_open

SHORE = 0.75  # how far from the water a thing on the shore stands


def furnish(storage: Storage, rng: Generator) -> None:
    """Put down the things that a new world starts with. Solids and havens go first, so nothing lies inside them."""

    def turn(placement: Placement) -> tuple[bool, bool, bool]:
        kind = storage.spec.kinds[placement.kind]
        return not kind.blocks, not kind.is_haven(), kind.is_haven() and not placement.at

    unplaced = [*list(kinds_of(storage.spec))[len(storage.spec.kinds) :], *["danger"] * FIRST_THING][:FIRST_THING]
    append_things(storage, [new_thing(storage, name, {}, 0, 0, 0, rng) | {"portions": 0} for name in unplaced])
    for _, placements in groupby(sorted(storage.spec.place, key=turn), turn):
        survey_land(storage.state, storage.spec)
        rows = []
        for placement in placements:
            kind = storage.spec.kinds[placement.kind]
            for x, y, heading in _sites(storage, placement, rng):
                rows.append(new_thing(storage, placement.kind, placement.attributes, x, y, heading, rng))
                if kind.is_haven():
                    cover(storage.state.havens, x, y, kind.radius, kind.radius)
        append_things(storage, rows)
    fill_containers(storage, rng)
    survey_land(storage.state, storage.spec)


def _sites(storage: Storage, placement: Placement, rng: Generator) -> Iterator[tuple[float, float, float]]:
    """Each position and heading that a placement calls for."""
    land = storage.spec.land
    if placement.line:
        for (x, y), (to_x, to_y) in pairwise(placement.line):
            posts = max(math.ceil(hypot(to_x - x, to_y - y)), 1)
            for share in (np.arange(posts) + 0.5) / posts:
                yield (
                    *within(storage.state, x + (to_x - x) * share, y + (to_y - y) * share),
                    atan2(to_y - y, to_x - x),
                )
    elif placement.shore:
        for pond in land.ponds:
            for angle in 2 * math.pi * (np.arange(placement.count) + rng.random()) / max(placement.count, 1):
                x, y = pond.x + (pond.rx + SHORE) * cos(angle), pond.y + (pond.ry + SHORE) * sin(angle)
                if is_open(storage.state.blocked, x, y):
                    yield *within(storage.state, x, y), 0.0
    elif placement.on or placement.afloat:
        rows, columns = _squares(storage, placement)
        for square in rng.integers(len(rows), size=placement.count).tolist():
            yield columns[square] + 0.1 + 0.8 * rng.random(), rows[square] + 0.1 + 0.8 * rng.random(), 0.0
    else:
        kind = storage.spec.kinds[placement.kind]
        room = kind.radius if kind.is_haven() else 0.5
        for _ in range(placement.count):
            yield (
                *(
                    within(storage.state, *placement.at)
                    if placement.at
                    else open_ground(storage.state, placement.area, rng, room)
                ),
                0.0,
            )


def _squares(storage: Storage, placement: Placement) -> tuple[Ints, Ints]:
    """The rows and columns of those that are on a placement's patches, or else afloat."""
    state = storage.state
    if placement.on:
        suited = np.isin(state.ground, [*storage.spec.land.patches_called(placement.on)]) & (state.blocked == 0)
    else:
        suited = state.blocked == WATER
    if not suited.any():
        where = f"dry, open ground on {placement.on!r}" if placement.on else "open water"
        raise AlifeError(f"there is no {where} to place {a(placement.kind)} on")
    rows, columns = suited.nonzero()
    return rows, columns
