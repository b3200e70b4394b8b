"""Worlds and eggs going to and from files while the game runs. Whatever goes wrong becomes a message."""

from __future__ import annotations

import time
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING

from alife.core.errors import AlifeError
from alife.files.eggs import load_egg, write_egg
from alife.files.packets import SAVE, kind_of
from alife.files.saves import write_save
from alife.files.texts import read_toml
from alife.ui.home import Home, open_world
from alife.world.census import Life
from alife.world.keeping import Introduce

if TYPE_CHECKING:
    from alife.ui.game import Game

AUTOSAVE_SECONDS = 120
CLUTCH = 6


class Filing:
    """Jobs wait for the start of a frame, so that no world is swapped while it is being drawn."""

    def __init__(self, game: Game, home: Home) -> None:
        self._game, self.home = game, home
        self._jobs: list[Callable[[], None]] = []
        self._saved_at = time.monotonic()
        self._autosave: Future[None] | None = None

    def update(self) -> None:
        if time.monotonic() - self._saved_at > AUTOSAVE_SECONDS:
            self._saved_at, self._autosave = time.monotonic(), self.home.keep(self._game.session.sim)
        if self._autosave and self._autosave.done():
            self._jobs.append(self._autosave.result)
            self._autosave = None
        while self._jobs:
            try:
                self._jobs.pop(0)()
            except AlifeError as error:
                self._game.session.complain(error)

    def on_file_drop(self, x: float, y: float, paths: list[str]) -> None:
        for path in paths:
            self.take(Path(path), self._game.gui.point(x, y))

    def take(self, path: Path, point: tuple[float, float] | None = None) -> None:
        """Do what suits a file: open a save or a world, and lay an egg or a genome at a point in the window."""

        def job() -> None:
            if not path.is_file():
                raise AlifeError(f"{path}: not a file")
            kind = kind_of(path)
            if kind is None and path.suffix.lower() != ".toml":
                raise AlifeError(f"{path.name} is not an egg, a save, a genome or a world")
            if kind is SAVE or (kind is None and "land" in read_toml(path)):
                self.open(str(path.absolute()))
                return
            view = self._game.view
            at = view.ground_at(*(point or (view.camera.width / 2, 0.62 * view.camera.height)))
            self._game.session.submit(Introduce(egg=load_egg(path.absolute()), at=at), self._welcome)

        self._jobs.append(job)

    def open(self, source: str, lifespan: float | None = None) -> None:
        def job() -> None:
            sim = open_world(source, lifespan=lifespan)
            kept = self.home.put_away(self._game.session.sim)
            self._game.enter(sim)
            self._game.session.tell(f"Welcome to {sim.spec.name}. The world you left is saved as “{kept.stem}”.")

        self._jobs.append(job)

    def save(self, path: Path, then: Callable[[], None]) -> None:
        self._write(path, lambda: write_save(path, self._game.session.sim), then)

    def export(self, life: Life, path: Path, then: Callable[[], None]) -> None:
        self._write(path, lambda: write_egg(path, life.named_egg()), then)

    def save_settings(self) -> None:
        self._jobs.append(self._game.settings.save)

    def restock(self) -> None:
        """Lay a clutch of the stock breed in the nest."""
        egg = load_egg("forager")
        for number in range(CLUTCH):
            self._game.session.submit(Introduce(egg=egg, sex=("female", "male")[number % 2]))
        self._game.view.go_home()

    def _write(self, path: Path, write: Callable[[], None], then: Callable[[], None]) -> None:
        def job() -> None:
            write()
            self._game.session.tell(f"Saved {path}")
            then()

        self._jobs.append(job)

    def _welcome(self, egg: int) -> None:
        self._game.select(egg, look=True)
        self._game.session.tell(f"{self._game.session.sim.census.eggs[egg].name}'s egg has arrived.")
