"""Watches over the keeper's favourites, and raises the alarm while there is still time to help."""

from typing import NamedTuple

from alife.body.physics import BITTER, TOXIN_HARM
from alife.body.state import CHILL, FAT, GERMS, GLUCOSE, TOXIN, WARMTH, WATER
from alife.core.limits import MINUTE
from alife.core.names import OLD_AGE
from alife.core.verbs import HUNT
from alife.world.simulation import Simulation
from alife.world.state.census import Life

FRAIL = 0.6  # the health that it has, or will have once a poison has worked
LEAN, PARCHED, FEVERISH = 0.06, 0.1, 0.08
QUIET = MINUTE  # for which a danger must have passed, before it is told again


class Danger(NamedTuple):
    trouble: str  # to follow its name
    remedy: str
    medicine: bool = False


def danger_to(sim: Simulation, life: Life) -> Danger | None:
    """The most pressing."""
    state, body = sim.state, sim.rows(life)[1]
    level, gut, wounds = body.level, body.gut[: body.morsel_count], float(body.harm[OLD_AGE + 1 :].sum())
    poison = TOXIN_HARM * float(level[TOXIN] + gut["amount"][gut["chemical"] == TOXIN].sum())
    hunted = (state.brains["intent"]["verb"][state.creatures["whom"] == life.id] == HUNT).any()
    dangers = (
        (hunted, Danger("is being hunted", "Pick it up, and carry it to safety.")),
        (
            poison > 0.05 and 1 - body.harm.sum() - poison < FRAIL,
            Danger("is poisoned", "Medicine will clear it.", True),
        ),
        (level[WATER] < PARCHED, Danger("is parched", "Carry it to water.")),
        (level[FAT] + level[GLUCOSE] < LEAN, Danger("is starving", "Offer it some food.")),
        (level[CHILL] > BITTER, Danger("is freezing", "Carry it to a den or a fire.")),
        (level[WARMTH] > BITTER, Danger("is overheating", "Carry it into shelter.")),
        (level[GERMS] > FEVERISH, Danger("is ill", "Medicine will cure it.", True)),
        (1 - wounds < FRAIL, Danger("is badly hurt", "Medicine will mend half of it.", True)),
        (
            1 - body.harm[OLD_AGE] < FRAIL / 2,
            Danger("is very old", "Nothing mends that. There is time to say goodbye."),
        ),
    )
    return next((danger for holds, danger in dangers if holds), None)


class Vigil:
    def __init__(self, sim: Simulation) -> None:
        self._sim = sim
        self.dangers: dict[int, Danger] = {}  # by id
        self._last_seen: dict[tuple[int, Danger], int] = {}

    def look(self) -> list[int]:
        """Returns the ids of those whose danger is news."""
        sim, living = self._sim, self._sim.census.living
        favourites = [living[creature] for creature in sim.album.favourites if creature in living]
        self.dangers = {life.id: danger for life in favourites if (danger := danger_to(sim, life))}
        recent = {key: tick for key, tick in self._last_seen.items() if sim.tick - tick < QUIET}
        self._last_seen = recent | dict.fromkeys(self.dangers.items(), sim.tick)
        return [creature for creature, danger in self.dangers.items() if (creature, danger) not in recent]
