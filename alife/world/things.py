"""Lays out the land and the things on it, as a world file describes them."""

from __future__ import annotations

import math
import zlib
from collections.abc import Iterator, Mapping
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.random import Generator

from alife.body.state import ALWAYS as NO_CHEMICAL
from alife.body.state import FIXED_CHEMICALS, SMELT_FOOD, SMELT_MEAT
from alife.core.chance import new_key
from alife.core.errors import AlifeError
from alife.core.limits import MAX_THINGS, TICKS_PER_SECOND
from alife.core.records import Ints, Table, fill
from alife.core.verbs import VERBS, verb_bits
from alife.core.vocabulary import ALWAYS, NEVER, Vocabulary
from alife.world.paths import is_open
from alife.world.spec import MAX_CONDITIONS, Area, Land, Placement, WorldSpec
from alife.world.spec import Kind as KindSpec
from alife.world.state import FIRST_THING, NOBODY, REMOVED, Effect, Kind, Thing

if TYPE_CHECKING:
    from alife.world.simulation import Simulation

SHORE = 0.75  # how far from the water a thing on the shore stands
MARGIN = 0.6  # kept clear at the world's edge
PROMISES = {None: NOBODY, "food": SMELT_FOOD, "meat": SMELT_MEAT}
BUILT_IN_KINDS = {"hand": KindSpec(verbs=("cuddle",)), "danger": KindSpec(), "meeting place": KindSpec()}
SCENT = KindSpec().model_copy(update={"verbs": ("track",)})


def kinds_of(spec: WorldSpec) -> dict[str, KindSpec]:
    """A world's kinds of thing in the order of their table: its own, the keeper's hand, and then the marks."""
    return spec.kinds | BUILT_IN_KINDS | {f"{source} scent": SCENT for source in spec.scents}


def tabulate_kinds(spec: WorldSpec, vocabulary: Vocabulary) -> tuple[Table, Table]:
    """The kinds and their effects, as kernels read them."""
    chemicals = [*FIXED_CHEMICALS, *spec.chemicals()]
    kinds: list[dict[str, Any]] = []
    effects: list[dict[str, Any]] = []
    sources = {f"{source} scent": source for source in spec.scents}
    for name, kind in kinds_of(spec).items():
        source = sources.get(name)
        vocabulary.number(f"kind={name}")
        first = len(effects)
        for effect in kind.effects:
            when = [vocabulary.number(f"{subject}={value}") for subject, value in effect.when.items()]
            gives = [(chemicals.index(chemical), amount) for chemical, amount in effect.gives.items()]
            effects += [
                {
                    "verb": VERBS.index(effect.verb),
                    "when": (when + [ALWAYS] * MAX_CONDITIONS)[:MAX_CONDITIONS],
                    "chemical": chemical,
                    "amount": amount,
                    "delay": round(effect.delay * TICKS_PER_SECOND),
                    "hurts": 0 if index else effect.hurts,
                    "intensity": 0 if index else effect.intensity,
                }
                for index, (chemical, amount) in enumerate(gives or [(NO_CHEMICAL, 0.0)])
            ]
        kinds.append(
            kind.model_dump(include={"portions", "blocks", "roams", "rolls", "speed", "shelters", "warms"})
            | {
                "accepts": verb_bits(*kind.accepted()),
                "regrow": math.ceil(kind.regrow * TICKS_PER_SECOND),
                "hides": vocabulary.number(f"kind={kind.hides}") if kind.hides else NEVER,
                "source": vocabulary.number(f"kind={source}") if source else NEVER,
                "promise": PROMISES[spec.scents[source].promises] if source else NOBODY,
                "first_effect": first,
                "last_effect": len(effects),
            }
        )
    kind_table, effect_table = Kind.table(len(kinds)), Effect.table(len(effects))
    fill(kind_table, kinds)
    fill(effect_table, effects)
    return kind_table, effect_table


def survey_land(sim: Simulation) -> None:
    """Mark the squares that ponds and solid things block, and those that things shelter or warm."""
    state = sim.state
    state.blocked[:] = state.havens[:] = 0
    for pond in sim.spec.land.ponds:
        _cover(state.blocked, pond.x, pond.y, pond.rx, pond.ry)
    present = state.things[state.things["kind"] != REMOVED]
    radii = state.kinds["blocks"][present["kind"]]
    for x, y, radius in zip(
        *(column[radii > 0].tolist() for column in (present["x"], present["y"], radii)), strict=True
    ):
        _cover(state.blocked, x, y, radius, radius)
    for index, kind in enumerate(sim.spec.kinds.values()):
        for thing in present[present["kind"] == index] if kind.is_haven() else ():
            _cover(state.havens, float(thing.x), float(thing.y), kind.radius, kind.radius, index + 1)


def shapes_land(sim: Simulation, index: int) -> bool:
    """Whether the land must be surveyed again when this thing comes, goes or moves."""
    kind = list(sim.spec.kinds.values())[sim.state.things[index].kind]
    return kind.blocks > 0 or kind.is_haven()


def _cover(grid: Ints, x: float, y: float, rx: float, ry: float, value: int = 1) -> None:
    far, left = max(int(y - ry), 0), max(int(x - rx), 0)
    patch = grid[far : int(y + ry) + 1, left : int(x + rx) + 1]
    rows, columns = np.arange(patch.shape[0])[:, None], np.arange(patch.shape[1])
    inside = ((left + columns + 0.5 - x) / rx) ** 2 + ((far + rows + 0.5 - y) / ry) ** 2 <= 1
    patch[inside | ((left + columns == int(x)) & (far + rows == int(y)))] = value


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
                    _cover(sim.state.havens, x, y, kind.radius, kind.radius)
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


def within(land: Land, x: float, y: float) -> tuple[float, float]:
    return min(max(x, 0.01), land.width - 0.01), min(max(y, 0.01), land.depth - 0.01)


def open_ground(sim: Simulation, area: Area | None, rng: Generator, room: float = 0.5) -> tuple[float, float]:
    """A random point in an area that can be walked on, if possible with no water, solid or haven within `room`."""
    left, far, right, near = area or (MARGIN, MARGIN, sim.spec.land.width - MARGIN, sim.spec.land.depth - MARGIN)
    for _ in range(20):
        x, y = left + (right - left) * rng.random(), far + (near - far) * rng.random()
        around = np.s_[int(y - room) : int(y + room) + 1, int(x - room) : int(x + room) + 1]
        inland = room <= x < sim.spec.land.width - room and room <= y < sim.spec.land.depth - room
        if inland and not (sim.state.blocked[around].any() or sim.state.havens[around].any()):
            return x, y
    return nearest_open(sim, x, y)


def nearest_open(sim: Simulation, x: float, y: float) -> tuple[float, float]:
    """A point itself if it can be walked on, and otherwise the nearest that can."""
    x, y = within(sim.spec.land, x, y)
    if is_open(sim.state.blocked, x, y):
        return x, y
    rows, columns = np.nonzero(sim.state.blocked == 0)
    if not len(rows):
        raise AlifeError("this world has no dry, open ground")
    nearest = np.argmin((columns + 0.5 - x) ** 2 + (rows + 0.5 - y) ** 2)
    return float(columns[nearest] + 0.5), float(rows[nearest] + 0.5)
