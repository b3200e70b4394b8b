"""Day and night, and how the air feels where a creature stands."""

import math

from alife.core.jit.kernels import kernel
from alife.core.maths import cos
from alife.world.state.records import Creature, Sky
from alife.world.state.tables import State

MORNING = 0.33  # the time of day at tick 0
SNUG = 19.0  # the temperature in a perfect shelter
SOAKING = 5.0  # how many degrees colder it feels in heavy rain


@kernel
def turn_sky(sky: Sky) -> None:
    sky.time = (MORNING + sky.tick / sky.day_ticks) % 1
    sun = -cos(2 * math.pi * sky.time)  # its height, -1..1
    sky.darkness = min(max(-2.5 * sun - 0.25, 0.0), 1.0)
    sky.temperature = sky.night_temperature + (sky.noon_temperature - sky.night_temperature) * (1 + sun) / 2
    sky.temperature += sky.warming


@kernel
def take_the_air(state: State, creature: Creature) -> None:
    """Find how warm, sheltered and hidden a creature is where it stands."""
    sky, haven = state.sky[0], state.havens[int(creature.y), int(creature.x)]
    creature.temperature = sky.temperature - SOAKING * sky.wet
    creature.sheltered = creature.hidden = False
    if haven:
        kind = state.kinds[haven - 1]
        creature.temperature += kind.shelters * (SNUG - creature.temperature) + kind.warms
        creature.sheltered, creature.hidden = True, kind.hides == creature.kind
