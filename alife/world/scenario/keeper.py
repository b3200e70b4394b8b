"""The scripted keeper: it strokes and slaps by rule, as the hand does, a little late and not every time."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from alife.core.chance import generator
from alife.core.limits import TICKS_PER_SECOND
from alife.world.credit import Deed
from alife.world.scenario.finding import Act, Moment, find_creatures, recent_acts
from alife.world.scenario.script import Keeper
from alife.world.story import KEPT_TOUCHES
from alife.world.teaching import touch

if TYPE_CHECKING:
    from alife.world.simulation import Simulation

MAX_TOUCHES = 32  # at one look; in a greater crowd it picks at random
MOMENTS: dict[str, Moment] = {"before": "began", "after": "ended"}


def keep_watch(sim: Simulation, keeper: Keeper) -> None:
    if not (due := list(_due(sim, keeper))):
        return
    story, draws = sim.story, generator(sim.seed, "keeper", sim.tick).random(len(due))
    for index in draws.argsort()[: min((draws < keeper.reliability).sum(), MAX_TOUCHES)]:
        act, strength = due[index]
        life = sim.life_in(act.slot)
        touch(sim, life, strength, Deed.model_construct(verb=act.verb, thing=act.thing, began=act.began), serial=0)
        story.strokes += strength > 0
        story.slaps += strength < 0
        story.touches = [*story.touches, (life.id, strength)][-KEPT_TOUCHES:]


def _due(sim: Simulation, keeper: Keeper) -> Iterator[tuple[Act, float]]:
    """The actions whose moment to be judged has come, with the strength that each has earned."""
    slots, delay = find_creatures(sim, keeper.who, keeper.area), round(keeper.delay * TICKS_PER_SECOND)
    for moment, counted_from in MOMENTS.items():
        verbs = {rule.verb for rule in keeper.rules if rule.moment == moment}
        for act in recent_acts(sim, slots, verbs, counted_from, delay) if verbs else ():
            rule = next((rule for rule in keeper.rules if act.fits(sim, rule.verb, rule.thing, rule.gives)), None)
            if rule and rule.moment == moment and rule.strength:
                yield act, rule.strength
