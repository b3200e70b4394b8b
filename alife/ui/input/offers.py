"""What is offered to a creature, and the news of whether it took it: the player's proof that a lesson has held."""

from dataclasses import dataclass
from typing import NamedTuple

from alife.brain.opinions.lookup import opinion_of
from alife.brain.state import Brain
from alife.core.limits import TICKS_PER_SECOND
from alife.core.verbs import VERBS, with_object
from alife.ui.session import Session
from alife.world.commands.husbandry import Remove
from alife.world.perception.description import describe
from alife.world.state.census import Life
from alife.world.state.records import DID

PATIENCE = 6 * TICKS_PER_SECOND  # time enough to finish what it was doing


@dataclass
class Item:
    """The thing that the hand has chosen: one in the world, or a new one from the palette."""

    attributes: dict[str, str]
    verb: str  # what offering or showing it invites
    thing: int | None = None


class Pending(NamedTuple):
    life: Life
    thing: int
    verb: int
    deed: str  # in words
    since: int  # a tick


class Offers:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._pending: Pending | None = None

    def watch(self, life: Life, thing: int, item: Item) -> None:
        deed = with_object(item.verb, describe(item.attributes))
        self._pending = Pending(life, thing, VERBS.index(item.verb), deed, self._session.sim.tick)

    def update(self) -> None:
        offer, sim = self._pending, self._session.sim
        if offer is None or offer.life.id not in sim.census.living:
            return
        _, body, brain = sim.rows(offer.life)
        events = sim.state.diaries["events"][offer.life.slot]
        did = (events["what"] == DID) & (events["target"] == offer.thing) & (events["verb"] == offer.verb)
        intends = (brain.intent.verb, brain.intent.sight.target) == (offer.verb, offer.thing)
        if intends or (did & (events["tick"] >= offer.since)).any():
            self._settle(f"{offer.life.name} wants to {offer.deed}.")
        elif body.asleep:
            self._withdraw(offer, f"{offer.life.name} is asleep.")
        elif offer.since <= brain.thought < sim.tick and self._is_forbidden(offer, brain):
            self._withdraw(offer, f"{offer.life.name} would rather not {offer.deed}: it has been taught not to.")
        elif sim.tick - offer.since > PATIENCE:
            self._withdraw(offer, f"{offer.life.name} would rather not {offer.deed}.")

    def _is_forbidden(self, offer: Pending, brain: Brain) -> bool:
        """Whether a ban outweighs the offer, so that there is no need to wait and see."""
        sights = (one.sight for one in brain.percept.candidates[: brain.percept.count])
        opinions = [
            opinion_of(brain.opinions, self._session.sim.vocabulary.inputs, offer.verb, sight, brain.percept.context)
            for sight in sights
            if sight.target == offer.thing
        ]
        return any(brain.wiring.obedience * opinion + brain.wiring.heed < 0 for opinion in opinions)

    def _withdraw(self, offer: Pending, news: str) -> None:
        """The hand takes back what it brought, unless the creature has another use for it."""
        sim = self._session.sim
        thing, (creature, _, brain) = sim.state.things[offer.thing], sim.rows(offer.life)
        if thing.expires > sim.tick and offer.thing not in (brain.intent.sight.target, creature.load):
            self._session.submit(Remove(thing=offer.thing))
        self._settle(news)

    def _settle(self, news: str) -> None:
        self._pending = None
        self._session.tell(news)
