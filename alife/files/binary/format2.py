"""The step from version 2 of a save."""

from typing import Any

from alife.world.state.census import GROUPS, LEFT


def upgrade_save(save: dict[str, Any]) -> dict[str, Any]:
    """A save forgets most ancestors, so each creature's own generation stands for its depth."""
    arrays = save["arrays"]
    leaving = zip(arrays["creatures.id"], arrays.get("creatures.leaves_at", ()), strict=False)
    raiders = {int(creature) for creature, tick in leaving if tick}
    for group in GROUPS:
        for _, life in save["census"][group]:
            life["depth"] = life["egg"].get("generation", 0)
            life["raider"] = life["id"] in raiders or life.get("cause") == LEFT
    return save
