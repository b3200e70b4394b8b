"""All that a run is made from, which it keeps in `run.json`."""

import base64
import json
import platform
from collections import defaultdict
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import AfterValidator, Field

from alife.core.errors import AlifeError
from alife.core.limits import MAX_ISLANDS, MINUTE
from alife.files.binary.eggs import decode_egg, egg_data, egg_from
from alife.files.binary.packets import damage
from alife.files.binary.saves import Seed
from alife.files.storage.disk import naming, read, write
from alife.files.versions import newest, upgrade, upgrade_text
from alife.genetics.breeding import Egg
from alife.genetics.genome import Genome
from alife.genetics.traits import Panel
from alife.genetics.values import Model
from alife.probes.events.names import chosen_events
from alife.world.spec.storyteller import Difficulty
from alife.world.spec.world import WorldSpec

MANIFEST = "run.json"
JSON_LIMIT = 2**26
GLANCE = 100  # ticks between looks at a lone island's goal

Count = Annotated[int, Field(ge=1)]


class Goal(Model):
    ticks: Annotated[int, Field(ge=0, le=2 * 10**9)] | None = None
    generations: Annotated[float, Field(ge=0)] | None = None


def goal_of(ticks: int | None, generations: float | None) -> Goal | None:
    if ticks is not None and generations is not None:
        raise AlifeError("give --ticks or --generations, not both")
    with naming("the goal"):
        return None if ticks is None and generations is None else Goal(ticks=ticks, generations=generations)


class Migrant(Model):
    """An egg on its way to another island."""

    egg: str  # its file, in base 64
    sex: int
    parents: str  # as the pedigree lists them
    laid: int
    bound_for: int
    depth: float | None = None  # a run of the first release kept none


class Origin(Model):
    """The save or checkpoint that a run was founded from."""

    path: str
    tick: Annotated[int, Field(ge=0)]
    generation: float
    digest: str
    saves: Annotated[list[Annotated[str, Field(pattern="^[0-9a-f]{64}$")]], Field(min_length=1)]  # the SHA-256 of each
    first_ids: Annotated[list[int], Field(min_length=1)]  # in each: whoever has a lower one counts as a founder
    breeds: list[str]  # one egg file, in base 64, of each breed in them that no colony was founded with
    at_sea: list[Migrant]

    def summary(self) -> dict[str, Any]:
        return self.model_dump(include={"path", "tick", "generation", "digest"})


class Design(Model):
    world: WorldSpec
    breeds: list[Annotated[list[Egg], Field(min_length=1)]]  # for each colony
    seed: Seed
    goal: Goal
    storyteller: Difficulty | None = None
    islands: Annotated[int, Field(ge=1, le=MAX_ISLANDS)] = 1
    migration: Annotated[float, Field(ge=0, le=1)] = 0  # the share of eggs that leave for another island
    migrate_every: Count = 1  # ticks
    checkpoint_every: Count | None = None  # ticks; by default it goes by the clock
    keep: Count = 3  # checkpoints, besides the first
    changes: dict[str, Any] = Field(default_factory=dict)  # a record of those that `world` has had
    versions: dict[str, str] = Field(default_factory=lambda: versions())
    origin: Origin | None = None
    portal: str | None = None  # a folder. Eggs then migrate through that, and what waits there lands as often
    condition: str = ""  # its name, in a study
    events: Annotated[tuple[str, ...], AfterValidator(chosen_events)] = ()  # those to log

    @property
    def start(self) -> int:
        """The tick at which it began."""
        return self.origin.tick if self.origin else 0

    @property
    def last_tick(self) -> int | None:
        return None if self.goal.ticks is None else self.start + self.goal.ticks

    @property
    def treatment(self) -> dict[str, Any]:
        """What sets it apart from others in its batch."""
        return {"condition": self.condition} if self.condition else self.changes

    def share_done(self, tick: int, generation: float) -> float:
        """A goal counts from the run's own start."""
        bred = max(generation - (self.origin.generation if self.origin else 0), 0)
        done, wanted = (
            (bred, self.goal.generations) if self.goal.ticks is None else (tick - self.start, self.goal.ticks)
        )
        return min(done / wanted, 1.0) if wanted else 1.0

    @property
    def glance(self) -> int:
        """Ticks between the moments when extinction or the last generation can end it, whatever its checkpoints."""
        return GLANCE if self.islands == 1 else self.migrate_every

    @property
    def sample_every(self) -> int:
        """Ticks between readings of the gene pool: half a lifespan, in whole minutes."""
        return MINUTE * max(round(self.world.settings.lifespan / 2), 1)

    def seed_of(self, island: int) -> int:
        """Checkpoints are checked against this, so it is part of the run format."""
        if self.islands == 1:
            return self.seed
        return int(np.random.PCG64([self.seed, int.from_bytes(b"island"), island]).random_raw()) >> 1

    def run_id(self, island: int, creature: int) -> int:
        """A creature's id in the run's records, from that in its island's save. With one island they are the same."""
        return (creature - 1) * self.islands + island + 1

    def island_of(self, creature: int) -> int:
        """Where the creature with a run's id hatched."""
        return (creature - 1) % self.islands

    def stock(self) -> list[Egg]:
        """An egg of each founding breed."""
        others = [decode_egg(base64.b64decode(egg)) for egg in self.origin.breeds] if self.origin else []
        return [*(egg for stock in self.breeds for egg in stock), *others]

    def panels(self) -> dict[str, Panel]:
        """The traits of each kind of creature."""
        genomes: defaultdict[str, list[Genome]] = defaultdict(list)
        for egg in self.stock():
            genomes[egg.genome.kind].append(egg.genome)
        return {kind: Panel(breeds) for kind, breeds in genomes.items()}


def versions() -> dict[str, str]:
    """What a history may depend on, besides its design."""
    libraries = {"alife": version("alife-sandbox"), "numpy": version("numpy"), "numba": version("numba")}
    return libraries | {"python": platform.python_version(), "system": platform.system(), "cpu": platform.machine()}


def write_design(folder: Path, design: Design) -> None:
    world = {"format": newest("world")} | design.world.model_dump(mode="json")
    breeds = [[egg_data(egg) for egg in stock] for stock in design.breeds]
    rest = design.model_dump(mode="json", exclude={"world", "breeds"})
    write_manifest(folder, rest | {"world": world, "breeds": breeds})


def read_design(folder: Path) -> Design:
    data = read_manifest(folder)
    if "runs" in data:
        raise AlifeError(f"{folder} holds several runs: name one of the folders in it")
    with naming(folder / MANIFEST), damage():
        breeds = [[egg_from(egg) for egg in stock] for stock in data["breeds"]]
        design = Design.model_validate(data | {"world": upgrade_text("world", data["world"])[0], "breeds": breeds})
        if len(design.breeds) != len(design.world.colony):
            raise ValueError(design.breeds)
        design.stock()
    return design


def set_goal(folder: Path, goal: Goal) -> None:
    write_manifest(folder, read_manifest(folder) | {"goal": goal.model_dump()})


def write_manifest(folder: Path, data: dict[str, Any]) -> None:
    with naming(folder):
        folder.mkdir(parents=True, exist_ok=True)
    write(folder / MANIFEST, json.dumps({"format": newest("run")} | data, indent=1).encode())


def read_manifest(folder: Path) -> dict[str, Any]:
    with naming(folder):
        if not (folder / MANIFEST).is_file():
            raise AlifeError(f"not a run's folder: it has no {MANIFEST}" if folder.exists() else "no such folder")
    content = read(folder / MANIFEST, JSON_LIMIT)
    with naming(folder / MANIFEST), damage():
        data = json.loads(content)
        return upgrade("run", data, data.pop("format"))


def check_unused(folder: Path) -> None:
    """A draft that a killed run left is no obstacle."""
    with naming(folder):
        if (folder / MANIFEST).exists():
            raise AlifeError("this folder is not empty: it holds a run. Name a new one, or go on with `alife resume`")
        if folder.exists() and any(not path.name.startswith(".alife-") for path in folder.iterdir()):
            raise AlifeError("this folder is not empty; name a new one, so that nothing is overwritten")
