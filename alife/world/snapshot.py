"""A world's whole state as plain data and arrays, and back again."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import fields
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import TypeAdapter

from alife.core.records import columns
from alife.core.vocabulary import Vocabulary
from alife.genetics.breeding import Egg
from alife.genetics.genes import AnyGene, Gene
from alife.genetics.genome import Genome, gene_data
from alife.world.census import Life, News
from alife.world.simulation import CREATURE_TABLES, Simulation
from alife.world.spec import WorldSpec
from alife.world.state import Thing
from alife.world.story import Story
from alife.world.things import survey_land

GROUPS = ("living", "eggs", "unborn", "dead")
COUNTS = ("next_id", "births", "matured", "died_young", "turned_away")


def take_snapshot(sim: Simulation) -> dict[str, Any]:
    """A copy of everything that the world's future depends on. Relatives share most genes, so each is stored once."""
    pool: dict[int, tuple[int, Gene]] = {}

    def pooled(genome: Genome) -> dict[str, Any]:
        places = [pool.setdefault(id(gene), (len(pool), gene))[0] for gene in genome.genes]
        return {"breed": genome.breed, "kind": genome.kind, "genes": places}

    data = _plain(sim, pooled)
    return data | {"genes": [gene_data(gene) for _, gene in pool.values()], "arrays": dict(_arrays(sim))}


def restore(data: dict[str, Any]) -> Simulation:
    sim = Simulation(WorldSpec.model_validate(data["world"]), data["seed"], Vocabulary(data["vocabulary"]))
    genes = TypeAdapter(list[AnyGene]).validate_python(data["genes"])
    census, lives = sim.census, TypeAdapter(Life)
    for group in GROUPS:
        for key, saved in data[group]:
            genome = saved["egg"]["genome"]
            egg = saved["egg"] | {"genome": genome | {"genes": [genes[at] for at in genome["genes"]]}}
            getattr(census, group)[key] = lives.validate_python(saved | {"egg": Egg.model_validate(egg)})
    for name in COUNTS:
        setattr(census, name, int(data[name]))
    sim.story = Story.model_validate(data.get("story", {}))
    census.deaths = Counter(data["deaths"])
    census.news.extend(News(*news) for news in data["news"])

    arrays = data["arrays"]
    order = np.array([census.living[creature].slot for creature in sorted(census.living)], np.int32)
    sim.reserve(int(order.max(initial=-1)) + 1)
    sim.replace_tables(order=order, things=Thing.table(len(arrays["things.kind"])))
    for table, rows in _tables(sim):
        for name, column in columns(getattr(sim.state, table), f"{table}."):
            column[rows] = arrays[name]
    survey_land(sim)
    return sim


def digest(sim: Simulation) -> str:
    """A hash of the whole state."""
    state = hashlib.sha256(json.dumps(_plain(sim, Genome.digest), sort_keys=True).encode())
    for _, array in _arrays(sim):
        state.update(array.data)
    return state.hexdigest()[:32]


def _plain(sim: Simulation, encode: Callable[[Genome], Any]) -> dict[str, Any]:
    def life_data(life: Life) -> dict[str, Any]:
        egg = life.egg.model_dump(mode="json", exclude={"genome"}) | {"genome": encode(life.egg.genome)}
        return {field.name: getattr(life, field.name) for field in fields(life)} | {"egg": egg}

    census = sim.census
    return {
        "world": sim.spec.model_dump(mode="json"),
        "seed": sim.seed,
        "vocabulary": list(sim.vocabulary.names),
        **{group: [[key, life_data(life)] for key, life in getattr(census, group).items()] for group in GROUPS},
        **{name: getattr(census, name) for name in COUNTS},
        "story": sim.story.model_dump(mode="json"),
        "deaths": dict(census.deaths),
        "news": [list(news) for news in census.news],
    }


def _tables(sim: Simulation) -> list[tuple[str, Any]]:
    """The tables that hold state, with the rows of each that are in use."""
    whole = [(table, np.arange(len(getattr(sim.state, table)))) for table in ("sky", "things")]
    return whole + [(table, sim.state.order) for table in CREATURE_TABLES]


def _arrays(sim: Simulation) -> Iterator[tuple[str, NDArray[Any]]]:
    for table, rows in _tables(sim):
        for name, column in columns(getattr(sim.state, table), f"{table}."):
            yield name, np.ascontiguousarray(column[rows])
