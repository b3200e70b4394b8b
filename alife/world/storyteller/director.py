"""The storyteller's part of the tick. Once a turn it searches ahead, and brings about the first event of its line."""

import numpy as np

from alife.core.errors import AlifeError
from alife.core.limits import TICK
from alife.core.rng import generator
from alife.genetics.values import Model
from alife.world.ecosystem import Ecosystem
from alife.world.scenario.executor import obey, tell
from alife.world.spec.orders import Chill, Order, Plenty, Raiders
from alife.world.spec.storyteller import Difficulty, Storyteller, chosen_difficulty
from alife.world.storyteller.forecast import (
    EVENT_TICKS,
    FEATURES,
    LEARNT,
    TURN_TICKS,
    Forecaster,
    learn,
    outlook_now,
    weights_by_now,
)
from alife.world.storyteller.search import float_search
from alife.world.storyteller.wellbeing import GLANCE_TICKS, Vitals, take_vitals

AIM = 0.4, 0.8  # the part of the band that the search tries first: estimates err, mostly on the hopeful side
OMENS = {
    "raid": "Prowlers are coming down from the hills.",
    "cold snap": "A cold wind is rising.",
    "glut": "Everything is coming into fruit.",
}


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
    if world.tick % TURN_TICKS:
        return
    if story.hindsight.features and vitals.numbers:
        learn(story.hindsight, vitals)
    story.hindsight.features, story.plan = [], []
    if story.difficulty and story.difficulty != "off" and vitals.numbers:
        _take_turn(world, teller, vitals, teller.band_at(story.difficulty))


def _take_turn(world: Ecosystem, teller: Storyteller, vitals: Vitals, band: tuple[float, float]) -> None:
    story, rng, width = world.story, generator(world.seed, "story", world.tick), band[1] - band[0]
    forecaster, now = Forecaster(world, weights_by_now(story.hindsight)), outlook_now(world, vitals)
    events = [event for event in teller.events() if event != "raid" or world.census.colony_of("prowler") is not None]
    aim = band[0] + AIM[0] * width, band[0] + AIM[1] * width
    line = float_search(now, events, forecaster.after, lambda outlook: outlook.vitals.wellbeing, aim, rng)
    story.hindsight.features = forecaster.features(forecaster.with_event(now, line[0])).tolist()
    for event in line:
        now = forecaster.after(now, event)
        story.plan.append((event, now.vitals.wellbeing))
    bring_about(world, teller, line[0])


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
    """Refuse a saved model of the wrong shape."""
    hindsight, size = world.story.hindsight, len(FEATURES)
    shapes = [np.array(part, object).shape for part in (hindsight.features, hindsight.gram, hindsight.errors)]
    if shapes[0] not in ((0,), (size,)) or shapes[1:] not in (
        [(0,), (0,)],
        [(size, size), (size, len(LEARNT))],
    ):
        raise AlifeError("the storyteller's forecasts are damaged")
