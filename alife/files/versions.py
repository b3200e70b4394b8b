"""Each format's version, and the way from every older one to the newest.

A format's number is one more than its count of steps, so a new version is a new step. A save or a creature whose
columns or name lists differ from today's needs no step for that: `world/persistence/translation.py` goes by name.
"""

from collections.abc import Callable
from typing import Any

from alife.core.errors import AlifeError
from alife.files import format1, format2

Data = dict[str, Any]


def _unchanged(data: Data) -> Data:
    return data


# A genome's step is also given a save's whole pool of genes, so it keeps their order and number. Genes that a version
# adds come from `stock.py`.
STEPS: dict[str, tuple[Callable[[Data], Data], ...]] = {
    "genome": (_unchanged,),
    "world": (),
    "egg": (format1.upgrade_egg,),
    "creature": (),
    "save": (format1.upgrade_save, format2.upgrade_save),
    "run": (),
}
FIRST_RELEASED = {"genome": 2, "world": 1}  # what a file that states no format is, for good


def newest(kind: str) -> int:
    """The version of a format that is written."""
    return len(STEPS[kind]) + 1


def check_version(kind: str, version: object) -> int:
    if type(version) is not int or version < 1:
        raise AlifeError(f"format should be a whole number from 1 to {newest(kind)}, with no quotes")
    if version > newest(kind):
        raise AlifeError(
            f"written by a newer alife ({kind} format {version}; this one reads up to {newest(kind)}): please upgrade"
        )
    return version


def upgrade(kind: str, data: Data, version: object) -> Data:
    """Data of some version of a format, as the newest would hold them."""
    for step in STEPS[kind][check_version(kind, version) - 1 :]:
        data = step(data)
    return data


def upgrade_text(kind: str, data: Data) -> tuple[Data, int]:
    """The same for a genome or a world, which holds its own `format`. Returns the version that it was, too."""
    version = check_version(kind, data.pop("format", FIRST_RELEASED[kind]))
    return upgrade(kind, data, version), version
