"""A world's creatures, things and traits as they are now, each as named columns."""

from collections.abc import Callable
from typing import Any

import numpy as np

from alife.body.physics import health
from alife.body.state import FAT
from alife.core.limits import TICK
from alife.core.names import DRIVES, SEXES, STAGES
from alife.core.organs import ORGANS
from alife.core.verbs import NO_VERB, VERBS
from alife.genetics.traits import Panel
from alife.world.ecosystem import Ecosystem
from alife.world.simulation import Simulation
from alife.world.state.census import Life
from alife.world.state.records import FIRST_THING, NOBODY

Columns = dict[str, Any]


def attribute_columns(sim: Ecosystem, taken: tuple[str, ...]) -> dict[str, str]:
    """A column's name for each attribute that a world's things can have."""
    subjects = dict.fromkeys(subject for kind in sim.spec.kinds.values() for subject in kind.attributes)
    return {subject: f"thing's {subject}" if subject in taken else subject for subject in subjects}


def creatures(sim: Simulation) -> Columns:
    lives, state, slots = _living(sim), sim.state, sim.state.order
    asleep, verbs = state.bodies["asleep"][slots].astype(bool), state.brains["intent"]["verb"][slots]
    return {
        **_who(lives),
        "breed": [life.egg.genome.breed for life in lives],
        "tribe": [life.tribe for life in lives],
        "sex": [SEXES[life.sex] for life in lives],
        "generation": [life.egg.generation for life in lives],
        "mother": [None if life.mother == NOBODY else life.mother for life in lives],
        "father": [None if life.father == NOBODY else life.father for life in lives],
        "children": [life.children for life in lives],
        "age": [(sim.tick - (life.born or 0)) * TICK for life in lives],
        "stage": [STAGES[stage] for stage in state.bodies["stage"][slots]],
        **{name: state.creatures[name][slots] for name in ("x", "y", "meals")},
        "verb": [None if verb == NO_VERB else VERBS[verb] for verb in np.where(asleep, NO_VERB, verbs)],
        "asleep": asleep,
        "health": [float(health(state.bodies[slot])) for slot in slots],
        "fat": state.bodies["level"][slots, FAT],
        "bond": state.brains["bond"][slots],
        **{drive: state.bodies["loci"][slots, place] for place, drive in enumerate(DRIVES)},
        **{organ: state.bodies["organs"][slots, place] for place, organ in enumerate(ORGANS)},
    }


def things(sim: Simulation) -> Columns:
    """Those that can be seen."""
    table = sim.state.things
    rows = np.flatnonzero(((table["portions"] > 0) & (table["inside"] == 0))[FIRST_THING:]) + FIRST_THING
    counts, inputs = table["count"][rows].tolist(), table["attributes"][rows].tolist()
    looks = [sim.vocabulary.decode(own[:count]) for count, own in zip(counts, inputs, strict=True)]
    columns = {"id": rows, "kind": [one["kind"] for one in looks]}
    columns |= {name: table[name][rows] for name in ("x", "y", "portions")}
    attributes = attribute_columns(sim, tuple(columns))
    return columns | {name: [one.get(subject) for one in looks] for subject, name in attributes.items()}


def traits(sim: Simulation) -> Columns:
    """Of the founding breeds' genes, and of any others that the living have."""
    lives = _living(sim)
    breeds = {(life.egg.genome.kind, life.egg.genome.breed): life.egg.genome for life in reversed(lives)}
    panel = Panel([*(life.egg.genome for life in sim.census.stock.values()), *breeds.values()])
    values = panel.with_sums(panel.read([life.egg.genome for life in lives]))
    return _who(lives) | dict(zip(panel.names, values.T, strict=True))


def _living(sim: Simulation) -> list[Life]:
    return [life for _, life in sorted(sim.census.living.items())]


def _who(lives: list[Life]) -> Columns:
    return {
        "id": [life.id for life in lives],
        "name": [life.name for life in lives],
        "kind": [life.egg.genome.kind for life in lives],
    }


TABLES: dict[str, Callable[[Simulation], Columns]] = {"creatures": creatures, "things": things, "traits": traits}
