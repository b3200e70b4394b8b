"""What must hold between the columns of a saved world, and between them and its census."""

import numpy as np

from alife.core.limits import MAX_CREATURES, MAX_NAME
from alife.core.names import SEXES
from alife.core.verbs import AWAY, MOTION, NO_VERB, TOWARD
from alife.world.persistence.bounds import check_columns, check_trees, in_use, require
from alife.world.persistence.schema import HUGE, Arrays, Names
from alife.world.social.packs import FIRST_HUNT
from alife.world.spec.world import WorldSpec
from alife.world.state.census import Census, Life
from alife.world.state.records import FIRST_THING, HAND, HUNTING, IDLE, NOBODY, PROJECTS_A_PACK, REMOVED, handle_of

EDGE = 0.001  # nobody stands on the far side of the last square


def check_census(census: Census, spec: WorldSpec) -> None:
    individuals = [
        life for group in (census.living, census.eggs, census.unborn, census.dead) for life in group.values()
    ]
    counts = [value for value in vars(census).values() if isinstance(value, int)]
    require([0 <= count <= HUGE for count in (*counts, *census.deaths.values())], "a count is out of range")
    ids = {life.id for life in individuals}
    require(len(ids) == len(individuals) and all(0 < id_ < census.next_id for id_ in ids), "the ids are muddled")
    for group in (census.living, census.eggs, census.dead):
        require([key == life.id for key, life in group.items()], "the ids are muddled")
    require(census.unborn.keys() <= census.living.keys(), "an unborn egg has no mother")
    require([0 <= colony < len(spec.colony) for colony in census.stock], "a breed has no colony")
    slots = {life.slot for life in census.living.values()}
    require(len(slots) == len(census.living), "two creatures share a row")
    require([0 <= slot < most_slots(census) for slot in slots], "a creature's row is out of range")
    require([_is_plausible(life) for life in census.everyone()], "a creature's record is out of range")
    width, depth = spec.land.width - EDGE, spec.land.depth - EDGE
    require([0 <= egg.x <= width and 0 <= egg.y <= depth for egg in census.eggs.values()], "an egg is off the land")


def most_slots(census: Census) -> int:
    return min(census.next_id, MAX_CREATURES)


def _is_plausible(life: Life) -> bool:
    numbers = all(abs(value) <= HUGE for value in vars(life).values() if isinstance(value, int | float))
    return numbers and 0 <= life.sex < len(SEXES) and max(len(life.name), len(life.tribe)) <= MAX_NAME


def check_world(arrays: Arrays, names: Names, census: Census, spec: WorldSpec) -> None:
    """The columns are today's, and those about creatures hold the living, by id."""
    bounds = {
        "now": arrays["sky.tick"].item(),
        "width": spec.land.width,
        "depth": spec.land.depth,
        "last x": spec.land.width - EDGE,
        "last y": spec.land.depth - EDGE,
        "last thing": len(arrays["things.kind"]) - 1,
        "last handle": handle_of(most_slots(census) - 1),
        "last project": len(arrays["projects.what"]) - 1,
    }
    check_columns(arrays, names, bounds)
    check_trees(arrays)
    _check_things(arrays, names, len(spec.kinds))
    _check_creatures(arrays, census)


def _check_things(arrays: Arrays, names: Names, own_kinds: int) -> None:
    kind, count, portions = (arrays[f"things.{name}"] for name in ("kind", "count", "portions"))
    require(kind[HAND] == own_kinds and np.all(kind[:FIRST_THING] >= own_kinds), "the hand or a mark is missing")
    require(kind[FIRST_THING:] < own_kinds, "a thing is of no kind that this world has")
    require(portions[HAND + 1 : FIRST_THING] == 0, "a mark lies on the ground")
    require(arrays["things.expires"][:FIRST_THING] == 0, "the hand or a mark would vanish")
    gone = kind == REMOVED
    require(portions[gone] == 0, "a thing is both there and gone")
    inputs = np.array([names["inputs"].index(f"kind={name}") for name in names["kinds"]])
    require(gone | (count > 0) & (arrays["things.attributes"][:, 0] == inputs[kind]), "a thing does not show its kind")
    content, inside = arrays["things.content"], arrays["things.inside"]
    boxes, hidden = np.flatnonzero(content), np.flatnonzero(inside)
    require(
        (inside[content[boxes]] == boxes) & (content[boxes] >= FIRST_THING) & ~gone[boxes], "a container is muddled"
    )
    require(
        (content[inside[hidden]] == hidden) & (inside[hidden] >= FIRST_THING) & ~gone[hidden], "a container is muddled"
    )
    hunts = np.flatnonzero(arrays["projects.what"] == HUNTING)
    require(np.delete(arrays["projects.quarry"], hunts) == 0, "a project has a quarry but is no hunt")
    require(hunts % PROJECTS_A_PACK >= FIRST_HUNT, "a hunt is out of place")


def _check_creatures(arrays: Arrays, census: Census) -> None:
    ids = sorted(census.living)
    slots = [census.living[creature].slot for creature in ids]
    require(arrays["creatures.id"] == ids, "a row belongs to another creature")
    require((arrays["bodies.pregnancy"] == 0) | np.isin(ids, list(census.unborn)), "a pregnancy has no egg")
    for name in ("creatures.mate", "creatures.attacker"):
        require(np.isin(arrays[name], [NOBODY, *slots]), f"{name} is not alive")
    for name in ("creatures.load", "creatures.places"):
        require((arrays[name] == NOBODY) | (arrays[name] >= FIRST_THING), f"{name} is not a thing")

    verb, target = arrays["brains.intent.verb"], arrays["brains.intent.sight.target"]
    busy = verb != NO_VERB
    require(busy | (arrays["creatures.phase"] == IDLE), "a creature is in the midst of no action")
    require(~(busy & np.isin(MOTION[verb], (TOWARD, AWAY))) | (target != NOBODY), "an action has no target")
    require(~arrays["creatures.fright"] | busy & (target < NOBODY), "a fright has no cause")
    require((arrays["creatures.whom"] != 0) == (busy & (target < NOBODY)), "a creature aims at nobody")
    duty = arrays["brains.duty.target"]
    require(
        (arrays["brains.duty.urge"] == 0) | (duty >= NOBODY) | (arrays["brains.duty.whom"] > 0), "a duty has no aim"
    )

    needs = arrays["bodies.reactions.needs"]
    require(needs[in_use(arrays["bodies.reaction_count"], needs)] >= 1e-6, "a reaction needs nothing")
