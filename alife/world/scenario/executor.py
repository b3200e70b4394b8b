"""Carries out a script's commands. They follow from the world's state, so they are not logged: a replay redoes them."""

import numpy as np
from numpy.random import Generator

from alife.body.state import FIXED_CHEMICALS
from alife.core.errors import AlifeError
from alife.core.limits import MAX_THINGS
from alife.core.maths import hypot
from alife.core.rng import generator
from alife.genetics.values import Model
from alife.world.commands.events import ColdSnap, Glut, Outbreak, Raid, SetWeather
from alife.world.commands.shifts import retabulate_effects
from alife.world.commands.showing import Show
from alife.world.ecosystem import Ecosystem
from alife.world.environment.mechanisms import put_inside, set_attributes
from alife.world.environment.things import add_thing, remove_things
from alife.world.scenario.queries import find_creatures, find_things
from alife.world.spec import orders as do
from alife.world.spec.script import Orders, check_orders
from alife.world.spec.terms import details
from alife.world.state.records import REMOVED
from alife.world.state.story import KEPT_MESSAGES
from alife.world.terrain.land import open_ground

MAX_OF_A_KIND = 2_000  # a script places no more of a kind while the world holds this many
MAX_RAIDERS = 50  # in the world at once


class Obey(Model):
    """Any of a script's commands, given from outside. This one is logged."""

    do: Orders

    def apply(self, world: Ecosystem) -> None:
        kinds = dict.fromkeys(life.egg.genome.kind for life in world.census.everyone())
        check_orders(world.spec.with_creatures(kinds), self.do)
        for order in self.do:
            if isinstance(order, do.CallKeeper) and not world.spec.keeper:
                raise AlifeError("this world has no [keeper] to call or send away")
            if isinstance(order, do.Raiders) and world.census.colony_of(order.kind) is None:
                raise AlifeError(f"a raid needs a [[colony]] of {order.kind}s; its count may be 0")
        world.story.given += 1
        rng = generator(world.seed, "given", world.story.given)
        for order in self.do:
            obey(world, order, rng)


def obey(world: Ecosystem, order: do.Order, rng: Generator) -> None:
    story = world.story
    match order:
        case do.Tell():
            tell(world, order.tell)
        case do.Win():
            story.outcome, story.verdict = "won", order.win
        case do.Lose():
            story.outcome, story.verdict = "lost", order.lose
        case do.CallKeeper():
            story.keeper_away = not order.keeper
        case do.Scatter():
            _scatter(world, order, rng)
        case do.Clear():
            remove_things(world.storage, find_things(world, order.remove, order.area))
        case do.Alter():
            set_attributes(world.storage, find_things(world, order.set, order.area)[:MAX_OF_A_KIND], order.to)
        case do.Dose():
            level, slots = world.state.bodies["level"], find_creatures(world, order.who)
            place = [*FIXED_CHEMICALS, *world.chemicals].index(order.inject)
            level[slots, place] = np.clip(level[slots, place] + order.amount, 0, 1)
        case do.Demonstrate():
            _demonstrate(world, order)
        case do.Shift():
            values = len(set(world.spec.kinds[order.shift].attributes[order.attribute]))
            step = int(rng.integers(1, values)) if order.by == "random" else 1
            shifts = story.shifts.setdefault(order.shift, {})
            shifts[order.attribute] = (shifts.get(order.attribute, 0) + step) % values
            retabulate_effects(world)
        case do.Raiders():
            if (room := MAX_RAIDERS - count_raiders(world)) > 0:
                Raid(count=min(order.raid, room), minutes=order.minutes, kind=order.kind).apply(world)
        case do.Chill():
            ColdSnap(degrees=order.cold_snap, minutes=order.minutes).apply(world)
        case do.Plenty():
            Glut(growth=order.glut, minutes=order.minutes).apply(world)
        case do.Weather():
            SetWeather(weather=order.weather, minutes=order.minutes).apply(world)
        case do.Sickness():
            Outbreak(count=order.outbreak).apply(world)
        case _:
            raise NotImplementedError(order)


def tell(world: Ecosystem, text: str) -> None:
    world.story.messages = [*world.story.messages, (world.tick, text)][-KEPT_MESSAGES:]


def count_raiders(world: Ecosystem) -> int:
    return int((world.state.creatures["leaves_at"][world.state.order] > 0).sum())


def _scatter(world: Ecosystem, order: do.Scatter, rng: Generator) -> None:
    kind = order.place["kind"]
    room = min(
        MAX_OF_A_KIND - len(find_things(world, {"kind": kind})),
        MAX_THINGS - (world.state.things["kind"] != REMOVED).sum(),
    )
    for _ in range(min(order.count, room)):
        index = add_thing(world.storage, kind, details(order.place), *open_ground(world.state, order.area, rng), rng)
        put_inside(world.storage, index, seen=False)


def _demonstrate(world: Ecosystem, order: do.Demonstrate) -> None:
    for slot in find_creatures(world, order.who)[: do.MAX_PUPILS].tolist():
        things, pupil, those = world.state.things, world.state.creatures[slot], find_things(world, order.thing)
        if len(those := those[things["portions"][those] > 0]):
            nearest = those[hypot(things["x"][those] - pupil.x, things["y"][those] - pupil.y).argmin()]
            Show(thing=int(nearest), verb=order.show, creature=int(pupil.id), private=True).apply(world)
