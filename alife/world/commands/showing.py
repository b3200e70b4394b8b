"""The hand as a coach: the commands that offer, show, lure and throw."""

import math
from typing import Annotated

from pydantic import Field

from alife.brain.foresight.wording import belief
from alife.brain.room import LINKS
from alife.brain.state import CUED, INVITED, SELF, SHOWN, Sight
from alife.core.errors import AlifeError
from alife.core.limits import TICKS_PER_SECOND
from alife.core.maths import atan2, hypot
from alife.core.verbs import COME, IS_TRICK, NO_VERB, ON_SELF, TRICKS, VERBS, with_object
from alife.core.vocabulary import AT_ONCE, NONE
from alife.genetics.values import Model, Name, one_of
from alife.world.actions.machines import learn_results, set_going, within_reach
from alife.world.commands.credit import ITSELF, Deed, facts_of, is_signal
from alife.world.commands.husbandry import Hover, MoveThing, Place, Point
from alife.world.commands.meanings import learn_from_gesture, serial_of
from alife.world.commands.shifts import effects_now
from alife.world.commands.teaching import Taught, awake_near, give_lesson, invite, sentence_about, write_sight
from alife.world.ecosystem import Ecosystem
from alife.world.environment.things import thing_attributes
from alife.world.perception.description import describe
from alife.world.perception.occasion import place_between_ticks
from alife.world.spec.habitat import Effect
from alife.world.spec.values import ThingVerb
from alife.world.state.census import Life
from alife.world.state.kinds import kinds_of
from alife.world.state.records import FIRST_THING, HAND
from alife.world.terrain.land import nearest_open, within

SHOWN_WEIGHT = 2.0
AUDIENCE = 8.0  # how near a creature must be to see what the hand does
THROW = 6.0  # how far the hand throws, unless it is told where
FARTHEST_THROW = 14.0
TOY_TICKS = 300 * TICKS_PER_SECOND  # that a toy which the hand has brought lasts, from its last throw
STEP_TICKS = 10 * TICKS_PER_SECOND  # a trick that is shown sooner after another is the next step of a routine


class Offer(Model):
    """Hold a thing out to a creature, inviting a verb: by default, the first that its kind lists."""

    creature: int
    thing: int
    verb: ThingVerb | None = None

    def apply(self, world: Ecosystem) -> None:
        verb = verb_on(world, thing_attributes(world.storage, self.thing)["kind"], self.verb)
        invite(world, world.life(self.creature), self.thing, VERBS.index(verb))


class Show(Model):
    """Do a verb to a thing with the hand. Those who see it take it as a strong lesson, and are moved to copy it.

    One that is aimed at a `creature` reaches it from any distance and, if it is `private`, nobody else.
    """

    thing: int
    verb: ThingVerb | None = None
    creature: int | None = None
    private: bool = False

    def apply(self, world: Ecosystem) -> list[Taught]:
        attributes, thing = thing_attributes(world.storage, self.thing), world.state.things[self.thing]
        verb = verb_on(world, attributes["kind"], self.verb)
        aimed = [] if self.creature is None else [world.life(self.creature)]
        near = [] if self.private else awake_near(world, float(thing.x), float(thing.y), AUDIENCE)
        world.sky.gestures += 1
        watchers = {life.id: life for life in (*aimed, *near) if not world.rows(life)[1].asleep}
        if effects := _machinery(world, self.thing, verb):
            return _demonstrate(world, list(watchers.values()), verb, self.thing, effects)
        return [_watch(world, life, verb, self.thing, attributes) for life in watchers.values()]


class ShowTrick(Model):
    """Show one creature a trick. For fetching, the hand throws a toy."""

    creature: int
    trick: Annotated[Name, one_of("trick", TRICKS)]

    def apply(self, world: Ecosystem) -> list[Taught]:
        life = world.life(self.creature)
        if world.rows(life)[1].asleep:
            return [Taught(life.id, None, f"{life.name} is asleep.")]
        if not ON_SELF >> VERBS.index(self.trick) & 1:
            toy = Throw(creature=life.id).apply(world)
            return Show(thing=toy, verb=self.trick, creature=life.id, private=True).apply(world)
        world.sky.gestures += 1
        return [_watch(world, life, self.trick, SELF, ITSELF)]


class Lure(Model):
    """Hold the hand at a point, and coax a creature to come to it. That teaches nothing until it is praised."""

    creature: int
    to: Point

    def apply(self, world: Ecosystem) -> None:
        life = world.life(self.creature)
        Hover(at=self.to).apply(world)
        invite(world, life, SELF, COME)


class Throw(Model):
    """Throw a thing for a creature, which watches it go, and return its index. By default it is the toy that the hand
    last threw, or else the nearest, or else one that the hand brings."""

    creature: int
    thing: Annotated[int, Field(ge=FIRST_THING)] | None = None
    to: Point | None = None

    def apply(self, world: Ecosystem) -> int:
        life = world.life(self.creature)
        index = _toy_for(world, life) if self.thing is None else self.thing
        state, creature = world.state, world.rows(life)[0]
        hand, x, y = state.things[HAND], float(creature.x), float(creature.y)
        verb_on(world, thing_attributes(world.storage, index)["kind"], "fetch")
        start = (float(hand.x), float(hand.y))
        if not any(start) or hypot(start[0] - x, start[1] - y) > FARTHEST_THROW:
            start = hand.x, hand.y = within(world.state, x, y)
        goal = self.to or (x + math.copysign(THROW, world.spec.land.width / 2 - x), y)
        share = min(FARTHEST_THROW / max(hypot(goal[0] - x, goal[1] - y), 1e-9), 1)
        goal = nearest_open(state, x + (goal[0] - x) * share, y + (goal[1] - y) * share)
        thing = state.things[index]
        rolls = state.kinds[thing.kind].rolls > 0
        MoveThing(thing=index, to=(x + (goal[0] - x) / 3, y + (goal[1] - y) / 3) if rolls else goal).apply(world)
        thing.goal_x, thing.goal_y, thing.heading = *goal, atan2(goal[1] - y, goal[0] - x)
        thing.moving, thing.still_until, thing.held_until = rolls, 0, 0
        thing.expires = thing.expires and world.tick + TOY_TICKS
        invite(world, life, index, NO_VERB)
        return index


def toy_kind(world: Ecosystem) -> str:
    """The kind that the hand throws: one that rolls, or else any that can be carried."""
    kinds = {name: kind for name, kind in world.spec.kinds.items() if "carry" in kind.verbs}
    if not kinds:
        raise AlifeError("nothing in this world can be carried, so there is nothing to fetch")
    return max(kinds, key=lambda name: kinds[name].rolls > 0)


def _toy_for(world: Ecosystem, life: Life) -> int:
    creature, _, brain = world.rows(life)
    things, name = world.state.things, toy_kind(world)
    distances = hypot(things["x"] - creature.x, things["y"] - creature.y)
    distances[max(brain.request.offered, 0)] /= 2
    toys = (things["kind"] == list(world.spec.kinds).index(name)) & (things["portions"] > 0) & (distances < AUDIENCE)
    if toys.any():
        return int(toys.nonzero()[0][distances[toys].argmin()])
    return Place(kind=name, at=(float(creature.x), float(creature.y)), gift=True).apply(world)


def _machinery(world: Ecosystem, index: int, verb: str) -> list[Effect]:
    """The effects on the world that the hand would set going. It has any one tool, and never fails by chance."""
    thing, found = thing_attributes(world.storage, index), []
    for effect in effects_now(world, thing["kind"]):
        if effect.is_mechanical() and effect.verb == verb and effect.when.items() <= thing.items():
            others = (
                (thing_attributes(world.storage, other) for other in within_reach(world.storage, index, kind).tolist())
                for kind in effect.needs
            )
            if all(
                any(wanted.items() <= other.items() for other in some)
                for wanted, some in zip(effect.needs.values(), others, strict=True)
            ):
                found.append(effect)
    tool = next((effect.holding for effect in found if effect.holding), None)
    return [effect for effect in found if effect.holding in (None, tool)]


def _demonstrate(world: Ecosystem, watchers: list[Life], verb: str, index: int, effects: list[Effect]) -> list[Taught]:
    """Working a machine teaches what it does, and not that it is approved of."""
    attributes, sight = world.vocabulary.encode(thing_attributes(world.storage, index)), Sight.table(1)[0]
    tool = next((world.vocabulary.number(f"holding={one.holding}") for one in effects if one.holding), NONE)
    world.state.things[index].worked = world.tick + TICKS_PER_SECOND
    results, taught = set_going(world.population, index, effects), []
    for life in watchers:
        write_sight(sight, attributes, world.rows(life)[2].wiring.attributes, index)
        learn_results(world.population, life.slot, VERBS.index(verb), sight, tool, results, SHOWN)
        links = LINKS.in_use(world.rows(life)[2])
        links = links[
            (links["used"] == world.tick) & (links["verb"] == VERBS.index(verb)) & (links["kind"] == attributes[0])
        ]
        learnt = "; ".join(belief(link, world.vocabulary) for link in links)
        taught.append(
            Taught(
                life.id,
                None,
                f"{life.name} now thinks: {learnt}." if learnt else f"{life.name} saw nothing come of that.",
            )
        )
    return taught


def _watch(world: Ecosystem, life: Life, verb: str, target: int, thing: dict[str, str]) -> Taught:
    """One creature sees the hand do a deed, on the occasion as it now finds it."""
    _, _, brain = world.rows(life)
    cue, vocabulary, percept = brain.cue, world.vocabulary, brain.percept
    occasion = facts_of(vocabulary, percept.candidates[0].sight, percept.context)
    place, time = place_between_ticks(world.state, life.slot, target), "night" if world.sky.darkness > 0.5 else "day"
    deed = Deed(verb=verb, thing=thing, occasion=occasion, weight=SHOWN_WEIGHT)
    deed = deed.on(False, near=vocabulary.value(place) if place else "", time=time if brain.wiring.situations else "")
    told = world.tick < cue.until
    word = vocabulary.value(cue.word) if told else ""
    deed = deed.on(told and is_signal(world, brain, deed, int(cue.word)), word=word, after=_step_before(world, life))
    word = learn_from_gesture(world, life, deed, 1.0, serial_of(world), felt=False)
    give_lesson(world, life, deed, 1.0, SHOWN, serial_of(world))
    invite(world, life, target, VERBS.index(verb))
    if told:
        cue.until = max(cue.until, world.tick + STEP_TICKS)
    return Taught(life.id, deed, sentence_about(world, life, deed), word)


def _step_before(world: Ecosystem, life: Life) -> str:
    """What a deed that is shown now would follow: one that it has been shown or is busy with, or else its last."""
    brain = world.rows(life)[2]
    cue, request, intent, told = brain.cue, brain.request, brain.intent, world.tick < brain.cue.until
    pending = world.tick < request.offered_until and request.offered_verb != NO_VERB
    if pending and IS_TRICK[request.offered_verb] and not (told and cue.after == AT_ONCE and not cue.weighed):
        return VERBS[request.offered_verb]
    if intent.verb != NO_VERB and intent.bidding in (INVITED, CUED) and intent.context.cue == cue.word * told:
        if IS_TRICK[intent.verb] and intent.began >= cue.heard:
            return VERBS[intent.verb]
    return world.vocabulary.value(cue.after) if cue.after and world.tick < max(cue.until, cue.after_until) else ""


def verb_on(world: Ecosystem, name: str, verb: str | None) -> str:
    """A verb that a kind of thing accepts: by default, its first."""
    accepted = (kinds_of(world.spec).get(name) or world.spec.kind(name)).accepted()
    if verb is not None and verb not in accepted:
        raise AlifeError(
            f"nothing can {with_object(verb, describe({'kind': name}))}: choose from {', '.join(accepted)}"
        )
    return verb or accepted[0]
