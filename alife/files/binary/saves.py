"""Saves: whole worlds, to and from files."""

from concurrent.futures import Future
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from alife.core.errors import AlifeError
from alife.core.garbage import uncollected
from alife.core.limits import MAX_SEED
from alife.core.pages import Room
from alife.core.vocabulary import BUILT_IN, Vocabulary
from alife.files.binary.eggs import modernised
from alife.files.binary.gene_pool import GenePool, read_genomes
from alife.files.binary.packets import SAVE, pack, read_packet, unpack
from alife.files.storage.disk import Stamp, naming, stamp
from alife.files.storage.outputs import Output, check_output, replacing
from alife.files.storage.vault import Vault, earlier_saves
from alife.files.versions import newest, upgrade_text
from alife.genetics.breeding import Egg
from alife.genetics.values import Model
from alife.world.persistence.columns import legend
from alife.world.persistence.loading import load_world
from alife.world.persistence.schema import checked_names, names_now
from alife.world.persistence.snapshot import Snapshot, census_data, load_story, named_columns, take_snapshot
from alife.world.simulation import Simulation
from alife.world.spec.world import WorldSpec
from alife.world.state.album import Album, Biography, Feeling
from alife.world.state.census import GROUPS, Census
from alife.world.state.kinds import kinds_of
from alife.world.state.ledger import Ledger
from alife.world.state.story import Story

PATIENCE = 3  # seconds that one save waits for another to finish

Seed = Annotated[int, Field(strict=True, ge=0, le=MAX_SEED)]


def write_save(path: Path, sim: Simulation, force: bool = False, since: Stamp | None = None) -> None:
    """Save a world, keeping the last few. With `since`, refuse if the file no longer has that stamp."""

    def check() -> None:
        check_output(path, Output.SAVE)
        if since is not None and stamp(path) not in (since, ()):
            raise AlifeError(f"{path}: another copy has saved here since this one was loaded; save under another name")

    check()  # before the lock too, which leaves a file
    with Vault(path, PATIENCE) as vault:
        check()
        with replacing(path, Output.SAVE, force):
            vault.write(encode_save(take_snapshot(sim)))


def save_later(vault: Vault, sim: Simulation, room: Room | None = None) -> Future[None]:
    """Copy a world now, which is quick, and pack and write it on the vault's thread."""
    snapshot = take_snapshot(sim, room)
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


@uncollected()
def encode_save(snapshot: Snapshot) -> bytes:
    pool = GenePool()
    arrays = dict(named_columns(snapshot.tables))
    body = {
        "world": {"format": newest("world")} | snapshot.spec.model_dump(mode="json"),
        "seed": snapshot.seed,
        "story": snapshot.story.model_dump(mode="json"),
        "census": census_data(snapshot.census, pool.add),
        "pool": pool.data(),
        "names": names_now(snapshot.inputs, list(kinds_of(snapshot.spec))),
        "legend": legend(arrays),
        "arrays": arrays,
        "album": _album_data(snapshot.album),
    }
    return pack(SAVE, body)


@uncollected()
def decode_save(content: bytes) -> Simulation:
    with unpack(content, SAVE) as body:
        spec = WorldSpec.model_validate(upgrade_text("world", body["world"])[0])
        seed = _adapter(Seed).validate_python(body["seed"])
        census, version = _census(body["census"], body["pool"])
        stored = {creature: life.egg.genome for creature, life in census.living.items() if version < newest("genome")}
        for life in census.everyone():
            life.egg = modernised(life.egg, version)
        names = checked_names(body["names"])
        sim = Simulation(spec, seed, Vocabulary([*BUILT_IN, *names["inputs"]]))
        load_world(sim, census, names, body["arrays"], stored)
        load_story(sim, Story.model_validate(body["story"]))
        sim.album = _album(body.get("album", {}))
        return sim


class _StoredAlbum(Model):
    stories: list[tuple[int, Biography]] = Field(default_factory=list)
    grace: Feeling = 0.0
    ledger: Ledger = Ledger()
    chronicle: dict[str, Any] = Field(default_factory=dict)


def _album_data(album: Album) -> dict[str, Any]:
    parts = _StoredAlbum.model_construct(stories=[*album.stories.items()], grace=album.grace, ledger=album.ledger)
    return parts.model_dump(exclude_defaults=True) | {"chronicle": album.chronicle()}


def _album(data: dict[str, Any]) -> Album:
    stored = _StoredAlbum.model_validate(data)
    return Album(dict(stored.stories), stored.grace, stored.ledger, stored.chronicle.copy)


@cache
def _adapter(annotation: Any) -> TypeAdapter[Any]:
    return TypeAdapter(annotation)


def _census(data: dict[str, Any], pool: dict[str, Any]) -> tuple[Census, int]:
    """With the version of its genomes."""
    lives = [life for group in GROUPS for _, life in data[group]]
    genomes, version = read_genomes(pool, [life["egg"]["genome"] for life in lives])
    for life, genome in zip(lives, genomes, strict=True):
        life["egg"] = Egg.model_validate(life["egg"] | {"genome": genome})
    groups = {group: dict(data[group]) for group in GROUPS}
    return _adapter(Census).validate_python(data | groups | {"listeners": []}).copy(), version
