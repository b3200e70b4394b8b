"""Hidden effects that move. The world file never changes: the story says how far each has shifted from it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from alife.world.kinds import tabulate_kinds
from alife.world.spec import Effect

if TYPE_CHECKING:
    from alife.world.simulation import Simulation


def effects_now(sim: Simulation, name: str) -> tuple[Effect, ...]:
    """A kind's effects, as they are by now."""
    kind = sim.spec.kinds[name]
    if not (shifts := sim.story.shifts.get(name)):
        return kind.effects

    def moved(subject: str, value: str) -> str:
        values = list(dict.fromkeys(kind.attributes[subject]))
        return values[(values.index(value) + shifts.get(subject, 0)) % len(values)]

    return tuple(
        effect.model_copy(update={"when": {subject: moved(subject, value) for subject, value in effect.when.items()}})
        for effect in kind.effects
    )


def retabulate_effects(sim: Simulation) -> None:
    kinds = {name: kind.model_copy(update={"effects": effects_now(sim, name)}) for name, kind in sim.spec.kinds.items()}
    sim.state.effects[:] = tabulate_kinds(sim.spec.model_copy(update={"kinds": kinds}), sim.vocabulary)[1]
