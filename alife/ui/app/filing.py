"""Worlds and eggs going to and from files while the game runs. Whatever goes wrong becomes a message."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import pyglet
from numpy.random import default_rng

from alife.core.errors import AlifeError
from alife.files.binary.saves import write_save
from alife.files.binary.sharing import free_path, write_shared
from alife.files.creatures_games import Descendant
from alife.files.storage.disk import naming
from alife.files.storage.vault import earlier_saves
from alife.files.world_setup import plan_world
from alife.genetics.breeding import Egg
from alife.genetics.variation.mutation import vary
from alife.lab.watching.checkpoints import Checkpoint
from alife.pets.shows.ring import Entrant
from alife.ui.app.arrivals import WorldFile, arrival
from alife.ui.app.autosave import Autosave
from alife.ui.app.home import Home, read_exactly, saved_at
from alife.ui.art import Renderer
from alife.ui.hatchery.card import paint_card
from alife.ui.hatchery.entry import Entry
from alife.ui.input.play import Play
from alife.ui.menu import dialogs
from alife.ui.menu.main import Menu
from alife.ui.pets.care import Care
from alife.ui.pets.link import Link
from alife.ui.platform.gui import Gui
from alife.ui.platform.settings import Settings
from alife.ui.scene.viewport import Point
from alife.ui.worlds import afresh, open_world
from alife.world.commands.husbandry import Introduce
from alife.world.persistence.travel import Adopt
from alife.world.simulation import Simulation

CLUTCH = 6


class Filing:
    """Jobs wait for the start of a frame, so that no world is swapped while it is being drawn."""

    def __init__(
        self,
        home: Home,
        play: Play,
        menu: Menu,
        gui: Gui,
        renderer: Renderer,
        enter: Callable[[Simulation, Checkpoint | None], None],
    ) -> None:
        """`enter` turns the window to another world, and must then set `play`."""
        self.home, self.play, self._session = home, play, play.session
        self._menu, self._gui, self._renderer, self._turn_to = menu, gui, renderer, enter
        self.autosave = Autosave(play.session, home)
        self.settled = False  # the player has quit, and the world has been saved or given up
        self._jobs: list[Callable[[], None]] = []

    def update(self) -> None:
        self.autosave.update()
        while self._jobs:
            with self._session.trying():
                self._jobs.pop(0)()

    def on_file_drop(self, x: float, y: float, paths: list[str]) -> None:
        scale = self._gui.window.scale if pyglet.compat_platform == "darwin" else 1  # macOS drops in points
        for path in paths:
            self.take(Path(path), self._gui.point(x * scale, y * scale))

    def on_drop_elsewhere(self, x: float, y: float, paths: list[str]) -> None:
        """On another window, whose points are no places in the world."""
        for path in paths:
            self.take(Path(path))

    def take(self, path: Path, point: Point | None = None) -> None:
        """Do what suits a file. An egg goes on the shelf if the hatchery is open, or else is laid at a point."""

        def job() -> None:
            menu, found = self._menu, arrival(path)
            if isinstance(found, WorldFile):
                self.open(str(found.path))
                return
            entry = Entry(found.egg) if isinstance(found, Descendant) else found
            if menu.screen is menu.shows:
                menu.page = menu.shows
                menu.showground.add(Entrant(entry.title, entry.egg, entry.traveller))
            elif menu.in_hatchery:
                menu.shelve(entry)
            else:
                menu.page = None
                self.bring(entry, point)
            if isinstance(found, Descendant):
                menu.turn_to(dialogs.descent_page(found, shelved=menu.in_hatchery))

        self._jobs.append(job)

    def bring(self, entry: Entry, point: Point | None = None) -> None:
        """Set down a whole creature, or else lay its egg."""
        at = self._ground(point)
        if entry.traveller:
            self._session.submit(Adopt(traveller=replace(entry.traveller, egg=entry.egg), at=at), self._welcome)
        else:
            self._session.submit(Introduce(egg=entry.egg, at=at), self._welcome)

    def hatch(self, egg: Egg, sex: str | None) -> None:
        """Lay an egg in the middle of the view, and hatch it."""

        def laid(creature: int) -> None:
            self.play.select(creature, look=True)
            self.play.hand.hatch(self._session.sim.census.eggs[creature])

        self._session.submit(Introduce(egg=egg, at=self._ground(None), sex=sex), laid)

    def open(self, source: str, lifespan: float | None = None) -> None:
        def job() -> None:
            try:
                sim = open_world(source, lifespan=lifespan)
            except AlifeError:
                if not self._offer_earlier(Path(source)):
                    raise
            else:
                self._enter(sim)

        self._jobs.append(job)

    def start_over(self) -> None:
        self._jobs.append(lambda: self._enter(afresh(self._session.sim)))

    def branch(self, checkpoint: Checkpoint) -> None:
        self._jobs.append(lambda: self._enter(Simulation.restore(checkpoint.snapshot), checkpoint))

    def publish(self, name: str, suffix: str, write: Callable[[Path], object]) -> None:
        """Among the exports, under a name that is free."""

        def job() -> None:
            with naming(self.home.exports):
                self.home.exports.mkdir(parents=True, exist_ok=True)
            write(path := free_path(self.home.exports, name, suffix))
            self._session.tell(f"Saved {path}")

        self._jobs.append(job)

    def save(self, path: Path) -> None:
        """The player has agreed to replace whatever save is there."""
        self._write(path, lambda: write_save(path, self._session.sim, force=True))

    def export(self, entry: Entry, path: Path) -> None:
        """The player has agreed to replace whatever egg is there."""
        paint = partial(paint_card, entry.egg, self._renderer, entry.traveller is not None)
        self._write(path, lambda: write_shared(path, entry.packet(), paint, force=True))

    def open_portal(self, care: Care, folder: Path | None, settings: Settings) -> None:
        """Or with no folder, close it. The folder is kept in the settings, so that no save tells of it."""
        if care.link:
            care.link.close(for_good=True)
            care.link = None
        settings.portals.pop(self._session.sim.album.ledger.address, None)
        if folder:
            care.link = Link(self._session, folder.expanduser().absolute(), self.autosave)
            settings.portals[care.link.ledger.address] = str(care.link.folder.path)
        self.save_settings(settings)

    def save_settings(self, settings: Settings) -> None:
        self._jobs.append(settings.save)

    def quit(self) -> None:
        """Save and leave. If the world cannot be saved the window stays, and asks what to do."""

        def job() -> None:
            try:
                self.home.keep(self._session.sim).result()
            except AlifeError as error:
                self._menu.turn_to(dialogs.quitting_page(str(error)))
            else:
                self.leave()

        self._jobs.append(job)

    def leave(self) -> None:
        self.settled = True
        pyglet.app.exit()

    def restock(self) -> None:
        """Lay a clutch of foragers, each with a character of its own, in the nest."""
        breeds = plan_world("meadow").breeds[0]
        for number in range(CLUTCH):
            egg = breeds[number].model_copy(update={"genome": vary(breeds[number].genome, default_rng())})
            self._session.submit(Introduce(egg=egg, sex=("female", "male")[number % 2]))
        self.play.viewport.go_home()

    def _enter(self, sim: Simulation, checkpoint: Checkpoint | None = None) -> None:
        try:
            kept = self.home.put_away(self._session.sim)
        except AlifeError as error:
            raise AlifeError(f"You are still in this world, since it could not be saved: {error}") from error
        self._menu.page = None
        self._turn_to(sim, checkpoint)
        where = f"back to generation {checkpoint.generation:.0f}" if checkpoint else f"to {sim.spec.name}"
        self._session.tell(f"Welcome {where}. The world you left is saved as “{kept.stem}”.")
        self.autosave.hurry()

    def _offer_earlier(self, damaged: Path) -> bool:
        for path in earlier_saves(damaged):
            with suppress(AlifeError):
                read_exactly(path)
                self._menu.turn_to(dialogs.earlier_save_page(damaged, path, saved_at(path)))
                return True
        return False

    def _ground(self, point: Point | None) -> Point:
        """The place under a point; or with none, one near the middle of the view and beside the last."""
        camera = self.play.viewport.camera
        aside = 1.3 * camera.zoom * (self._session.sim.census.next_id % 3 - 1)
        return self.play.viewport.ground_at(*(point or (camera.width / 2 + aside, 0.62 * camera.height)))

    def _write(self, path: Path, write: Callable[[], object]) -> None:
        def job() -> None:
            write()
            self._session.tell(f"Saved {path}")
            self._menu.close()  # only now, so that after a failure the player may try another name

        self._jobs.append(job)

    def _welcome(self, creature: int) -> None:
        self.play.select(creature, look=True)
        life = self._session.life
        assert life
        who = f"{life.name}'s egg" if life.born is None else life.name
        self._session.tell(f"{who} has arrived.")
