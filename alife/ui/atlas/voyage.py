"""Keeps a world's chronicle as it runs, and fast-forwards it by generations."""

import math
from functools import partial

from alife.core.names import SEXES
from alife.lab.runs.design import GLANCE
from alife.lab.watching.archive import archive, chronicle_of
from alife.lab.watching.checkpoints import Checkpoint, Checkpoints
from alife.lab.watching.milestones import EXTINCTION, MEDDLING, SPECIES, SWEEP, Likeness, Milestone, looks_beside
from alife.lab.watching.taxonomy import Taxon
from alife.ui.session import Session
from alife.world.commands.base import Command
from alife.world.commands.husbandry import Introduce

CHECKPOINT_READINGS, REVIVED = 8, 12


class Voyage:
    def __init__(self, session: Session, past: tuple[Checkpoint, Checkpoints] | None = None) -> None:
        """With a past, the world has just been restored from that checkpoint."""
        self._session, self._sim = session, session.sim
        self.chronicle = past[0].chronicle.copy() if past else chronicle_of(self._sim)
        self.checkpoints = past[1].until(past[0]) if past else Checkpoints()
        self.stops = {SPECIES, SWEEP, EXTINCTION}
        self.goal: float | None = None  # a generation. It is kept through a stop, so that one can go on
        self.began = 0.0
        self.news: list[Milestone] = []  # why it stopped
        self._before = self.chronicle
        self._keep()

    def _keep(self) -> None:
        """Have the world's next save hold the chronicle as it now stands."""
        self._sim.album.chronicle = partial(archive, self.chronicle.copy())

    def _read(self) -> list[Milestone]:
        """Returns those of its milestones that are worth stopping for."""
        found = [one for one in self.chronicle.read(self._sim) if one.what in self.stops]
        self._keep()
        return found

    @property
    def hurrying(self) -> bool:
        return self.goal is not None and self._session.speed == math.inf and not self._session.paused

    def hurry(self, generations: float) -> None:
        self.checkpoints.take(self._sim, self.chronicle)
        self.began, self._before = self._sim.census.generation(), self.chronicle.copy()
        self.goal = self.began + generations
        self.go_on()

    def go_on(self) -> None:
        self.news = []
        self._session.set_speed(math.inf)

    def stop(self) -> None:
        self.goal, self.news = None, []
        self._session.speed = 1.0

    def meddle(self, command: Command, title: str) -> None:
        """Use a power, with a checkpoint before it. `{}` in the title stands for what the command returns."""
        self.checkpoints.take(self._sim, self.chronicle)

        def done(result: object) -> None:
            self._session.tell(self.chronicle.note(self._sim, MEDDLING, title.format(result)).title + ".")
            self._keep()

        self._session.submit(command, done)

    def revive(self, taxon: Taxon) -> None:
        """Hatch adults from its fossils, where it was last seen."""

        def done(_: object) -> None:
            self.chronicle.taxonomies[taxon.kind].revive(taxon)
            self._session.tell(self.chronicle.note(self._sim, MEDDLING, f"The {taxon.name}s were revived").title + ".")
            self._read()

        for number in range(REVIVED):
            egg = taxon.fossils[number % len(taxon.fossils)].model_copy(update={"name": ""})
            at = taxon.place[0] + number % 4, taxon.place[1] + number // 4
            command = Introduce(egg=egg, at=at, age=0.3, sex=SEXES[number % 2])
            self._session.submit(command, done if number == REVIVED - 1 else None)

    def after_tick(self) -> None:
        """A goal is looked at when a headless run's is, so that the two end on one tick."""
        sim, found = self._sim, []
        if sim.tick % GLANCE:
            return
        if sim.tick % self.chronicle.every == 0:
            found = self._read()
            if self.chronicle.taken % CHECKPOINT_READINGS == 0:
                self.checkpoints.take(sim, self.chronicle)
        if not self.hurrying:
            return
        if sim.census.extinct or sim.census.generation() >= (self.goal or 0):
            self.goal = None
            found += [*self._read(), self._summary()]
        if found:
            self.news, self._session.paused, self._session.speed = found, True, 1.0

    def _summary(self) -> Milestone:
        """The commonest species of the first kind, as it was on setting out and as it is."""
        sim, generation = self._sim, self._sim.census.generation()
        title, text = f"{generation - self.began:.0f} generations have passed", "Nobody is left."
        first, last = (
            max((one for one in story.taxa if one.kind == sim.census.kind), key=lambda one: one.count, default=None)
            for story in (self._before, self.chronicle)
        )
        if not (first and last and last.count):
            return Milestone(sim.tick, generation, "", title, text)
        looks = looks_beside(last.organs, first.organs)
        text = f"Beside their ancestors, they are {looks}." if looks else "Their bodies are much as they were."
        pair = Likeness(f"Generation {self.began:.0f}", first.fossils[0]), Likeness("Now", last.fossils[0])
        return Milestone(sim.tick, generation, "", title, text, pair)
