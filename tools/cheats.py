"""Looks in finished runs for the two cheats that evolution is known to find: not ageing, and living on nothing.

    uv run python tools/cheats.py DIR

For the second it takes every food out of the run's last world, and waits for the colony to die out.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np

from alife.core.limits import MINUTE
from alife.files.binary.saves import read_save
from alife.lab.runs.batches import members
from alife.lab.runs.history import History
from alife.world.commands.husbandry import Remove

PATIENCE = 10  # lifespans


def examine(run: Path) -> dict[str, Any]:
    history, sim = History(run, print), read_save(run / "world.save")
    longest = max((fate.died or history.tick) - fate.born for fate in history.fates)
    foods = [number for number, kind in enumerate(sim.spec.kinds.values()) if "eat" in kind.verbs]
    for thing in np.flatnonzero(np.isin(sim.state.things["kind"], foods)):
        sim.do(Remove(thing=int(thing)))
    start, before = sim.tick, sim.census.deaths.copy()
    while not sim.census.extinct and (sim.tick - start) * sim.sky.ageing < PATIENCE:
        sim.step(MINUTE // 10)
    return {
        "run": run.name,
        "generation": round(history.summary["generation"], 1),
        "lives": len(history.fates),
        "longest_life_in_lifespans": round(longest * sim.sky.ageing, 2),
        "alive_when_the_food_went": history.summary["population"],
        "minutes_until_all_were_dead": (sim.tick - start) / MINUTE if sim.census.extinct else None,
        "of": sim.census.deaths - before,
    }


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    for run in members(folder) or [folder]:
        print(json.dumps(examine(run)), flush=True)
