"""A chronicle as plain data, for a world's save."""

from contextlib import suppress
from typing import Annotated, Any

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from alife.core.errors import AlifeError
from alife.core.organs import ORGANS
from alife.files.binary.eggs import modernised
from alife.files.binary.gene_pool import GenePool, read_genomes
from alife.files.binary.packets import damage
from alife.genetics.breeding import Egg
from alife.genetics.traits import Panel
from alife.lab.analysis.species import Species
from alife.lab.watching.chronicle import MOST_MILESTONES, MOST_READINGS, Chronicle, Figures, Reading
from alife.lab.watching.milestones import Likeness, Milestone
from alife.lab.watching.taxonomy import Taxon, Taxonomy
from alife.world.simulation import Simulation

DOTS = 100  # of each reading's sample, for a time-lapse

Data = dict[str, Any]
Count = Annotated[int, Field(ge=0, le=2**31 - 1)]


class _Stored(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class _Taxon(_Stored):
    name: str
    number: Count
    parent: str
    began: float
    ended: float | None
    count: Count
    meat: float
    place: tuple[float, float]
    centre: dict[str, float]
    organs: dict[str, float]
    fossils: Annotated[list[Count], Field(min_length=1)]  # here and below, a number stands for an egg


class _Kind(_Stored):
    stock: list[Count]
    traits: list[str]
    taxa: Annotated[list[_Taxon], Field(max_length=200)]
    known: list[Species]
    named: Count


class _Milestone(_Stored):
    tick: int
    generation: float
    what: str
    title: str
    text: str
    likenesses: Annotated[list[tuple[str, Count]], Field(max_length=2)]


class _Chronicle(_Stored):
    kinds: dict[str, _Kind]
    milestones: Annotated[list[_Milestone], Field(max_length=MOST_MILESTONES)]
    readings: Annotated[list[tuple[int, float, dict[str, list[Any]]]], Field(max_length=MOST_READINGS + 1)]
    taken: Count
    numbered: Count
    stride: Annotated[int, Field(ge=1)]


def archive(chronicle: Chronicle) -> Data:
    pool, eggs, places = GenePool(), list[Data](), dict[int, int]()

    def number(egg: Egg) -> int:
        if id(egg) not in places:
            places[id(egg)] = len(eggs)
            eggs.append(egg.model_dump(mode="json", include={"name", "id"}) | {"genome": pool.add(egg.genome)})
        return places[id(egg)]

    kinds = {
        kind: {
            "stock": [*map(number, one.stock)],
            "traits": one.panel.names,
            "taxa": [
                vars(taxon)
                | {"organs": dict(zip(ORGANS, taxon.organs.tolist(), strict=True))}
                | {"fossils": [*map(number, taxon.fossils)]}
                for taxon in one.taxa.values()
            ],
            "known": [species.model_dump() for species in one.known],
            "named": one.named,
        }
        for kind, one in chronicle.taxonomies.items()
    }
    milestones = [
        one._asdict() | {"likenesses": [(title, number(egg)) for title, egg in one.likenesses]}
        for one in chronicle.milestones
    ]
    readings = [
        (one.tick, one.generation, {kind: _thinned(figures) for kind, figures in one.kinds.items()})
        for one in chronicle.readings
    ]
    story = {"kinds": kinds, "milestones": milestones, "readings": readings, "numbered": chronicle.numbered}
    return story | {"taken": chronicle.taken, "stride": chronicle.stride, "eggs": eggs, "pool": pool.data()}


def _thinned(figures: Figures) -> list[Any]:
    rows = slice(None, None, len(figures.places) // DOTS + 1)
    trends = (part.astype(np.float32) for part in figures[:2])
    return [*trends, figures.places[rows], (255 * figures.organs[rows]).astype(np.uint8), figures.species[rows]]


def chronicle_of(sim: Simulation) -> Chronicle:
    """The one in its save, brought up to date; or if there is none that can be read, a new one."""
    with suppress(AlifeError), damage():
        if data := sim.album.chronicle():
            chronicle = _restored(sim, data)
            chronicle.read(sim)
            return chronicle
    chronicle = Chronicle(sim)
    chronicle.read(sim)
    return chronicle


def _restored(sim: Simulation, data: Data) -> Chronicle:
    stored, chronicle = _Chronicle.model_validate(data), Chronicle(sim)
    genomes, version = read_genomes(dict(data["pool"]), [dict(egg["genome"]) for egg in data["eggs"]])
    eggs = [
        modernised(Egg.model_validate(egg | {"genome": genome}), version)
        for egg, genome in zip(data["eggs"], genomes, strict=True)
    ]
    for kind, one in stored.kinds.items():
        stock, taxa = [eggs[at] for at in one.stock], dict[str, Taxon]()
        for taxon in one.taxa:
            parts: Data = vars(taxon) | {"kind": kind, "fossils": [eggs[at] for at in taxon.fossils]}
            parts["organs"] = np.array([taxon.organs.get(organ, 0) for organ in ORGANS])
            parts["parent"] = taxon.parent if taxon.parent in taxa else ""
            taxa.setdefault(taxon.name, Taxon(**parts))
        panel = Panel(egg.genome for egg in stock)
        chronicle.taxonomies[kind] = Taxonomy(kind, stock, panel, sim.seed, taxa, one.known, named=one.named)
    for tick, generation, kinds in stored.readings:
        figures = {
            kind: _figures(parts, stored.kinds[kind].traits, chronicle.taxonomies[kind].panel.names)
            for kind, parts in kinds.items()
        }
        chronicle.readings.append(Reading(tick, generation, figures))
    for told in stored.milestones:
        likenesses = tuple(Likeness(title, eggs[at]) for title, at in told.likenesses)
        chronicle.milestones.append(Milestone(told.tick, told.generation, told.what, told.title, told.text, likenesses))
    chronicle.taken, chronicle.numbered, chronicle.stride = stored.taken, stored.numbered, stored.stride
    return chronicle


def _figures(parts: list[Any], then: list[str], now: list[str]) -> Figures:
    """Traits go by name."""
    means, drift, places, organs, species = parts
    columns, count = slice(None) if then == now else [then.index(n) if n in then else -1 for n in now], len(species)
    means, drift = (np.append(part.reshape(len(then)), [np.nan] * (then != now))[columns] for part in (means, drift))
    places = np.nan_to_num(places.reshape(count, 2).astype(np.float32), posinf=0, neginf=0)
    organs = (organs.reshape(count, len(ORGANS)).astype(np.uint8) / 255).astype(np.float16)
    means, drift = np.where(np.isfinite(means), means, np.nan), abs(np.nan_to_num(drift, posinf=0, neginf=0))
    return Figures(means, drift, places, organs, species.reshape(count).astype(np.int32))
