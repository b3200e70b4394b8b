"""A run's dealings with its portal. Nothing leaves, and nothing is cleared from the folder, but after a checkpoint."""

from pathlib import Path
from typing import Any

from alife.core.errors import AlifeError
from alife.files.storage.outputs import Tell
from alife.pets.portal.folder import Folder, Survey
from alife.pets.portal.passage import Admit, brought_up_to_date, called_home, sign_of
from alife.world.simulation import Simulation

FEWEST, SHARE = 20, 0.25  # who may come in at one time: so many, or this share of the living


class Trade:
    def __init__(self, folder: Path, sim: Simulation, warn: Tell) -> None:
        self._folder, self._sim, self._warn = Folder(folder), sim, warn
        self._told: set[str] = set()

    def let_in(self) -> None:
        sim, living = self._sim, len(self._sim.census.living)
        survey = self._survey(min(max(FEWEST, int(SHARE * living)), sim.spec.settings.capacity - living))
        for letter in survey.letters:
            if self._folder.claim(letter.tag, sim.album.ledger.address):
                generation = sim.census.generation()
                try:
                    sim.life(sim.do(Admit(letter, hatch=True))).depth = generation
                except AlifeError as error:
                    self._folder.refuse(letter.tag, sim.album.ledger.address, str(error))
        for command in called_home(sim, survey):
            sim.do(command)

    def before_checkpoint(self, closing: bool) -> None:
        if amendment := brought_up_to_date(self._sim.album.ledger, self._survey(0), closing):
            self._sim.do(amendment)

    def after_checkpoint(self, closing: bool) -> None:
        self._folder.settle(self._sim.album.ledger, sign_of(self._sim, not closing))

    def summary(self) -> dict[str, Any]:
        ledger, survey = self._sim.album.ledger, self._survey(0)
        counts = {"left": ledger.left, "arrived": len(ledger.received), "waiting": survey.waiting}
        return counts | {"set_aside": survey.set_aside}

    def _survey(self, most: int) -> Survey:
        survey = self._folder.survey(self._sim.album.ledger, most)
        for name in sorted(survey.set_aside.keys() - self._told):
            self._warn(f"the portal has set aside {name!r}: {survey.set_aside[name]}")
        self._told |= survey.set_aside.keys()
        return survey
