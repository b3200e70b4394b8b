"""What the player's hand does, however it was asked: each deed is a queued command, and the show that goes with it."""

from collections.abc import Callable
from typing import NamedTuple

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
    Pair,
    Place,
    Remove,
    Rename,
    Steady,
)
from alife.world.commands.speech import Heard, Say
from alife.world.commands.teaching import Offer, Show, Taught, Touch, Undo
from alife.world.environment.things import thing_attributes
from alife.world.state.census import Life
from alife.world.state.records import REMOVED

FIRM = 0.8  # the strength of a stroke or slap by key or button
ARMS_LENGTH = 1.2  # units from a creature at which an offer is set down
HATCHING_SECONDS = 1.0
LONGEST_TEXT = 1000


class Lesson(NamedTuple):
    sentence: str
    strength: float
    deed: Deed | None
    at: float  # by the stage's clock
    undoable: bool


class PlayerHand:
    def __init__(self, session: Session, stage: Stage, sounds: Sounds) -> None:
        self._session, self._stage, self._sounds = session, stage, sounds
        self.item: Item | None = None
        self.holding = False  # the item is in the hand
        self.carrying: int | None = None  # a creature or an egg
        self.pairing: int | None = None  # a creature that waits for a mate to be picked
        self.lesson: Lesson | None = None
        self.done: set[str] = set()  # what the player has tried, for the guide
        self.offers = Offers(session)
        self._hatching: dict[int, float] = {}
        self._carried_at = self._steadied_at = -1
        self._credited: tuple[object, Deed | None] = (None, None)

    def update(self) -> None:
        sim = self._session.sim
        self.offers.update()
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
        busy = bool(self.item or self.carrying or self.pairing)
        self.item = self.carrying = self.pairing = self._stage.carried = None
        self.holding = False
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
        self._sounds.play("pop")

    def choose(self, thing: int, lift: bool = False) -> None:
        """Point at a thing in the world, or pick it up."""
        if self._session.sim.state.things[thing].kind != REMOVED:
            self.take(thing_attributes(self._session.sim.storage, thing))
            assert self.item
            self.item.thing, self.holding = thing, lift

    def put_down(self, at: Point) -> None:
        self._set_down(at, lambda thing: self._sounds.play("pop"), gift=False)
        self.let_go()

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
                self._session.submit(Show(thing=thing, verb=item.verb), lambda taught: self._announce(taught, 1))

            life = self._session.life
            self._present(item, self._beside(life) if life else near, act)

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
            news = f"{first.name} and {mate.name} are expecting an egg."
            self._session.submit(Pair(one=first.id, other=mate.id), self._cheer(mate, news))
        self.pairing = None

    def toggle_breeding(self, life: Life) -> None:
        allowed = bool(self._session.sim.rows(life)[0].celibate)
        news = f"{life.name} {'may breed again' if allowed else 'will not breed'}."
        self._session.submit(AllowBreeding(creature=life.id, allowed=allowed), lambda _: self._session.tell(news))

    def say(self, text: str, near: Point) -> None:
        def answered(heard: list[Heard]) -> None:
            others = f" {len(heard) - 1} more heard it." if len(heard) > 1 else ""
            self._session.tell(heard[0].sentence + others if heard else "Nobody awake is near enough to hear.")

        selected = self._session.selected
        listener = selected if selected in self._session.sim.census.living else None
        pointed = self.item.thing if self.item else None
        self._session.submit(Say(text=text[:LONGEST_TEXT], creature=listener, at=near, thing=pointed), answered)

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
        self.holding = False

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
        self.lesson = Lesson(first.sentence + others, strength, first.deed, self._stage.seconds, bool(first.deed))
        if first.deed and strength > 0:
            self._sounds.play("chime")

    def _cheer(self, life: Life, news: str) -> Callable[[None], None]:
        def cheer(_: None) -> None:
            self._stage.flourish("sparkles", self._stage.spot(life))
            self._sounds.play("chime")
            self._session.tell(news)

        return cheer
