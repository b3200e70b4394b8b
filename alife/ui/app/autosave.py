"""Saves the world in play every so often, without holding up a frame."""

import time
from concurrent.futures import Future

from alife.core.errors import AlifeError
from alife.ui.app.home import Home
from alife.ui.session import Session
from alife.world.commands.husbandry import Hover
from alife.world.state.ledger import Ledger

SECONDS = 120


class Autosave:
    def __init__(self, session: Session, home: Home) -> None:
        self._session, self._home = session, home
        self.due = time.monotonic() + SECONDS
        self._writing: Future[None] | None = None
        self._saved: object = None  # how the world stood at the last save that succeeded or is under way
        self._failing = False

    def update(self) -> None:
        """A world that has stood still is not saved again, since each save pushes out an earlier one."""
        try:
            if self._writing and self._writing.done():
                writing, self._writing = self._writing, None
                writing.result()
                if self._failing:
                    self._failing = False
                    self._session.tell("Your world is being saved again.")
            if not self._writing and time.monotonic() >= self.due:
                self.due, sim = time.monotonic() + SECONDS, self._session.sim
                deed = next((entry for entry in reversed(sim.log) if not isinstance(entry[1], Hover)), None)
                if (now := (id(sim), sim.tick, deed)) != self._saved:
                    self._saved, self._writing = now, self._home.keep(sim)
        except AlifeError as error:
            self._saved, self._failing = None, True
            self._session.tell(f"Your world could not be saved ({error}). Its last save is safe.", problem=True)

    def hurry(self) -> None:
        self.due, self._saved = 0, None

    def ledger(self) -> Ledger | None:
        return self._home.ledger()
