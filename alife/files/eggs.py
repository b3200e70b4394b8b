"""Egg files."""

from pathlib import Path

from alife.files.disk import Source
from alife.files.packets import EGG, kind_of, open_packet, write_packet
from alife.files.texts import locate, read_genome
from alife.genetics.breeding import Egg


def write_egg(path: Path, egg: Egg) -> None:
    write_packet(path, EGG, egg.model_dump(mode="json", exclude={"genome"}) | {"genome": egg.genome.to_data()})


def read_egg(path: Path) -> Egg:
    with open_packet(path, EGG) as body:
        return Egg.model_validate(body)


def load_egg(source: Source, beside: Path = Path()) -> Egg:
    """An egg from a shipped genome's name, a genome file or an egg file."""
    path = locate(source, "genome", beside=beside)
    return read_egg(path) if kind_of(path) else Egg(genome=read_genome(path))
