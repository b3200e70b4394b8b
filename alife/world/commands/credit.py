"""Which action a stroke or slap is for: a whole action, on a thing or as a trick, and never the walk there."""

from collections.abc import Iterable
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from alife.brain.state import (
    CUED,
    INVITED,
    KEPT_EPISODES,
    MAX_CONTEXT,
    SELF,
    UNBIDDEN,
    WATCHING,
    Brain,
    Context,
    Episode,
    Lesson,
    Sight,
)
from alife.brain.words import FIRM, evidence, find_word
from alife.core.limits import MAX_ATTRIBUTES, TICKS_PER_SECOND
from alife.core.verbs import ASK, IS_TRICK, NO_VERB, REST, VERBS
from alife.core.vocabulary import AT_ONCE, FIRST_VERB, KIND_SELF, NEVER, NONE, Vocabulary
from alife.genetics.values import Input, Model, Name, Subject
from alife.world.ecosystem import Ecosystem
from alife.world.spec.values import DeedVerb
from alife.world.state.census import Life
from alife.world.state.records import ACTING

FULL_TICKS = 4 * TICKS_PER_SECOND
GONE_TICKS = 20 * TICKS_PER_SECOND
AGAIN_TICKS = 3 * TICKS_PER_SECOND
ITSELF = {"kind": "self"}  # what a trick is done to

When = Literal["about to", "doing", "just did", "asking"]


class Deed(Model):
    """An action, as the keeper can judge it."""

    verb: DeedVerb
    thing: Annotated[dict[Subject, Name], Field(max_length=MAX_ATTRIBUTES)] = ITSELF  # its attributes
    occasion: tuple[Input, ...] = ()  # facts such as `time=night`
    cued: bool = False  # the word among those was a signal for it
    when: When = "just did"
    began: int = -1  # the tick when it was chosen, which tells it from others like it
    weight: Annotated[float, Field(gt=0, le=4)] = 1  # how surely feedback is for this

    def fact(self, subject: str) -> str:
        return next((name[len(subject) + 1 :] for name in self.occasion if name.startswith(f"{subject}=")), "")

    def on(self, cued: bool, **facts: str) -> "Deed":
        """With some facts of its occasion changed, or left out where the new value is empty."""
        kept = [name for name in self.occasion if name.partition("=")[0] not in facts]
        added = [f"{subject}={value}" for subject, value in facts.items() if value]
        return self.model_copy(update={"occasion": (*kept, *added), "cued": bool(cued)})


def credit(world: Ecosystem, life: Life) -> Deed | None:
    """The deed that feedback now would be credited to.

    What it is asking about, or was bidden to do, comes first. A gesture hard on the heels of another repeats it. Then
    comes a deed that ended in the last 4 s, since keepers are late; then the one that it is doing or about to do; and
    then an older one, fading to nothing at 20 s. Once the keeper has judged something else, that is out of reach.
    """
    brain = world.rows(life)[2]
    last, judged, current = last_episode(brain), last_lesson(brain), intention(world, life)
    since = GONE_TICKS if last is None else world.tick - int(last.ended)
    unconsidered = judged is not None and brain.thought < judged.tick == brain.request.offered_at
    if current and not unconsidered and (current.when == "asking" or _has_the_floor(world, brain, current, since)):
        return current

    done = None if last is None else _of_episode(world, brain, last, "just did")
    if judged is not None and world.tick - judged.tick <= since:
        again = of_lesson(world.vocabulary, judged, "about to" if judged.strength < 0 else "just did")
        if done and ((done.verb, done.thing) != (again.verb, again.thing) or unconsidered):
            done = None
        if done is None and world.tick - judged.tick <= AGAIN_TICKS:
            same = current and (current.verb, current.thing) == (again.verb, again.thing) and not unconsidered
            return current if same else again
    idle = current and current.verb == "rest" and brain.cue.heard < max(current.began, 1)
    if done is None or since >= GONE_TICKS or (current and since > FULL_TICKS and not idle):
        return current
    return done.model_copy(update={"weight": min((GONE_TICKS - since) / (GONE_TICKS - FULL_TICKS), 1.0)})


def _has_the_floor(world: Ecosystem, brain: Brain, current: Deed, since: int) -> bool:
    """Whether what it is about now outranks a deed that it has only just finished."""
    intent, request = brain.intent, brain.request
    if world.tick < request.offered_until and SELF != intent.sight.target == request.offered:
        return True
    begun = current.when == "doing" and IS_TRICK[intent.verb]
    return intent.bidding == INVITED or (
        intent.bidding != UNBIDDEN and (begun or world.tick - brain.cue.heard <= since)
    )


def intention(world: Ecosystem, life: Life) -> Deed | None:
    """What it is doing, or is about to. A trick that nobody asked for, or a rest, counts only once it has begun."""
    creature, body, brain = world.rows(life)
    intent, acting = brain.intent, creature.phase == ACTING
    if intent.verb == NO_VERB or intent.sight.count == 0 or body.asleep:
        return None
    if intent.sight.target == SELF and not (IS_TRICK[intent.verb] or intent.verb == REST):
        return None
    if intent.sight.target == SELF and not acting and intent.bidding == UNBIDDEN:
        return None
    return _of_episode(world, brain, intent, "doing" if acting else "about to")


def last_lesson(brain: Brain) -> Lesson | None:
    """The last that it had from the hand."""
    lessons = brain.opinions.lessons[: brain.opinions.lesson_count]
    by_hand = np.flatnonzero(lessons["source"] != WATCHING)
    return lessons[by_hand[-1]] if len(by_hand) else None


def last_episode(brain: Brain) -> Episode | None:
    """The last thing that it did to a thing, or its last trick."""
    for back in range(1, min(int(brain.episode_count), KEPT_EPISODES) + 1):
        episode = brain.episodes[(brain.episode_count - back) % KEPT_EPISODES]
        if (episode.sight.target != SELF or IS_TRICK[episode.verb]) and episode.sight.count:
            return episode
    return None


def of_lesson(vocabulary: Vocabulary, lesson: Lesson, when: When = "just did") -> Deed:
    thing = vocabulary.decode(lesson.sight.attributes[: lesson.sight.count])
    occasion = facts_of(vocabulary, lesson.sight, lesson.context)
    return Deed.model_construct(
        verb=VERBS[lesson.verb], thing=thing, occasion=occasion, cued=bool(lesson.cued), when=when
    )


def _of_episode(world: Ecosystem, brain: Brain, episode: Episode, when: When) -> Deed:
    vocabulary, cue, verb = world.vocabulary, brain.cue, int(episode.verb)
    thing = vocabulary.decode(episode.sight.attributes[: episode.sight.count])
    occasion = facts_of(vocabulary, episode.sight, episode.context)
    if verb == ASK:
        verb, when = int(brain.question.verb), "asking"
    deed = Deed.model_construct(verb=VERBS[verb], thing=thing, occasion=occasion, when=when, began=int(episode.began))
    latest = episode.context.cue == cue.word
    if (
        world.tick < cue.until
        and IS_TRICK[verb]
        and episode.bidding != CUED
        and meaning_of(brain, cue.word) == FIRST_VERB + verb
    ):
        return deed.on(True, word=vocabulary.value(cue.word), after=vocabulary.value(AT_ONCE))  # named in the act
    followed = episode.began >= cue.heard and (when == "just did" or world.tick - cue.heard > FULL_TICKS)
    signalled = episode.bidding != UNBIDDEN or (latest and (followed or brain.request.offered_at >= cue.heard))
    return deed.on(bool(signalled) and is_signal(world, brain, deed, int(episode.context.cue)))


def is_signal(world: Ecosystem, brain: Brain, deed: Deed, word: int) -> bool:
    """Whether a word before a deed can be its cue. One that is firmly the name of the thing or the verb only asks."""
    if word == NONE or (place := find_word(brain.lexicon, word)) < 0:
        return word != NONE
    known, verb, lessons = brain.lexicon.words[place], VERBS.index(deed.verb), brain.opinions.lessons
    parts = [*world.vocabulary.lookup(deed.thing), NEVER if IS_TRICK[verb] else FIRST_VERB + verb]
    if known.meaning == NEVER or known.meaning not in parts or evidence(known, known.meaning) < FIRM:
        return True
    lessons = lessons[: brain.opinions.lesson_count]
    return bool((lessons["cued"] & (lessons["verb"] == verb) & (lessons["context"]["cue"] == word)).any())


def meaning_of(brain: Brain, word: int) -> int:
    place = find_word(brain.lexicon, word)
    return NEVER if place < 0 else int(brain.lexicon.words[place].meaning)


def facts_of(vocabulary: Vocabulary, sight: Sight, context: Context) -> tuple[str, ...]:
    """An occasion, by name."""
    felt = [number for number in context.inputs[: context.count].tolist() if number < KIND_SELF]
    numbers = (*felt, context.cue, context.after, context.load, sight.place)
    return tuple(vocabulary.names[number] for number in numbers if number > NEVER)


def write_occasion(sight: Sight, context: Context, facts: Iterable[tuple[str, int]]) -> None:
    """The reverse, from each fact's name and number."""
    single, felt = {}, []
    for name, number in facts:
        if name.partition("=")[0] in ("word", "after", "holding", "near"):
            single[name.partition("=")[0]] = number
        else:
            felt.append(number)
    context.inputs[:], context.count = 0, min(len(felt), MAX_CONTEXT)
    context.inputs[: context.count] = felt[:MAX_CONTEXT]
    context.cue, context.after, context.load = (single.get(subject, NONE) for subject in ("word", "after", "holding"))
    sight.place = single.get("near", NONE)
