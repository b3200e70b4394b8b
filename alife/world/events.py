"""What can befall a world: the commands that scenarios and the storyteller use."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from alife.body.state import FAT, GERMS
from alife.core.chance import generator
from alife.core.errors import unknown
from alife.core.limits import TICKS_PER_SECOND
from alife.core.names import WEATHERS
from alife.genetics.mutation import vary
from alife.genetics.values import Model, Name, one_of
from alife.world.contagion import DOSE
from alife.world.land import nearest_open
from alife.world.lifecycle import hatch, new_life

if TYPE_CHECKING:
    from alife.world.simulation import Simulation

Minutes = Annotated[float, Field(gt=0, le=10_000)]
APPROACH = 14.0  # how far from their victim raiders appear
LEAN = 0.25  # a raider's fat


def _after(sim: Simulation, minutes: float) -> int:
    return sim.tick + max(round(minutes * 60 * TICKS_PER_SECOND), 1)


class Raid(Model):
    """Hungry outsiders come, and after a while go again. They never breed. Returns their ids.

    They are of the breed of the world's first colony of that kind, which may have a `count` of 0.
    """

    count: Annotated[int, Field(ge=1, le=50)] = 3
    minutes: Minutes = 3
    kind: Name = "prowler"
    at: tuple[float, float] | None = None  # by default, near a creature of another kind

    def apply(self, sim: Simulation) -> list[int]:
        if (number := sim.census.colony_of(self.kind)) is None:
            raise unknown(
                "kind of creature", self.kind, {life.egg.genome.kind: 1 for life in sim.census.stock.values()}
            )
        stock, colony = sim.census.stock[number].egg, sim.spec.colony[number]
        rng = generator(sim.seed + sim.tick, "raid", sim.census.next_id)
        victims = [life for _, life in sorted(sim.census.living.items()) if life.egg.genome.kind != self.kind]
        x, y = self.at or sim.spec.nest(colony)
        if victims and not self.at:
            victim = sim.state.creatures[victims[rng.integers(len(victims))].slot]
            x, y = float(victim.x) + APPROACH * rng.choice((-1, 1)), float(victim.y)
        raiders = []
        for _ in range(min(self.count, sim.spec.settings.capacity - len(sim.census.living))):
            egg = stock.model_copy(update={"genome": vary(stock.genome, rng), "name": ""})
            life = new_life(sim, egg, colony.tribe)
            life.raider = True
            life.x, life.y = nearest_open(sim, x + rng.uniform(-2, 2), y + rng.uniform(-2, 2))
            hatch(sim, life, age=0.4)
            creature, body, _ = sim.rows(life)
            creature.celibate, creature.leaves_at, body.level[FAT] = True, _after(sim, self.minutes), LEAN
            raiders.append(life.id)
        return raiders


class ColdSnap(Model):
    """It turns colder, and plants grow at half their rate."""

    degrees: Annotated[float, Field(gt=0, le=60)] = 14
    minutes: Minutes = 3

    def apply(self, sim: Simulation) -> None:
        sim.sky.snap, sim.sky.snap_until = self.degrees, _after(sim, self.minutes)


class Glut(Model):
    """Plants grow this many times as fast. Less than 1 is a famine."""

    growth: Annotated[float, Field(ge=0, le=20)] = 3
    minutes: Minutes = 3

    def apply(self, sim: Simulation) -> None:
        sim.sky.glut, sim.sky.glut_until = self.growth, _after(sim, self.minutes)


class SetWeather(Model):
    """Whether rain or snow falls depends on the temperature."""

    weather: Annotated[Name, one_of("weather", WEATHERS)]
    minutes: Minutes = 2

    def apply(self, sim: Simulation) -> None:
        sim.sky.weather, sim.sky.weather_until = WEATHERS.index(self.weather), _after(sim, self.minutes)


class Outbreak(Model):
    """Some creatures, picked at random, fall ill."""

    count: Annotated[int, Field(ge=1, le=1000)] = 1

    def apply(self, sim: Simulation) -> None:
        slots = generator(sim.seed, "sicken", sim.tick).permutation(sim.state.order)[: self.count]
        germs = sim.state.bodies["level"][:, GERMS]
        germs[slots] = germs[slots].clip(DOSE)
