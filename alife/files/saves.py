"""Whole worlds: new ones from world files, and saved ones."""

import gc
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field, TypeAdapter

from alife.core.errors import AlifeError, nearest
from alife.core.limits import MAX_GENES
from alife.core.names import SUBSTANCES
from alife.files.changes import changed
from alife.files.disk import Source, Stamp, naming, stamp
from alife.files.eggs import load_egg, modernised
from alife.files.packets import SAVE, kind_of, pack, read_packet, unpack
from alife.files.texts import locate, read_world
from alife.files.vault import Vault, earlier_saves
from alife.files.versions import newest, upgrade_text
from alife.genetics.breeding import Egg
from alife.genetics.genes import AnyGene, Gene
from alife.genetics.genome import Genome, gene_data
from alife.genetics.traits import Panel
from alife.world.archive.columns import legend
from alife.world.archive.loading import load_world
from alife.world.archive.meanings import checked_names, names_now
from alife.world.archive.soundness import require
from alife.world.census import GROUPS, Census
from alife.world.simulation import Simulation
from alife.world.snapshot import Snapshot, census_data, named_columns, take_snapshot
from alife.world.spec import WorldSpec
from alife.world.story import Story
from alife.world.things import kinds_of

MAX_SEED = 2**63 - 1
PATIENCE = 3  # seconds that one save waits for another to finish

Seed = Annotated[int, Field(strict=True, ge=0, le=MAX_SEED)]
Pool = Annotated[list[AnyGene], Field(fail_fast=True)]


def write_save(path: Path, sim: Simulation, since: Stamp | None = None) -> None:
    """Save a world, keeping the last few. With `since`, refuse if the file no longer has that stamp."""
    with Vault(path, PATIENCE) as vault:
        if since is not None and stamp(path) not in (since, ()):
            raise AlifeError(f"{path}: another copy has saved here since this one was loaded; save under another name")
        vault.write(encode_save(take_snapshot(sim)))


def save_later(vault: Vault, sim: Simulation) -> Future[None]:
    """Copy a world now, which is quick, and pack and write it on the vault's thread."""
    snapshot = take_snapshot(sim)
    return vault.write_later(lambda: encode_save(snapshot))


def read_save(path: Path) -> Simulation:
    """A saved world. If it is refused, the message names the newest earlier save that opens."""
    try:
        return _read(path)
    except AlifeError as error:
        if good := next(filter(_opens, earlier_saves(path)), None):
            raise AlifeError(f"{error}. The newest earlier save that opens is {good}") from error
        raise


def _read(path: Path) -> Simulation:
    with naming(path):
        return decode_save(read_packet(path))


def _opens(path: Path) -> bool:
    try:
        _read(path)
    except AlifeError:
        return False
    return True


@contextmanager
def _uncollected() -> Iterator[None]:
    """A large save is millions of objects, and searching them for cycles as they are made is a quarter of the time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@_uncollected()
def encode_save(snapshot: Snapshot) -> bytes:
    """Relatives share most of their genes, so each gene is stored once, in a pool."""
    pool: dict[int, tuple[int, Gene]] = {}

    def pooled(genome: Genome) -> dict[str, Any]:
        places = [pool.setdefault(id(gene), (len(pool), gene))[0] for gene in genome.genes]
        return genome.model_dump(mode="json", exclude={"genes"}) | {"genes": places}

    arrays = dict(named_columns(snapshot.tables))
    body = {
        "world": {"format": newest("world")} | snapshot.spec.model_dump(mode="json"),
        "seed": snapshot.seed,
        "story": snapshot.story.model_dump(mode="json"),
        "census": census_data(snapshot.census, pooled),
        "pool": {"format": newest("genome"), "genes": [gene_data(gene) for _, gene in pool.values()]},
        "names": names_now(snapshot.inputs, list(kinds_of(snapshot.spec))),
        "legend": legend(arrays),
        "arrays": arrays,
    }
    return pack(SAVE, body)


@_uncollected()
def decode_save(content: bytes) -> Simulation:
    with unpack(content, SAVE) as body:
        spec = WorldSpec.model_validate(upgrade_text("world", body["world"])[0])
        seed = _adapter(Seed).validate_python(body["seed"])
        pool, version = upgrade_text("genome", body["pool"])
        census = _census(body["census"], pool["genes"])
        stored = {creature: life.egg.genome for creature, life in census.living.items() if version < newest("genome")}
        for life in census.everyone():
            life.egg = modernised(life.egg, version)
        sim = load_world(spec, seed, census, checked_names(body["names"]), body["arrays"], stored)
        sim.story = Story.model_validate(body["story"])
        return sim


@cache
def _adapter(annotation: Any) -> TypeAdapter[Any]:
    return TypeAdapter(annotation)


def _census(data: dict[str, Any], pool: list[Any]) -> Census:
    genes = _adapter(Pool).validate_python(pool)
    for group in GROUPS:
        data[group] = dict(data[group])
        for life in data[group].values():
            genome = life["egg"]["genome"]
            own = [genes[at] for at in genome["genes"]]
            require(len({gene.id for gene in own}) == len(own) <= MAX_GENES, "a genome repeats a gene")
            genome = Genome.model_validate(genome | {"genes": ()}).with_genes(own)  # the pool is checked already
            life["egg"] = Egg.model_validate(life["egg"] | {"genome": genome})
    return _adapter(Census).validate_python(data | {"listeners": []}).copy()


class Plan(NamedTuple):
    """A checked world file, and the stock for each of its colonies. Making one compiles nothing."""

    spec: WorldSpec
    breeds: list[list[Egg]]

    def warnings(self) -> list[str]:
        """Any name makes a chemical, so a misspelt one is no error; but it does nothing."""
        genomes = [egg.genome for stock in self.breeds for egg in stock]
        known = {*SUBSTANCES, *(name for genome in genomes for name in genome.chemicals())}
        inert = [name for name in self.spec.chemicals() if genomes and name not in known]
        lines = [f"things give {name!r}, which no gene of the colony names{nearest(name, known)}" for name in inert]
        for colony, stock in zip(self.spec.colony, self.breeds, strict=True):
            varied = [f"{gene}.{label}" for gene, labels in colony.varied.items() for label in labels]
            traits = Panel(egg.genome for egg in stock).names if varied else []
            lacking = [name for name in varied if name not in traits]
            lines += [f"a colony varies {name!r}, which its breed lacks{nearest(name, traits)}" for name in lacking]
        return lines


def plan_world(source: Source, genomes: Sequence[Source] = (), /, **changes: Any) -> Plan:
    """From a shipped name or a world file, with some `changes`: each to a setting, or to a dotted key of the file.

    Each of `genomes` takes the place of the breeds of its own kind or, if there is none, of the first colony's kind.
    """
    path = locate(source, "world")
    if kind := kind_of(path):
        raise AlifeError(f"{path}: not a world file (it is an alife {kind.name})")
    spec = changed(read_world(path), changes)
    chosen = [load_egg(genome) for genome in genomes]
    with naming(path):
        own = [load_egg(colony.genome, path.parent) for colony in spec.colony]
        kinds = [egg.genome.kind for egg in own]
        if spec.scenario:
            spec.scenario.check_raids(kinds)
    places = [egg.genome.kind if egg.genome.kind in kinds else next(iter(kinds), None) for egg in chosen]
    breeds = [[egg for egg, place in zip(chosen, places, strict=True) if place == kind] for kind in kinds]
    return Plan(spec, [stock or [egg] for stock, egg in zip(breeds, own, strict=True)])


def create_world(source: Source, seed: int, genomes: Sequence[Source] = (), /, **settings: Any) -> Simulation:
    if not 0 <= seed <= MAX_SEED:
        raise AlifeError(f"a seed is a whole number from 0 to {MAX_SEED}")
    plan = plan_world(source, genomes, **settings)
    return Simulation.create(plan.spec, seed, plan.breeds)
