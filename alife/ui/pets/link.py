"""Keeps the world in the window in touch with its portal. All reading and writing is on another thread."""

import random
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, Protocol

from alife.core.errors import AlifeError
from alife.pets.portal.folder import Folder, Letter, Survey
from alife.pets.portal.passage import (
    Admit,
    Amend,
    Send,
    SendBack,
    brought_up_to_date,
    called_home,
    new_address,
    sign_of,
)
from alife.ui.session import Session
from alife.world.state.census import Life, News
from alife.world.state.ledger import Ledger

SECONDS = 2.0  # between looks at the folder. One may come in at each
SHOWN = 5  # of those at the door
CROWD = 120  # nobody comes in unasked to a world that holds this many, or half as many again as it did
WANDERING = 0.1  # the share of eggs


class Safe(Protocol):
    """Where the world is saved."""

    def ledger(self) -> Ledger | None:
        """As it is on disk."""

    def hurry(self) -> None: ...


class Link:
    def __init__(self, session: Session, path: Path, safe: Safe) -> None:
        self._session, self._sim, self._safe, self.folder = session, session.sim, safe, Folder(path)
        self.survey = Survey({}, [], 0, 0, set(), {})
        self.trouble = ""
        self._crowd = max(CROWD, 1.5 * len(self._sim.census.living))
        self._thread = ThreadPoolExecutor(1, "alife-portal")
        self._jobs: list[tuple[Future[Any], Callable[[Any], None]]] = []
        self._due, self._announced = 0.0, set[str]()
        if not self.ledger.address:
            self._sim.do(Amend({"address": new_address()}))
        self._sim.census.listeners.append(self._hear)

    @property
    def ledger(self) -> Ledger:
        return self._sim.album.ledger

    def update(self) -> None:
        while self._jobs and self._jobs[0][0].done():
            job, then = self._jobs.pop(0)
            try:
                then(job.result())
            except AlifeError as error:
                if str(error) != self.trouble:
                    self._session.tell(f"The portal: {error}", problem=True)
                self.trouble = str(error)
        if not self._jobs and time.monotonic() >= self._due:
            self._due = time.monotonic() + SECONDS
            if self._safe.ledger() != self.ledger:
                self._safe.hurry()
            self._settle(self.ledger.admits != "nobody")
            self._later(self._heed, self.folder.survey, self.ledger, SHOWN)

    def close(self, for_good: bool = False) -> None:
        """After the world's last save."""
        self._sim.census.listeners.remove(self._hear)
        self._settle(not for_good and self.ledger.admits != "nobody")
        self._thread.shutdown()

    def let_in(self, letter: Letter) -> None:
        census = self._sim.census
        if len(census.living) + len(census.eggs) >= self._sim.spec.settings.capacity:
            self._session.tell("This world is full.", problem=True)
        else:
            self._claim(letter, self._admit)

    def send_back(self, letter: Letter) -> None:
        self._claim(letter, lambda letter: self._sim.do(SendBack(letter)))

    def ignore(self, letter: Letter) -> None:
        """Only for someone's own file, which is never deleted."""
        self._sim.do(Amend({"received": (*self.ledger.received, letter.tag.id)}))
        self._take_off_the_list(letter)

    def _take_off_the_list(self, letter: Letter) -> None:
        others = [one for one in self.survey.letters if one is not letter]
        self.survey = self.survey._replace(letters=others, at_the_door=self.survey.at_the_door - 1)

    def _claim(self, letter: Letter, then: Callable[[Letter], None]) -> None:
        self._take_off_the_list(letter)

        def claimed(won: bool) -> None:
            if won and letter.tag.id not in self.ledger.received:
                then(letter)

        self._later(claimed, self.folder.claim, letter.tag, self.ledger.address)

    def _admit(self, letter: Letter) -> None:
        try:
            creature = self._sim.do(Admit(letter))
        except AlifeError as error:
            self._later(lambda _: None, self.folder.refuse, letter.tag, self.ledger.address, str(error))
            raise
        life = self._sim.census.find(creature)
        assert life
        who = life.name if letter.traveller else f"{life.name}'s egg"
        self._sim.census.announce(self._sim.tick, "arrived", life, f"{who} came through the portal")
        self._session.tell(f"{who} has come through the portal, and is at the nest.")

    def _settle(self, is_open: bool) -> None:
        if (saved := self._safe.ledger()) and saved.address == self.ledger.address:
            self._later(lambda _: None, self.folder.settle, saved, sign_of(self._sim, is_open))

    def _later(self, then: Callable[[Any], None], work: Callable[..., Any], *arguments: Any) -> None:
        self._jobs.append((self._thread.submit(work, *arguments), then))

    def _heed(self, survey: Survey) -> None:
        sim, letters = self._sim, [one for one in survey.letters if one.tag.id not in self.ledger.received]
        self.survey, self.trouble = survey._replace(letters=letters), ""
        if amendment := brought_up_to_date(self.ledger, survey):
            sim.do(amendment)
        for command in called_home(sim, survey)[:1]:
            self._session.tell(f"{sim.life(command.creature).name} has been called home.")
            sim.do(command)
        has_room = len(sim.census.living) + len(sim.census.eggs) < min(self._crowd, sim.spec.settings.capacity)
        for letter in letters:
            sender = survey.signs.get(letter.tag.sender)
            if letter.tag.passport in self.ledger.abroad or (self.ledger.admits == "anyone" and has_room):
                return self.let_in(letter)
            if sender and letter.tag.passport in sender.calling:
                return self.send_back(letter)
        if self.ledger.admits != "nobody" and (new := [one for one in letters if one.tag.id not in self._announced]):
            self._announced |= {one.tag.id for one in new}
            self._session.tell(f"{caller(new[0])} is waiting at the portal.")
        return None

    def _hear(self, news: News, life: Life) -> None:
        """The eggs of a favourite never wander."""
        stories, wanted = self._sim.album.stories, any(sign.open for sign in self.survey.signs.values())
        if news.what == "laid" and self.ledger.eggs_wander and wanted and random.random() < WANDERING:
            if not any(parent in stories and stories[parent].favourite for parent in (life.mother, life.father)):
                self._session.submit(Send(life.id))


def caller(letter: Letter) -> str:
    name = letter.egg.name or "A stranger"
    return name if letter.traveller else f"{name}'s egg"
