"""Whole worlds: new ones from world files, and saved ones."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from alife.core.errors import AlifeError, nearest
from alife.core.names import SUBSTANCES
from alife.files.disk import Source, naming
from alife.files.eggs import load_egg
from alife.files.packets import SAVE, kind_of, open_packet, write_packet
from alife.files.texts import locate, read_world
from alife.genetics.breeding import Egg
from alife.world.simulation import Simulation
from alife.world.snapshot import restore, take_snapshot
from alife.world.spec import WorldSpec

MAX_SEED = 2**63 - 1


def write_save(path: Path, sim: Simulation) -> None:
    write_packet(path, SAVE, take_snapshot(sim))


def read_save(path: Path) -> Simulation:
    with open_packet(path, SAVE) as body:
        return restore(body)


class Plan(NamedTuple):
    """A checked world file, and the stock for each of its colonies. Making one compiles nothing."""

    spec: WorldSpec
    breeds: list[list[Egg]]

    def warnings(self) -> list[str]:
        """Any name makes a chemical, so a misspelt one is no error; but it does nothing."""
        genomes = [egg.genome for stock in self.breeds for egg in stock]
        known = {*SUBSTANCES, *(name for genome in genomes for name in genome.chemicals())}
        inert = [name for name in self.spec.chemicals() if genomes and name not in known]
        return [f"things give {name!r}, which no gene of the colony names{nearest(name, known)}" for name in inert]


def plan_world(source: Source, genomes: Sequence[Source] = (), **settings: Any) -> Plan:
    """From a shipped name or a world file. `genomes` replace its colonies' own, and `settings` its settings."""
    path = locate(source, "world")
    if kind := kind_of(path):
        raise AlifeError(f"{path}: not a world file (it is an alife {kind.name})")
    spec = read_world(path)
    with naming("settings"):
        spec = spec.with_settings(**settings)
    chosen = [load_egg(genome) for genome in genomes]
    with naming(path):
        return Plan(spec, [chosen or [load_egg(colony.genome, path.parent)] for colony in spec.colony])


def create_world(source: Source, seed: int, genomes: Sequence[Source] = (), **settings: Any) -> Simulation:
    if not 0 <= seed <= MAX_SEED:
        raise AlifeError(f"a seed is a whole number from 0 to {MAX_SEED}")
    plan = plan_world(source, genomes, **settings)
    return Simulation.create(plan.spec, seed, plan.breeds)
