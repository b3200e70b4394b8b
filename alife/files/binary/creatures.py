"""Creature files: an egg, with the body that grew from it and all that it has learnt."""

from pathlib import Path

from alife.files.binary.eggs import egg_data, egg_from
from alife.files.binary.packets import CREATURE, pack, read_packet, unpack
from alife.files.storage.disk import naming
from alife.world.persistence.columns import legend
from alife.world.persistence.schema import checked_names
from alife.world.persistence.travel import Traveller, lodge


def encode_creature(traveller: Traveller) -> bytes:
    body = {
        "egg": egg_data(traveller.egg),
        "unborn": egg_data(traveller.unborn) if traveller.unborn else None,
        "names": traveller.names,
        "legend": legend(traveller.arrays),
        "arrays": traveller.arrays,
    }
    return pack(CREATURE, body)


def decode_creature(content: bytes) -> Traveller:
    with unpack(content, CREATURE) as body:
        unborn = None if body["unborn"] is None else egg_from(body["unborn"])
        traveller = Traveller(egg_from(body["egg"]), unborn, checked_names(body["names"]), body["arrays"])
        lodge(traveller)
        return traveller


def read_creature(path: Path) -> Traveller:
    """From a creature file, or a picture that carries one."""
    with naming(path):
        return decode_creature(read_packet(path))
