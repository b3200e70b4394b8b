"""Which action a stroke or slap is for: a whole action on a thing, never the walk there."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from alife.brain.state import KEPT_EPISODES, SELF, Brain, Episode
from alife.core.limits import MAX_ATTRIBUTES, TICKS_PER_SECOND
from alife.core.verbs import NO_VERB, THING_VERBS, VERBS
from alife.genetics.values import Model, Name, Subject, one_of
from alife.world.census import Life
from alife.world.state import ACTING

if TYPE_CHECKING:
    from alife.world.simulation import Simulation

FULL_TICKS = 4 * TICKS_PER_SECOND
GONE_TICKS = 20 * TICKS_PER_SECOND


class Deed(Model):
    """An action on a thing, as the keeper can judge it."""

    verb: Annotated[Name, one_of("verb", THING_VERBS)]
    thing: Annotated[dict[Subject, Name], Field(max_length=MAX_ATTRIBUTES)]  # its attributes
    when: Literal["about to", "doing", "just did"] = "just did"
    began: int = -1  # the tick when it was chosen, which tells it from others like it
    weight: Annotated[float, Field(gt=0, le=4)] = 1  # how surely feedback is for this


def credit(sim: Simulation, life: Life) -> Deed | None:
    """The deed that feedback now would be credited to.

    One that ended in the last 4 s comes first, since keepers are late. Then comes the one that it is
    doing or about to do, and then an older one, fading to nothing at 20 s.
    """
    creature, _, brain = sim.rows(life)
    last = last_episode(brain)
    since = GONE_TICKS if last is None else sim.tick - int(last.ended)
    intent = brain.intent
    if intent.verb != NO_VERB and intent.sight.target != SELF and intent.sight.count:
        offered = sim.tick < brain.request.offered_until and intent.sight.target == brain.request.offered
        if since > FULL_TICKS or offered:
            return _deed(sim, intent, "doing" if creature.phase == ACTING else "about to", 1)
    if last is None or since >= GONE_TICKS:
        return None
    return _deed(sim, last, "just did", min((GONE_TICKS - since) / (GONE_TICKS - FULL_TICKS), 1))


def last_episode(brain: Brain) -> Episode | None:
    """The last thing that it did to a thing."""
    for back in range(1, min(int(brain.episode_count), KEPT_EPISODES) + 1):
        episode = brain.episodes[(brain.episode_count - back) % KEPT_EPISODES]
        if episode.sight.target != SELF and episode.sight.count:
            return episode
    return None


def _deed(sim: Simulation, episode: Episode, when: Literal["about to", "doing", "just did"], weight: float) -> Deed:
    thing = sim.vocabulary.decode(episode.sight.attributes[: episode.sight.count])
    return Deed(verb=VERBS[episode.verb], thing=thing, when=when, began=int(episode.began), weight=weight)
