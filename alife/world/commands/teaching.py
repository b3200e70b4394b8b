"""The hand as a teacher: the commands that stroke, slap, offer, show and undo."""

from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

from alife.body.state import SLAPPED, STROKED
from alife.brain.opinions.rules import sentences
from alife.brain.state import BY_HAND, HAND, LESSONS, SELF, SHOWN, Sight
from alife.core.errors import AlifeError
from alife.core.limits import TICKS_PER_SECOND
from alife.core.maths import hypot
from alife.core.verbs import NO_VERB, VERBS, with_object
from alife.core.vocabulary import KIND_SELF
from alife.genetics.values import Model
from alife.world.commands.bond import bond_change, bond_without
from alife.world.commands.credit import Deed, credit
from alife.world.ecosystem import Ecosystem
from alife.world.environment.things import thing_attributes
from alife.world.life.interventions import add_lesson, drop_lesson, feel, regrow
from alife.world.perception.description import describe
from alife.world.spec.values import ThingVerb
from alife.world.state.census import Life
from alife.world.state.diary import note
from alife.world.state.kinds import kinds_of
from alife.world.state.records import TAUGHT
from alife.world.state.tables import interrupt

OFFER_TICKS = 15 * TICKS_PER_SECOND
SHOWN_WEIGHT = 2.0
AUDIENCE = 8.0  # how near a creature must be to see what the hand does


class Taught(NamedTuple):
    """What came of a gesture, for one creature."""

    creature: int
    deed: Deed | None
    sentence: str


class Touch(Model):
    """Stroke a creature (a strength up to 1) or slap it (down to -1), for a deed or else for what has the credit."""

    creature: int
    strength: Annotated[float, Field(ge=-1, le=1)]
    deed: Deed | None = None

    def apply(self, world: Ecosystem) -> Taught:
        life = world.life(self.creature)
        deed = (self.deed or credit(world, life)) if self.strength else None
        world.sky.gestures += deed is not None
        touch(world, life, self.strength, deed, world.sky.gestures)
        if deed is None:
            verb = "enjoys that" if self.strength > 0 else "flinches"
            return Taught(life.id, None, f"{life.name} {verb}, but has done nothing to learn from.")
        return Taught(life.id, deed, sentence_about(world, life, deed))


class Undo(Model):
    """Take back the hand's last lesson, from everyone who had it."""

    def apply(self, world: Ecosystem) -> list[Taught]:
        order = world.state.order
        slots = np.repeat(order, world.state.brains["opinions"]["lesson_count"][order])  # of each lesson
        serials = world.storage.annexes.gather(world.state.brains, order, LESSONS)["serial"]
        if not serials.any():
            raise AlifeError("there is no lesson to undo")
        undone = []
        for life in map(world.life_in, slots[serials == serials.max()]):
            _, _, brain = world.rows(life)
            index = brain.opinions.lessons["serial"][: brain.opinions.lesson_count].argmax()
            lesson = brain.opinions.lessons[index]
            deed = Deed(
                verb=VERBS[lesson.verb], thing=world.vocabulary.decode(lesson.sight.attributes[: lesson.sight.count])
            )
            brain.bond = bond_without(float(brain.bond), lesson, world.tick)
            drop_lesson(world.state, life.slot, int(index))
            regrow(world.state, life.slot)
            brain.prompt = BY_HAND
            undone.append(Taught(life.id, deed, sentence_about(world, life, deed)))
        return undone


class Offer(Model):
    """Hold a thing out to a creature, inviting a verb: by default, the first that its kind lists."""

    creature: int
    thing: int
    verb: ThingVerb | None = None

    def apply(self, world: Ecosystem) -> None:
        life = world.life(self.creature)
        _invite(world, life, self.thing, _verb_for(world, self.thing, self.verb))


class Show(Model):
    """Do a verb to a thing with the hand. Those who see it take it as a strong lesson, and are moved to copy it."""

    thing: int
    verb: ThingVerb | None = None

    def apply(self, world: Ecosystem) -> list[Taught]:
        verb = _verb_for(world, self.thing, self.verb)
        deed = Deed(verb=verb, thing=thing_attributes(world.storage, self.thing), weight=SHOWN_WEIGHT)
        thing = world.state.things[self.thing]
        world.sky.gestures += 1
        taught = []
        for life in awake_near(world, float(thing.x), float(thing.y), AUDIENCE):
            _invite(world, life, self.thing, verb)
            give_lesson(world, life, deed, 1.0, SHOWN, world.sky.gestures)
            taught.append(Taught(life.id, deed, sentence_about(world, life, deed)))
        return taught


def touch(world: Ecosystem, life: Life, strength: float, deed: Deed | None, serial: int) -> None:
    """Stroke or slap for a deed, or for nothing. A lesson whose `serial` is 0 cannot be undone."""
    _, body, brain = world.rows(life)
    about = (VERBS.index(deed.verb), world.vocabulary.encode(deed.thing)[0]) if deed else None
    bonding = bond_change(brain, body, world.state.diaries[life.slot], strength, about)
    brain.bond += bonding
    feel(world.state, life.slot, STROKED if strength > 0 else SLAPPED, abs(strength))
    if strength < 0:
        body.asleep = False
    if deed is None:
        note(world.state, life.slot, TAUGHT, NO_VERB, KIND_SELF, SELF, strength)
        brain.prompt = BY_HAND
        return
    if strength < 0 and brain.intent.verb != NO_VERB and brain.intent.began == deed.began:
        interrupt(world.state, life.slot)
    give_lesson(world, life, deed, strength, HAND, serial, bonding)


def give_lesson(
    world: Ecosystem, life: Life, deed: Deed, strength: float, source: int, serial: int, bonding: float = 0
) -> None:
    _, _, brain = world.rows(life)
    sight, verb = world.state.workspaces[0].episode.sight, VERBS.index(deed.verb)
    write_sight(sight, world.vocabulary.encode(deed.thing), brain.wiring.attributes)
    add_lesson(world.state, life.slot, verb, float(strength), float(deed.weight), source)
    world.population.fit(life)
    regrow(world.state, life.slot)
    lesson = brain.opinions.lessons[brain.opinions.lesson_count - 1]
    lesson.serial, lesson.bonding = serial, bonding
    note(world.state, life.slot, TAUGHT, verb, sight.attributes[0], SELF, strength)
    brain.prompt = BY_HAND


def write_sight(sight: Sight, inputs: list[int], limit: int, target: int = 0) -> None:
    """Fill a sight with as many inputs as an attribute lobe takes in."""
    sight.attributes[:] = 0
    sight.target, sight.count = target, min(len(inputs), limit)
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


def _verb_for(world: Ecosystem, thing: int, verb: str | None) -> str:
    return verb_on(world, thing_attributes(world.storage, thing)["kind"], verb)


def verb_on(world: Ecosystem, name: str, verb: str | None) -> str:
    """A verb that a kind of thing accepts: by default, its first."""
    accepted = (kinds_of(world.spec).get(name) or world.spec.kind(name)).accepted()
    if verb is not None and verb not in accepted:
        raise AlifeError(
            f"nothing can {with_object(verb, describe({'kind': name}))}: choose from {', '.join(accepted)}"
        )
    return verb or accepted[0]


def _invite(world: Ecosystem, life: Life, thing: int, verb: str) -> None:
    _, _, brain = world.rows(life)
    request = brain.request
    request.offered, request.offered_verb, request.offered_until = thing, VERBS.index(verb), world.tick + OFFER_TICKS
    brain.prompt = BY_HAND
