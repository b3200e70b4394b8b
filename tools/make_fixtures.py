"""Writes a real file to tests/fixtures for the newest version of each format, if it has none yet.

    uv run python tools/make_fixtures.py

It never changes one that is there. To renew that of a version that has not been released, delete it first.
"""

import shutil
import subprocess
import sys
from pathlib import Path

import alife
from alife.core.rng import generator
from alife.files.binary.eggs import load_egg, write_egg
from alife.files.binary.parcels import Tag, wrap
from alife.files.binary.saves import encode_save
from alife.files.text.toml import locate
from alife.files.versions import newest
from alife.genetics.breeding import breed
from alife.world.persistence.snapshot import take_snapshot

FIXTURES = Path(__file__).parent.parent / "tests" / "fixtures"
ENDINGS = {"genome": "-genome.toml", "world": "-world.toml", "egg": ".egg", "creature": ".pet", "save": ".save"}
ENDINGS |= {"run": "-run", "parcel": ".parcel"}


def fixture(kind: str) -> Path:
    return FIXTURES / f"format-{newest(kind)}{ENDINGS[kind]}"


def make_genome(path: Path) -> None:
    shutil.copyfile(locate("forager", "genome"), path)


def make_egg(path: Path) -> None:
    stock = load_egg("forager")
    write_egg(path, breed(stock, stock, generator(1, "fixture"), 5).model_copy(update={"name": "Pip"}))


def taught_pip() -> alife.Creature:
    world = alife.World.create(fixture("world"), seed=1)
    world.keep_stories()
    pip = world.hatch(fixture("egg"), at=(10, 6))
    world.step(300)
    for _ in range(3):
        world.hand.show(pip, "hit", "drum")
        world.hand.say("zib", to=pip, pointing_at=world.things("berry")[0])
        world.step(20)
    return pip


def make_creature(path: Path) -> None:
    taught_pip().save(path)


def make_parcel(path: Path) -> None:
    tag = Tag(id="1" * 16, to="anyone", sender="2" * 16, place="Pen")
    path.write_bytes(wrap(tag, fixture("creature").read_bytes()))


def make_save(path: Path) -> None:
    path.write_bytes(encode_save(take_snapshot(taught_pip()._sim)))


def make_run(folder: Path) -> None:
    options = "--islands 2 --migration 1 --migrate-every 6000 --ticks 3000 --workers 1 --set lifespan=8 --keep 1"
    options += " --events birth,death"
    command = [sys.executable, "-m", "alife", "run", fixture("world"), "--out", folder, *options.split()]
    subprocess.run([*command, "--set", "colony.1.count=6"], check=True)
    for path in [*folder.glob(".*"), *folder.glob("*.save")]:
        path.unlink()


def main() -> None:
    makers = {"genome": make_genome, "egg": make_egg, "creature": make_creature, "save": make_save, "run": make_run}
    makers["parcel"] = make_parcel
    for kind, make in makers.items():
        if not fixture(kind).exists():
            make(fixture(kind))
            print("wrote", fixture(kind))


if __name__ == "__main__":
    main()
