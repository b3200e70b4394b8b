"""What a run can be founded from, besides a world file: a save, or another run's checkpoint."""

import base64
import hashlib
from pathlib import Path
from typing import Any, NamedTuple

from alife.core.errors import AlifeError
from alife.files.binary.eggs import encode_egg
from alife.files.binary.packets import SAVE, kind_of, read_packet
from alife.files.binary.saves import decode_save
from alife.files.storage.disk import making_folder, naming, read, write
from alife.genetics.breeding import Egg
from alife.lab.runs.checkpoints import SEAL, last_checkpoint, read_checkpoint
from alife.lab.runs.design import MANIFEST, Design, Origin, read_design
from alife.lab.runs.islands import Founding
from alife.lab.runs.results import mean_generation, run_digest
from alife.world.persistence.snapshot import digest
from alife.world.simulation import Simulation

KEPT_IN = "origin"


class Source(NamedTuple):
    origin: Origin
    saves: list[bytes]
    sims: list[Simulation]
    breeds: list[list[Egg]]  # for each colony
    defaults: dict[str, Any]  # for a design that is to go on just as the original would


def read_source(path: Path) -> Source | None:
    """None if it is neither a save nor a run's folder, nor that of one of its checkpoints."""
    defaults: dict[str, Any] = {}
    if path.is_dir():
        run = path.resolve().parents[1] if (path / SEAL).is_file() and path.resolve().name.isdecimal() else path
        if not (run / MANIFEST).is_file():
            raise AlifeError(f"{path}: this folder is neither a run nor one of a run's checkpoints")
        design = read_design(run)
        if run is path:
            checkpoint = last_checkpoint(run, design.islands, lambda _: None)
        else:
            checkpoint = read_checkpoint(run, int(path.resolve().name), design.islands)
        if checkpoint is None:
            raise AlifeError(f"{path}: this run has not begun; `alife resume` starts it")
        saves, at_sea = checkpoint.saves, checkpoint.recorder.at_sea
        defaults = design.model_dump(include={"seed", "islands", "migration", "migrate_every"})
    elif kind_of(path) is SAVE:
        with naming(path):
            saves, at_sea = [read_packet(path)], []
    else:
        return None
    with naming(path):
        sims = [decode_save(save) for save in saves]
        censuses, stock = [sim.census for sim in sims], sims[0].census.stock
        if len(stock) != len(sims[0].spec.colony):
            raise AlifeError("this save does not say what its colonies were founded from")
    lives = [life for census in censuses for life in (census.living | census.eggs | census.unborn).values()]
    breeds = {(life.egg.genome.kind, life.egg.genome.breed): life.egg for life in reversed(lives)}
    for life in stock.values():
        breeds.pop((life.egg.genome.kind, life.egg.genome.breed), None)
    origin = Origin(
        path=str(path),
        tick=sims[0].tick,
        generation=mean_generation([c.generation() for c in censuses], [len(c.members(c.living)) for c in censuses]),
        digest=run_digest([digest(sim) for sim in sims]),
        saves=[hashlib.sha256(save).hexdigest() for save in saves],
        first_ids=[census.next_id for census in censuses],
        breeds=[base64.b64encode(encode_egg(egg)).decode() for egg in breeds.values()],
        at_sea=[migrant.model_copy(update={"parents": "[NONE]"}) for migrant in at_sea],
    )
    stocks = [[stock[number].egg] for number in range(len(stock))]
    return Source(origin, saves, sims, stocks, {"seed": sims[0].seed} | defaults)


def keep_sources(folder: Path, saves: list[bytes]) -> None:
    """So that a run, or each of a batch, can begin whatever becomes of the original."""
    for save in saves:
        with making_folder(folder / KEPT_IN):
            write(folder / _name(hashlib.sha256(save).hexdigest()), save)


def foundings(folder: Path, design: Design) -> list[Founding]:
    """What each island of a run that has yet to begin is settled from."""
    if design.origin is None:
        return [Founding()] * design.islands
    saves = []
    for checksum in design.origin.saves:
        path = next((home for home in (folder, folder.resolve().parent) if (home / KEPT_IN).is_dir()), folder)
        saves.append(read(path := path / _name(checksum), SAVE.limit))
        if hashlib.sha256(saves[-1]).hexdigest() != checksum:
            raise AlifeError(f"{path}: the save that this run is founded from is damaged, or has been saved over")
    return [Founding(saves[island % len(saves)]) for island in range(design.islands)]


def _name(checksum: str) -> Path:
    return Path(KEPT_IN, f"{checksum[:16]}.save")
