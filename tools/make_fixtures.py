"""Writes a real file of the newest version of each format to tests/fixtures. Those of older versions stay.

    uv run python tools/make_fixtures.py

A version that has been released is frozen: add a step in alife/files/versions.py first, so that this writes new files.
"""

import shutil
import subprocess
import sys
from pathlib import Path

import alife
from alife.core.rng import generator
from alife.files.binary.eggs import load_egg, write_egg
from alife.files.binary.saves import encode_save
from alife.files.text.toml import locate
from alife.files.versions import newest
from alife.genetics.breeding import breed
from alife.world.persistence.snapshot import take_snapshot

FIXTURES = Path(__file__).parent.parent / "tests" / "fixtures"
ENDINGS = {"genome": "-genome.toml", "world": "-world.toml", "egg": ".egg", "creature": ".pet", "save": ".save"}
ENDINGS |= {"run": "-run"}


def fixture(kind: str) -> Path:
    return FIXTURES / f"format-{newest(kind)}{ENDINGS[kind]}"


def main() -> None:
    shutil.copyfile(locate("forager", "genome"), fixture("genome"))
    stock = load_egg("forager")
    write_egg(fixture("egg"), breed(stock, stock, generator(1, "fixture"), 5).model_copy(update={"name": "Pip"}))

    world = alife.World.create(fixture("world"), seed=1)
    pip = world.hatch(fixture("egg"), at=(10, 6))
    world.step(300)
    for _ in range(3):
        world.hand.show(pip, "hit", "drum")
        world.hand.say("zib", to=pip, pointing_at=world.things("berry")[0])
        world.step(20)
    pip.save(fixture("creature"))
    fixture("save").write_bytes(encode_save(take_snapshot(world._sim)))

    shutil.rmtree(fixture("run"), ignore_errors=True)
    options = "--islands 2 --migration 1 --migrate-every 6000 --ticks 3000 --workers 1 --set lifespan=8 --keep 1"
    command = [sys.executable, "-m", "alife", "run", fixture("world"), "--out", fixture("run"), *options.split()]
    subprocess.run([*command, "--set", "colony.1.count=6"], check=True)
    for path in [*fixture("run").glob(".*"), *fixture("run").glob("*.save")]:
        path.unlink()


if __name__ == "__main__":
    main()
