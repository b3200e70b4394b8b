"""The slow part of the environment. It changes over seconds, not ticks, so it runs in Python."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from alife.body.state import GERMS
from alife.core.chance import generator
from alife.core.limits import TICK, TICKS_PER_SECOND
from alife.world.climate import turn_year
from alife.world.contagion import DOSE
from alife.world.growing import GROWING_TICKS, grow_things
from alife.world.state import CELL, FIRST_SCENT

if TYPE_CHECKING:
    from alife.world.simulation import Simulation

WHIFF = 0.05  # what one source adds to its square in a second
DRIFT = 0.12  # the share of a square's scent that passes to each neighbour in a second
WASHING = 3.0  # how much faster it fades in heavy rain


def run_nature(sim: Simulation) -> None:
    tick = sim.tick
    if tick % TICKS_PER_SECOND or not tick:
        return
    turn_year(sim)
    if sim.spec.scents:
        _spread_scents(sim)
    if tick % GROWING_TICKS == 0:
        grow_things(sim)
        if sim.spec.settings.outbreaks:
            _break_out(sim)


def _spread_scents(sim: Simulation) -> None:
    state = sim.state
    things, creatures, order = state.things, state.creatures, state.order
    for index, (levels, scent) in enumerate(zip(state.scents, sim.spec.scents.values(), strict=True)):
        source = state.kinds["source"][things["kind"][FIRST_SCENT + index]]
        ripe = np.flatnonzero((things["attributes"][:, 0] == source) & (things["portions"] > 0))
        for table, rows in ((things, ripe), (creatures, order[creatures["kind"][order] == source])):
            squares = table["y"][rows].astype(int) // CELL, table["x"][rows].astype(int) // CELL
            np.add.at(levels, squares, WHIFF * scent.strength)
        levels *= 0.5 ** ((1 + WASHING * float(sim.sky.wet)) / scent.lingers)
    for levels in (state.scents, state.scents.swapaxes(1, 2)):
        flow = DRIFT * np.diff(levels, axis=1)
        levels[:, :-1] += flow
        levels[:, 1:] -= flow
    state.scents[state.scents < 1e-6] = 0


def _break_out(sim: Simulation) -> None:
    rng, order = generator(sim.seed, "outbreak", sim.tick), sim.state.order
    if len(order) and rng.random() < sim.spec.settings.outbreaks * GROWING_TICKS * TICK / 3600:
        level = sim.state.bodies[rng.choice(order)].level
        level[GERMS] = max(level[GERMS], DOSE)
