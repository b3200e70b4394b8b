"""What the player is doing in the hatchery, apart from how it is drawn."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import numpy as np

from alife.files.binary.eggs import load_egg
from alife.files.text.toml import shipped
from alife.lab.breeder import labelled
from alife.probes.heredity.promise import STOCK
from alife.ui.hatchery.design import Design
from alife.ui.hatchery.entry import Entry
from alife.ui.hatchery.nest import Nest
from alife.ui.hatchery.shelf import Shelf
from alife.ui.session import Session

TABS = {"mine": "My eggs", "breeds": "Breeds", "world": "This world"}


class Workbench:
    """Whatever goes wrong becomes a message, and changes nothing."""

    def __init__(self, session: Session, folder: Path, on_pick: Callable[[Entry], None] = lambda entry: None) -> None:
        self.shelf, self.nest = Shelf(folder), Nest(np.random.default_rng())
        self.tab, self.search = "mine", ""
        self.picked: Entry | None = None
        self.picks = 0
        self.design: Design | None = None  # while it is open, the designer takes the place of the panels
        self.sex: str | None = None  # that the next hatchling is to have
        self._session, self._on_pick = session, on_pick
        self._residents: list[Entry] = []

    @cached_property
    def breeds(self) -> list[Entry]:
        return [Entry(load_egg(name)) for name in sorted(shipped("genome"), key=lambda name: name != STOCK)]

    def enter(self) -> None:
        """Take stock, and start with whoever is selected in the world, or the newest egg, or a breed."""
        census = self._session.sim.census
        lives = (life for group in (census.living, census.eggs, census.dead) for life in reversed(group.values()))
        self._residents = [Entry(life.named_egg(), life=life) for life in lives]
        self.shelf.look()
        self.shelf.read(0)
        if selected := next((entry for entry in self._residents if entry.life is self._session.life), None):
            self.tab = "world"
            self.pick(selected)
        elif self.picked is None or self.picked.life:
            self.tab = "mine" if self.shelf.entries or self.shelf.unread or self.shelf.spoilt else "breeds"
            self.pick(next(iter(self.shelf.entries + self.breeds)))

    def listed(self) -> list[Entry]:
        entries = self.shelf.entries if self.tab == "mine" else self.breeds if self.tab == "breeds" else self._residents
        return [entry for entry in entries if entry.matches(self.search)] if self.search else entries

    def pick(self, entry: Entry) -> None:
        self.save_edits()
        self.picked, self.picks = entry, self.picks + 1
        self._on_pick(entry)

    def edit(self, name: str | None = None, note: str | None = None) -> None:
        """Only an egg file or a new child is changed itself. Anything else is copied first."""
        assert self.picked
        with self._session.trying():
            entry, egg = self.picked, labelled(self.picked.egg, name, note)
            if egg != entry.egg:
                if entry in self.breeds or entry in self._residents or (entry.path and not self.shelf.rewrites(entry)):
                    entry = self.picked = Entry(egg, entry.traveller, life=entry.life)
                entry.egg, entry.edited = egg, True

    def save_edits(self) -> None:
        """Write a kept egg's new name or note into its file."""
        if self.picked and self.picked.edited and self.shelf.rewrites(self.picked):
            with self._session.trying():
                self.picked = self.shelf.keep(self.picked)

    def keep(self) -> None:
        assert self.picked
        with self._session.trying():
            entry = self.picked
            self.picked = self.shelf.keep(Entry(entry.egg) if entry.life or entry in self.breeds else entry)
            self.tab, self.search = "mine", ""

    def receive(self, entry: Entry) -> None:
        """Shelve an egg or a creature from elsewhere."""
        self.design = None
        self.pick(entry)
        self.keep()

    def discard(self) -> None:
        assert self.picked
        self.save_edits()
        with self._session.trying():
            moved = self.shelf.discard(self.picked)
            self._session.tell(f"{self.picked.title} is off the shelf. Its file is now {moved}")

    def begin_design(self) -> None:
        assert self.picked
        self.save_edits()
        self.design = Design(self.picked.egg)

    def cross(self, parent: Entry) -> None:
        with self._session.trying():
            self.nest.add(parent)
            self.pick(self.nest.clutch[0] if self.nest.clutch else parent)

    def lay_again(self) -> None:
        self.nest.lay_again()
        self.pick(self.nest.clutch[0])
