"""Carries out a script's commands. They follow from the world's state, so they are not logged: a replay redoes them."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from numpy.random import Generator

from alife.body.state import FIXED_CHEMICALS
from alife.core.limits import MAX_THINGS
from alife.world.events import ColdSnap, Glut, Outbreak, Raid, SetWeather
from alife.world.land import open_ground, survey_land
from alife.world.scenario import orders as do
from alife.world.scenario.finding import find_creatures, find_things
from alife.world.scenario.shifts import retabulate_effects
from alife.world.scenario.terms import details, shapes_land
from alife.world.state import REMOVED
from alife.world.story import KEPT_MESSAGES
from alife.world.things import add_thing

if TYPE_CHECKING:
    from alife.world.simulation import Simulation

MAX_OF_A_KIND = 2_000  # a script places no more of a kind while the world holds this many
MAX_RAIDERS = 50  # in the world at once


def obey(sim: Simulation, order: do.Order, rng: Generator) -> None:
    story = sim.story
    match order:
        case do.Tell():
            tell(sim, order.tell)
        case do.Win():
            story.outcome, story.verdict = "won", order.win
        case do.Lose():
            story.outcome, story.verdict = "lost", order.lose
        case do.CallKeeper():
            story.keeper_away = not order.keeper
        case do.Scatter():
            _scatter(sim, order, rng)
        case do.Clear():
            _clear(sim, order)
        case do.Dose():
            level, slots = sim.state.bodies["level"], find_creatures(sim, order.who)
            place = [*FIXED_CHEMICALS, *sim.chemicals].index(order.inject)
            level[slots, place] = np.clip(level[slots, place] + order.amount, 0, 1)
        case do.Shift():
            values = len(set(sim.spec.kinds[order.shift].attributes[order.attribute]))
            step = int(rng.integers(1, values)) if order.by == "random" else 1
            shifts = story.shifts.setdefault(order.shift, {})
            shifts[order.attribute] = (shifts.get(order.attribute, 0) + step) % values
            retabulate_effects(sim)
        case do.Raiders():
            if (room := MAX_RAIDERS - count_raiders(sim)) > 0:
                Raid(count=min(order.raid, room), minutes=order.minutes).apply(sim)
        case do.Chill():
            ColdSnap(degrees=order.cold_snap, minutes=order.minutes).apply(sim)
        case do.Plenty():
            Glut(growth=order.glut, minutes=order.minutes).apply(sim)
        case do.Weather():
            SetWeather(weather=order.weather, minutes=order.minutes).apply(sim)
        case do.Sickness():
            Outbreak(count=order.outbreak).apply(sim)
        case _:
            raise NotImplementedError(order)


def tell(sim: Simulation, text: str) -> None:
    sim.story.messages = [*sim.story.messages, (sim.tick, text)][-KEPT_MESSAGES:]


def count_raiders(sim: Simulation) -> int:
    return int((sim.state.creatures["leaves_at"][sim.state.order] > 0).sum())


def _scatter(sim: Simulation, order: do.Scatter, rng: Generator) -> None:
    kind = order.place["kind"]
    room = min(
        MAX_OF_A_KIND - len(find_things(sim, {"kind": kind})), MAX_THINGS - (sim.state.things["kind"] != REMOVED).sum()
    )
    for _ in range(min(order.count, room)):
        add_thing(sim, kind, details(order.place), *open_ground(sim, order.area, rng), rng)


def _clear(sim: Simulation, order: do.Clear) -> None:
    """They vanish as a gift does, all at once: whoever is on the way to one finds it gone."""
    things, found = sim.state.things, find_things(sim, order.remove, order.area)
    things["kind"][found], things["portions"][found], things["regrown_at"][found] = REMOVED, 0, 0
    if len(found) and shapes_land(sim.spec, order.remove):
        survey_land(sim)
