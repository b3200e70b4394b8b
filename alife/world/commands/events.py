"""What can befall a world: the commands that scenarios and the storyteller use."""

from typing import Annotated

from pydantic import Field

from alife.body.state import FAT, GERMS
from alife.core.errors import unknown
from alife.core.limits import TICKS_PER_SECOND
from alife.core.names import WEATHERS
from alife.core.rng import generator
from alife.genetics.values import Model, Name, one_of
from alife.genetics.variation.mutation import vary
from alife.world.ecosystem import Ecosystem
from alife.world.life.development import hatch, new_life
from alife.world.social.contagion import DOSE
from alife.world.terrain.land import nearest_open

Minutes = Annotated[float, Field(gt=0, le=10_000)]
APPROACH = 14.0  # how far from their victim raiders appear
LEAN = 0.25  # a raider's fat


def tick_after(world: Ecosystem, minutes: float) -> int:
    return world.tick + max(round(minutes * 60 * TICKS_PER_SECOND), 1)


class Raid(Model):
    """Hungry outsiders come, and after a while go again. They never breed. Returns their ids.

    They are of the breed of the world's first colony of that kind, which may have a `count` of 0.
    """

    count: Annotated[int, Field(ge=1, le=50)] = 3
    minutes: Minutes = 3
    kind: Name = "prowler"
    at: tuple[float, float] | None = None  # by default, near a creature of another kind

    def apply(self, world: Ecosystem) -> list[int]:
        if (number := world.census.colony_of(self.kind)) is None:
            raise unknown(
                "kind of creature", self.kind, {life.egg.genome.kind: 1 for life in world.census.stock.values()}
            )
        stock, colony = world.census.stock[number].egg, world.spec.colony[number]
        rng = generator(world.seed + world.tick, "raid", world.census.next_id)
        victims = [life for _, life in sorted(world.census.living.items()) if life.egg.genome.kind != self.kind]
        x, y = self.at or world.spec.nest(colony)
        if victims and not self.at:
            victim = world.state.creatures[victims[rng.integers(len(victims))].slot]
            x, y = float(victim.x) + APPROACH * rng.choice((-1, 1)), float(victim.y)
        raiders = []
        for _ in range(min(self.count, world.spec.settings.capacity - len(world.census.living))):
            egg = stock.model_copy(update={"genome": vary(stock.genome, rng), "name": ""})
            life = new_life(world.population, egg, colony.tribe)
            life.raider = True
            life.x, life.y = nearest_open(world.state, x + rng.uniform(-2, 2), y + rng.uniform(-2, 2))
            hatch(world.population, life, age=0.4)
            creature, body, _ = world.rows(life)
            creature.celibate, creature.leaves_at, body.level[FAT] = True, tick_after(world, self.minutes), LEAN
            raiders.append(life.id)
        return raiders


class ColdSnap(Model):
    """It turns colder, and plants grow at half their rate."""

    degrees: Annotated[float, Field(gt=0, le=60)] = 14
    minutes: Minutes = 3

    def apply(self, world: Ecosystem) -> None:
        world.sky.snap, world.sky.snap_until = self.degrees, tick_after(world, self.minutes)


class Glut(Model):
    """Plants grow this many times as fast. Less than 1 is a famine."""

    growth: Annotated[float, Field(ge=0, le=20)] = 3
    minutes: Minutes = 3

    def apply(self, world: Ecosystem) -> None:
        world.sky.glut, world.sky.glut_until = self.growth, tick_after(world, self.minutes)


class SetWeather(Model):
    """Whether rain or snow falls depends on the temperature."""

    weather: Annotated[Name, one_of("weather", WEATHERS)]
    minutes: Minutes = 2

    def apply(self, world: Ecosystem) -> None:
        world.sky.weather, world.sky.weather_until = WEATHERS.index(self.weather), tick_after(world, self.minutes)


class Outbreak(Model):
    """Some creatures, picked at random, fall ill."""

    count: Annotated[int, Field(ge=1, le=1000)] = 1

    def apply(self, world: Ecosystem) -> None:
        slots = generator(world.seed, "sicken", world.tick).permutation(world.state.order)[: self.count]
        germs = world.state.bodies["level"][:, GERMS]
        germs[slots] = germs[slots].clip(DOSE)
