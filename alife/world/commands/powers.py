"""Ways to meddle with a whole colony's evolution."""

from typing import Annotated

import numpy as np
from pydantic import Field

from alife.body.state import FAT
from alife.core.errors import AlifeError, unknown
from alife.core.names import INJURY, OLD_AGE
from alife.genetics.traits import Panel
from alife.genetics.values import Model, Name
from alife.world.commands.events import Minutes, tick_after
from alife.world.commands.husbandry import Move, MoveThing, Point
from alife.world.ecosystem import Ecosystem
from alife.world.spec.land import Land, Pond
from alife.world.state.census import Life
from alife.world.state.records import FIRST_THING, REMOVED, WATER
from alife.world.state.tables import interrupt
from alife.world.terrain.land import nearest_open, survey_land, within

CHANNEL, CAUSEWAY = 3.5, 3.0  # half of the width of each
LONGEST = 200  # an ellipse's radius
DEADLY = 2.0  # harm


class Radiation(Model):
    """Eggs mutate this many times as often."""

    times: Annotated[float, Field(ge=0, le=20)] = 5
    minutes: Minutes = 30

    def apply(self, world: Ecosystem) -> None:
        world.sky.radiation, world.sky.radiation_until = self.times, tick_after(world, self.minutes)


class Flood(Model):
    """A channel parts the land from the far edge to the near one, and washes away any bridge. Islands stay dry."""

    x: float

    def apply(self, world: Ecosystem) -> None:
        land, state = world.spec.land, world.state
        x, middles = within(state, self.x, 0)[0], np.arange(min(land.depth, LONGEST) / 2, land.depth, LONGEST / 2)
        channel = tuple(Pond(x=x, y=y, rx=CHANNEL, ry=LONGEST) for y in middles.tolist())
        spared = tuple(one for one in land.islands if CAUSEWAY not in (one.rx, one.ry) or abs(one.x - x) > one.rx)
        was_dry = state.blocked != WATER
        if not np.delete(was_dry, np.s_[max(int(x - CHANNEL), 0) : int(x + CHANNEL) + 1], axis=1).any():
            raise AlifeError("that would leave no land at all")
        _reshape(world, ponds=tuple(dict.fromkeys(land.ponds + channel)), islands=spared)
        drowned = was_dry & (state.blocked == WATER)
        things = state.things[FIRST_THING:]
        sunk = drowned[things["y"].astype(int), things["x"].astype(int)] & (things["kind"] != REMOVED)
        for index in (FIRST_THING + np.flatnonzero(sunk & (things["inside"] == 0))).tolist():
            MoveThing(thing=index, to=nearest_open(state, *state.things[["x", "y"]][index].tolist())).apply(world)
        for slot in state.order.tolist():  # or one that had found its way would walk on, over the water
            interrupt(state, slot)
        places = {life.id: (life.x, life.y) for life in world.census.eggs.values()}
        places |= {one: (x, y) for one, x, y in state.creatures[["id", "x", "y"]][state.order].tolist()}
        for creature, at in places.items():
            if drowned[int(at[1]), int(at[0])]:
                Move(creature=creature, to=at).apply(world)


class Bridge(Model):
    """A causeway crosses the water at a point, by the shorter way."""

    at: Point

    def apply(self, world: Ecosystem) -> None:
        (x, y), wet = within(world.state, *self.at), world.state.blocked == WATER
        if not wet[int(y), int(x)]:
            raise AlifeError("a bridge goes over water: pick a point in some")
        (west, east), (north, south) = _banks(wet[int(y)], int(x)), _banks(wet[:, int(x)], int(y))
        if east - west <= south - north:
            bridge = Pond(x=(west + east) / 2, y=y, rx=min((east - west) / 2 + CAUSEWAY, LONGEST), ry=CAUSEWAY)
        else:
            bridge = Pond(x=x, y=(north + south) / 2, rx=CAUSEWAY, ry=min((south - north) / 2 + CAUSEWAY, LONGEST))
        _reshape(world, islands=(*world.spec.land.islands, bridge))


def _banks(wet: np.ndarray, place: int) -> tuple[int, int]:
    dry = np.flatnonzero(~wet)
    return int(dry[dry < place].max(initial=-1)) + 1, int(dry[dry > place].min(initial=len(wet)))


def _reshape(world: Ecosystem, **parts: tuple[Pond, ...]) -> None:
    try:
        land = Land.model_validate(dict(world.spec.land) | parts)
    except ValueError as error:
        raise AlifeError("this land has had as many floods and bridges as it can hold") from error
    world.spec = world.storage.spec = world.population.spec = world.spec.model_copy(update={"land": land})
    survey_land(world.state, world.spec)


class Judgement(Model):
    """On all of a kind whose trait is above a mark, or below it. Returns how many they are."""

    kind: Name
    trait: str
    mark: float
    above: bool

    def chosen(self, world: Ecosystem) -> list[Life]:
        lives = world.census.members(world.census.living, self.kind)
        stock = (life.egg.genome for life in world.census.stock.values() if life.egg.genome.kind == self.kind)
        panel = Panel([*stock, *(life.egg.genome for life in lives[:1])])
        if self.trait not in panel.names:
            raise unknown("trait", self.trait, panel.names, listed=False)
        values = panel.with_sums(panel.read([life.egg.genome for life in lives]))[:, panel.names.index(self.trait)]
        return [lives[place] for place in np.flatnonzero(values > self.mark if self.above else values < self.mark)]


class Cull(Judgement):
    """They die of injury, within a second."""

    def apply(self, world: Ecosystem) -> int:
        slots = [life.slot for life in self.chosen(world)]
        world.state.bodies["harm"][slots, INJURY] = DEADLY
        return len(slots)


class Bless(Judgement):
    """They are healed, and given all the fat that they can carry, which is what eggs are made from."""

    def apply(self, world: Ecosystem) -> int:
        slots = [life.slot for life in self.chosen(world)]
        world.state.bodies["harm"][slots, OLD_AGE + 1 :], world.state.bodies["level"][slots, FAT] = 0, 1
        return len(slots)
