"""The scripts' part of the tick. At each look one rule at most fires, so no loop of states can hold the tick up."""

from itertools import islice

from numpy.random import Generator

from alife.core.errors import AlifeError
from alife.core.limits import TICKS_PER_SECOND
from alife.core.rng import generator
from alife.world.commands.shifts import retabulate_effects
from alife.world.ecosystem import Ecosystem
from alife.world.scenario.auto_trainer import keep_watch
from alife.world.scenario.executor import obey, tell
from alife.world.scenario.readings import read
from alife.world.spec.orders import Order
from alife.world.spec.script import Rule, Stage
from alife.world.spec.terms import LOOK_TICKS


def begin_story(world: Ecosystem) -> None:
    if world.spec.scenario:
        world.spec.scenario.check_raids(life.egg.genome.kind for life in world.census.stock.values())
        _enter(world, world.spec.scenario.start, generator(world.seed, "scenario", world.tick))


def resume_story(world: Ecosystem) -> None:
    """Bring the world into line with a story that was saved or copied."""
    stage = current_stage(world)
    if len(world.story.readings) != (len(stage.conditions) if stage else 0):
        raise AlifeError("the scenario's progress does not fit its script")
    if world.story.shifts:
        retabulate_effects(world)


def run_story(world: Ecosystem) -> None:
    if not (world.spec.keeper or world.spec.scenario) or world.tick % LOOK_TICKS or not world.tick:
        return
    if world.spec.keeper and world.spec.keeper.reliability and not world.story.keeper_away:
        keep_watch(world, world.spec.keeper)
    if (stage := current_stage(world)) and not world.story.outcome and (rule := _look(world, stage)):
        rng = generator(world.seed, "scenario", world.tick)
        _obey_all(world, rule.do, rng)
        if rule.go and not world.story.outcome:
            _enter(world, rule.go, rng)


def current_stage(world: Ecosystem) -> Stage | None:
    return world.spec.scenario.state(world.story.state) if world.spec.scenario and world.story.state else None


def _look(world: Ecosystem, stage: Stage) -> Rule | None:
    """Take the readings and tick off the goals. Returns the first rule that is due, marked as fired."""
    story = world.story
    for index, condition in enumerate(stage.conditions):
        if index not in story.met:
            story.readings[index] = float(read(world, condition, story.readings[index]))
            if index < len(stage.goals) and condition.holds(story.readings[index]):
                story.met.append(index)
    readings = islice(story.readings, len(stage.goals), None)
    for index, rule in enumerate(stage.rules):
        holding = [condition.holds(next(readings)) for condition in rule.when]
        if rule.every is None:
            ready = index not in story.fired
        else:
            ready = world.tick - story.fired.get(index, story.entered) >= rule.every * TICKS_PER_SECOND
        if ready and all(holding):
            story.fired[index] = world.tick
            return rule
    return None


def _enter(world: Ecosystem, name: str, rng: Generator) -> None:
    assert world.spec.scenario
    story, stage = world.story, world.spec.scenario.state(name)
    story.state, story.entered, story.met, story.fired = name, world.tick, [], {}
    story.generation, story.gestures = world.census.generation(), int(world.sky.gestures)
    story.readings = [0.0] * len(stage.conditions)
    _obey_all(world, stage.do, rng)


def _obey_all(world: Ecosystem, orders: tuple[Order, ...], rng: Generator) -> None:
    """A command that the world cannot take, such as for want of open ground, is passed over with a word."""
    for order in orders:
        try:
            obey(world, order, rng)
        except AlifeError as error:
            tell(world, f"The scenario had to skip a command: {error}.")
