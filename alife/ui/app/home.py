"""Where the player's worlds and eggs live. The last world is only ever replaced by a later state of itself."""

import shutil
from concurrent.futures import Future
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from alife.core.errors import AlifeError
from alife.core.pages import Room
from alife.files.binary.packets import read_packet
from alife.files.binary.saves import decode_save, read_save, save_later
from alife.files.binary.sharing import free_path, free_paths
from alife.files.storage.disk import naming
from alife.files.storage.vault import InUse, Vault, earlier_saves
from alife.ui.platform.settings import home_folder
from alife.ui.worlds import open_world
from alife.world.simulation import Simulation
from alife.world.state.ledger import Ledger


class Home:
    """The first running copy keeps its world in `last.save`. Any other keeps its world among the saves."""

    def __init__(self) -> None:
        folder = home_folder()
        self.last, self.saves = folder / "last.save", folder / "saves"
        self.eggs, self.exports, self.worlds = folder / "eggs", folder / "exports", folder / "worlds"
        self.portal = folder / "portal"  # the one that is suggested
        self.resumed = False  # the world that it opened was the last one
        self.news: list[str] = []  # what the player must be told about how it opened
        self._vault: Vault | None = None
        self._room = Room()
        self._writing: Future[None] | None = None
        self._ledgers: list[tuple[Future[None], Ledger]] = []
        self._ledger: Ledger | None = None
        self._ours = False  # the vault holds the world in play, and not one from before

    @property
    def holds_last(self) -> bool:
        return self._vault is not None and self._vault.path == self.last.resolve()

    def open(self, source: str | None, seed: int | None, saving: bool = True) -> Simulation:
        """The world asked for; with no source or seed, the last one if there is one."""
        if saving:
            try:
                self._claim()
            except AlifeError as error:
                self.news.append(f"This world cannot be saved for now: {error}.")
        sim = self._resume() if source is None and seed is None else None
        self.resumed = sim is not None
        if self._vault and not self.holds_last:
            if sim:  # the copy is not the world that others know by that address
                sim.album.ledger = Ledger()
            self.news.append(
                f"Another alife is running, and your last world stays with it. This window plays "
                f"{'a copy of that world' if sim else 'a world of its own'}, which it saves apart: you will find it "
                f"under Open, as “{self._vault.path.stem}”."
            )
        return sim or open_world(source or "meadow", seed)

    def keep(self, sim: Simulation) -> Future[None]:
        """Make this the world to come back to. It is copied now, and written on another thread."""
        vault = self._vault or self._claim()
        if not self._ours and vault.saves():
            self._set_aside(vault, "Earlier world")
        self._ours = True
        busy = self._writing is not None and not self._writing.done()  # and so may be reading the room
        self._writing = save_later(vault, sim, None if busy else self._room)
        self.ledger()
        self._ledgers = [*(pair for pair in self._ledgers if not pair[0].done()), (self._writing, sim.album.ledger)]
        return self._writing

    def ledger(self) -> Ledger | None:
        """The portal's, as it was in the last save that is known to be on disk."""
        for writing, ledger in self._ledgers:
            if writing.done() and not writing.exception():
                self._ledger = ledger
        return self._ledger

    def put_away(self, sim: Simulation) -> Path:
        """File a world among the saves, as the player turns to another."""
        self.keep(sim).result()
        assert self._vault
        if self.holds_last:
            return self._set_aside(self._vault, sim.spec.name)
        path = self._vault.path
        self.close()
        return path

    def close(self) -> None:
        """Wait for what is being written, and let another copy have the last world."""
        if self._vault:
            self._vault.close()
        self._vault, self._ours = None, False

    def _claim(self) -> Vault:
        with naming(self.last.parent):
            self.last.parent.mkdir(parents=True, exist_ok=True)
        with suppress(InUse):
            self._vault = Vault(self.last.resolve())
            return self._vault
        with naming(self.saves):
            self.saves.mkdir(exist_ok=True)
        paths = free_paths(self.saves, _dated("Second window", datetime.now()), ".save")
        while not self._vault:
            with suppress(InUse):
                self._vault = Vault(next(paths))
        return self._vault

    def _resume(self) -> Simulation | None:
        if not (self.last.exists() or earlier_saves(self.last)):
            return None
        try:
            if not (self._vault and self.holds_last):
                return read_save(self.last)
            found = self._vault.newest_good(read_exactly)
        except AlifeError as error:
            self.news.append(f"Your last world would not open, so here is a new one. {error}. The file is kept.")
            return None
        if found.trouble:
            self.news.append(
                f"Your last world would not open ({found.trouble}), so here is its newest good save, from "
                f"{saved_at(found.path)}. The file that would not open is kept, in {found.path.parent}."
            )
        self._ours = True
        sim: Simulation = found.value
        return sim

    def _set_aside(self, vault: Vault, title: str) -> Path:
        """Move a world to the saves with its earlier ones, so that the next world's do not push them out."""
        with naming(self.saves):
            self.saves.mkdir(exist_ok=True)
            played = datetime.fromtimestamp(vault.saves()[0].stat().st_mtime)
            target = free_path(self.saves, _dated(title, played), ".save")
            if earlier := earlier_saves(vault.path):
                shutil.move(earlier[0].parent, free_path(self.saves, target.stem, f".save{earlier[0].parent.suffix}"))
            if vault.path.exists():
                shutil.move(vault.path, target)
        return target


def read_exactly(path: Path) -> Simulation:
    """A save, with no search for an earlier one if it is refused."""
    with naming(path.name):
        return decode_save(read_packet(path))


def saved_at(path: Path) -> str:
    with naming(path):
        return f"{datetime.fromtimestamp(path.stat().st_mtime):%d %B at %H:%M}".lstrip("0")


def _dated(title: str, when: datetime) -> str:
    return f"{title} {when:%Y-%m-%d %H%M}"
