"""Which action a stroke or slap is for: a whole action on a thing, never the walk there."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from alife.brain.state import HAND, KEPT_EPISODES, SELF, Brain, Episode, Lesson
from alife.core.limits import MAX_ATTRIBUTES, TICKS_PER_SECOND
from alife.core.verbs import NO_VERB, VERBS
from alife.genetics.values import Model, Name, Subject
from alife.world.ecosystem import Ecosystem
from alife.world.spec.values import ThingVerb
from alife.world.state.census import Life
from alife.world.state.records import ACTING

FULL_TICKS = 4 * TICKS_PER_SECOND
GONE_TICKS = 20 * TICKS_PER_SECOND
AGAIN_TICKS = 3 * TICKS_PER_SECOND

When = Literal["about to", "doing", "just did"]


class Deed(Model):
    """An action on a thing, as the keeper can judge it."""

    verb: ThingVerb
    thing: Annotated[dict[Subject, Name], Field(max_length=MAX_ATTRIBUTES)]  # its attributes
    when: When = "just did"
    began: int = -1  # the tick when it was chosen, which tells it from others like it
    weight: Annotated[float, Field(gt=0, le=4)] = 1  # how surely feedback is for this


def credit(world: Ecosystem, life: Life) -> Deed | None:
    """The deed that feedback now would be credited to.

    A gesture hard on the heels of another repeats it. Otherwise a deed that ended in the last 4 s comes first, since
    keepers are late. Then comes the one that it is doing or about to do, and then an older one, fading to nothing at
    20 s. Once the keeper has judged something else, an older deed is out of reach.
    """
    brain = world.rows(life)[2]
    last, judged, current = last_episode(brain), _last_judged(brain), intention(world, life)
    if current and world.tick < brain.request.offered_until and brain.intent.sight.target == brain.request.offered:
        return current

    done = None if last is None else _deed(world, last, "just did", last.began)
    since = GONE_TICKS if last is None else world.tick - int(last.ended)
    if judged is not None and world.tick - judged.tick <= since:
        again = _deed(world, judged, "about to" if judged.strength < 0 else "just did", -1)
        if done and (done.verb, done.thing) != (again.verb, again.thing):
            done = None
        if done is None and world.tick - judged.tick <= AGAIN_TICKS:
            return current if current and (current.verb, current.thing) == (again.verb, again.thing) else again
    if done is None or since >= GONE_TICKS or (current and since > FULL_TICKS):
        return current
    return done.model_copy(update={"weight": min((GONE_TICKS - since) / (GONE_TICKS - FULL_TICKS), 1.0)})


def intention(world: Ecosystem, life: Life) -> Deed | None:
    """What it is doing to a thing, or is about to."""
    creature, _, brain = world.rows(life)
    intent = brain.intent
    if intent.verb == NO_VERB or intent.sight.target == SELF or intent.sight.count == 0:
        return None
    return _deed(world, intent, "doing" if creature.phase == ACTING else "about to", intent.began)


def _last_judged(brain: Brain) -> Lesson | None:
    lessons = brain.opinions.lessons[: brain.opinions.lesson_count]
    by_hand = np.flatnonzero(lessons["source"] == HAND)
    return lessons[by_hand[-1]] if len(by_hand) else None


def last_episode(brain: Brain) -> Episode | None:
    """The last thing that it did to a thing."""
    for back in range(1, min(int(brain.episode_count), KEPT_EPISODES) + 1):
        episode = brain.episodes[(brain.episode_count - back) % KEPT_EPISODES]
        if episode.sight.target != SELF and episode.sight.count:
            return episode
    return None


def _deed(world: Ecosystem, action: Episode | Lesson, when: When, began: int) -> Deed:
    thing = world.vocabulary.decode(action.sight.attributes[: action.sight.count])
    return Deed(verb=VERBS[action.verb], thing=thing, when=when, began=int(began))
