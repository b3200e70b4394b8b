"""Scents: their sources add to a grid, in which they diffuse and fade."""

from collections.abc import Iterable

import numpy as np

from alife.core.maths import halved
from alife.world.spec.habitat import Scent
from alife.world.state.records import CELL, FIRST_SCENT
from alife.world.state.tables import State

WHIFF = 0.05  # what one source adds to its square in a second
DRIFT = 0.12  # the share of a square's scent that passes to each neighbour in a second
WASHING = 3.0  # how much faster it fades in heavy rain


def spread_scents(state: State, scents: Iterable[Scent]) -> None:
    """Do a second's work."""
    things, creatures, order = state.things, state.creatures, state.order
    for index, (levels, scent) in enumerate(zip(state.scents, scents, strict=True)):
        source = state.kinds["source"][things["kind"][FIRST_SCENT + index]]
        ripe = np.flatnonzero((things["attributes"][:, 0] == source) & (things["portions"] > 0))
        for table, rows in ((things, ripe), (creatures, order[creatures["kind"][order] == source])):
            squares = table["y"][rows].astype(int) // CELL, table["x"][rows].astype(int) // CELL
            np.add.at(levels, squares, WHIFF * scent.strength)
        levels *= halved((1 + WASHING * float(state.sky[0].wet)) / scent.lingers)
    for levels in (state.scents, state.scents.swapaxes(1, 2)):
        flow = DRIFT * np.diff(levels, axis=1)
        levels[:, :-1] += flow
        levels[:, 1:] -= flow
    state.scents[state.scents < 1e-6] = 0
