"""Each format's version, and the way from every older one to the newest.

Each step leads on from the first released version, so a new version is a new step. A save or a creature whose
columns or name lists differ from today's needs no step for that: `world/persistence/translation.py` goes by name.
"""

from collections.abc import Callable
from typing import Any

from alife.core.errors import AlifeError
from alife.files.binary import dense, format2

Data = dict[str, Any]


FIRST_RELEASED = {"genome": 2, "world": 1, "egg": 2, "creature": 1, "save": 2, "run": 1, "study": 1, "parcel": 1}

# A genome's step is also given a save's whole pool of genes, so it keeps their order and number. Genes that a version
# adds come from `stock.py`.
STEPS: dict[str, tuple[Callable[[Data], Data], ...]] = {
    "genome": (lambda data: data,) * 2,  # 3 has tricks, asking and foresight; 4 has organs and reflexes
    "world": (lambda data: data,),  # 2 has machines, chances and patches, and a script may name any kind of creature
    "egg": (),
    "creature": (dense.upgrade_creature, lambda data: data),  # 3 has organs and a story
    "save": (format2.upgrade_save, dense.upgrade_save, lambda data: data),  # 5 has organs and an album
    "run": (lambda data: data,),  # 2 may be founded from a save
    "study": (),
    "parcel": (),
}


def newest(kind: str) -> int:
    """The version of a format that is written."""
    return FIRST_RELEASED[kind] + len(STEPS[kind])


def check_version(kind: str, version: object) -> int:
    if type(version) is not int:
        raise AlifeError(f"format should be a whole number such as {newest(kind)}, with no quotes")
    if version < FIRST_RELEASED[kind]:
        raise AlifeError(f"there is no {kind} format {version}: the first that was released is {FIRST_RELEASED[kind]}")
    if version > newest(kind):
        raise AlifeError(
            f"written by a newer alife ({kind} format {version}; this one reads up to {newest(kind)}): please upgrade"
        )
    return version


def upgrade(kind: str, data: Data, version: object) -> Data:
    """Data of some version of a format, as the newest would hold them."""
    for step in STEPS[kind][check_version(kind, version) - FIRST_RELEASED[kind] :]:
        data = step(data)
    return data


def upgrade_text(kind: str, data: Data) -> tuple[Data, int]:
    """The same for a genome or a world, which holds its own `format`. Returns the version that it was, too.

    One that states none is of the first release, for good.
    """
    version = check_version(kind, data.pop("format", FIRST_RELEASED[kind]))
    return upgrade(kind, data, version), version
