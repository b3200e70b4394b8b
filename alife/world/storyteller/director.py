"""The storyteller's part of the tick. Once a turn it searches ahead, and brings about the first event of its line."""

import math
from typing import NamedTuple

import numpy as np

from alife.core.errors import AlifeError
from alife.core.limits import TICK
from alife.core.rng import generator
from alife.genetics.values import Model
from alife.world.ecosystem import Ecosystem
from alife.world.scenario.executor import obey, tell
from alife.world.spec.orders import Chill, Order, Plenty, Raiders
from alife.world.spec.storyteller import Difficulty, Storyteller, chosen_difficulty
from alife.world.state.story import Hindsight
from alife.world.storyteller.forecast import (
    EVENT_TICKS,
    FEATURES,
    LEARNT,
    STEP_TICKS,
    TURN_TICKS,
    Forecaster,
    Outlook,
    chance_within,
    learn,
    outlook_now,
    weights_by_now,
)
from alife.world.storyteller.search import DEPTH, float_search
from alife.world.storyteller.wellbeing import GLANCE_TICKS, Vitals, take_vitals

TOLERANCE = 0.05  # the risk that any line may run; the search allows more only if none is as safe
PULL = 0.5  # the part of the risk that is distance from the band, which still tells lines apart when all will miss it
FORMER_SHAPES = [(15, 15), (15, 8)]  # of the sums in a save from when the forecast stepped by whole turns
OMENS = {
    "raid": "Prowlers are coming down from the hills.",
    "cold snap": "A cold wind is rising.",
    "glut": "Everything is coming into fruit.",
}


class Prospect(NamedTuple):
    """Where some turns lead."""

    outlook: Outlook
    risk: float  # what they add to a whole line's, which runs from 0 to 1


class SetDifficulty(Model):
    """Turn the storyteller on, or off."""

    difficulty: Difficulty

    def apply(self, world: Ecosystem) -> None:
        world.story.difficulty = chosen_difficulty(self.difficulty, world.spec.storyteller)


def run_storyteller(world: Ecosystem, teller: Storyteller) -> None:
    if world.tick % GLANCE_TICKS or not world.tick:
        return
    story, vitals = world.story, take_vitals(world)
    story.wellbeing = vitals.wellbeing
    if world.tick % STEP_TICKS:
        return
    if story.hindsight.features and vitals.numbers:
        learn(story.hindsight, vitals)
    story.hindsight.features = []
    if not world.tick % TURN_TICKS:
        story.plan = []
    if story.difficulty and story.difficulty != "off" and vitals.numbers:
        forecaster = Forecaster(world, weights_by_now(story.hindsight))
        if not world.tick % TURN_TICKS:
            _take_turn(world, teller, forecaster, vitals, teller.band_at(story.difficulty))
        story.hindsight.features = forecaster.features(outlook_now(world, vitals)).tolist()


def _take_turn(
    world: Ecosystem, teller: Storyteller, forecaster: Forecaster, vitals: Vitals, band: tuple[float, float]
) -> None:
    def after(prospect: Prospect, event: str) -> Prospect:
        steps = forecaster.turn(prospect.outlook, event)
        risk = math.fsum(risk_of(step, band) for step in steps) / len(steps)
        return Prospect(steps[-1], prospect.risk + risk / DEPTH)

    now, rng = Prospect(outlook_now(world, vitals), 0), generator(world.seed, "story", world.tick)
    events = [event for event in teller.events() if event != "raid" or world.census.colony_of("prowler") is not None]
    line = float_search(now, events, after, lambda prospect: prospect.risk, (0, TOLERANCE), rng)
    for event in line:
        now = after(now, event)
        world.story.plan.append((event, now.outlook.vitals.wellbeing))
    bring_about(world, teller, line[0])


def risk_of(outlook: Outlook, band: tuple[float, float]) -> float:
    """From 0 to 1: how likely well-being is to be out of the band, and how far out it is expected to be."""
    distance = max(band[0] - outlook.vitals.wellbeing, outlook.vitals.wellbeing - band[1], 0)
    return (1 - PULL) * (1 - chance_within(outlook, band)) + PULL * distance


def bring_about(world: Ecosystem, teller: Storyteller, event: str) -> None:
    order: Order
    minutes = EVENT_TICKS * TICK / 60
    if event == "raid":
        order = Raiders(raid=teller.raid, minutes=minutes)
    elif event == "cold snap":
        order = Chill(cold_snap=teller.cold_snap, minutes=minutes)
    elif event == "glut":
        order = Plenty(glut=teller.glut, minutes=minutes)
    else:
        return
    obey(world, order, generator(world.seed, "story", world.tick))
    tell(world, OMENS[event])


def check_hindsight(world: Ecosystem) -> None:
    """Refuse a saved model of the wrong shape, and start afresh from one of the former shape."""
    hindsight, size = world.story.hindsight, len(FEATURES)
    shapes = [np.array(part, object).shape for part in (hindsight.features, hindsight.gram, hindsight.errors)]
    if shapes[1:] == FORMER_SHAPES or shapes == [FORMER_SHAPES[0][:1], (0,), (0,)]:
        world.story.hindsight = Hindsight()
    elif shapes[0] not in ((0,), (size,)) or shapes[1:] not in (
        [(0,), (0,)],
        [(size, size), (size, len(LEARNT))],
    ):
        raise AlifeError("the storyteller's forecasts are damaged")
