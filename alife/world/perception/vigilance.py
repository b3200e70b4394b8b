"""Whether a glance has shown a creature anything to think about. Words, blows and the hand prompt it directly."""

from alife.brain.circuits.reflexes import monitors_firing
from alife.brain.state import BY_FEELING, BY_HEARTBEAT, BY_LOSS, BY_NOVELTY, BY_ORDER, BY_VIGILANCE, UNPROMPTED
from alife.core.jit.kernels import kernel
from alife.core.names import DRIVE_COUNT
from alife.core.verbs import MOTION, ROAM
from alife.world.perception.senses import STRANGE, range_of_sight
from alife.world.perception.targets import distance_to, is_there
from alife.world.state.records import NEW, Survey
from alife.world.state.tables import State

BAND = 0.1  # how far a drive must move
SEARCHING, PURPOSEFUL = 10, 80  # ticks between thoughts if nothing changes: as it wanders, and at other times
UNEASY = 0.05  # at a greater threat it thinks at every glance, as it does while it sees the hand or another kind


@kernel
def what_has_changed(state: State, survey: Survey, slot: int) -> int:
    """A prompt, or UNPROMPTED."""
    creature, body, brain = state.creatures[slot], state.bodies[slot], state.brains[slot]
    if survey.signs & NEW or survey.novelty:
        return BY_NOVELTY
    if survey.signs & STRANGE or brain.threat > UNEASY:
        return BY_VIGILANCE
    if brain.duty.binding:
        return BY_ORDER
    target = brain.intent.sight.target
    if not is_there(state, creature, target):
        if distance_to(state, creature, target) < range_of_sight(state, slot):
            return BY_LOSS
    moved = monitors_firing(brain, body.level) != brain.tasted
    for drive in range(DRIVE_COUNT):
        moved |= abs(body.loci[drive] - brain.felt[drive]) > BAND
    if moved:
        return BY_FEELING
    heartbeat = SEARCHING if MOTION[brain.intent.verb] == ROAM else PURPOSEFUL
    return BY_HEARTBEAT if state.sky[0].tick >= brain.thought + heartbeat else UNPROMPTED
