"""Finds the creatures, things and recent actions that fit a script's patterns, over whole arrays at once."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

import numpy as np

from alife.brain.state import KEPT_EPISODES
from alife.core.names import MOODS, SEXES, STAGES
from alife.core.records import Ints, Table
from alife.core.verbs import VERB_COUNT, VERBS
from alife.core.vocabulary import NEVER
from alife.world.commands.shifts import effects_now
from alife.world.ecosystem import Ecosystem
from alife.world.spec.terms import LOOK_TICKS
from alife.world.spec.values import Area

Moment = Literal["began", "ended"]


def find_creatures(world: Ecosystem, who: Mapping[str, str], area: Area | None = None) -> Ints:
    """Their slots, in id order. Without a kind, they are of the ordinary one."""
    state, slots = world.state, world.state.order
    for subject, value in ({"kind": world.census.ordinary_kind} | dict(who)).items():
        if subject in ("kind", "tribe"):
            slots = slots[state.creatures[subject][slots] == input_number(world, f"{subject}={value}")]
    for subject, column, names in (
        ("sex", state.bodies["sex"], SEXES),
        ("age", state.bodies["stage"], STAGES),
        ("mood", state.creatures["mood"], MOODS),
    ):
        if subject in who:
            slots = slots[column[slots] == names.index(who[subject])]
    return _inside(state.creatures, slots, area)


def find_things(world: Ecosystem, thing: Mapping[str, str], area: Area | None = None) -> Ints:
    """Their indices, eaten down or not."""
    things = world.state.things
    found = np.flatnonzero(things["kind"] == list(world.spec.kinds).index(thing["kind"]))
    for wanted in world.vocabulary.lookup(thing)[1:]:
        found = found[(things["attributes"][found] == wanted).any(axis=1)]
    return _inside(things, found, area)


def input_number(world: Ecosystem, name: str) -> int:
    """The number of an input, without giving one to a name that the world has not met."""
    return world.vocabulary.number(name) if name in world.vocabulary else NEVER


def _inside(table: Table, rows: Ints, area: Area | None) -> Ints:
    if area is None:
        return rows
    x, y = table["x"][rows], table["y"][rows]
    return rows[(area[0] <= x) & (x <= area[2]) & (area[1] <= y) & (y <= area[3])]


class Act(NamedTuple):
    """One creature's action, as the creature saw the thing."""

    slot: int
    verb: str
    thing: dict[str, str]
    began: int
    place: int  # among its episodes

    def fits(self, world: Ecosystem, verb: str, thing: Mapping[str, str], gives: str | None) -> bool:
        if self.verb != verb or not thing.items() <= self.thing.items():
            return False
        if gives is None or self.thing["kind"] not in world.spec.kinds:
            return gives is None
        return any(
            effect.verb == verb and effect.gives.get(gives, 0) > 0 and effect.when.items() <= self.thing.items()
            for effect in effects_now(world, self.thing["kind"])
        )


def recent_acts(world: Ecosystem, slots: Ints, verbs: Iterable[str], moment: Moment, ago: int = 0) -> Iterator[Act]:
    """The actions that began, or ended, between the last look and this; or as long before those as `ago` ticks."""
    brains, since = world.state.brains, world.tick - ago - LOOK_TICKS
    wanted = np.zeros(VERB_COUNT + 1, bool)  # the last is for NO_VERB
    wanted[[VERBS.index(verb) for verb in verbs]] = True
    sources = [(brains["episodes"], *_episodes_since(brains, slots, since))]
    if moment == "began":
        sources.append((brains["intent"][:, None], slots, np.zeros_like(slots)))
    for actions, rows, places in sources:
        ticks = actions[moment][rows, places]
        due = (since <= ticks) & (ticks < since + LOOK_TICKS) & wanted[actions["verb"][rows, places]]
        at, sight = (rows[due], places[due]), actions["sight"]
        columns = (actions["verb"], actions["began"], sight["count"], sight["attributes"])
        for slot, place, verb, began, count, inputs in zip(
            at[0].tolist(), at[1].tolist(), *(c[at].tolist() for c in columns), strict=True
        ):
            if count:
                yield Act(slot, VERBS[verb], world.vocabulary.decode(inputs[:count]), began, place)


def _episodes_since(brains: Table, slots: Ints, since: int) -> tuple[Ints, Ints]:
    """The slot and the place of each episode that ended from a tick on. Rings are read back no further than that."""
    ended, number = brains["episodes"]["ended"], brains["episode_count"][slots]
    found = []
    for _ in range(KEPT_EPISODES):
        recent = (number > 0) & (ended[slots, (number - 1) % KEPT_EPISODES] >= since)
        slots, number = slots[recent], number[recent] - 1
        found.append((slots, number % KEPT_EPISODES))
        if not len(slots):
            break
    rows, places = np.concatenate(found, axis=1)
    return rows, places
