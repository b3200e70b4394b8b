"""What the player's hand does, however it was asked: each deed is a queued command, and the show that goes with it."""

import math
from collections.abc import Callable
from typing import NamedTuple

from alife.core.vocabulary import AT_ONCE
from alife.ui.input.courting import Courting
from alife.ui.input.offers import Item, Offers
from alife.ui.platform.sound import Sounds
from alife.ui.scene.stage import Carried, Spot, Stage
from alife.ui.scene.viewport import Point
from alife.ui.session import Session
from alife.world.commands.credit import Deed, credit
from alife.world.commands.husbandry import (
    AllowBreeding,
    Hatch,
    Medicate,
    Move,
    MoveThing,
    Place,
    Remove,
    Rename,
    Steady,
)
from alife.world.commands.keeping.courtship import Pair
from alife.world.commands.meanings import word_sentence
from alife.world.commands.showing import Lure, Offer, Show, ShowTrick, Throw
from alife.world.commands.speech import Heard, Mean, Say
from alife.world.commands.teaching import Taught, Touch, Undo
from alife.world.environment.things import thing_attributes
from alife.world.state.census import Life
from alife.world.state.records import HAND, REMOVED

FIRM = 0.8  # the strength of a stroke or slap by key or button
ARMS_LENGTH = 1.2  # units from a creature at which an offer is set down
HATCHING_SECONDS = 1.0
LONGEST_TEXT = 1000
REMINDER_TICKS = 900  # for so long, the hand says a word again for a player who is slow to show its trick


class Lesson(NamedTuple):
    sentence: str
    strength: float
    deed: Deed | None
    at: float  # by the stage's clock
    undoable: bool
    creature: int = 0
    word: str = ""  # one whose meaning can be put right


class PlayerHand:
    def __init__(self, session: Session, stage: Stage, sounds: Sounds) -> None:
        self._session, self._stage, self._sounds = session, stage, sounds
        self.item: Item | None = None
        self.holding = False  # the item is in the hand
        self.pointing = False  # at the item, which the next word will name
        self.training = False  # the tray of tricks is open
        self.aiming = ""  # `throw` or `lure`, which waits for a click on the ground
        self.carrying: int | None = None  # a creature or an egg
        self.pairing: int | None = None  # a creature that waits for a mate to be picked
        self.lesson: Lesson | None = None
        self.done: set[str] = set()  # what the player has tried, for the guide
        self.offers, self._courting = Offers(session), Courting(session, stage, sounds)
        self._hatching: dict[int, float] = {}
        self._carried_at = self._steadied_at = -1
        self._credited: tuple[object, Deed | None] = (None, None)

    def update(self) -> None:
        sim = self._session.sim
        self.offers.update()
        self._courting.update()
        for egg, due in list(self._hatching.items()):
            if self._stage.seconds >= due:
                del self._hatching[egg]
                if egg in sim.census.eggs:
                    self._session.submit(Hatch(creature=egg), lambda _: self.done.add("hatch"))
        self._stage.stirring = set(self._hatching)
        thing = self.item.thing if self.item else None
        if thing is not None and sim.state.things[thing].kind == REMOVED:
            self.let_go()
        self._stage.lifted = thing if self.holding else None
        if self.carrying not in sim.census.living and self.carrying not in sim.census.eggs:
            self.carrying = self._stage.carried = None

    def let_go(self) -> bool:
        """Give up whatever is in hand. Returns whether there was anything."""
        busy = bool(self.item or self.carrying or self.pairing or self.aiming)
        self.item = self.carrying = self.pairing = self._stage.carried = None
        self.holding, self.pointing, self.aiming = False, False, ""
        return busy

    def touch(self, life: Life, strength: float, deed: Deed | None = None) -> None:
        """Stroke or slap, for the deed that was latched or else the one that has the credit now."""
        self._stage.react(life.id, strength)
        self._stage.flourish("hearts" if strength > 0 else "stars", self._stage.spot(life))
        self._sounds.play("purr" if strength > 0 else "slap")

        def learnt(taught: Taught) -> None:
            self._announce([taught], strength)
            if taught.deed:
                self.done.add("stroke" if strength > 0 else "slap")

        self._session.submit(Touch(creature=life.id, strength=strength, deed=deed), learnt)

    def steady(self, life: Life) -> None:
        sim = self._session.sim
        if self._steadied_at != sim.tick and life.id in sim.census.living:
            self._steadied_at = sim.tick
            self._session.submit(Steady(creature=life.id))

    def credit(self, life: Life) -> Deed | None:
        """What a stroke would be for. Several panels ask, but it changes only with a tick or a command."""
        sim = self._session.sim
        moment = (life.id, sim.tick, sim.obeyed)
        if moment != self._credited[0]:
            self._credited = moment, credit(sim, life) if life.id in sim.census.living else None
        return self._credited[1]

    def undo(self) -> None:
        def undone(taught: list[Taught]) -> None:
            self.lesson = Lesson(f"Undone. {taught[0].sentence}", 0, None, self._stage.seconds, undoable=False)

        self._session.submit(Undo(), undone)

    def verbs_for(self, kind: str) -> list[str]:
        return self._session.sim.spec.kinds[kind].accepted()

    def take(self, attributes: dict[str, str]) -> None:
        """Take a new thing into the hand."""
        self.let_go()
        self.item, self.holding = Item(attributes, self.verbs_for(attributes["kind"])[0]), True
        self.pointing = True
        self._sounds.play("pop")

    def choose(self, thing: int, lift: bool = False) -> None:
        """Point at a thing in the world, or pick it up."""
        if self._session.sim.state.things[thing].kind != REMOVED:
            self.take(thing_attributes(self._session.sim.storage, thing))
            assert self.item
            self.item.thing, self.holding = thing, lift

    def put_down(self, at: Point) -> None:
        self._set_down(at, self._landed, gift=False)
        self.let_go()

    def _landed(self, thing: int) -> None:
        self._sounds.play("pop")
        storage = self._session.sim.storage
        if box := int(storage.state.things[thing].inside):
            inner, outer = (thing_attributes(storage, one)["kind"] for one in (thing, box))
            self._session.tell(f"The {inner} is hidden in the {outer}. Whoever is near and awake will remember.")

    def offer(self, life: Life) -> None:
        if item := self._chosen():

            def invite(thing: int) -> None:
                self.done.add("offer")
                self._sounds.play("pop")
                self._session.submit(Offer(creature=life.id, thing=thing, verb=item.verb))
                self.offers.watch(life, thing, item)

            self._present(item, self._beside(life), invite)

    def show(self, near: Point) -> None:
        """Do the item's verb to it, in front of the selected creature or else at a place."""
        if item := self._chosen():

            def act(thing: int) -> None:
                row = self._session.sim.state.things[thing]
                self._stage.flourish("sparkles", Spot(float(row.x), float(row.y), 0.5))
                shown = Show(thing=thing, verb=item.verb, creature=life.id if life else None, private=bool(life))
                self._session.submit(shown, lambda taught: self._announce(taught, 1))

            life = self._session.selected_creature
            self._present(item, self._beside(life) if life else near, act)

    def show_trick(self, life: Life, trick: str) -> None:
        self.let_go()
        self._stage.flourish("sparkles", self._stage.spot(life))
        self.done.add(f"show {trick}")
        sim = self._session.sim
        if (word := self.open_word(life)) and sim.tick >= sim.rows(life)[2].cue.until:
            self._session.submit(Say(text=f"{life.name} {word}", creature=life.id))
        if trick == "come":
            self._session.submit(Lure(creature=life.id, to=self._calling_place(life)))
        self._session.submit(ShowTrick(creature=life.id, trick=trick), lambda taught: self._announce(taught, 1))

    def open_word(self, life: Life) -> str:
        """The word that a trick would be shown for: one still in its mind, or a recent one that has had no lesson."""
        sim = self._session.sim
        cue = sim.rows(life)[2].cue
        waiting = not cue.weighed and cue.after == AT_ONCE and sim.tick - cue.heard < REMINDER_TICKS
        return sim.vocabulary.value(cue.word) if cue.word and (sim.tick < cue.until or waiting) else ""

    def aim(self, what: str) -> None:
        """Get ready to throw or lure. A chosen thing that can be carried is what is thrown."""
        item = (
            self.item
            if self.item and self.item.thing and "fetch" in self.verbs_for(self.item.attributes["kind"])
            else None
        )
        again = self.aiming == what
        self.let_go()
        self.item, self.aiming = item, "" if again else what

    def loose(self, life: Life, at: Point) -> None:
        """Throw to a point, or lure to it."""
        if self.aiming == "throw":
            self._session.submit(Throw(creature=life.id, thing=self.item.thing if self.item else None, to=at))
        else:
            self._session.submit(Lure(creature=life.id, to=at))
        self._sounds.play("pop")
        self.let_go()

    def _calling_place(self, life: Life) -> Point:
        """Where the hand last was; but a few steps off, if that is right beside the creature or far away."""
        hand, spot = self._session.sim.state.things[HAND], self._stage.spot(life)
        if 3 < math.dist((hand.x, hand.y), spot[:2]) < 14:
            return float(hand.x), float(hand.y)
        return spot.x + math.copysign(4.5, hand.x - spot.x), spot.y + 0.5

    def remove(self) -> None:
        if self.item and self.item.thing is not None:
            self._session.submit(Remove(thing=self.item.thing))
        self.let_go()

    def carry(self, life: Life) -> None:
        self.let_go()
        self.carrying = life.id
        self._sounds.play("pop")

    def carry_to(self, at: Point, drop: bool = False) -> None:
        assert self.carrying
        self._stage.carried = Carried(self.carrying, *at)
        if drop or self._carried_at != self._session.sim.tick:
            self._carried_at = self._session.sim.tick
            self._session.submit(Move(creature=self.carrying, to=at))
        if drop:
            self.let_go()

    def hatch(self, egg: Life) -> None:
        self._hatching.setdefault(egg.id, self._stage.seconds + HATCHING_SECONDS)
        self._sounds.play("crack")

    def rename(self, life: Life, name: str) -> None:
        self._session.submit(Rename(creature=life.id, name=name[:LONGEST_TEXT]), lambda _: self.done.add("name"))

    def medicate(self, life: Life) -> None:
        self._session.submit(Medicate(creature=life.id), self._cheer(life, f"{life.name} has had some medicine."))

    def start_pairing(self, life: Life) -> None:
        self.let_go()
        self.pairing = life.id

    def pair_with(self, mate: Life) -> None:
        if first := self._session.sim.census.find(self.pairing or 0):
            self._session.submit(Pair(one=mate.id, other=first.id), lambda _: self._courting.watch(first, mate))
        self.pairing = None

    def toggle_breeding(self, life: Life) -> None:
        allowed = bool(self._session.sim.rows(life)[0].celibate)
        news = f"{life.name} {'may breed again' if allowed else 'will not breed'}."
        self._session.submit(AllowBreeding(creature=life.id, allowed=allowed), lambda _: self._session.tell(news))

    def say(self, text: str, near: Point) -> None:
        def answered(heard: list[Heard]) -> None:
            if not heard:
                return self._session.tell("Nobody awake is near enough to hear.")
            first, now = heard[0], self._stage.seconds
            sentence = first.sentence + f" {len(heard) - 1} more heard it." * (len(heard) > 1)
            self.done.add("call" if "understands: come" in sentence else "say")
            if not first.undoable:
                self.lesson = None
                return self._session.tell(sentence)
            word = "" if first.deed else first.word
            self.lesson = Lesson(sentence, first.strength, first.deed, now, True, first.creature, word)
            return self._stage.react(first.creature, first.strength) if first.strength else None

        selected, item = self._session.selected, self.item if self.pointing else None
        listener = selected if selected in self._session.sim.census.living else None
        thing, held = (item.thing, item.attributes) if item else (None, None)
        self.pointing = False
        self._session.submit(
            Say(text=text[:LONGEST_TEXT], creature=listener, at=near, thing=thing, held=held), answered
        )

    def mean(self, creature: int, word: str, meaning: str) -> None:
        def understood(heard: Heard) -> None:
            self.lesson = Lesson(heard.sentence, 0, None, self._stage.seconds, True, creature, word)

        self._sounds.play("chime")
        self._session.submit(Mean(creature=creature, word=word, meaning=meaning), understood)

    def review(self, life: Life, word: str) -> None:
        """Show what a word is taken to mean, so that it can be put right."""
        sentence = word_sentence(self._session.sim, life, word)
        self.lesson = Lesson(sentence, 0, None, self._stage.seconds, False, life.id, word)

    def _chosen(self) -> Item | None:
        if self.item is None:
            self._session.tell("Choose a thing first: click one in the world or on the palette.")
        return self.item

    def _present(self, item: Item, at: Point, then: Callable[[int], None]) -> None:
        """Bring the item to a place, unless it is only being pointed at. It stays chosen, to be used again."""
        if item.thing is None or self.holding:
            self._set_down(at, then, gift=True)
        else:
            then(item.thing)
        self.holding = self.pointing = False

    def _set_down(self, at: Point, then: Callable[[int], None], gift: bool) -> None:
        assert self.item
        thing, attributes = self.item.thing, dict(self.item.attributes)
        if thing is None:
            self._session.submit(Place(kind=attributes.pop("kind"), at=at, attributes=attributes, gift=gift), then)
        else:
            self._session.submit(MoveThing(thing=thing, to=at), lambda _: then(thing))

    def _beside(self, life: Life) -> Point:
        spot, row = self._stage.spot(life), self._stage.row(life.id)
        facing = 1.0 if row is None else float(self._stage.scene.creatures.facing[row])
        return spot.x + facing * ARMS_LENGTH, spot.y + 0.1

    def _announce(self, taught: list[Taught], strength: float) -> None:
        if not taught:
            self._session.tell("Nobody awake is near enough to see.")
            return
        first = next((one for one in taught if one.creature == self._session.selected), taught[0])
        others = f" {len(taught) - 1} more saw it." if len(taught) > 1 else ""
        life = self._session.sim.census.living.get(first.creature)
        word = first.word if life and not (first.deed and f"“{first.word}”" in first.sentence) else ""
        sentence = first.sentence + others
        if life and word:
            sentence += f" It {word_sentence(self._session.sim, life, word).removeprefix(life.name).strip()}"
        if word:  # what was last told of that word is out of date
            self._session.messages.clear()
        undoable = bool(first.deed or word)
        self.lesson = Lesson(sentence, strength, first.deed, self._stage.seconds, undoable, first.creature, word)
        if first.deed and strength > 0:
            self._sounds.play("chime")

    def _cheer(self, life: Life, news: str) -> Callable[[None], None]:
        def cheer(_: None) -> None:
            self._stage.flourish("sparkles", self._stage.spot(life))
            self._sounds.play("chime")
            self._session.tell(news)

        return cheer
