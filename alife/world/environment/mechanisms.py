"""Things whose attributes change: timers, gates, and containers with what they hide."""

from collections.abc import Mapping

import numpy as np
from numpy.random import Generator

from alife.core.limits import MAX_SIDE
from alife.core.maths import hypot
from alife.core.records import Ints
from alife.core.vocabulary import NONE
from alife.world.environment.things import (
    append_things,
    new_thing,
    next_change,
    running_timer,
    shapes_land,
    take_out,
    thing_attributes,
    variety_of,
)
from alife.world.state.records import FIRST_THING
from alife.world.state.storage import Storage
from alife.world.state.tables import loosen
from alife.world.terrain.land import survey_land

ROOM = 0.9  # how near a container's middle a thing must lie, to be in it


def set_attributes(storage: Storage, indices: Ints, values: Mapping[str, str]) -> list[int]:
    """Returns the things that it has changed."""
    changed = [index for index in indices.tolist() if _alter(storage, index, values)]
    _settle(storage, changed)
    return changed


def run_timers(storage: Storage) -> None:
    things, changed = storage.state.things, []
    loose = storage.state.loose[: storage.state.loose_count[0]]  # which a thing is, well before its timer goes off
    times = things["changes_at"][loose]
    if not len(due := np.sort(loose[(times > 0) & (times <= storage.tick)])):
        return
    kinds = list(storage.spec.kinds.values())
    for index in due.tolist():
        things[index].changes_at = 0
        if things[index].kind >= 0 and index >= FIRST_THING:
            timer = running_timer(kinds[things[index].kind], thing_attributes(storage, index))
            changed += [index] * bool(timer and _alter(storage, index, timer.sets))
    _settle(storage, changed)


def _alter(storage: Storage, index: int, values: Mapping[str, str]) -> bool:
    thing, before = storage.state.things[index], thing_attributes(storage, index)
    kind, after = storage.spec.kinds[before["kind"]], before | dict(values)
    if after == before:
        return False
    inputs = storage.vocabulary.encode(after)
    thing.attributes[: len(inputs)], thing.count = inputs, len(inputs)
    thing.variety, thing.appeared = variety_of(inputs), storage.tick
    if not thing.changes_at or running_timer(kind, after) is not running_timer(kind, before):
        thing.changes_at = next_change(kind, after, storage.tick)
    loosen(storage.state, index)
    return True


def _settle(storage: Storage, changed: list[int]) -> None:
    """Let containers that have changed show or hide their contents, and gates clear or block the way."""
    opening = [index for index in changed if storage.state.kinds[storage.state.things[index].kind].opens != NONE]
    boxes = [index for index in opening if not shapes_land(storage, index)]
    for box in filter(lambda box: is_open(storage, box), boxes):
        take_out(storage, box)
    _enclose(storage, [box for box in boxes if not is_open(storage, box)], seen=True)
    if len(boxes) < len(opening):
        survey_land(storage.state, storage.spec)


def is_open(storage: Storage, index: int) -> bool:
    thing = storage.state.things[index]
    return bool(storage.state.kinds[thing.kind].opens in thing.attributes[: thing.count])


def _enclose(storage: Storage, boxes: list[int], seen: bool) -> None:
    """Hide the nearest loose thing in each. All are found in one pass over the things."""
    things, kinds = storage.state.things, storage.state.kinds
    if not (boxes := [box for box in boxes if not things[box].content]):
        return
    squares = things["x"].astype(int) * MAX_SIDE + things["y"].astype(int)
    around = squares[boxes][:, None] + [x * MAX_SIDE + y for x in (-1, 0, 1) for y in (-1, 0, 1)]
    near = np.flatnonzero(np.isin(squares, around))
    near = near[(near >= FIRST_THING) & (things["kind"][near] >= 0) & (things["held_until"][near] <= storage.tick)]
    near = near[(kinds["landmark"][things["kind"][near]] == NONE) & (kinds["blocks"][things["kind"][near]] == 0)]
    for box in boxes if len(near) else ():
        gaps = hypot(things["x"][near] - things[box].x, things["y"][near] - things[box].y) + (
            things["inside"][near] > 0
        )
        if gaps.min() < ROOM:
            _hide(storage, box, int(near[gaps.argmin()]), seen)


def _hide(storage: Storage, box: int, index: int, seen: bool) -> None:
    things = storage.state.things
    things[index].expires = 0  # a gift keeps, in a box
    things[box].content, things[box].shown, things[index].inside, things[index].moving = index, seen, box, False
    if seen:
        things[box].appeared = storage.tick
    loosen(storage.state, box)
    loosen(storage.state, index)


def put_inside(storage: Storage, index: int, seen: bool) -> None:
    """If a thing has just been put down on a shut container, hide it there."""
    things = storage.state.things
    numbers = [n for n, kind in enumerate(storage.spec.kinds.values()) if kind.is_container()]
    if numbers:
        boxes = np.flatnonzero(np.isin(things["kind"], numbers))
        boxes = boxes[hypot(things["x"][boxes] - things[index].x, things["y"][boxes] - things[index].y) < ROOM]
        kind = storage.state.kinds[things[index].kind]
        empty = [box for box in boxes.tolist() if not (is_open(storage, box) or things[box].content)]
        if empty and kind.landmark == NONE and not kind.blocks:
            _hide(storage, empty[0], index, seen)


def fill_containers(storage: Storage, rng: Generator) -> None:
    """In a new world, give each what it `contains`, and hide what lies in those that are shut."""
    for number, kind in enumerate(storage.spec.kinds.values()):
        if kind.is_container():
            boxes = np.flatnonzero(storage.state.things["kind"] == number).tolist()
            if kind.contains:
                name, details = kind.contains["kind"], {key: v for key, v in kind.contains.items() if key != "kind"}
                places = storage.state.things[["x", "y"]][boxes].tolist()
                append_things(storage, [new_thing(storage, name, details, x, y, 0, rng) for x, y in places])
            _enclose(storage, [box for box in boxes if not is_open(storage, box)], seen=False)
