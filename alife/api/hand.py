"""The keeper's hand."""

import math
from typing import Any

from alife.api.commands import issue
from alife.api.creature import Creature
from alife.api.thing import Thing
from alife.core.errors import AlifeError
from alife.world.keeping import Hover, Move, Place
from alife.world.simulation import Simulation
from alife.world.speech import Say
from alife.world.teaching import Offer, Show, Touch, Undo

ARMS_LENGTH = 1.2


class Hand:
    """Teaches creatures. Each gesture acts at once, between ticks, and a lesson comes back as a sentence."""

    def __init__(self, sim: Simulation) -> None:
        self._sim = sim

    def pet(self, creature: Creature, strength: float = 1.0) -> str:
        """Stroke a creature for what it has just done, is doing or is about to do."""
        return self._touch(creature, strength, 1)

    def slap(self, creature: Creature, strength: float = 1.0) -> str:
        """Slap a creature likewise. If it has not finished the action, it stops."""
        return self._touch(creature, strength, -1)

    def undo(self) -> str:
        """Take back the last lesson."""
        return _lines(issue(self._sim, Undo))

    def offer(self, creature: Creature, thing: Thing | str, verb: str | None = None, **attributes: Any) -> Thing:
        """Hold a thing out to a creature. Given a kind's name, the hand brings one, which soon vanishes."""
        thing = self._bring(creature, thing, attributes)
        issue(self._sim, Offer, creature=creature.id, thing=thing.id, verb=verb)
        return thing

    def show(self, creature: Creature, verb: str, thing: Thing | str, **attributes: Any) -> str:
        """Do a verb to a thing in front of a creature. All who see it learn from it, and are moved to copy it."""
        return _lines(issue(self._sim, Show, thing=self._bring(creature, thing, attributes).id, verb=verb))

    def say(self, text: str, to: Creature | None = None, pointing_at: Thing | None = None) -> str:
        """Say one word, to name what a creature attends to; or ask something: "Pip eat berry"."""
        return _lines(issue(self._sim, Say, text=text, creature=to and to.id, thing=pointing_at and pointing_at.id))

    def move(self, creature: Creature, to: tuple[float, float]) -> None:
        """Pick a creature up and set it down elsewhere."""
        issue(self._sim, Move, creature=creature.id, to=to)

    def hover(self, at: tuple[float, float] | None) -> None:
        """Hold the hand at a point, where creatures can see it and come to it or flee; or take it away."""
        issue(self._sim, Hover, at=at)

    def _touch(self, creature: Creature, strength: float, sign: int) -> str:
        if not 0 < strength <= 1:
            raise AlifeError("strength should be more than 0 and at most 1")
        return issue(self._sim, Touch, creature=creature.id, strength=sign * strength).sentence

    def _bring(self, creature: Creature, thing: Thing | str, attributes: dict[str, Any]) -> Thing:
        if isinstance(thing, Thing):
            return thing
        row, _, _ = self._sim.rows(self._sim.life(creature.id))
        at = float(row.x) + math.copysign(ARMS_LENGTH, math.cos(row.heading)), float(row.y)
        return Thing(self._sim, issue(self._sim, Place, kind=thing, at=at, attributes=attributes, gift=True))


def _lines(results: list[Any]) -> str:
    return "\n".join(result.sentence for result in results)
