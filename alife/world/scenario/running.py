"""The scripts' part of the tick. At each look one rule at most fires, so no loop of states can hold the tick up."""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING

from numpy.random import Generator

from alife.core.chance import generator
from alife.core.errors import AlifeError
from alife.core.limits import TICKS_PER_SECOND
from alife.world.scenario.keeper import keep_watch
from alife.world.scenario.obeying import obey, tell
from alife.world.scenario.orders import Order
from alife.world.scenario.readings import read
from alife.world.scenario.script import Rule, Stage
from alife.world.scenario.shifts import retabulate_effects
from alife.world.scenario.terms import LOOK_TICKS
from alife.world.storyteller.telling import check_hindsight, run_storyteller

if TYPE_CHECKING:
    from alife.world.simulation import Simulation


def begin_story(sim: Simulation) -> None:
    if sim.spec.scenario:
        sim.spec.scenario.check_raids(life.egg.genome.kind for life in sim.census.stock.values())
        _enter(sim, sim.spec.scenario.start, generator(sim.seed, "scenario", sim.tick))


def resume_story(sim: Simulation) -> None:
    """Bring the world into line with a story that was saved or copied."""
    stage = current_stage(sim)
    if len(sim.story.readings) != (len(stage.conditions) if stage else 0):
        raise AlifeError("the scenario's progress does not fit its script")
    check_hindsight(sim)
    if sim.story.shifts:
        retabulate_effects(sim)


def run_story(sim: Simulation) -> None:
    if not (sim.spec.keeper or sim.spec.scenario or sim.spec.storyteller) or sim.tick % LOOK_TICKS or not sim.tick:
        return
    if sim.spec.storyteller:
        run_storyteller(sim, sim.spec.storyteller)
    if sim.spec.keeper and sim.spec.keeper.reliability and not sim.story.keeper_away:
        keep_watch(sim, sim.spec.keeper)
    if (stage := current_stage(sim)) and not sim.story.outcome and (rule := _look(sim, stage)):
        rng = generator(sim.seed, "scenario", sim.tick)
        _obey_all(sim, rule.do, rng)
        if rule.go and not sim.story.outcome:
            _enter(sim, rule.go, rng)


def current_stage(sim: Simulation) -> Stage | None:
    return sim.spec.scenario.state(sim.story.state) if sim.spec.scenario and sim.story.state else None


def _look(sim: Simulation, stage: Stage) -> Rule | None:
    """Take the readings and tick off the goals. Returns the first rule that is due, marked as fired."""
    story = sim.story
    for index, condition in enumerate(stage.conditions):
        if index not in story.met:
            story.readings[index] = float(read(sim, condition, story.readings[index]))
            if index < len(stage.goals) and condition.holds(story.readings[index]):
                story.met.append(index)
    readings = islice(story.readings, len(stage.goals), None)
    for index, rule in enumerate(stage.rules):
        holding = [condition.holds(next(readings)) for condition in rule.when]
        if rule.every is None:
            ready = index not in story.fired
        else:
            ready = sim.tick - story.fired.get(index, story.entered) >= rule.every * TICKS_PER_SECOND
        if ready and all(holding):
            story.fired[index] = sim.tick
            return rule
    return None


def _enter(sim: Simulation, name: str, rng: Generator) -> None:
    assert sim.spec.scenario
    story, stage = sim.story, sim.spec.scenario.state(name)
    story.state, story.entered, story.met, story.fired = name, sim.tick, [], {}
    story.generation, story.gestures = sim.census.generation(), int(sim.sky.gestures)
    story.readings = [0.0] * len(stage.conditions)
    _obey_all(sim, stage.do, rng)


def _obey_all(sim: Simulation, orders: tuple[Order, ...], rng: Generator) -> None:
    """A command that the world cannot take, such as for want of open ground, is passed over with a word."""
    for order in orders:
        try:
            obey(sim, order, rng)
        except AlifeError as error:
            tell(sim, f"The scenario had to skip a command: {error}.")
