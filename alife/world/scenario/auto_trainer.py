"""The scripted keeper: it strokes and slaps by rule, as the hand does, a little late and not every time."""

from collections.abc import Iterator

from alife.core.limits import TICKS_PER_SECOND
from alife.core.rng import generator
from alife.world.commands.credit import Deed
from alife.world.commands.teaching import touch
from alife.world.ecosystem import Ecosystem
from alife.world.scenario.queries import Act, Moment, find_creatures, recent_acts
from alife.world.spec.script import Keeper
from alife.world.state.story import KEPT_TOUCHES

MAX_TOUCHES = 32  # at one look; in a greater crowd it picks at random
MOMENTS: dict[str, Moment] = {"before": "began", "after": "ended"}


def keep_watch(world: Ecosystem, keeper: Keeper) -> None:
    if not (due := list(_due(world, keeper))):
        return
    story, draws = world.story, generator(world.seed, "keeper", world.tick).random(len(due))
    for index in draws.argsort()[: min((draws < keeper.reliability).sum(), MAX_TOUCHES)]:
        act, strength = due[index]
        life = world.life_in(act.slot)
        touch(world, life, strength, Deed.model_construct(verb=act.verb, thing=act.thing, began=act.began), serial=0)
        story.strokes += strength > 0
        story.slaps += strength < 0
        story.touches = [*story.touches, (life.id, strength)][-KEPT_TOUCHES:]


def _due(world: Ecosystem, keeper: Keeper) -> Iterator[tuple[Act, float]]:
    """The actions whose moment to be judged has come, with the strength that each has earned."""
    slots, delay = find_creatures(world, keeper.who, keeper.area), round(keeper.delay * TICKS_PER_SECOND)
    for moment, counted_from in MOMENTS.items():
        verbs = {rule.verb for rule in keeper.rules if rule.moment == moment}
        for act in recent_acts(world, slots, verbs, counted_from, delay) if verbs else ():
            rule = next((rule for rule in keeper.rules if act.fits(world, rule.verb, rule.thing, rule.gives)), None)
            if rule and rule.moment == moment and rule.strength:
                yield act, rule.strength
