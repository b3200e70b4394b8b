"""Parcels: an egg file or a creature file, labelled for its way through a portal."""

from typing import NamedTuple

from alife.files.binary.packets import PARCEL, pack, unpack
from alife.genetics.breeding import Label
from alife.genetics.values import Model
from alife.world.state.ledger import Address, Addressee


class Tag(Model):
    id: Address
    to: Addressee
    sender: Address = ""
    place: Label = ""  # the name of the sender's world
    passport: Address = ""


class Wrapped(NamedTuple):
    tag: Tag
    content: bytes


def wrap(tag: Tag, content: bytes) -> bytes:
    return pack(PARCEL, {"tag": tag.model_dump(), "content": content})


def unwrap(parcel: bytes) -> Wrapped:
    with unpack(parcel, PARCEL) as body:
        tag = Tag.model_validate(body["tag"])
        if not (tag.id and tag.to and isinstance(body["content"], bytes)):
            raise ValueError(tag)
        return Wrapped(tag, body["content"])
