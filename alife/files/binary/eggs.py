"""Eggs, as bytes and as files. A picture egg or a creature file serves wherever an egg is read."""

from pathlib import Path
from typing import Any

from alife.core.errors import AlifeError
from alife.files.binary.packets import CREATURE, EGG, head_of, kind_of, pack, read_packet, unpack
from alife.files.storage.disk import Source, naming
from alife.files.storage.outputs import Output, write_output
from alife.files.text.toml import caught_up, locate, read_genome
from alife.files.versions import newest, upgrade_text
from alife.genetics.breeding import Egg


def encode_egg(egg: Egg) -> bytes:
    return pack(EGG, egg_data(egg))


def decode_egg(content: bytes) -> Egg:
    """The egg in the bytes of an egg file or a creature file."""
    kind = CREATURE if head_of(content)[0] is CREATURE else EGG
    with unpack(content, kind) as body:
        return egg_from(body["egg"] if kind is CREATURE else body)


def write_egg(path: Path, egg: Egg) -> None:
    write_output(path, encode_egg(egg), Output.EGG, force=True)


def read_egg(path: Path) -> Egg:
    with naming(path):
        return decode_egg(read_packet(path))


def load_egg(source: Source, beside: Path = Path()) -> Egg:
    """An egg from a shipped genome's name, a genome file, an egg file, a picture egg or a creature file."""
    path = locate(source, "genome", beside=beside)
    if kind_of(path):
        return read_egg(path)
    try:
        return Egg(genome=read_genome(path))
    except AlifeError as error:
        if path.suffix.lower() in (".egg", ".pet") and "not valid TOML" in str(error):
            raise AlifeError(f"{path}: not an egg or a pet file, or a damaged one") from error
        raise


def egg_data(egg: Egg) -> dict[str, Any]:
    genome = {"format": newest("genome")} | egg.genome.to_data()
    return egg.model_dump(mode="json", exclude={"genome"}) | {"genome": genome}


def egg_from(data: dict[str, Any]) -> Egg:
    genome, version = upgrade_text("genome", data["genome"])
    return modernised(Egg.model_validate(data | {"genome": genome}), version)


def modernised(egg: Egg, version: int) -> Egg:
    """An egg whose genome is of some format, with the stock genes that it predates. It keeps its identity."""
    if version == newest("genome"):
        return egg
    return egg.model_copy(update={"id": egg.identity, "genome": caught_up(egg.genome, version)})
