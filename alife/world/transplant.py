"""Carries a world, as it stands, into other conditions."""

import numpy as np

from alife.core.errors import AlifeError
from alife.core.rng import generator
from alife.world.life.building import express
from alife.world.persistence.snapshot import take_snapshot
from alife.world.scenario.runner import begin_story
from alife.world.simulation import Simulation
from alife.world.spec.world import WorldSpec
from alife.world.state.story import Story
from alife.world.state.tables import loosen_all

SETTLED = {"place": "things where they are", "colony": "creatures"}
OF_THE_SCENARIO = {"state", "entered", "readings", "met", "fired", "outcome", "verdict"}


def check_transplant(sim: Simulation, spec: WorldSpec) -> None:
    """Refuse changes to what a world has already become."""
    old = sim.spec
    if old.land.model_dump(exclude={"lightness", "patches"}) != spec.land.model_dump(exclude={"lightness", "patches"}):
        raise AlifeError("land cannot change but for its lightness and patches, since a save keeps its land")
    for key, what in SETTLED.items():
        if getattr(old, key) != getattr(spec, key):
            raise AlifeError(f"{key} cannot change, since a save keeps its {what}")
    for key in ("kinds", "scents"):
        if list(getattr(old, key)) != list(getattr(spec, key)):
            raise AlifeError(f"a save's {key} can change, but none can be added or taken away")
    for name, kind in spec.kinds.items():
        for key in ("attributes", "blocks", "container", "contains"):
            if getattr(kind, key) != getattr(old.kinds[name], key):
                raise AlifeError(f"kinds.{name}.{key} cannot change, since a save keeps its things as they are")
    if old.chemicals() != spec.chemicals():
        given = ", ".join(old.chemicals()) or "only the substances"
        raise AlifeError(f"a save keeps its creatures' blood, so its effects must give the same chemicals: {given}")
    if spec.settings.capacity < (living := len(sim.census.living)):
        raise AlifeError(f"capacity cannot be less than the {living:,} who are alive")
    if spec != old:
        spec.check_creatures([life.egg.genome.kind for life in sim.census.stock.values()])


def transplanted(sim: Simulation, spec: WorldSpec, seed: int) -> Simulation:
    """With the same description and seed, it is the same world. With another seed, all chance falls afresh."""
    old, snapshot = sim.spec, take_snapshot(sim)
    retold = spec.model_dump(include={"scenario"}) != old.model_dump(include={"scenario"})
    story = Story(**sim.story.model_dump(exclude=OF_THE_SCENARIO)) if retold else snapshot.story
    moved = Simulation.restore(snapshot._replace(spec=spec, seed=seed, story=story))
    moved.storage.set_sky()
    if seed != sim.seed:
        _reseed(moved)
    was, now, state = old.settings, spec.settings, moved.state
    if now.learning != was.learning:
        state.brains["learns"][state.order] = now.learning
        for life in moved.census.everyone():
            life.learns = now.learning
    if (now.lifespan, now.watching) != (was.lifespan, was.watching):
        for life in moved.census.living.values():
            express(moved.population, life)
    for number, (name, kind) in enumerate(spec.kinds.items()):
        if (kind.portions, kind.regrow) != (old.kinds[name].portions, old.kinds[name].regrow):
            these, portions, due = state.things["kind"] == number, state.things["portions"], state.things["regrown_at"]
            portions[these] = np.minimum(portions[these], kind.portions) if kind.portions else 1
            wait = int(state.kinds[number].regrow)
            growing = (portions < kind.portions) & (state.things["expires"] == 0) & (wait > 0)
            due[these] = (np.where(due > 0, np.minimum(due, moved.tick + wait), moved.tick + wait) * growing)[these]
            loosen_all(state)
    if retold:
        begin_story(moved)
    return moved


def _reseed(sim: Simulation) -> None:
    state, rng = sim.state, generator(sim.seed, "reseed", sim.tick)
    for table, rows in ((state.creatures, state.order), (state.brains, state.order), (state.things, slice(None))):
        keys = table["dice"]["key"]
        keys[rows] = rng.integers(2**63, size=len(keys[rows]))
