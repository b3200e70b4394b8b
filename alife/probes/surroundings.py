"""Where a creature stands: the air, its shelter, what it smells and carries, and the places that it has in mind."""

import math
from typing import NamedTuple

from alife.core.limits import TICK
from alife.core.names import DRIVES, NO_SEASON, SEASONS, WEATHERS
from alife.core.organs import NOSE
from alife.probes.wording import duration, spaced
from alife.world.environment.things import thing_attributes
from alife.world.perception.description import describe
from alife.world.perception.senses import FAINTEST
from alife.world.simulation import Simulation
from alife.world.state.census import Life
from alife.world.state.records import CELL, DANGER, FIRST_SCENT, FIRST_THING, NOBODY, RALLY, REMOVED

BEARINGS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")


class Place(NamedTuple):
    about: str  # a drive, "danger", "project" or the source of a scent
    what: str
    why: str
    x: float
    y: float


class Smell(NamedTuple):
    source: str
    strength: float  # as a multiple of the least that its nose can notice
    trail: Place | None  # where it leads, if that is in its mind
    own: bool  # it takes no notice of its own kind's


class Surroundings(NamedTuple):
    weather: str
    air: float  # Celsius, in the open
    haven: str  # the kind of thing that shelters or warms it
    load: str
    places: list[Place]
    smells: list[Smell]


def surroundings(sim: Simulation, life: Life) -> Surroundings:
    sky, creature = sim.sky, sim.state.creatures[life.slot]
    season = "" if sky.season == NO_SEASON else f"{SEASONS[sky.season]}, "
    haven = ("", *sim.spec.kinds)[sim.state.havens[int(creature["y"]), int(creature["x"])]]
    load = _thing(sim, int(creature["load"]))
    return Surroundings(
        season + WEATHERS[sky.weather], float(sky.temperature), haven, load, _places(sim, life), _smells(sim, life)
    )


def way_to(place: Place, x: float, y: float) -> str:
    """Such as "12 units east". North is the far edge."""
    across, along = place.x - x, place.y - y
    distance, bearing = math.hypot(across, along), BEARINGS[round(math.atan2(along, across) * 4 / math.pi) % 8]
    return "here" if distance < 1.5 else f"{distance:.0f} units {bearing}"


def _thing(sim: Simulation, index: int) -> str:
    there = index >= FIRST_THING and sim.state.things["kind"][index] != REMOVED
    return describe(thing_attributes(sim.storage, index)) if there else ""


def _mark(sim: Simulation, life: Life, mark: int) -> tuple[float, float]:
    return float(sim.state.creatures["mark_x"][life.slot, mark]), float(sim.state.creatures["mark_y"][life.slot, mark])


def _places(sim: Simulation, life: Life) -> list[Place]:
    state, creature = sim.state, sim.state.creatures[life.slot]
    eased: dict[int, list[str]] = {}
    for drive, index in zip(DRIVES, creature["places"].tolist(), strict=True):
        eased.setdefault(index, []).append(spaced(drive))
    places = [
        Place(drives[0], name, f"eased its {', '.join(drives)}", *state.things[["x", "y"]][index].tolist())
        for index, drives in eased.items()
        if (name := _thing(sim, index))
    ]
    if (left := int(creature["wary_until"]) - sim.tick) > 0:
        why = f"it had a fright there, and will be wary for {duration(round(left * TICK))}"
        places.append(Place("danger", "danger", why, *_mark(sim, life, DANGER)))
    if creature["project"] != NOBODY and state.brains["duty"]["target"][life.slot] == RALLY:
        places.append(Place("project", "the meeting place", "its pack wants it there", *_mark(sim, life, RALLY)))
    return places


def _smells(sim: Simulation, life: Life) -> list[Smell]:
    state, slot = sim.state, life.slot
    row, column = (int(state.creatures[axis][slot]) // CELL for axis in "yx")
    percept, smells = state.brains["percept"][slot], []
    in_mind = percept["candidates"]["sight"]["target"][: percept["count"]].tolist()
    for number, source in enumerate(sim.spec.scents):
        strength = float(state.scents[number, row, column] * state.bodies["organs"][slot, NOSE]) / FAINTEST
        trail = Place(source, f"{source} scent", "a trail", *_mark(sim, life, FIRST_SCENT + number))
        smells.append(
            Smell(source, strength, trail if FIRST_SCENT + number in in_mind else None, source == life.egg.genome.kind)
        )
    return smells
