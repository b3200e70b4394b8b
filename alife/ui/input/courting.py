"""Follows a courtship that the hand has begun, and tells how it ended."""

from typing import NamedTuple

from alife.core.limits import TICKS_PER_SECOND
from alife.core.names import FEMALE
from alife.core.verbs import COURT
from alife.ui.platform.sound import Sounds
from alife.ui.scene.stage import Stage
from alife.ui.session import Session
from alife.world.commands.keeping.courtship import obstacle
from alife.world.state.census import Life
from alife.world.state.records import DID, handle_of

PATIENCE = 18 * TICKS_PER_SECOND


class Match(NamedTuple):
    she: Life
    he: Life
    since: int


class Courting:
    def __init__(self, session: Session, stage: Stage, sounds: Sounds) -> None:
        self._session, self._stage, self._sounds = session, stage, sounds
        self._match: Match | None = None

    def watch(self, one: Life, other: Life) -> None:
        she, he = (one, other) if one.sex == FEMALE else (other, one)
        self._match = Match(she, he, self._session.sim.tick)
        self._session.tell(f"{one.name} and {other.name} have been introduced. Now it is up to them.")

    def update(self) -> None:
        sim = self._session.sim
        if not self._match:
            return
        she, he, since = self._match
        if not (she.id in sim.census.living and he.id in sim.census.living):
            self._match = None
        elif child := sim.census.unborn.get(she.id):
            father = sim.census.find(child.father) or he
            self._stage.flourish("hearts", self._stage.spot(she))
            self._sounds.play("chime")
            self._end(f"{she.name} is expecting an egg, with {father.name}!")
        elif (courted := self._has_courted(she, he) + self._has_courted(he, she)) == 2 or sim.tick - since > PATIENCE:
            why = obstacle(sim, she, he) or "It may go better another time"
            self._end(
                f"They courted, but nothing came of it. {why}." if courted else "They had other things on their minds."
            )

    def _has_courted(self, life: Life, other: Life) -> bool:
        assert self._match
        events = self._session.sim.state.diaries["events"][life.slot]
        deeds = (events["what"] == DID) & (events["verb"] == COURT) & (events["target"] == handle_of(other.id))
        return bool((deeds & (events["tick"] >= self._match.since)).any())

    def _end(self, news: str) -> None:
        self._match = None
        self._session.tell(news)
