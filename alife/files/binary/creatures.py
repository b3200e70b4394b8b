"""Creature files: an egg, with the body that grew from it, all that it has learnt, and its story."""

from pathlib import Path

from alife.files.binary.eggs import egg_data, egg_from
from alife.files.binary.packets import CREATURE, pack, read_packet, unpack
from alife.files.storage.disk import naming
from alife.world.persistence.columns import legend
from alife.world.persistence.schema import checked_names
from alife.world.persistence.travel import Traveller, lodge
from alife.world.state.album import Biography


def encode_creature(traveller: Traveller) -> bytes:
    body = {
        "egg": egg_data(traveller.egg),
        "unborn": egg_data(traveller.unborn) if traveller.unborn else None,
        "names": traveller.names,
        "legend": legend(traveller.arrays),
        "arrays": traveller.arrays,
    }
    story = {"story": traveller.story.model_dump(exclude_defaults=True)} if traveller.story else {}
    return pack(CREATURE, body | story)


def decode_creature(content: bytes) -> Traveller:
    with unpack(content, CREATURE) as body:
        unborn = None if body["unborn"] is None else egg_from(body["unborn"])
        story = Biography.model_validate(body["story"]) if "story" in body else None
        traveller = Traveller(egg_from(body["egg"]), unborn, checked_names(body["names"]), body["arrays"], story)
        lodge(traveller)
        return traveller


def read_creature(path: Path) -> Traveller:
    """From a creature file, or a picture that carries one."""
    with naming(path):
        return decode_creature(read_packet(path))
