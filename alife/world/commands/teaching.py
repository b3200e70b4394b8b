"""The hand as a teacher: the commands that stroke, slap and undo."""

from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

from alife.body.state import SLAPPED, STROKED
from alife.brain.asking import pause_for
from alife.brain.obedience import dismiss
from alife.brain.opinions.rules import sentences
from alife.brain.room import LESSONS
from alife.brain.state import BY_HAND, CUED, HAND, SELF, UNBIDDEN, Sight
from alife.core.errors import AlifeError
from alife.core.limits import TICKS_PER_SECOND
from alife.core.maths import hypot
from alife.core.verbs import APPROACH, CARRY, COME, FETCH, NO_VERB, ON_SELF, VERB_TABLE, VERBS, with_object
from alife.core.vocabulary import AT_ONCE, KIND_SELF, NONE
from alife.genetics.values import Model
from alife.world.commands.bond import bond_change, bond_without
from alife.world.commands.credit import Deed, credit, last_episode, of_lesson, write_occasion
from alife.world.commands.keeping.conduct import mark, unfairness
from alife.world.commands.meanings import learn_from_gesture, restore_word, serial_of, word_sentence
from alife.world.ecosystem import Ecosystem
from alife.world.life.interventions import add_lesson, drop_lesson, feel, regrow
from alife.world.perception.description import describe
from alife.world.state.census import Life
from alife.world.state.diary import note
from alife.world.state.records import TAUGHT
from alife.world.state.tables import interrupt

OFFER_TICKS = 15 * TICKS_PER_SECOND
BREATHER = 20 * TICKS_PER_SECOND  # after a lesson, before it asks anything


class Taught(NamedTuple):
    """What came of a gesture, for one creature."""

    creature: int
    deed: Deed | None
    sentence: str
    word: str = ""  # one whose meaning it changed


class Touch(Model):
    """Stroke a creature (a strength up to 1) or slap it (down to -1), for a deed or else for what has the credit."""

    creature: int
    strength: Annotated[float, Field(ge=-1, le=1)]
    deed: Deed | None = None

    def apply(self, world: Ecosystem) -> Taught:
        life = world.life(self.creature)
        deed = (self.deed or credit(world, life)) if self.strength else None
        if self.strength > 0 and deed and (deed.verb, deed.thing.get("kind")) == ("flee", "hand"):
            deed = None  # that is comfort, and not praise for running away
        world.sky.gestures += deed is not None
        world.sky.namings += deed is None
        serial = serial_of(world)
        telling = self.strength and not (deed and deed.cued and _next_step(world, life, deed))  # of what a word means
        word = learn_from_gesture(world, life, deed, self.strength, serial, felt=True) if telling else ""
        kindness = self.strength
        if kindness < 0:
            kindness *= unfairness(world.rows(life)[1], world.state.diaries[life.slot], _about(world, deed))
        mark(world, life, kindness)
        touch(world, life, self.strength, deed, serial)
        follow_up(world, life, self.strength, deed)
        if deed is None:
            verb = "enjoys that" if self.strength > 0 else "flinches"
            return Taught(life.id, None, f"{life.name} {verb}, but has done nothing to learn from.", word)
        return Taught(life.id, deed, sentence_about(world, life, deed), word)


class Undo(Model):
    """Take back the hand's last lesson or naming, from everyone who had it."""

    def apply(self, world: Ecosystem) -> list[Taught]:
        order = world.state.order
        slots = np.repeat(order, world.state.brains["opinions"]["lesson_count"][order])  # of each lesson
        serials = world.storage.annexes.gather(world.state.brains, order, LESSONS)["serial"]
        named = [life for life in world.census.living.values() if life.earlier_words]
        if not (last := max([int(serials.max(initial=0)), *(life.earlier_words[-1].serial for life in named)])):
            raise AlifeError("there is no lesson to undo")
        undone = {}
        for life in named:
            while life.earlier_words and life.earlier_words[-1].serial == last:
                word = restore_word(world, life)
                undone[life.id] = Taught(life.id, None, word_sentence(world, life, word), word)
        for life in map(world.life_in, slots[serials == last]):
            _, _, brain = world.rows(life)
            index = brain.opinions.lessons["serial"][: brain.opinions.lesson_count].argmax()
            lesson = brain.opinions.lessons[index]
            deed, brain.bond = of_lesson(world.vocabulary, lesson), bond_without(float(brain.bond), lesson, world.tick)
            drop_lesson(world.state, life.slot, int(index))
            regrow(world.state, life.slot)
            undone[life.id] = Taught(life.id, deed, sentence_about(world, life, deed))
        for creature in undone:
            brain = world.rows(world.life(creature))[2]
            dismiss(brain)
            brain.prompt, brain.cue.weighed = BY_HAND, True
        return list(undone.values())


def touch(world: Ecosystem, life: Life, strength: float, deed: Deed | None, serial: int) -> None:
    """Stroke or slap for a deed, or for nothing. A lesson whose `serial` is 0 cannot be undone."""
    _, body, brain = world.rows(life)
    bonding = bond_change(brain, body, world.state.diaries[life.slot], strength, _about(world, deed))
    brain.bond += bonding
    feel(world.state, life.slot, STROKED if strength > 0 else SLAPPED, abs(strength))
    if strength < 0:
        body.asleep = False
    if deed is None:
        note(world.state, life.slot, TAUGHT, NO_VERB, KIND_SELF, SELF, strength)
        brain.prompt = BY_HAND
        return
    judge(world, life, deed, strength, serial, bonding)


def _about(world: Ecosystem, deed: Deed | None) -> tuple[int, int] | None:
    return (VERBS.index(deed.verb), world.vocabulary.encode(deed.thing)[0]) if deed else None


def judge(world: Ecosystem, life: Life, deed: Deed, strength: float, serial: int, bonding: float = 0) -> None:
    """Give a verdict on a deed. That stops it, if it is forbidden or was only being asked about."""
    intent = world.rows(life)[2].intent
    if (strength < 0 or deed.when == "asking") and intent.verb != NO_VERB and intent.began == deed.began:
        interrupt(world.state, life.slot)
    give_lesson(world, life, deed, strength, HAND, serial, bonding)


def follow_up(world: Ecosystem, life: Life, strength: float, deed: Deed | None) -> None:
    """Blame ends whatever it was told. Praise for a rough try at a trick moves it to try the next step (shaping)."""
    _, _, brain = world.rows(life)
    if strength < 0:
        dismiss(brain)
    elif strength > 0 and deed and (step := _next_step(world, life, deed)):
        invite(world, life, *step)
        brain.cue.after = AT_ONCE if world.tick < brain.cue.until else NONE
        if brain.intent.verb != NO_VERB and brain.intent.began == deed.began:
            interrupt(world.state, life.slot)


def _next_step(world: Ecosystem, life: Life, deed: Deed) -> tuple[int, int] | None:
    """The target and the verb that a deed is a rough try at, if any."""
    creature, _, brain = world.rows(life)
    request, episode = brain.request, last_episode(brain) if deed.when == "just did" else brain.intent
    if episode is None or episode.verb != VERBS.index(deed.verb):
        return None
    target = int(episode.sight.target)
    held_out = target == request.offered and world.tick < request.offered_at + 3 * OFFER_TICKS
    toy = target >= 0 and world.state.kinds[world.state.things[target].kind].accepts >> FETCH & 1
    thrown = held_out and toy and request.offered_verb in (NO_VERB, APPROACH, CARRY)
    suits = {COME: deed.thing.get("kind") == "hand", CARRY: thrown and creature.load != target, FETCH: thrown}
    verbs = [verb for verb, row in enumerate(VERB_TABLE) if deed.verb in row.shaped_from and suits.get(verb, True)]
    return (SELF if ON_SELF >> verbs[0] & 1 else target, verbs[0]) if verbs else None


def invite(world: Ecosystem, life: Life, target: int, verb: int) -> None:
    """Draw a creature's attention to a thing, and lean it toward a verb, if that is not NO_VERB."""
    _, _, brain = world.rows(life)
    request = brain.request
    request.offered, request.offered_verb = target, verb
    request.offered_at, request.offered_until = world.tick, world.tick + OFFER_TICKS
    brain.prompt, brain.question.until = BY_HAND, 0


def give_lesson(
    world: Ecosystem, life: Life, deed: Deed, strength: float, source: int, serial: int, bonding: float = 0
) -> None:
    _, _, brain = world.rows(life)
    episode, verb, vocabulary = world.state.workspaces[0].episode, VERBS.index(deed.verb), world.vocabulary
    sight, deed = episode.sight, _without_a_loop(world, life, deed)
    write_sight(sight, vocabulary.encode(deed.thing), brain.wiring.attributes)
    write_occasion(sight, episode.context, [(name, vocabulary.number(name)) for name in deed.occasion])
    episode.verb, episode.bidding = verb, CUED if deed.cued and deed.fact("word") else UNBIDDEN
    add_lesson(world.state, life.slot, float(strength), float(deed.weight), source)
    world.population.fit(life)
    regrow(world.state, life.slot)
    lesson = brain.opinions.lessons[brain.opinions.lesson_count - 1]
    lesson.serial, lesson.bonding = serial, bonding
    note(world.state, life.slot, TAUGHT, verb, sight.attributes[0], SELF, strength)
    question, brain.prompt = brain.question, BY_HAND
    question.until = question.ignored = 0
    if serial:
        question.next_at = world.tick + (pause_for(brain) if deed.when == "asking" else BREATHER)


def _without_a_loop(world: Ecosystem, life: Life, deed: Deed) -> Deed:
    """A trick that is done twice over is the same step again, and not one that follows itself."""
    if deed.fact("after") != deed.verb or not (deed.cued or VERB_TABLE[VERBS.index(deed.verb)].trick):
        return deed
    opinions = world.rows(life)[2].opinions
    lessons = opinions.lessons[: opinions.lesson_count]
    earlier = (of_lesson(world.vocabulary, one) for one in lessons[lessons["verb"] == VERBS.index(deed.verb)][::-1])
    steps = (one.fact("after") for one in earlier if one.fact("word") == deed.fact("word"))
    return deed.on(deed.cued, after=next(steps, "nothing" * deed.cued))


def write_sight(sight: Sight, inputs: list[int], limit: int, target: int = 0) -> None:
    """Fill a sight with as many inputs as an attribute lobe takes in."""
    sight.attributes[:] = 0
    sight.target, sight.count, sight.place = target, min(len(inputs), limit), NONE
    sight.attributes[: sight.count] = inputs[: sight.count]


def sentence_about(world: Ecosystem, life: Life, deed: Deed) -> str:
    thoughts = sentences(world.rows(life)[2].opinions, world.vocabulary)
    if thought := thoughts.get((deed.verb, deed.thing.get("kind", "thing"))):
        return f"{life.name} now thinks: {thought}."
    return f"{life.name} has no opinion on whether to {with_object(deed.verb, describe(deed.thing))}."


def awake_near(world: Ecosystem, x: float, y: float, radius: float) -> list[Life]:
    state = world.state
    near = hypot(state.creatures["x"][state.order] - x, state.creatures["y"][state.order] - y) <= radius
    return [world.life_in(slot) for slot in state.order[near & ~state.bodies["asleep"][state.order]]]
