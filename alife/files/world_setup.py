"""New worlds, from world files."""

from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from alife.core.errors import AlifeError, nearest
from alife.core.names import SUBSTANCES
from alife.core.rng import checked_seed
from alife.files.binary.eggs import load_egg
from alife.files.binary.packets import kind_of
from alife.files.storage.disk import Source, naming
from alife.files.text.overrides import changed
from alife.files.text.toml import locate, read_world
from alife.genetics.breeding import Egg
from alife.genetics.genome import Genome
from alife.genetics.sites import names_in
from alife.genetics.traits import Panel
from alife.world.simulation import Simulation
from alife.world.spec.habitat import CREATURE_KINDS
from alife.world.spec.land import Land, Patch, Pond
from alife.world.spec.world import WorldSpec
from alife.world.state.kinds import kinds_of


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
        return lines + self._misspelt_kinds(genomes) + _lost_ground(self.spec.land)

    def _misspelt_kinds(self, genomes: Sequence[Genome]) -> list[str]:
        """A breed may well name what this world lacks, so only a near miss is told."""
        kinds = [f"kind={kind}" for kind in (*kinds_of(self.spec), *CREATURE_KINDS, *(one.kind for one in genomes))]
        named = {name for one in genomes for gene in one.genes for name in names_in(gene, "inputs")}.difference(kinds)
        slips = (name for name in sorted(named) if name[:5] == "kind=" and get_close_matches(name, kinds, cutoff=0.9))
        return [f"a gene waits for {name!r}, which this world lacks{nearest(name, kinds)}" for name in slips]


def _lost_ground(land: Land) -> list[str]:
    def overlap(one: Pond | Patch, other: Pond) -> bool:
        return abs(one.x - other.x) < one.rx + other.rx and abs(one.y - other.y) < one.ry + other.ry

    dry = (n for n, island in enumerate(land.islands, 1) if not any(overlap(island, pond) for pond in land.ponds))
    off = (n for n, one in enumerate(land.patches, 1) if one.x - one.rx > land.width or one.y - one.ry > land.depth)
    return [f"island {n} is in no pond" for n in dry] + [f"patch {n} is outside the land" for n in off]


def plan_world(source: Source, genomes: Sequence[Source | Egg] = (), /, **changes: Any) -> Plan:
    """From a shipped name or a world file, with some `changes`: each to a setting, or to a dotted key of the file.

    Each of `genomes` takes the place of the breeds of its own kind or, if there is none, of the first colony's kind.
    """
    path = locate(source, "world")
    if kind := kind_of(path):
        raise AlifeError(f"{path}: not a world file (it is an alife {kind.name})")
    return plan_of(changed(read_world(path), changes), path, genomes)


def plan_of(spec: WorldSpec, path: Path, genomes: Sequence[Source | Egg] = (), own_paths: bool = False) -> Plan:
    """Of a world that was read from a path. Without `own_paths`, a save of it will not tell where files are kept."""
    chosen = [genome if isinstance(genome, Egg) else load_egg(genome) for genome in genomes]
    with naming(path):
        own = [[load_egg(source, path.parent) for source in colony.genomes] for colony in spec.colony]
        kinds = [stock[0].genome.kind for stock in own]
        for number, stock in enumerate(own, 1):
            if len(mixed := dict.fromkeys(egg.genome.kind for egg in stock)) > 1:
                raise AlifeError(f"colony[{number}]: its genomes are of different kinds: {', '.join(mixed)}")
        spec.check_creatures(kinds)
    places = [egg.genome.kind if egg.genome.kind in kinds else next(iter(kinds), None) for egg in chosen]
    breeds = [[egg for egg, place in zip(chosen, places, strict=True) if place == kind] for kind in kinds]
    colonies = (colony.with_genomes(Path(source).name for source in colony.genomes) for colony in spec.colony)
    spec = spec if own_paths else spec.model_copy(update={"colony": tuple(colonies)})
    return Plan(spec, [given or stock for given, stock in zip(breeds, own, strict=True)])


def create_world(source: Source, seed: int, genomes: Sequence[Egg] = (), /, **changes: Any) -> Simulation:
    plan = plan_world(source, genomes, **changes)
    return Simulation.create(plan.spec, checked_seed(seed), plan.breeds)
