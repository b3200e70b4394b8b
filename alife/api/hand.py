"""The keeper's hand."""

import math
from typing import Any

from alife.api.checks import checked
from alife.api.creature import Creature
from alife.api.thing import Thing
from alife.core.errors import AlifeError
from alife.core.verbs import THING_VERBS, TRICKS
from alife.genetics.values import tidy
from alife.world.commands.husbandry import Hover, Move, Place
from alife.world.commands.keeping.courtship import Pair
from alife.world.commands.showing import Lure, Offer, Show, ShowTrick, Throw, verb_on
from alife.world.commands.speech import Say
from alife.world.commands.teaching import Touch, Undo
from alife.world.simulation import Simulation

ARMS_LENGTH = 1.2


class Hand:
    """Teaches creatures. Each gesture acts at once, between ticks, and a lesson comes back as a sentence.

    A gesture that reaches several creatures returns a line for each. A strength is above 0, and at most 1.
    """

    def __init__(self, sim: Simulation) -> None:
        self._sim = sim

    @checked
    def pet(self, creature: Creature, strength: float = 1.0) -> str:
        """Stroke a creature for what it has just done, is doing or is about to do."""
        return self._touch(creature, strength, 1)

    @checked
    def slap(self, creature: Creature, strength: float = 1.0) -> str:
        """Slap a creature likewise. If it has not finished the action, it stops."""
        return self._touch(creature, strength, -1)

    def undo(self) -> str:
        """Take back the last lesson or naming, from everyone who had it. With none to undo, it raises."""
        return _lines(self._sim.do(Undo()))

    @checked
    def offer(self, creature: Creature, thing: Thing | str, verb: str | None = None, **attributes: Any) -> Thing:
        """Hold a thing out to a creature. Given a kind's name, the hand brings one, which goes after 45 s."""
        thing = self._bring(creature, thing, verb, attributes)
        self._sim.do(Offer(creature=creature.id, thing=thing._index, verb=verb))
        return thing

    @checked
    def show(self, creature: Creature, verb: str, thing: Thing | str | None = None, **attributes: Any) -> str:
        """Show a creature a trick, which needs no thing; or a verb on a thing, which all who see it learn from too.

        It is moved to copy it.
        """
        if thing is None:
            if tidy(verb).replace(" ", "_") in set(THING_VERBS).difference(TRICKS):
                raise AlifeError(f"say what to {tidy(verb)}: only a trick needs no thing")
            return _lines(self._sim.do(ShowTrick(creature=creature.id, trick=tidy(verb).replace(" ", "_"))))
        index = self._bring(creature, thing, verb, attributes)._index
        return _lines(self._sim.do(Show(thing=index, verb=verb, creature=creature.id)))

    @checked
    def throw(
        self, creature: Creature, thing: Thing | str | None = None, to: tuple[float, float] | None = None
    ) -> Thing:
        """Throw a toy, or another thing that can be carried, for a creature to watch. By default it goes 6 units."""
        index = None if thing is None else self._bring(creature, thing, "fetch", {})._index
        return Thing(self._sim, self._sim.do(Throw(creature=creature.id, thing=index, to=to)))

    @checked
    def lure(self, creature: Creature, to: tuple[float, float]) -> None:
        """Hold the hand at a point, and coax a creature to come to it."""
        self._sim.do(Lure(creature=creature.id, to=to))

    @checked
    def say(self, text: str, to: Creature | None = None, pointing_at: Thing | None = None) -> str:
        """Say a new word, as a name or a cue; or ask something with known ones: "sit", or "Pip eat berry".

        The listener is the creature that the text names first, or else `to`, or else everyone.
        """
        thing = pointing_at._index if pointing_at else None
        return _lines(self._sim.do(Say(text=text, creature=to.id if to else None, thing=thing)))

    @checked
    def move(self, creature: Creature, to: tuple[float, float]) -> None:
        """Pick a creature up and set it down elsewhere."""
        self._sim.do(Move(creature=creature.id, to=to))

    @checked
    def pair(self, creature: Creature, mate: Creature) -> None:
        """Set an adult down by another, and invite them to court. That takes some seconds, and may come to nothing."""
        self._sim.do(Pair(one=creature.id, other=mate.id))

    @checked
    def hover(self, at: tuple[float, float] | None) -> None:
        """Hold the hand at a point, where creatures can see it and come to it or flee; or take it away."""
        self._sim.do(Hover(at=at))

    def _touch(self, creature: Creature, strength: float, sign: int) -> str:
        if not 0 < strength <= 1:
            raise AlifeError("strength should be more than 0 and at most 1")
        return self._sim.do(Touch(creature=creature.id, strength=sign * strength)).sentence

    def _bring(self, creature: Creature, thing: Thing | str, verb: str | None, attributes: dict[str, Any]) -> Thing:
        row, _, _ = self._sim.rows(self._sim.life(creature.id))
        if isinstance(thing, Thing):
            if attributes:
                raise AlifeError("give attributes only with a kind's name: a thing that exists has its own")
            return thing
        verb_on(self._sim, tidy(thing), verb and tidy(verb))  # so that a mistake leaves nothing behind
        at = float(row.x) + math.copysign(ARMS_LENGTH, math.cos(row.heading)), float(row.y)
        return Thing(self._sim, self._sim.do(Place(kind=thing, at=at, attributes=attributes, gift=True)))


def _lines(results: list[Any]) -> str:
    return "\n".join(result.sentence for result in results)
