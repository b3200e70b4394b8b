"""The hand as a teacher: the commands that stroke, slap, offer, show and undo."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, NamedTuple

import numpy as np
from pydantic import Field

from alife.body.state import SLAPPED, STROKED
from alife.brain.rules import sentences, with_object
from alife.brain.state import HAND, SELF, SHOWN, Sight
from alife.core.errors import AlifeError
from alife.core.limits import TICKS_PER_SECOND
from alife.core.names import STAGES
from alife.core.verbs import NO_VERB, VERBS
from alife.core.vocabulary import KIND_SELF
from alife.genetics.values import Model
from alife.world.bond import bond_change, bond_without
from alife.world.census import Life
from alife.world.credit import Deed, credit
from alife.world.kinds import kinds_of
from alife.world.nudges import add_lesson, drop_lesson, feel, regrow
from alife.world.scenario.terms import ThingVerb
from alife.world.state import TAUGHT, note
from alife.world.things import thing_attributes
from alife.world.walking import interrupt

if TYPE_CHECKING:
    from alife.world.simulation import Simulation

OFFER_TICKS = 15 * TICKS_PER_SECOND
SHOWN_WEIGHT = 2.0
AUDIENCE = 8.0  # how near a creature must be to see what the hand does

UNSPOKEN = ("kind", "kin", "mood", "bond", "rank", "looks", "seems")  # left out of a thing's description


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

    def apply(self, sim: Simulation) -> Taught:
        life = sim.life(self.creature)
        deed = (self.deed or credit(sim, life)) if self.strength else None
        sim.sky.gestures += deed is not None
        touch(sim, life, self.strength, deed, sim.sky.gestures)
        if deed is None:
            verb = "enjoys that" if self.strength > 0 else "flinches"
            return Taught(life.id, None, f"{life.name} {verb}, but has done nothing to learn from.")
        return Taught(life.id, deed, sentence_about(sim, life, deed))


class Undo(Model):
    """Take back the hand's last lesson, from everyone who had it."""

    def apply(self, sim: Simulation) -> list[Taught]:
        opinions, order = sim.state.brains["opinions"], sim.state.order
        serials = opinions["lessons"]["serial"][order]
        serials[np.arange(serials.shape[1]) >= opinions["lesson_count"][order, None]] = 0
        if not serials.any():
            raise AlifeError("there is no lesson to undo")
        undone = []
        for row, index in np.argwhere(serials == serials.max()):
            life = sim.life_in(order[row])
            _, _, brain = sim.rows(life)
            lesson = brain.opinions.lessons[index]
            deed = Deed(
                verb=VERBS[lesson.verb], thing=sim.vocabulary.decode(lesson.sight.attributes[: lesson.sight.count])
            )
            brain.bond = bond_without(float(brain.bond), lesson, sim.tick)
            drop_lesson(sim.state, life.slot, int(index))
            regrow(sim.state, life.slot)
            undone.append(Taught(life.id, deed, sentence_about(sim, life, deed)))
        return undone


class Offer(Model):
    """Hold a thing out to a creature, inviting a verb: by default, the first that its kind lists."""

    creature: int
    thing: int
    verb: ThingVerb | None = None

    def apply(self, sim: Simulation) -> None:
        life = sim.life(self.creature)
        _invite(sim, life, self.thing, _verb_for(sim, self.thing, self.verb))


class Show(Model):
    """Do a verb to a thing with the hand. Those who see it take it as a strong lesson, and are moved to copy it."""

    thing: int
    verb: ThingVerb | None = None

    def apply(self, sim: Simulation) -> list[Taught]:
        verb = _verb_for(sim, self.thing, self.verb)
        deed = Deed(verb=verb, thing=thing_attributes(sim, self.thing), weight=SHOWN_WEIGHT)
        thing = sim.state.things[self.thing]
        sim.sky.gestures += 1
        taught = []
        for life in awake_near(sim, float(thing.x), float(thing.y), AUDIENCE):
            _invite(sim, life, self.thing, verb)
            give_lesson(sim, life, deed, 1.0, SHOWN, sim.sky.gestures)
            taught.append(Taught(life.id, deed, sentence_about(sim, life, deed)))
        return taught


def touch(sim: Simulation, life: Life, strength: float, deed: Deed | None, serial: int) -> None:
    """Stroke or slap for a deed, or for nothing. A lesson whose `serial` is 0 cannot be undone."""
    _, body, brain = sim.rows(life)
    about = (VERBS.index(deed.verb), sim.vocabulary.encode(deed.thing)[0]) if deed else None
    bonding = bond_change(brain, body, sim.state.diaries[life.slot], strength, about)
    brain.bond += bonding
    feel(sim.state, life.slot, STROKED if strength > 0 else SLAPPED, abs(strength))
    if strength < 0:
        body.asleep = False
    if deed is None:
        note(sim.state, life.slot, TAUGHT, NO_VERB, KIND_SELF, SELF, strength)
        return
    if strength < 0 and brain.intent.verb != NO_VERB and brain.intent.began == deed.began:
        interrupt(sim.state, life.slot)
    give_lesson(sim, life, deed, strength, HAND, serial, bonding)


def give_lesson(
    sim: Simulation, life: Life, deed: Deed, strength: float, source: int, serial: int, bonding: float = 0
) -> None:
    _, _, brain = sim.rows(life)
    sight, verb = sim.state.workspaces[0].episode.sight, VERBS.index(deed.verb)
    write_sight(sight, sim.vocabulary.encode(deed.thing), brain.wiring.attributes)
    add_lesson(sim.state, life.slot, verb, float(strength), float(deed.weight), source)
    regrow(sim.state, life.slot)
    lesson = brain.opinions.lessons[brain.opinions.lesson_count - 1]
    lesson.serial, lesson.bonding = serial, bonding
    note(sim.state, life.slot, TAUGHT, verb, sight.attributes[0], SELF, strength)
    brain.startled = True


def write_sight(sight: Sight, inputs: list[int], limit: int, target: int = 0) -> None:
    """Fill a sight with as many inputs as an attribute lobe takes in."""
    sight.attributes[:] = 0
    sight.target, sight.count = target, min(len(inputs), limit)
    sight.attributes[: sight.count] = inputs[: sight.count]


def sentence_about(sim: Simulation, life: Life, deed: Deed) -> str:
    thoughts = sentences(sim.rows(life)[2].opinions, sim.vocabulary)
    if thought := thoughts.get((deed.verb, deed.thing.get("kind", "thing"))):
        return f"{life.name} now thinks: {thought}."
    return f"{life.name} has no opinion on whether to {with_object(deed.verb, describe(deed.thing))}."


def describe(thing: Mapping[str, str]) -> str:
    """A thing in a few words: "a big red mushroom with spots"."""
    kind = thing.get("kind", "thing")
    if kind in ("self", "hand", "water"):
        return {"self": "itself", "hand": "the hand", "water": "water"}[kind]
    details = {subject: value for subject, value in thing.items() if subject not in UNSPOKEN}
    if "sex" in details and details.get("age") in STAGES:  # a creature: "a young female", or "an adult male prowler"
        age = {"child": "little", "youth": "young", "elder": "old"}.get(details["age"], details["age"])
        kind, details = f"{details['sex']} {kind}".removesuffix(" creature"), {"age": age}
    before = [details.pop(subject) for subject in ("size", "age", "colour", "sex") if subject in details]
    after = [f"with {subject}" for subject, value in details.items() if value == "yes"]
    if tribe := details.pop("tribe", ""):
        after.append(f"of {tribe}" if tribe in ("ours", "theirs") else f"of the {tribe} tribe")
    after += [f"({subject}: {value})" for subject, value in details.items() if value not in ("yes", "no")]
    words = " ".join([*before, kind, *after])
    return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"


def awake_near(sim: Simulation, x: float, y: float, radius: float) -> list[Life]:
    state = sim.state
    near = np.hypot(state.creatures["x"][state.order] - x, state.creatures["y"][state.order] - y) <= radius
    return [sim.life_in(slot) for slot in state.order[near & ~state.bodies["asleep"][state.order]]]


def _verb_for(sim: Simulation, thing: int, verb: str | None) -> str:
    return verb_on(sim, thing_attributes(sim, thing)["kind"], verb)


def verb_on(sim: Simulation, name: str, verb: str | None) -> str:
    """A verb that a kind of thing accepts: by default, its first."""
    accepted = (kinds_of(sim.spec).get(name) or sim.spec.kind(name)).accepted()
    if verb is not None and verb not in accepted:
        raise AlifeError(
            f"nothing can {with_object(verb, describe({'kind': name}))}: choose from {', '.join(accepted)}"
        )
    return verb or accepted[0]


def _invite(sim: Simulation, life: Life, thing: int, verb: str) -> None:
    _, _, brain = sim.rows(life)
    request = brain.request
    request.offered, request.offered_verb, request.offered_until = thing, VERBS.index(verb), sim.tick + OFFER_TICKS
    brain.startled = True
