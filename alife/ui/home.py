"""Where the player's worlds and eggs live. The last world is only ever replaced by a later state of itself."""

import re
import secrets
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from alife.core.errors import AlifeError
from alife.files.disk import naming
from alife.files.packets import kind_of, write_packet
from alife.files.saves import create_world, encode_save, read_save
from alife.files.texts import locate, shipped
from alife.ui.settings import home_folder
from alife.world.simulation import Simulation
from alife.world.snapshot import Snapshot, take_snapshot

PET_LIFESPAN = 180.0  # minutes, so that a taught pet lasts the evening


class Home:
    def __init__(self) -> None:
        folder = home_folder()
        self.last, self.saves, self.eggs = folder / "last.save", folder / "saves", folder / "eggs"
        self.resumed = False  # the world that it opened was the last one
        self.trouble = ""  # why the last world did not open
        self._ours: tuple[int, int] | None = None  # the stamp of `last`, when it holds the world in play
        self._writer = ThreadPoolExecutor(1, "alife-save")

    def open(self, source: str | None, seed: int | None) -> Simulation:
        """The world asked for; with no source or seed, the last one if there is one."""
        if source is None and seed is None and self.last.exists():
            try:
                stamp, sim = self._stamp(), read_save(self.last)
            except AlifeError as error:
                self.trouble = f"Your last world would not open, so here is a new one. {error}. It is kept."
            else:
                self._ours, self.resumed = stamp, True
                return sim
        return open_world(source or "meadow", seed)

    def keep(self, sim: Simulation) -> Future[None]:
        """Make this the world to come back to. It is copied now, and written on another thread."""
        return self._writer.submit(self._write, take_snapshot(sim))

    def put_away(self, sim: Simulation) -> Path:
        """File a world among the saves, as the player turns to another."""
        self.keep(sim).result()
        return self._set_aside(sim.spec.name)

    def _write(self, snapshot: Snapshot) -> None:
        with naming(self.last):
            self.last.parent.mkdir(parents=True, exist_ok=True)
            if self._stamp() not in (None, self._ours):  # damaged, another world, or another running copy's
                self._set_aside("Earlier world")
        write_packet(self.last, encode_save(snapshot))
        self._ours = self._stamp()

    def _set_aside(self, title: str) -> Path:
        with naming(self.saves):
            self.saves.mkdir(exist_ok=True)
            played = datetime.fromtimestamp(self.last.stat().st_mtime)
            return self.last.rename(free_path(self.saves, f"{title} {played:%Y-%m-%d %H%M}", ".save"))

    def _stamp(self) -> tuple[int, int] | None:
        return (self.last.stat().st_mtime_ns, self.last.stat().st_size) if self.last.exists() else None


def open_world(source: str, seed: int | None = None, lifespan: float | None = None) -> Simulation:
    """A save, or a new world. A shipped world gets a pet's lifespan, and a world file keeps its own."""
    path = locate(source, "world")
    if kind_of(path):
        return read_save(path)
    lifespan = lifespan or (PET_LIFESPAN if source.casefold() in shipped("world") else None)
    settings: dict[str, Any] = {"lifespan": lifespan} if lifespan else {}
    return create_world(source, secrets.randbelow(10**6) if seed is None else seed, **settings)


def free_path(folder: Path, title: str, suffix: str) -> Path:
    """A file name in the folder that is not taken, and is safe whatever the title holds."""
    stem = re.sub(r"[^\w -]+", "", title).strip() or "unnamed"
    paths = (folder / f"{stem}{f' {number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())
