"""What verbs do to other creatures."""

from alife.body import state as blood
from alife.body.chemistry import inject, stimulate
from alife.body.organs import absorption, blunted, note_meal
from alife.body.physics import attraction, bulk, fertility, haste, wound
from alife.body.state import BOLDNESS, FAT, GLUCOSE, GORGED, MEAT, RECEIVED
from alife.brain.state import BY_ATTACK
from alife.core.jit.kernels import kernel
from alife.core.maths import exp
from alife.core.names import ADULT, FEMALE, IN_TERROR, INJURY, NEEDY, PAIN, PREDATION
from alife.core.rng import roll
from alife.core.verbs import COURT, EAT, FEED, HIT, HUNT, KINDNESS, PLAY
from alife.world.actions.on_things import do_to_thing
from alife.world.social.contagion import pass_germs
from alife.world.social.frights import frighten
from alife.world.social.reflexes import react
from alife.world.state.diary import note
from alife.world.state.records import LOST, NOBODY, UNDERWENT, WON, handle_of
from alife.world.state.relationships import feelings_for, is_parent, remember
from alife.world.state.tables import State

BLOW = 0.015  # the harm done by a typical adult's hit
BITE = 0.4  # and by its bite, at a `bite` of 1, to another of its size
MOUTHFUL = 0.05  # the energy that a bite takes, or that a parent gives
TEARING = 0.5  # a weaker bite takes less than that
RESERVE = 0.35  # the fat that a parent keeps for itself
FONDNESS = 0.4  # how much more a kind deed is worth with the best of friends

# What settles a contest, as log odds.
BY_BULK, BY_BOLDNESS, BY_STANDING = 4.0, 5.0, 2.0


@kernel
def do_to_creature(state: State, slot: int, verb: int, other: int) -> float:
    """Let another creature feel a verb. Returns the intensity of the doer's stimulus."""
    creature, fellow, tick = state.creatures[slot], state.creatures[other], state.sky[0].tick
    alike, intensity, felt = creature.kind == fellow.kind, 1.0, 1.0
    if verb == HIT:
        if alike and not state.bodies[other].asleep and not _wins(state, slot, other):
            wound(state.bodies[slot], blunted(state.bodies[slot], BLOW * bulk(state.bodies[other])), INJURY, True)
        _hurt(state, slot, other, BLOW * bulk(state.bodies[slot]), INJURY)
    elif verb == PLAY and not state.bodies[other].asleep:
        _wins(state, slot, other)  # a tussle in fun settles rank too
    elif verb == HUNT:
        _bite(state, slot, other)
    elif verb == COURT:
        intensity = felt = _court(state, slot, other)
    elif verb == FEED:
        felt = _feed(state, slot, other)
        intensity = felt * (fellow.mood == NEEDY and is_parent(creature, fellow))
    if felt == 0:
        return 0.0
    stimulate(state.bodies[other], RECEIVED + verb, 1.0, False)
    note(state, other, UNDERWENT, verb, creature.kind, handle_of(slot), 1.0)
    if alike and KINDNESS[verb]:
        remember(fellow, creature.id, KINDNESS[verb], 0.0, tick)
        remember(creature, fellow.id, KINDNESS[verb] / 2, 0.0, tick)
        pass_germs(state, slot, other)
        pass_germs(state, other, slot)
        if KINDNESS[verb] > 0:
            intensity *= 1 + FONDNESS * feelings_for(creature, fellow.id)[0]
    return intensity


@kernel
def _hurt(state: State, slot: int, other: int, harm: float, cause: int) -> None:
    body = state.bodies[other]
    before = body.push[PAIN]
    wound(body, blunted(body, harm), cause, True)  # measured as a push, to learn who caused it
    frighten(state, other, slot, body.push[PAIN] - before)
    state.brains[other].prompt = BY_ATTACK
    body.push[PAIN] = before


@kernel
def _wins(state: State, slot: int, other: int) -> bool:
    """Settle a contest by size, boldness and what the two remember of their last ones."""
    creature, rival, tick = state.creatures[slot], state.creatures[other], state.sky[0].tick
    body, other_body = state.bodies[slot], state.bodies[other]
    standing = (feelings_for(creature, rival.id)[1] - feelings_for(rival, creature.id)[1]) / 2
    boldness = body.loci[BOLDNESS] - other_body.loci[BOLDNESS]
    edge = BY_BULK * (bulk(body) - bulk(other_body)) + BY_BOLDNESS * boldness + BY_STANDING * standing
    won = roll(creature.dice) < 1 / (1 + exp(-edge))
    winner, loser = (slot, other) if won else (other, slot)
    for one, opponent, stimulus, event, outcome in (
        (winner, loser, blood.WON, WON, 1.0),
        (loser, winner, blood.LOST, LOST, -1.0),
    ):
        remember(state.creatures[one], state.creatures[opponent].id, 0.0, outcome, tick)
        stimulate(state.bodies[one], stimulus, 1.0, one == slot)
        note(state, one, event, HIT, creature.kind, handle_of(opponent), outcome)
    return won


@kernel
def _bite(state: State, slot: int, other: int) -> None:
    body, prey = state.bodies[slot], state.bodies[other]
    _hurt(state, slot, other, BITE * body.bite * bulk(body) / bulk(prey), PREDATION)
    depth = min(body.bite / TEARING, 1.0)
    meat, share = min(blunted(prey, MOUTHFUL * depth), prey.level[FAT]), absorption(body, MEAT)
    prey.level[FAT] -= meat
    inject(body, MEAT, meat * share, True)
    note_meal(body, MEAT, meat * share)
    stimulate(body, GORGED, 0.5 * depth * share, True)
    if state.creatures[other].blow > state.brains[other].wiring.terror:
        react(state, other, IN_TERROR, state.brains[other].culprit, float(state.creatures[other].blow))


@kernel
def _court(state: State, slot: int, other: int) -> float:
    """The one courted decides, by its tastes. Returns how much the suitor enjoys it, by its own."""
    body, other_body = state.bodies[slot], state.bodies[other]
    if other_body.asleep or other_body.sex == body.sex or min(body.stage, other_body.stage) < ADULT:
        return 0.0
    mother, father = (slot, other) if body.sex == FEMALE else (other, slot)
    allowed = not (state.creatures[slot].celibate or state.creatures[other].celibate)
    if allowed and roll(state.creatures[slot].dice) < fertility(body) * fertility(other_body) * attraction(
        other_body, body
    ):
        if state.creatures[mother].mate == NOBODY:
            state.mated[0] += 1
            state.mated[state.mated[0]] = mother
        state.creatures[mother].mate, state.creatures[mother].stirred = father, True
    return 0.5 + 0.5 * attraction(body, other_body)


@kernel
def _feed(state: State, slot: int, other: int) -> float:
    """Give a youngster what it carries, if that can be eaten, or else from its own stores. Returns 0 if it cannot."""
    creature, body = state.creatures[slot], state.bodies[slot]
    if state.bodies[other].asleep:
        return 0.0
    if creature.load != NOBODY:
        thing = state.things[creature.load]
        if thing.portions > 0 and state.kinds[thing.kind].accepts >> EAT & 1:
            do_to_thing(state, other, EAT, creature.load)
            return 1.0
    gift = MOUTHFUL * haste(state.sky[0].ageing)
    if body.level[FAT] < RESERVE + gift:
        return 0.0
    body.level[FAT] -= gift
    inject(state.bodies[other], GLUCOSE, gift, False)
    return 1.0
