"""Day and night, and how the air feels where a creature stands."""

import math

from alife.body.organs import UNSET, concealment
from alife.core.jit.kernels import kernel
from alife.core.limits import STEP_TICKS
from alife.core.maths import cos
from alife.world.state.records import WATER, Sky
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
def take_the_air(state: State, slot: int) -> None:
    """Find how warm, wet, sheltered and hidden a creature is where it stands."""
    creature, sky = state.creatures[slot], state.sky[0]
    row, column = int(creature.y), int(creature.x)
    haven, ground = state.havens[row, column], state.patches[state.ground[row, column] if len(state.patches) > 1 else 0]
    creature.temperature = sky.temperature - SOAKING * sky.wet + ground.warmth
    creature.swimming = creature.swims and state.blocked[row, column] == WATER
    if ground.lightness != UNSET or creature.concealment > 0 or (sky.tick + slot) % STEP_TICKS == 0:
        creature.concealment = concealment(state.bodies[slot], ground.lightness)
    creature.sheltered = creature.hidden = False
    if haven:
        kind = state.kinds[haven - 1]
        creature.temperature += kind.shelters * (SNUG - creature.temperature) + kind.warms
        creature.sheltered, creature.hidden = True, kind.hides == creature.kind
